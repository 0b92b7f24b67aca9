"""Starts another Python that finds the generator, and that behaves alike on every machine."""

import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from silseup.blocks.problems import GENERATOR


def run_module(
    module: str, *arguments: str | Path, variables: Mapping[str, str], **options: Any
) -> subprocess.CompletedProcess[str]:
    paths = [str(Path(GENERATOR).parent), os.environ.get("PYTHONPATH", "")]
    settings = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "PYTHONPATH": os.pathsep.join(paths)}
    return subprocess.run(
        [sys.executable, "-m", module, *arguments],
        env=os.environ | settings | dict(variables),
        stdin=subprocess.DEVNULL,
        encoding="utf-8",
        check=False,
        **options,
    )
