"""Faults in `labs/` that no page's rendering would show, but that a learner's browser would."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from silseup.blocks.catalogue import Catalogue
from silseup.blocks.kinds.quiz import first_question
from silseup.blocks.problems import Problem, explain
from silseup.kit.drills import Drill
from silseup.kit.labs import Lab
from silseup.site.python_packages import PackageError, with_dependencies

ALWAYS_SERVED = sys.stdlib_module_names | {"labs", "markupsafe"}


def _imports(path: Path) -> Iterator[tuple[int, str]]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.lineno, node.module


def _outside_imports(root: Path) -> list[tuple[str, int, str]]:
    return [
        (path.relative_to(root).as_posix(), line, module)
        for path in sorted(root.glob("labs/**/[!.]*.py"))
        for line, module in _imports(path)
        if module.partition(".")[0] not in ALWAYS_SERVED and not module.startswith("silseup.kit")
    ]


def check_python(catalogue: Catalogue) -> Iterator[Problem]:
    served: set[str] = set()
    for lab in catalogue.all(Lab).values():
        try:
            files = (
                file for found in with_dependencies(lab.declared) for file in found.files or ()
            )
            served.update(file.parts[0].removesuffix(".py") for file in files)
        except PackageError as error:
            yield Problem(lab.file, lab.line, str(error))

    outside = catalogue.cached("imports", lambda: json.dumps(_outside_imports(catalogue.root)))
    for file, line, module in json.loads(outside):
        if module.partition(".")[0] not in served:
            cause = f"the browser has no '{module}'. If it is pure Python, list it in `packages`"
            yield Problem(file, line, cause)

    for drill in catalogue.all(Drill).values():
        try:
            first_question(drill, catalogue)
        except Exception as error:
            yield Problem(drill.file, drill.line, explain(error))
