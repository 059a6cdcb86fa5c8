"""Our small readers of specifiers and markers give the answers of the `packaging` library."""

import itertools
import json
import random
import subprocess

from packaging.markers import InvalidMarker, Marker
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from support.pc import BUILD

RELEASES = ["0.4.1", "1.13.1", "2", "2.0.0", "2.0.1", "2.1", "2.1.0", "2.1.2", "2.10.0", "3.0.0"]
SUFFIXES = ["", "a0", "b2", "rc1", ".RC1", "-alpha.1", "c1", "_preview", ".dev20250601", "dev", "a1.dev2", "rc1.post1"]
PYTHONS = ["3.6.8", "3.8.0", "3.9.18", "3.10.4", "3.11.2", "3.13.0"]
SYSTEMS = {
    "windows": {"os_name": "nt", "sys_platform": "win32", "platform_system": "Windows", "platform_machine": "AMD64"},
    "linux": {"os_name": "posix", "sys_platform": "linux", "platform_system": "Linux", "platform_machine": "x86_64"},
}
WORDS = {
    "os_name": ["nt", "posix"],
    "os.name": ["nt"],
    "sys_platform": ["win32", "win", "linux", "linux2", "darwin", "linux darwin"],
    "platform_system": ["Windows", "windows", "Linux", "Darwin"],
    "platform_machine": ["x86_64", "AMD64", "aarch64", "x86_64 AMD64", "64"],
    "platform_python_implementation": ["CPython", "PyPy"],
    "implementation_name": ["cpython", "a or b"],
    "extra": ["gpu", ""],
    "python_version": ["3", "3.8", "3.10", "3.10.0", "3.11.1", "3.9 3.10", "3.11a1", "new"],
    "python_full_version": ["3.8", "3.8.1", "3.10.4", "3.11.0rc1", "3.11.3"],
    "implementation_version": ["3.10"],
}


def ask(questions):
    program = BUILD / "tests/ask_project"
    return json.loads(
        subprocess.run(program, input=json.dumps(questions), text=True, capture_output=True, check=True).stdout
    )


def specifiers():
    operators = ["==", "!=", "<", "<=", ">", ">=", "~="]
    clauses = [
        f"{op}{base}{end}" for op in operators for base in ("2.0", "2.1.0", "v2.1.2", "0!2.1") for end in SUFFIXES
    ]
    clauses += [f"{op} {base}.*" for op in ("==", "!=") for base in ("2", "2.1", "2.1.0")]
    chance = random.Random(1)
    return clauses + [" , ".join(chance.sample(clauses, chance.randint(2, 3))) for _ in range(300)]


def test_specifiers():
    table = list(itertools.product(specifiers(), RELEASES))
    answers = ask([{"specifier": text, "version": release} for text, release in table])
    for (text, release), (contained, for_pip) in zip(table, answers, strict=True):
        assert contained == SpecifierSet(text).contains(release), (text, release)
        assert contained == SpecifierSet(for_pip).contains(release), (text, for_pip, release)


def test_a_post_release_counts_as_its_release():
    table = list(itertools.product([".post2", "-1", ".r1", "post", ".post1.dev2"], RELEASES))
    answers = ask([{"specifier": f"==2.0.1{end}", "version": release} for end, release in table])
    assert [answer[0] for answer in answers] == [release == "2.0.1" for _, release in table]


def is_valid(kind, text):
    try:
        kind(text)
    except (InvalidMarker, InvalidSpecifier):
        return False
    return True


def test_bad_specifiers():
    texts = ["==banana", "=>2", ">=2.0 <3", "==2..1", "==2.0x1", "<>2", ">=", "==2.*.1"]
    assert not any(is_valid(SpecifierSet, text) for text in texts)
    assert ask([{"specifier": text, "version": "2.0"} for text in texts]) == [None] * len(texts)


def markers():
    tests = [
        'python_version ~= "3.8"',
        'python_full_version=="3.11.*"',
        'python_version!="3.*"',
        '"3.9"<python_version',
    ]
    for name, words in WORDS.items():
        for word, op in itertools.product(words, ["==", "!=", "<", "<=", ">", ">=", "in", "not in"]):
            tests.append(f'{name} {op} "{word}"')
            if not name.endswith("_version"):
                tests.append(f"'{word}' {op} {name}")
    chance = random.Random(2)

    def expression(depth):
        if depth == 0 or chance.random() < 0.2:
            return chance.choice(tests)
        text = expression(depth - 1) + chance.choice([" and ", " or "]) + expression(depth - 1)
        return f"({text})" if chance.random() < 0.5 else text

    return tests + [expression(3) for _ in range(300)]


def test_markers():
    table = list(itertools.product([(text, Marker(text)) for text in markers()], SYSTEMS, PYTHONS))
    answers = ask([{"marker": text, "os": system, "version": python} for (text, _), system, python in table])
    for ((text, marker), system, python), answer in zip(table, answers, strict=True):
        environment = SYSTEMS[system] | {
            "python_version": python.rpartition(".")[0],
            "python_full_version": python,
            "implementation_version": python,
            "implementation_name": "cpython",
            "platform_python_implementation": "CPython",
        }
        assert answer == marker.evaluate(environment), (text, system, python)


def test_bad_markers():
    test = "os_name == 'nt'"
    texts = ["os_name", "os_name = 'nt'", "os_name == nt", "colour == 'red'", "os_name == 'nt", "()", f"({test}"]
    texts += [f"{test})", f"{test} and", f"or {test}", f"{test} {test}", f"not {test}", f"{test} && {test}"]
    assert not any(is_valid(Marker, text) for text in texts)
    assert ask([{"marker": text, "os": "windows", "version": "3.11.2"} for text in texts]) == [None] * len(texts)
