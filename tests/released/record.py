"""Records the samples with a released program: python -m released.record CHECKOUT/build/bin/torchsetup"""

import base64
import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from released import commands
from released.sample_pc import DRIVER, FIXED_INDEX, LOAD_REAL, SamplePc, gather_code, large_wheel, publish, standin
from released.snapshots import PLACEHOLDER, SAMPLES, read_entry, rewrite, save
from support.bundles import machine_file
from support.conda import SITE, Channel, give_conda, micromamba
from support.mirror import Mirror
from support.nvidia import Link, Site, linux_components
from support.pc import PYTHON, ROOT, RTX_3060

# Settings that each test writes anew, logs, and the caches of Python, uv and the program.
NOT_KEPT = re.compile(r"/(\.config|\.cache|\.condarc|__pycache__|data/logs|data/cache|\.tmp\w+/\w+-v[1-9]\d*)(/|$)")


def keep(name, root, *folders, without=NOT_KEPT):
    """Saves what the folders hold, by its path from `root`."""
    paths = sorted(Path(parent, n) for top in folders for parent, inner, files in os.walk(top) for n in inner + files)
    entries = {str(path.relative_to(root)): read_entry(path) for path in paths if not without.search(str(path))}
    assert not any(bytes(root) in base64.b64decode(entry.get("base64", "")) for entry in entries.values())

    def change(path, text):
        # The activation scripts are Python's own text, and not ours to copy.
        is_activation = re.search(r"/bin/activate[^/]*$", path, re.IGNORECASE)
        return "# activates the environment\n" if is_activation else text.replace(str(root), PLACEHOLDER)

    rewrite(entries, change)
    save(name, entries)


def kill(pc, after, path, *arguments):
    """Runs the program until it has renamed, linked or removed `after` files whose paths hold `path`."""
    switch = {"LD_PRELOAD": str(pc.folder.parent / "kill_switch.so"), "KILL_AT": str(after), "KILL_PATH": str(path)}
    result = subprocess.run(pc.command(*arguments), env=pc.variables | switch, capture_output=True, text=True)
    assert result.returncode == -9, result.stderr


def first_install(pc, _serve):
    pc.install()


def upgrade(pc, _serve):
    pc.install("--no-verify")
    pc.add_gpu()
    pc.install()


def killed_unpacking(pc, _serve):
    # The switch stops uv halfway through the files, and the program dies with it.
    uv = pc.folder / "bin/uv"
    real = uv.resolve()
    uv.unlink()
    switch = f"LD_PRELOAD={pc.folder.parent}/kill_switch.so KILL_AT=9 KILL_PATH=site-packages"
    uv.write_text(f'#!/bin/sh\n[ "$2" = install ] || exec {real} "$@"\n{switch} {real} "$@"\nkill -9 $PPID\n')
    uv.chmod(0o755)
    process = pc.start(*pc.install_arguments())
    process.communicate()
    assert process.returncode == -9


def killed_saving(pc, _serve):
    pc.install("--no-verify")
    pc.add_gpu()
    kill(pc, 4, pc.data / "journal/2/backup", *pc.install_arguments())


def killed_swapping(pc, _serve):
    pc.install("--no-verify")
    pc.add_gpu()
    kill(pc, 3, pc.site_packages() / "torch", *pc.install_arguments())


def killed_undo(pc, _serve):
    pc.install()
    fills = [path for path in pc.data.glob("journal/1/*.json") if json.loads(path.read_text())["kind"] == "fill"]
    kill(pc, 2, max(fills, key=lambda path: int(path.stem)), "undo", "--yes")


def adopted(pc, _serve):
    subprocess.run([PYTHON, "-m", "venv", "--without-pip", pc.env], check=True)
    (pc.site_packages() / "mine.py").write_text("mine")
    pc.install()


