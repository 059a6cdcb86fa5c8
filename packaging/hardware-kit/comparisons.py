"""Compares TorchSetup's answers with nvidia-smi's and torch's."""

from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Tuple

Json = Dict[str, Any]


class Card(NamedTuple):
    name: str
    capability: Optional[str]  # nvidia-smi tells it from driver 510 on
    mebibytes: Optional[int]  # a card that shares the system's memory has none


class Smi(NamedTuple):
    driver: str
    cuda: Optional[str]
    cards: List[Card]


class Check(NamedTuple):
    title: str
    passed: Optional[bool]  # None where there is nothing to compare with
    detail: str


def numbers(version: str) -> Tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def same(title: str, ours: object, witness: str, theirs: object) -> Check:
    if theirs is None:
        return Check(title, None, f"{ours}; {witness} does not tell")
    return Check(title, ours == theirs, f"{ours}" if ours == theirs else f"{ours}, but {witness} says {theirs}")


def computes(torch: Json) -> bool:
    return any(gpu["computes"] for gpu in torch["gpus"])


def check_probe(probe: Json, smi: Smi, torch: Json) -> Iterator[Check]:
    gpus = sorted(probe["gpus"], key=lambda gpu: (gpu["name"], gpu["memoryBytes"] or 0))
    cards = sorted(smi.cards, key=lambda card: (card.name, card.mebibytes or 0))
    # The probe falls back on nvidia-smi, and then the comparisons below would prove little.
    yield Check("probe: read NVML", probe["driverFoundBy"] == "nvml", f"found by {probe['driverFoundBy']}")
    yield same("probe: driver", probe["driver"], "nvidia-smi", smi.driver)
    yield same("probe: driver's CUDA", probe["driverCuda"], "nvidia-smi", smi.cuda)
    yield same("probe: card names", [gpu["name"] for gpu in gpus], "nvidia-smi", [card.name for card in cards])
    for gpu, card in zip(gpus, cards):
        yield same("probe: capability", gpu["computeCapability"], "nvidia-smi", card.capability)
        mebibytes = (gpu["memoryBytes"] or 0) / 2**20
        # nvidia-smi rounds to whole MiB.
        close = card.mebibytes is not None and abs(mebibytes - card.mebibytes) <= 1
        yield same("probe: memory in MiB", card.mebibytes if close else round(mebibytes), "nvidia-smi", card.mebibytes)
    for seen in torch["gpus"]:
        # torch names a slice of a card by the card's name and the slice's.
        name = seen["name"].split(" MIG ")[0]
        found = any((gpu["name"], gpu["computeCapability"]) == (name, seen["capability"]) for gpu in gpus)
        yield Check("probe: lists torch's card", found, f"{seen['name']}, capability {seen['capability']}")


def has_kernels(archs: List[str], capability: str) -> bool:
    card = numbers(capability)
    return any(numbers(arch)[0] == card[0] and numbers(arch) <= card for arch in archs)


def check_plan(plan: Json, smi: Smi, torch: Json, builds: List[Json]) -> Iterator[Check]:
    linux = {(row["torch"], row["variant"]): row["linux"] for row in builds if "linux" in row}
    version, variant = plan["torch"]["version"], plan["torch"]["variant"]
    archs = linux.get((version, variant), {}).get("archs", [])
    capabilities = {card.capability for card in smi.cards if card.capability}
    for capability in sorted(capabilities | {gpu["capability"] for gpu in torch["gpus"]}):
        detail = f"{version}+{variant} has {archs}, and the card is {capability}"
        yield Check("plan: has kernels for the card", has_kernels(archs, capability), detail)
    driver = next(step["action"] for step in plan["steps"] if step["id"] == "driver")
    if driver == "keep" and variant.startswith("cu") and smi.cuda:
        runs = int(variant[2:-1]) <= numbers(smi.cuda)[0]
        yield Check("plan: the driver runs the build", runs, f"{variant} on a driver for CUDA {smi.cuda}")

    # The catalog's word on the installed build is the one that a real torch can contradict.
    installed = (torch["version"].split("+")[0], "cu" + torch["cuda"].replace(".", "") if torch["cuda"] else "cpu")
    verdicts = {(build["version"], build["variant"]): build["verdict"] for build in plan["builds"]}
    name = "+".join(installed)
    # A build without the tag, such as conda-forge's, has kernels of its own choosing.
    if name != torch["version"] or installed not in linux or installed not in verdicts:
        yield Check("plan: verdict on the installed build", None, f"the catalog has no {torch['version']}")
        return
    agrees = (verdicts[installed] in ("chosen", "works", "guess") and installed[1] != "cpu") == computes(torch)
    yield Check("plan: verdict on the installed build", agrees, f"{name}: {verdicts[installed]}")
    compiled = {arch[3:].rstrip("af") for arch in torch["archs"] if arch.startswith("sm_")}
    theirs = sorted((f"{arch[:-1]}.{arch[-1]}" for arch in compiled), key=numbers) or None
    ours = sorted(linux[installed].get("archs", []), key=numbers)
    yield same("plan: kernels of the installed build", ours, "torch", theirs)


def check_verify(verify: Json, code: int, torch: Json) -> Iterator[Check]:
    yield Check("verify: passes", verify["ok"] and code == 0, f"exit code {code}. {verify['summary']}")
    yield same("verify: torch version", verify["torch"], "torch", torch["version"])
    yield same("verify: device", verify["device"], "torch", "cuda" if computes(torch) else "cpu")
    products = [check for check in verify["checks"] if check["id"] == "matmul" and check["ok"]]
    used = [check["device"] for check in products if check["device"] != "cpu"]
    working = [f"cuda:{index}" for index, gpu in enumerate(torch["gpus"]) if gpu["computes"]]
    yield same("verify: GPUs that computed", used, "torch", working)


def check_doctor(doctor: Json, code: int, torch: Json) -> Iterator[Check]:
    causes = [finding["cause"] for finding in doctor["findings"]]
    yield Check("doctor: finds nothing wrong", doctor["ok"] and code == 0, f"exit code {code}, findings {causes}")
    (environment,) = doctor["environments"]
    # A package's metadata may lack the "+cu126" that torch.__version__ has.
    releases = [str(version).split("+")[0] for version in (environment["torch"], torch["version"])]
    yield same("doctor: torch release", releases[0], "torch", releases[1])
    uses_gpu = environment["verdict"] == "gpu"
    yield Check("doctor: verdict", uses_gpu == computes(torch), environment["verdict"])
