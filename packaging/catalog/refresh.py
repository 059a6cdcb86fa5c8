"""Refreshes resources/catalog. Run it as `packaging/dev catalog`; docs/design/catalog.md explains it."""

import argparse
from datetime import date
from pathlib import Path

from packaging.version import Version
from pip._internal.models.index import PyPI

import builds
import cards
import other_builds
import store


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--index-url", default=PyPI.simple_url, help="a general index with JSON pages")
    parser.add_argument("--torch-index-url", help="the folder above PyTorch's variants, in place of its own")
    parser.add_argument("--amd-index-url", help="in place of AMD's own index")
    parser.add_argument("--since", type=Version, default=Version("0"), help="the oldest release to check")
    parser.add_argument("--pci-ids", type=Path, help="also rebuild the card names from this pci.ids")
    parser.add_argument("--vgpu-names", type=Path, help="also rebuild the virtual GPUs from this g_nv_name_released.h")
    parser.add_argument("--out", type=Path, help="also write the whole catalog as one file for --catalog")
    options = parser.parse_args()
    if options.pci_ids:
        cards.refresh(options.pci_ids)
        cards.refresh_others(options.pci_ids)
    if options.vgpu_names:
        cards.refresh_vgpus(options.vgpu_names)
    builds.refresh(options.index_url, options.since)
    other_builds.refresh(options.torch_index_url, options.amd_index_url, options.since)
    builds.refresh_numpy(options.index_url)
    store.save_date(date.today())
    if options.out:
        store.export(options.out)


if __name__ == "__main__":
    main()
