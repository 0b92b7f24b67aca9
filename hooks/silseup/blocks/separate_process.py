"""Runs the course's Python in a process of its own, beside a copy of the files that it uses."""

import json
import os
import subprocess
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from silseup.blocks import job_runner
from silseup.blocks.child_python import run_module
from silseup.kit.language import current_language

LIMIT_VARIABLE = "SILSEUP_CELL_SECONDS"
DEFAULT_SECONDS = 60
MOST_PROCESSES = 4


@cache
def background() -> ThreadPoolExecutor:
    """Its threads wait for the processes, while the build goes on with the next pages."""
    return ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_PROCESSES))


def cancel_background() -> None:
    background().shutdown(wait=False, cancel_futures=True)
    background.cache_clear()


def run_apart(module: str, job: object, files: Mapping[str, bytes]) -> tuple[list[Any], str]:
    """What the module's `results(job)` yielded, and what became of the process after that."""
    seconds = float(os.environ.get(LIMIT_VARIABLE, DEFAULT_SECONDS))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        job_file, results, log, folder = (
            Path(temporary, name) for name in ("job", "results", "log", "course")
        )
        job_file.write_text(json.dumps([current_language(), job]))
        results.touch()
        folder.mkdir()
        # A copy, so that what the code writes reaches neither the course nor another page.
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        with log.open("wb") as errors:
            try:
                status = run_module(
                    job_runner.__name__,
                    module,
                    job_file,
                    results,
                    variables={"TMPDIR": temporary, "PYTHONDONTWRITEBYTECODE": "1"},
                    cwd=folder,
                    stdout=subprocess.DEVNULL,
                    stderr=errors,
                    timeout=seconds,
                ).returncode
                said = log.read_text("utf-8", "replace")[-1000:]
                ending = f"ended Python, with exit status {status}\n{said}".strip()
            except subprocess.TimeoutExpired:
                ending = (
                    f"was still running when the time limit of {seconds:g} seconds ended. "
                    f"If it needs longer, set {LIMIT_VARIABLE} in the environment"
                )
        return list(map(json.loads, results.read_text().split("\n")[:-1])), ending
