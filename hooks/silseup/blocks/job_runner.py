"""The program that `run_apart` starts. It imports little, since it starts once for each page."""

import json
import sys
from importlib import import_module
from pathlib import Path

from silseup.kit.language import use_language


def _main(module: str, job_file: str, results_file: str) -> None:
    language, job = json.loads(Path(job_file).read_bytes())
    use_language(language)
    # A line for each result as it comes, so that the build can tell which one never did.
    with Path(results_file).open("w", buffering=1) as file:
        for result in import_module(module).results(job):
            print(json.dumps(result), file=file)


if __name__ == "__main__":
    _main(*sys.argv[1:])
