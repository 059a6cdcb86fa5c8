"""The runs whose exit codes and JSON fields are recorded. Each scenario yields (name, exit code, JSON)."""

import json
import shutil

from released.sample_pc import publish
from support.bundles import machine_file
from support.mirror import closed_url
from support.nvidia import Site, linux_components
from support.pc import GTX_1080, PYTHON, RTX_3060

# Scripts compare these fields' values, so the values are recorded too.
KEYWORDS = ("code", "id", "cause", "ok", "device", "format")
TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}


def walk(value, path=""):
    yield path, value
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from walk(inner, f"{path}.{name}")
    elif isinstance(value, list):
        for inner in value:
            yield from walk(inner, f"{path}[]")


def describe(code, output):
    """Fields are named by their paths, such as ".plan.steps[].id"."""
    types, values = {}, {}
    for path, value in list(walk(output))[1:]:
        types.setdefault(path, set()).add(TYPES.get(type(value), "null"))
        if path.rpartition(".")[2] in KEYWORDS and value is not None:
            values.setdefault(path, set()).add(value)
    return {
        "exit": code,
        "types": {path: "|".join(sorted(found)) for path, found in types.items()},
        "values": {path: sorted(found) for path, found in values.items()},
    }


def run(pc, *arguments):
    process = pc.start(*arguments, "--json")
    output, errors = process.communicate(timeout=300)
    assert output, errors
    return process.returncode, json.loads(output)


def install(pc, *arguments):
    return run(pc, *pc.install_arguments(*arguments))


def written(pc, name, text):
    (pc.folder / name).write_text(text)
    return pc.folder / name


def general(pc, _serve):
    yield "--version", *run(pc, "--version")
    yield "--help", *run(pc, "--help")
    yield "no command", *run(pc)
    yield "unknown command", *run(pc, "frobnicate")
    yield "unknown flag", *run(pc, "plan", "--no-such-flag", "--help")
    yield "licenses", *run(pc, "licenses")
    yield "cache", *run(pc, "cache")
    yield "cache --move", *run(pc, "cache", "--move", pc.folder / "elsewhere")
    yield "cache --move into itself", *run(pc, "cache", "--move", pc.folder / "elsewhere/torchsetup-cache/inner")
    yield "cache --clear", *run(pc, "cache", "--clear")
    yield "undo with nothing to undo", *run(pc, "undo", "--yes")
    yield "report", *run(pc, "report", "--out", pc.folder / "log.zip")
    yield "report to a name that is no zip's", *run(pc, "report", "--out", pc.folder / "thesis.docx")
    yield "verify with no environment", *run(pc, "verify", "--env", pc.env)
    pc.name_toolkit()
    yield "probe with no GPU", *run(pc, "probe")
    pc.add_gpu()
    yield "probe", *run(pc, "probe")
    log = written(pc, "error.txt", "RuntimeError: CUDA error: no kernel image is available for execution on the device")
    yield "doctor --log", *run(pc, "doctor", "--log", log)
    yield "doctor --log --fix", *run(pc, "doctor", "--log", log, "--fix")
    pc.catalog = {"format": 1, "builds": []}
    yield "bad catalog", *run(pc, "probe")


def planning(pc, _serve):
    def plan(*flags, **facts):
        return run(pc, "plan", "--offline", "--machine", machine_file(pc.folder, "pc", **facts), *flags)

    windows = {"system": "10", "driver": "560.94", "card": RTX_3060}
    yield "plan --builds", *plan("--builds", "--torch", "2.7.1", **windows)
    yield "plan --profile full", *plan("--profile", "full", "--torch", "2.7.1", **windows)
    yield "plan with no driver", *plan(card=GTX_1080)
    yield "plan --requirements", *plan("--requirements", written(pc, "pins.txt", "torch==2.1.2\neinops\n"), **windows)
    yield "plan an impossible build", *plan("--torch", "1.7.1", "--variant", "cu102", **windows)
    yield "plan a bad version", *plan("--torch", "banana")
    yield "plan an ambiguous card", *plan(card=("GeForce GT 730", None))
    yield "plan with no machine file", *run(pc, "plan", "--machine", pc.folder / "none.json")
    yield "plan a bad machine file", *run(pc, "plan", "--machine", written(pc, "bad.json", "{"))
    newer = written(pc, "newer.json", '{"format": 99, "os": "linux"}')
    yield "plan a newer machine file", *run(pc, "plan", "--machine", newer)
    pc.add_gpu()
    yield "plan", *run(pc, "plan", "--env", pc.env, "--python", PYTHON)