def conda(pc, serve):
    forge = Channel(pc.folder / "channels/conda-forge")
    python = {"bin/python": Link(PYTHON), "pyvenv.cfg": "home = /usr/bin\n", f"{SITE}/README.txt": ""}
    forge.add("python", "3.11.2", "h0_cpython", python)
    for name, module, version, build, files in (
        ("pip", "pip", "23.0.1", "py311_0", {"pip/__init__.py": LOAD_REAL}),
        ("numpy", "numpy", "1.26.4", "py311_0", {"numpy/__init__.py": LOAD_REAL}),
        ("pytorch", "torch", "2.7.1", "cpu_mkl_py311_h0_0", standin("torch", "2.7.1+cpu")),
        ("torchvision", "torchvision", "0.22.1", "cpu_py311_h0_0", standin("torchvision", "0.22.1+cpu")),
    ):
        files[f"{module}-{version}.dist-info/METADATA"] = f"Name: {module}\nVersion: {version}\n"
        if module.startswith("torch"):
            files[f"{module}/version.py"] = "cuda = None\n"
        forge.add(name, version, build, {f"{SITE}/{path}": data for path, data in files.items()}, ["python 3.11.*"])
    give_conda(pc, serve(pc.folder / "channels"), micromamba())
    pc.run("install", "--yes", "--env", pc.env, "--conda-channel", "conda-forge", "--python", "3.11")


def cudnn_merge(pc, _serve):
    pc.add_toolkit()
    pc.install(*pc.cudnn_flags())


def toolkit(pc, serve):
    site = Site(pc.folder / "nvidia")
    site.add_toolkit("12.6.3", linux_components("12.6"))
    flags = ("--torch", "2.7.1+cu126", "--nvidia-url", serve(site.root).url, "--cuda-components", "compiler")
    pc.install("--only", "cuda", *flags)


def cache(pc, _serve):
    pc.install("--no-verify")
    keep("cache", pc.folder, pc.data / "cache/files", without=re.compile(r"\.part"))


def moved_cache(pc, serve):
    """Its torch and torchvision came from an index that gives no hashes, and the rest from one that does."""
    pc.use_proxy(serve(pc.mirror.root, hashes=False))
    pc.install("--no-verify", "--torch-index-url", FIXED_INDEX)
    pc.run("cache", "--move", pc.home / "D 盘")
    keep("moved_cache", pc.folder, pc.home, without=re.compile(r"/(\.config|\.cache|logs|journal|tools|我的 env)(/|$)"))


def partial_download(pc, serve):
    """Only the list of byte ranges is kept: the bytes themselves can be made again."""
    wheel = large_wheel(pc.folder / "large").read_bytes()
    flags = ("--packages", "torch", "--torch-index-url", serve(pc.folder / "large", rate=1e6).url)

    def ranges():
        return [span for note in pc.data.rglob("torch-*.part.json") for span in json.loads(note.read_text())["have"]]

    with pc.start(*pc.install_arguments(*flags)) as process:
        while sum(end - begin for begin, end in ranges()) < len(wheel) / 2:
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()
    part = next(pc.data.rglob("torch-*.part")).read_bytes()
    assert all(part[begin:end] == wheel[begin:end] for begin, end in ranges())
    keep("partial_download", pc.folder, pc.data / "cache/files", without=re.compile(r"(?<!\.part\.json)$"))


def bundles(pc, serve):
    publish(pc.folder / "site", ["helper"])
    pc.use(serve(pc.folder / "site"))
    gpu, cpu = machine_file(pc.folder, "gpu", driver=DRIVER, card=RTX_3060), machine_file(pc.folder, "cpu")
    # A program whose file has been deleted cannot put itself into the bundle.
    with open(shutil.copy(pc.program, pc.folder / "program"), "rb") as copy:
        os.unlink(copy.name)
        for out in ("bundle", "bundle.zip"):
            words = pc.command("bundle", "--machine", gpu, "--machine", cpu, "--wheels-only", "--out", pc.home / out)
            program = {"executable": f"/proc/self/fd/{copy.fileno()}", "pass_fds": [copy.fileno()]}
            subprocess.run(["deleted", *words[1:]], env=pc.variables, check=True, capture_output=True, **program)
    with zipfile.ZipFile(pc.home / "bundle.zip") as archive:
        assert not any(str(pc.folder).encode() in archive.read(name) for name in archive.namelist())
    keep("bundles", pc.folder, pc.home, without=re.compile(r"/(\.config|\.cache|data)(/|$)"))


