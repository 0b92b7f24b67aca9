"""Under `mkdocs serve`, converts a page's Markdown again only if the result may differ.

All that follows the conversion is done for every page in every build, since it draws on the others.
"""

import logging
from copy import deepcopy
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from silseup.blocks.cache import digest
from silseup.blocks.lab_runs import start_labs
from silseup.blocks.lesson import Course, Lesson, Term
from silseup.blocks.source_scan import COURSE_MODULE
from silseup.kit.drills import Drill
from silseup.kit.exercises import Exercise
from silseup.kit.questions import Question
from silseup.site.build import Build
from silseup.site.host_pages import BLOCK_SIGNS
from silseup.site.opened_files import OpenedFiles

# What `Page.render` sets, apart from `links_to_anchors`.
RENDERED = ("content", "toc", "_title_from_render", "present_anchor_ids")
# A snippet that is missing is left out without an attempt to open it.
SNIPPET = "8<"


class Conversion(NamedTuple):
    lesson: Lesson
    rendered: dict[str, Any]
    links_to_anchors: dict[str, dict[str, str]]  # by the target's `src_uri`
    text: str
    references: list[str] | None  # the Python that it used, or None if it used none
    python: str
    earlier_terms: list[Term]
    terms: list[Term]
    questions: dict[str, Question]
    expressions: list[str]


def _has_plain_extensions(config: MkDocsConfig) -> bool:
    """Other extensions and formatters may run code, or carry something from page to page."""
    for name in config.markdown_extensions:
        if not isinstance(name, str):
            return False
        is_known = name.startswith(("pymdownx.", "markdown.extensions."))
        if not (is_known or (name.isidentifier() and find_spec(f"markdown.extensions.{name}"))):
            return False
    custom = (
        entry
        for settings in config.mdx_configs.values()
        for key in ("custom_fences", "custom_inline")
        for entry in settings.get(key, ())
    )
    formatters = (entry["format"] for entry in custom if "format" in entry)
    return all(getattr(one, "__module__", "").startswith("pymdownx.") for one in formatters)


def _references(lesson: Lesson, markdown: str, is_embedded: bool) -> list[str] | None:
    catalogue = lesson.course.catalogue
    if is_embedded and not any(sign in markdown for sign in BLOCK_SIGNS):
        return None
    exercises = (task.id for task in lesson.tasks if task.kind == "exercise")
    return [
        *COURSE_MODULE.findall(markdown),
        *(placed.lab.reference for placed in lesson.labs),
        *(catalogue.all(Drill)[name].reference for name in lesson.drills),
        *(catalogue.all(Exercise)[name].reference for name in exercises),
    ]


def _python_digest(lesson: Lesson, references: list[str] | None) -> str | None:
    """None if the same Python may give another result."""
    if references is None:
        return ""
    catalogue, modules = lesson.course.catalogue, lesson.modules
    sources = catalogue.sources
    used = sources.used_by([*modules, *references])
    if catalogue.problems or any(
        sources.scans[path].keeps_state for path in used & sources.scans.keys()
    ):
        return None
    return digest(sources.digest(used), *modules)


class PageReuse:
    opened: OpenedFiles

    def __init__(self) -> None:
        self.setting = ""
        self.conversions: dict[str, Conversion] = {}
        self.is_possible = False
        self.last_course: Course | None = None

    def begin_build(self, build: Build, config: MkDocsConfig, files: Files) -> None:
        """Forgets every page after a change that any of them may show."""
        course, last = build.course, self.last_course
        self.last_course = course
        # The pages most likely hold the same labs as before, whose check can begin at once.
        if last and last.lab_job:
            start_labs(last.lab_job, course.catalogue)
        setting = digest(
            Path(config.config_file_path).read_bytes(),
            repr([config.markdown_extensions, config.mdx_configs, config.validation]),
            repr([(file.src_uri, file.url, file.inclusion) for file in files]),
            repr([course.sections, course.offline, course.has_downloads]),
            course.catalogue.cache.folder.name,
        )
        self.is_possible = _has_plain_extensions(config)
        if setting != self.setting or self.opened.have_changed():
            self.setting, self.conversions, self.opened = setting, {}, OpenedFiles(build.root)

    def may_reuse(self, page: Page) -> bool:
        return self.is_possible and getattr(page.render, "__func__", None) is Page.render

    def render(self, build: Build, page: Page, config: MkDocsConfig, files: Files) -> None:
        """In the place of `Page.render`."""
        lesson, uri = build.lessons[page.file.src_uri], page.file.src_uri
        text = digest(lesson.source, page.markdown or "", repr(page.meta))
        with self.opened.recording():
            kept = self.conversions.get(uri)
            if kept and kept.text == text and _is_current(kept, lesson):
                build.extension.lesson = build.lessons[uri] = kept.lesson
                _restore(kept, build.course, page, files)
            elif conversion := _convert(build, text, page, config, files):
                self.conversions[uri] = conversion


def _is_current(kept: Conversion, lesson: Lesson) -> bool:
    course = lesson.course
    return (
        kept.python == _python_digest(lesson, kept.references)
        # A glossary entry's anchor must differ from those before it.
        and (not kept.terms or kept.earlier_terms == course.terms)
        and not any((task.kind, task.id) in course.task_places for task in kept.lesson.tasks)
    )


def _add_expressions(expressions: list[str], lesson: Lesson) -> None:
    for expression in expressions:
        lesson.course.answer_expressions.setdefault(expression, set()).update(lesson.modules)


def _restore(kept: Conversion, course: Course, page: Page, files: Files) -> None:
    lesson = kept.lesson
    lesson.course = course
    course.terms += kept.terms
    course.written_questions |= kept.questions
    _add_expressions(kept.expressions, lesson)
    course.task_places |= {(task.kind, task.id): lesson.file for task in lesson.tasks}
    # Other plugins may change the table of contents in place.
    vars(page).update(deepcopy(kept.rendered))
    page.links_to_anchors = {files.src_uris[uri]: to for uri, to in kept.links_to_anchors.items()}


def _convert(
    build: Build, text: str, page: Page, config: MkDocsConfig, files: Files
) -> Conversion | None:
    """None for a page that must be converted every time, such as one with something to report."""
    lesson = build.lessons[page.file.src_uri]
    course, markdown = lesson.course, page.markdown or ""
    earlier_terms, reported = list(course.terms), (len(course.problems), len(course.warnings))
    logger, logged = logging.getLogger("mkdocs"), CountHandler(level=logging.INFO)
    logger.addHandler(logged)
    earlier_expressions, course.answer_expressions = course.answer_expressions, {}
    try:
        Page.render(page, config, files)
    finally:
        logger.removeHandler(logged)
    expressions, course.answer_expressions = [*course.answer_expressions], earlier_expressions
    _add_expressions(expressions, lesson)
    has_reported = logged.get_counts() or reported != (len(course.problems), len(course.warnings))
    references = _references(lesson, markdown, build.embedded)
    if (
        has_reported
        or SNIPPET in markdown
        or (python := _python_digest(lesson, references)) is None
    ):
        return None
    quizzes = (task.id for task in lesson.tasks if task.kind == "quiz")
    return Conversion(
        lesson,
        rendered=deepcopy({name: getattr(page, name) for name in RENDERED}),
        links_to_anchors={file.src_uri: to for file, to in (page.links_to_anchors or {}).items()},
        text=text,
        references=references,
        python=python,
        earlier_terms=earlier_terms,
        terms=course.terms[len(earlier_terms) :],
        questions={name: course.written_questions[name] for name in quizzes},
        expressions=expressions,
    )
