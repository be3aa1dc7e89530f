"""Installs packages from conda-forge into a folder."""

from __future__ import annotations

import argparse
import asyncio
import os

import rattler


async def install(folder: str, platform: str | None, packages: list[str]) -> None:
    subdir = rattler.Platform(platform) if platform else rattler.Platform.current()
    windows = rattler.GenericVirtualPackage(
        rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0")
    )
    records = await rattler.solve(
        ["conda-forge"],
        packages,
        platforms=[subdir, rattler.Platform("noarch")],
        virtual_packages=[windows] if subdir.is_windows else rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, folder, platform=subdir, show_progress=False)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder")
parser.add_argument("--platform", help="such as win-64; this machine's by default")
parser.add_argument("packages", nargs="+")
asyncio.run(install(**vars(parser.parse_args())))
# Rattler's threads outlive its work, and can crash Python as it shuts down.
os._exit(0)
