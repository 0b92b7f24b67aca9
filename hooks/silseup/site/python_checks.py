"""Faults in `labs/` that no page's rendering would show, but that a learner's browser would."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from packaging.utils import canonicalize_name

from silseup.blocks.browser_limits import browser_has
from silseup.blocks.catalogue import Catalogue
from silseup.blocks.kinds.quiz import first_question
from silseup.blocks.lab_runs import lab_problems
from silseup.blocks.lesson import Course
from silseup.blocks.problems import Problem, explain
from silseup.browser.imports import Import
from silseup.kit.drills import Drill
from silseup.kit.labs import Lab
from silseup.kit.named import Named
from silseup.site.import_graph import ImportGraph
from silseup.site.python_packages import (
    Package,
    pack_packages,
    package_asset,
    top_modules,
    with_dependencies,
)
from silseup.site.wheels import PackageError


class Declaration(NamedTuple):
    package: str
    file: str
    line: int
    is_for_pages: bool


def check_python(course: Course, distribution: str | None) -> dict[str, Package]:
    """Adds to the course's problems, and gives the packages to serve by their asset's name."""
    served: set[str] = set()
    declarations, needed = [], {}
    for declared in _declarations(course):
        try:
            if declared.package not in needed:
                found = with_dependencies([declared.package])
                served.update(top_modules([declared.package]))
                needed[declared.package] = {canonicalize_name(each.name) for each in found}
            declarations.append(declared)
        except PackageError as error:
            course.problems.append(Problem(declared.file, declared.line, str(error)))
    course.problems += _import_problems(course, served)
    course.problems += _drill_problems(course.catalogue)
    # A lab that has failed already would only be reported twice.
    if not course.problems and any(lesson.labs for lesson in course.lessons):
        course.problems += lab_problems(course, served)

    try:
        packages = pack_packages(needed, course.catalogue.root, distribution)
    except PackageError as error:
        name = canonicalize_name(error.name)
        blamed = next((each for each in declarations if name in needed[each.package]), None)
        package, file, line, _ = blamed or declarations[0]
        is_indirect = blamed and canonicalize_name(package) != name
        reason = f"'{package}' needs '{error.name}': " if is_indirect else ""
        course.problems.append(Problem(file, line, f"{reason}{error}"))
        return {}
    for_pages = {
        package_asset(name)
        for declared in declarations
        if declared.is_for_pages
        for name in needed[declared.package]
    }
    return {name: each._replace(is_for_pages=name in for_pages) for name, each in packages.items()}


def _declarations(course: Course) -> Iterator[Declaration]:
    for lab in course.catalogue.all(Lab).values():
        yield from (Declaration(name, lab.file, lab.line, False) for name in lab.declared)
    for lesson in course.lessons:
        before = re.split(r"^packages *:", lesson.source, maxsplit=1, flags=re.MULTILINE)
        place = (lesson.file, before[0].count("\n") + 1) if before[1:] else ("mkdocs.yml", 1)
        yield from (Declaration(name, *place, True) for name in lesson.packages)


def _browser_imports(course: Course) -> list[tuple[str, Import]]:
    """The browser loads labs, drills, exercises, and the names in a question's answer."""
    catalogue, expressions = course.catalogue, course.answer_expressions
    modules = {name for names in expressions.values() for name in names}
    for name, module in catalogue.modules.items():
        # A lesson's folder may take a drill from elsewhere, and the browser then looks it up there.
        if any(
            isinstance(found, Drill)
            or (isinstance(found, Named) and found.reference.startswith(f"{name}:"))
            for found in vars(module).values()
        ):
            modules.add(name)
    python = {normalize("NFC", path): data for path, data in catalogue.sources.files.items()}
    mentioned = re.findall(r"\w+", " ".join(expressions))
    return ImportGraph(python, catalogue.cache).reachable_imports(modules, mentioned)


def _import_problems(course: Course, served: set[str]) -> Iterator[Problem]:
    for file, (module, line, *_) in _browser_imports(course):
        if not browser_has(module, served):
            cause = (
                f"the browser has no '{module}'. List it in `packages`, or, if only figures and "
                "numbers need it, import it inside the function that the page calls"
            )
            yield Problem(file, line, cause)


def _drill_problems(catalogue: Catalogue) -> Iterator[Problem]:
    for drill in catalogue.all(Drill).values():
        try:
            first_question(drill, catalogue)
        except Exception as error:
            yield Problem(drill.file, drill.line, explain(error))
