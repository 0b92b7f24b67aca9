"""What is known about a course and one of its pages while they are rendered."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from pathlib import PurePosixPath
from types import ModuleType
from typing import Any, NamedTuple

from silseup.blocks.catalogue import Catalogue
from silseup.blocks.lab_process import Job
from silseup.blocks.problems import AuthorError, Problem, authors_frames, explain
from silseup.blocks.time_limit import BUILD_SECONDS, time_limit
from silseup.browser.references import evaluate
from silseup.browser.study.outline import Topic
from silseup.kit.labs import Lab
from silseup.kit.markup import Markup
from silseup.kit.questions import Question

PROSE_MODULE = "labs.prose"


class Task(NamedTuple):
    """Something that a learner can finish. `stamp` changes when its right answer does."""

    kind: str
    id: str
    stamp: str


class Cell(NamedTuple):
    """A `/// cell` block. `line` is where its code begins in the page's file."""

    code: str
    raises: bool
    build_only: bool
    line: int


class PlacedLab(NamedTuple):
    lab: Lab
    element_id: str
    texts: dict[str, str]


class Term(NamedTuple):
    """A glossary entry's names, and where the thing is taught."""

    names: list[str]
    file: str
    anchor: str


class Section(NamedTuple):
    """Lessons that follow each other under one heading of the navigation."""

    title: str
    files: list[str]


@lru_cache(maxsize=4096)
def is_lesson(file: str) -> bool:
    """Whether a page is one of the course's lessons, unlike a glossary or a manual."""
    return "lessons" in PurePosixPath(file).parts


@dataclass
class Course:
    catalogue: Catalogue
    offline: bool = False
    has_downloads: bool = False
    lessons: list["Lesson"] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: set[Problem] = field(default_factory=set)
    terms: list[Term] = field(default_factory=list)
    written_questions: dict[str, Question] = field(default_factory=dict)
    # What the browser evaluates to grade a question, and the modules whose names it sees.
    answer_expressions: dict[str, set[str]] = field(default_factory=dict)
    task_places: dict[tuple[str, str], str] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)
    lab_job: Job | None = None  # the calls that its labs were checked with
    topics: list[tuple["Lesson", Topic]] | None = None  # see `outline`

    @property
    def numbers(self) -> dict[str, int]:
        """By file, the place of each lesson that the navigation lists."""
        files = (file for section in self.sections for file in section.files)
        return {file: number for number, file in enumerate(files, 1)}


@dataclass
class Lesson:
    """One page. `file` is its path from the course's root, and `source` the whole of that file."""

    course: Course
    file: str
    source: str
    names: Sequence[str] = ()
    title: str = ""
    url: str = ""
    html: str = ""  # set once every page has been rendered, for the parts drawn `later`
    teaser: str = ""
    keywords: Sequence[str] = ()
    packages: Sequence[str] = ()  # for its cells and exercises
    package_modules: Sequence[str] = ()  # what those packages let them import
    tasks: list[Task] = field(default_factory=list)
    required_tasks: list[Task] = field(default_factory=list)  # those that finish the lesson
    labs: list[PlacedLab] = field(default_factory=list)
    frame_files: dict[str, bytes] | None = None  # by path; None if its labs are to have none
    drills: list[str] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    cell_outputs: dict[int, Markup] = field(default_factory=dict)  # by number, from 1
    contents_attributes: str = ""  # of its link in the contents, which every page repeats
    needs_python: bool = False
    has_pinned_lab: bool = False
    lines: Sequence[str] = ()  # the page without its front matter and fenced code
    _deferred: dict[str, Callable[[], Markup]] = field(default_factory=dict)

    @cached_property
    def name(self) -> str:
        """What a drill's topic and saved progress call this page."""
        path = PurePosixPath(self.file)
        return path.parent.name if path.stem == "index" else path.stem

    @property
    def folder(self) -> dict[str, ModuleType]:
        """The modules in `labs/lessons/NAME/`."""
        return self.course.catalogue.lesson_modules(self.name) if is_lesson(self.file) else {}

    @property
    def modules(self) -> list[str]:
        """Whose names the page's expressions see: `labs.prose`, its own `prose`, and `names`."""
        own = [prose.__name__] if (prose := self.folder.get("prose")) else []
        known = self.course.catalogue.modules
        return [module for module in (PROSE_MODULE, *own, *self.names) if module in known]

    def evaluate(self, expression: str) -> Any:
        try:
            with time_limit(BUILD_SECONDS):
                return evaluate(expression, self.modules)
        except NameError as error:
            if not authors_frames(error):
                folder = f"lessons/{self.name.replace('-', '_')}/" * is_lesson(self.file)
                error.add_note(f"Define or import it in labs/{folder}prose.py")
            raise

    def add_task(self, kind: str, task_id: str, answer: str, required: bool = True) -> Task:
        """Claim an id for the whole course. `answer` spells out what counts as solving it."""
        places = self.course.task_places
        if (kind, task_id) in places:
            raise AuthorError(f"duplicate {kind} id '{task_id}', also in {places[kind, task_id]}")
        places[kind, task_id] = self.file
        task = Task(kind, task_id, hashlib.sha256(answer.encode()).hexdigest()[:8])
        self.tasks.append(task)
        if required:
            self.required_tasks.append(task)
        return task

    def later(self, draw: Callable[[], Markup]) -> Markup:
        """A place for markup that can be drawn only once every page has been read."""
        placeholder = f"<!--later {len(self._deferred)}-->"
        self._deferred[placeholder] = draw
        return Markup(placeholder)

    def finish(self, html: str) -> str:
        for placeholder, draw in self._deferred.items():
            with self.reporting():
                html = html.replace(placeholder, draw())
        return html

    @contextmanager
    def reporting(self, near: str = "", within: slice | None = None) -> Iterator[None]:
        """Turn an exception into a problem, so that one build reports every mistake."""
        try:
            yield
        except Exception as error:
            self.report(explain(error), getattr(error, "near", "") or near, within)

    def report(self, cause: str, near: str = "", within: slice | None = None) -> None:
        """At each line that holds `near`; or `within` a block, at the first that does."""
        indexes = range(len(self.lines))[within or slice(None)]
        holding = [index for index in indexes if near and near in self.lines[index]]
        for index in holding[: 1 if within else None] or [indexes.start]:
            self.course.problems.append(Problem(self.file, self._source_line(index), cause))

    def _source_line(self, index: int) -> int:
        source = [line.expandtabs(4).rstrip() for line in self.source.splitlines()]
        seen = [line.rstrip() for line in self.lines]
        matcher = SequenceMatcher(None, seen, source, autojunk=False)
        # A line that stands for fenced code matches none, and gets the fence's first.
        for _, start, stop, source_start, _ in matcher.get_opcodes():
            if start <= index < stop:
                return source_start + index - start + 1
        return 1
