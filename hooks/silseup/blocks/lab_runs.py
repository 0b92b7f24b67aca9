"""Holds each lab's first call to the browser's modules and files, and to the page's view."""

import json
from collections.abc import Iterable, Iterator

from silseup.blocks.cache import digest
from silseup.blocks.frames import IMPURE, first_view
from silseup.blocks.lab_process import Job
from silseup.blocks.lesson import Course, PlacedLab
from silseup.blocks.problems import Problem
from silseup.blocks.separate_process import run_apart


def lab_problems(course: Course, package_modules: Iterable[str]) -> list[Problem]:
    """One process checks every lab that has not passed with the same Python before."""
    catalogue, modules = course.catalogue, sorted(package_modules)
    cache, sources = catalogue.cache, catalogue.sources

    def entry(placed: PlacedLab) -> tuple[str, str]:
        key = f"check {json.dumps([placed.lab.reference, placed.texts])}"
        return key, digest(sources.digest(sources.used_by([placed.lab.reference])), *modules)

    every = (each for lesson in course.lessons for each in lesson.labs)
    unchecked = [each for each in every if not cache.find(*entry(each))]
    if not unchecked:
        return []
    job = Job(calls=[(each.lab.reference, each.texts) for each in unchecked], modules=modules)
    files = sources.copy_for(each.lab.reference for each in unchecked)

    def causes() -> Iterator[str]:
        runs, ending = run_apart("silseup.blocks.lab_process", job, files)
        for run, (lab, _, texts) in zip(runs, unchecked, strict=False):
            if error := run["error"]:
                advice = "\nList tzdata in the lab's `packages`." * ("ZoneInfoNotFound" in error)
                yield f"would fail in the browser: {error}{advice}"
            else:
                yield IMPURE * (run["view"] != first_view(lab, texts, catalogue))
        yield ending

    problems = []
    for each, cause in zip(unchecked, causes(), strict=False):
        if cause:
            cause = f"the lab '{each.lab.name}' {cause}"
            problems.append(Problem(each.lab.file, each.lab.line, cause))
        else:
            cache.put(*entry(each), True)
    return problems
