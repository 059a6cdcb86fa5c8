"""The docs against the program, and the two languages against each other."""

import re
import subprocess

import pytest

from support.pc import ROOT, Pc

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
TASKS = ["install", "projects", "jupyter", "offline", "compiling", "troubleshooting", "commands"]
FLAG = r"(?<![\w-])--[a-z][a-z-]*"


@pytest.fixture(scope="module")
def helps(tmp_path_factory):
    """What --help prints for each command."""
    pc = Pc(tmp_path_factory.mktemp("help"))

    def help_of(*command):
        return subprocess.check_output([pc.programs / "torchsetup", *command, "--help"], env=pc.variables, text=True)

    return {name: help_of(name) for name in re.findall(r"^  ([a-z]+) ", help_of(), re.MULTILINE)}


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def commands_in(text):
    return re.findall(r"(?:^|`)torchsetup ([a-z]+)([^`\n]*)", text, re.MULTILINE)


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r'(?:\]\(|src=")([^)"]+)', page.read_text()):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def test_every_command_in_the_docs_is_the_programs(helps):
    found = [command for page in PAGES for command in commands_in(page.read_text())]
    assert len(found) > 50
    for name, words in found:
        assert set(re.findall(FLAG, words.partition(" -- ")[0])) <= set(re.findall(FLAG, helps[name])), (name, words)


def test_the_commands_page_has_every_command_and_flag(helps):
    page = (ROOT / "docs/commands.md").read_text()
    assert [name for name in helps if f"| `{name}" not in page] == []
    assert set(re.findall(FLAG, page)) == set(re.findall(FLAG, "".join(helps.values())))


def test_help_keeps_a_long_flag_apart_from_its_sentence(helps):
    assert "--host-compiler auto|installed installed" in helps["install"]


@pytest.mark.parametrize("task", TASKS)
def test_the_chinese_page_has_the_same_commands_flags_and_sections(task):
    english, chinese = ((ROOT / folder / f"{task}.md").read_text() for folder in ("docs", "docs/zh_CN"))
    assert commands_in(chinese) == commands_in(english)
    assert re.findall(FLAG, chinese) == re.findall(FLAG, english)
    assert chinese.count("\n## ") == english.count("\n## ")
