"""Holds each lab's first call to the browser's modules and files, and to the page's view."""

import json
from collections.abc import Iterable, Iterator
from concurrent.futures import Future

from silseup.blocks.cache import digest
from silseup.blocks.catalogue import Catalogue
from silseup.blocks.frames import IMPURE, first_view
from silseup.blocks.lab_process import Call, Job, LabRun
from silseup.blocks.lesson import Course
from silseup.blocks.problems import Problem
from silseup.blocks.separate_process import run_apart


def _entry(call: Call, modules: list[str], catalogue: Catalogue) -> tuple[str, str]:
    sources = catalogue.sources
    return f"check {json.dumps(call)}", digest(sources.digest(sources.used_by(call[:1])), *modules)


def _unchecked(job: Job, catalogue: Catalogue) -> list[Call]:
    entries = ((call, _entry(call, job["modules"], catalogue)) for call in job["calls"])
    return [call for call, entry in entries if not catalogue.cache.find(*entry)]


def start_labs(job: Job, catalogue: Catalogue) -> Future[tuple[list[LabRun], str]] | None:
    """One process runs every lab that has not passed with the same Python before."""
    if not (calls := _unchecked(job, catalogue)):
        return None
    job = Job(calls=calls, modules=job["modules"])
    files = catalogue.sources.copy_for(reference for reference, _ in calls)
    return catalogue.started(
        json.dumps(job), lambda: run_apart("silseup.blocks.lab_process", job, files)
    )


def lab_problems(course: Course, package_modules: Iterable[str]) -> list[Problem]:
    catalogue, modules = course.catalogue, sorted(package_modules)
    placed = [each for lesson in course.lessons for each in lesson.labs]
    labs = {each.lab.reference: each.lab for each in placed}
    course.lab_job = Job(
        calls=[(each.lab.reference, each.texts) for each in placed], modules=modules
    )
    if not (running := start_labs(course.lab_job, catalogue)):
        return []
    calls = _unchecked(course.lab_job, catalogue)

    def causes() -> Iterator[str]:
        runs, ending = running.result()
        for run, (reference, texts) in zip(runs, calls, strict=False):
            if error := run["error"]:
                advice = "\nList tzdata in the lab's `packages`." * ("ZoneInfoNotFound" in error)
                yield f"would fail in the browser: {error}{advice}"
            else:
                yield IMPURE * (run["view"] != first_view(labs[reference], texts, catalogue))
        yield ending

    problems = []
    for call, cause in zip(calls, causes(), strict=False):
        if cause:
            lab = labs[call[0]]
            problems.append(Problem(lab.file, lab.line, f"the lab '{lab.name}' {cause}"))
        else:
            catalogue.cache.put(*_entry(call, modules, catalogue), True)
    return problems