def machine(pc, _serve):
    pc.add_gpu()
    pc.name_toolkit()
    found = json.loads(json.dumps(pc.run("probe")).replace(str(pc.folder), PLACEHOLDER))
    # The rest would tell of the machine that records.
    for field in ("toolkits", "cudnn", "pythons"):
        found[field] = [entry for entry in found[field] if entry["path"].startswith((PLACEHOLDER, PYTHON))]
    found["disks"] = found["disks"][:1]
    del found["variables"]["LD_LIBRARY_PATH"]
    save("machine", found)


def catalog(pc, _serve):
    """Every section of the release's own, with few rows, and with addresses that lead nowhere."""
    sections = {}
    for path in sorted((pc.program.parents[2] / "resources/catalog").glob("*.json")):
        sections |= json.loads(path.read_text())
    for section, field, wanted in (
        ("builds", "torch", r"2\.5\.1"),
        ("cards", "id", RTX_3060[2]),
        ("cuda", "version", r"(11\.8|12\.[14])\.0"),
        ("numpy", "version", r"1\.26\.4"),
        ("pythons", "version", r"3\.11\..*"),
    ):
        sections[section] = [row for row in sections[section] if re.fullmatch(wanted, row[field])]
    text = re.sub(r'("\w*[sS]ource": )"(\\.|[^"\\])*"', r'\1"a sample"', json.dumps(sections))
    save("catalog", json.loads(re.sub(r'https://[^/"]+', "https://source.invalid", text)))


def flags(pc, _serve):
    """For each command, its flags and whether they take a value."""
    names = re.findall(r"^  (\w+) ", pc.run("--help")["help"], re.MULTILINE)
    listed = {name: re.findall(r"^  (--[\w-]+)( \S)?", pc.run(name, "--help")["help"], re.MULTILINE) for name in names}
    save("flags", {name: {flag: bool(value) for flag, value in found} for name, found in listed.items()})


def main(program):
    (SAMPLES / "commands").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name, contextlib.ExitStack() as servers:
        work = Path(name)
        source = ROOT / "tests/support/linux/kill_switch.cpp"
        subprocess.run(["c++", "-shared", "-fPIC", source, "-o", work / "kill_switch.so"], check=True)
        code = gather_code(work / "code")
        # A torch that needs pip keeps the base Python's own, of hundreds of files, out of the samples.
        publish(work / "site", ["helper", "pip"])
        keep("site", work / "site", work / "site")

        def serve(root, **behaviour):
            return servers.enter_context(Mirror(root, **behaviour))

        def new_pc(scenario):
            print(scenario.__name__, flush=True)
            (work / scenario.__name__).mkdir()
            return SamplePc(work / scenario.__name__, serve(work / "site"), code, program)

        killed = (killed_unpacking, killed_saving, killed_swapping, killed_undo)
        for scenario in (first_install, upgrade, *killed, adopted, conda, cudnn_merge, toolkit):
            scenario(pc := new_pc(scenario), serve)
            keep(scenario.__name__, pc.folder, pc.home)
        for scenario in (cache, moved_cache, partial_download, bundles, machine, catalog, flags):
            scenario(new_pc(scenario), serve)
        for scenario in commands.SCENARIOS:
            results = scenario(new_pc(scenario), serve)
            save(f"commands/{scenario.__name__}", {case: commands.describe(*result) for case, *result in results})


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