def installing(pc, _serve):
    pc.add_gpu()
    pc.name_toolkit()
    yield "install", *install(pc, "--report", pc.folder / "reports")
    yield "install's report", 0, json.loads(next((pc.folder / "reports").glob("*.json")).read_text())
    yield "install --no-verify", *install(pc, "--no-verify")
    yield "verify", *run(pc, "verify", "--env", pc.env)
    yield "doctor", *run(pc, "doctor", "--env", pc.env)
    pc.variables["STANDIN_FAULT"] = "no-kernels"
    yield "verify with a failing GPU", *run(pc, "verify", "--env", pc.env)
    yield "install with a failing GPU", *install(pc)
    del pc.variables["STANDIN_FAULT"]
    yield "undo without consent", *run(pc, "undo")
    shutil.rmtree(pc.site_packages() / "torch/lib")
    yield "doctor with a damaged torch", *run(pc, "doctor", "--env", pc.env)
    yield "doctor --fix", *run(pc, "doctor", "--env", pc.env, "--fix", "--yes")
    yield "undo", *run(pc, "undo", "--yes")


def refusing(pc, serve):
    yield "install without consent", *run(pc, "install", "--env", pc.env, "--python", PYTHON)
    yield "install from no bundle", *install(pc, "--from", pc.folder / "bin")
    yield "install with no network", *install(pc, "--index-url", closed_url(), "--torch-index-url", closed_url())
    damaging = serve(pc.mirror.root, corrupt=True)
    yield "install a damaged wheel", *install(pc, "--torch-index-url", f"{damaging.url}/whl/cpu")
    pc.env = pc.home / "thesis"
    pc.env.mkdir()
    (pc.env / "draft.txt").write_text("mine")
    yield "install into the user's folder", *install(pc)
    pc.env = pc.home / "a:b"
    yield "install into a bad folder", *install(pc)
    pc.env = pc.home / "large"
    pc.catalog["sizes"] = {"cpu": 10**15}
    yield "install with no disk space", *install(pc)


def bundling(pc, serve):
    publish(pc.folder / "site", ["helper"])
    pc.use(serve(pc.folder / "site"))
    machine = machine_file(pc.folder, "lab", system="10", driver="560.94", card=RTX_3060)
    yield "bundle", *run(pc, "bundle", "--machine", machine, "--wheels-only", "--out", pc.folder / "stick")
    yield "bundle --probe-script", *run(pc, "bundle", "--probe-script", "--out", pc.folder / "probe")
    yield "bundle with no --out", *run(pc, "bundle")
    yield "bundle into the user's folder", *run(pc, "bundle", "--machine", machine, "--wheels-only", "--out", pc.home)
    yield "install another system's bundle", *install(pc, "--from", pc.folder / "stick")


def full_profile(pc, serve):
    site = Site(pc.folder / "nvidia")
    site.add_toolkit("12.6.3", linux_components("12.6"))
    site.add_cudnn("9.5.1", 12)
    flags = ("--profile", "full", "--torch", "2.7.1+cu126", "--nvidia-url", serve(site.root).url)
    yield "install --profile full", *install(pc, *flags, "--only", "cuda,cudnn,variables")


SCENARIOS = (general, planning, installing, refusing, bundling, full_profile)
