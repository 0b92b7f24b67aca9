"""The process in which the build makes each lab's first call as the browser would."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from silseup.blocks.browser_limits import imitate_browser
from silseup.blocks.problems import explain
from silseup.browser.references import resolve

Call = tuple[str, dict[str, str]]  # a lab's reference and its controls' texts


class Job(TypedDict):
    calls: list[Call]
    modules: list[str]


class LabRun(TypedDict):
    view: str
    error: str


def results(job: Job) -> Iterator[LabRun]:
    imitate_browser(job["modules"])
    for reference, texts in job["calls"]:
        try:
            yield LabRun(view=resolve(reference).frame(texts)["view"], error="")
        except Exception as error:
            yield LabRun(view="", error=explain(error).replace(str(Path.cwd()), "."))
