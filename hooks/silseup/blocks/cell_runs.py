"""Runs a page's cells for the build, in a process of their own, and reports their faults."""

import json
import re
from collections.abc import Mapping
from concurrent.futures import Future

from silseup.blocks.cache import digest
from silseup.blocks.cell_process import CellRun, Job
from silseup.blocks.lesson import Cell, Lesson
from silseup.blocks.problems import Problem
from silseup.blocks.separate_process import run_apart
from silseup.kit.markup import Markup


class CellsFailed(Exception):
    """Raised rather than returned, so that a failure is never cached."""

    def __init__(self, cell: Cell, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = cell.line + line - 1


def start_cells(lesson: Lesson) -> list[Future[dict[int, str]]]:
    """A cell that the browser runs gets the output that it would have there, in the later run."""
    cells = dict(enumerate(lesson.cells, 1))
    in_browser = {number: cell for number, cell in cells.items() if not cell.build_only}
    last_build_only = max(cells.keys() - in_browser.keys(), default=0)
    in_build = {number: cell for number, cell in cells.items() if number <= last_build_only}
    runs = [(in_build, None), (in_browser, list(lesson.package_modules))]
    return [_started(lesson, chosen, modules) for chosen, modules in runs if chosen]


def cell_outputs(lesson: Lesson) -> dict[int, Markup]:
    """By the cell's number."""
    try:
        runs = [run.result() for run in start_cells(lesson)]
    except CellsFailed as failure:
        lesson.course.problems.append(Problem(lesson.file, failure.line, str(failure)))
        return {}
    return {number: Markup(output) for run in runs for number, output in run.items()}


def _started(
    lesson: Lesson, cells: Mapping[int, Cell], modules: list[str] | None
) -> Future[dict[int, str]]:
    catalogue = lesson.course.catalogue
    job = Job(cells=[(number, cell.code) for number, cell in cells.items()], modules=modules)
    files = catalogue.sources.copy_for(codes=[cell.code for cell in cells.values()])

    def checked_outputs() -> dict[int, str]:
        runs, ending = run_apart("silseup.blocks.cell_process", job, files)
        for index, cell in enumerate(cells.values()):
            if index == len(runs):
                raise CellsFailed(cell, 1, f"this cell {ending}")
            if bool(runs[index]["error"]) != cell.raises:
                cause = _cause(cell, runs[index], lesson)
                raise CellsFailed(cell, runs[index]["line"], cause)
        outputs = {number: run["output"] for number, run in zip(cells, runs, strict=True)}
        catalogue.cache.put(key, inputs, outputs)
        return outputs

    expected = json.dumps([job, [cell.raises for cell in cells.values()]])
    key = f"cells {'build' if modules is None else 'browser'} {lesson.file}"
    inputs = digest(expected, catalogue.sources.digest(files))
    # A kept result need not queue behind the pages that are running.
    if (kept := catalogue.cache.find(key, inputs)) is not None:
        done: Future[dict[int, str]] = Future()
        done.set_result(kept)
        return done
    return catalogue.started(key + inputs, checked_outputs)


def _cause(failed: Cell, run: CellRun, lesson: Lesson) -> str:
    error = run["error"]
    if not error:
        return "this cell is marked 'raises: true', but it raised nothing"
    statement = "".join(failed.code.split("\n")[run["line"] - 1 : run["line"]]).strip()
    if re.match("(?:Syntax|Indentation)Error", error):
        if re.search(r"\b(?:pip3?|conda|mamba) .*\binstall\b", statement):
            advice = "Remove it, and list the package under 'packages' in the front matter"
            return f"a cell cannot run '{statement}'. {advice}"
        if statement.startswith(("%", "!")):
            return f"only IPython can run '{statement}', and a cell is plain Python. Remove it"
    advice = "If it is meant to, give the cell the option 'raises: true'"
    missing = re.match(r"NameError: name '(\w+)'", error)
    build_only = "\n".join(cell.code for cell in lesson.cells if cell.build_only)
    if missing and re.search(rf"\b{missing[1]}\b", build_only):
        advice = "The browser skips build-only cells, so no other kind can use the names they make"
    elif "the browser has no" in error:
        advice = (
            "List its package under 'packages' in the front matter, "
            "or give the cell the option 'build_only: true'"
        )
    elif error.startswith("ModuleNotFoundError: No module named 'labs"):
        advice = "Check the module's name against the files in labs/"
    elif error.startswith("ModuleNotFoundError"):
        advice = (
            "Install its package where you build: add it to the course's requirements.txt "
            "if it is not there, and run `pip install -r requirements.txt`"
        )
    return f"this cell raised {error.rstrip('.')}. {advice}"
