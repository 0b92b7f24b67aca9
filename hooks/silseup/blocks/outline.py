"""The course as the practice and progress blocks see it, once every page has been read."""

import posixpath
from collections.abc import Collection
from functools import lru_cache

from silseup.blocks.catalogue import LESSONS_PACKAGE, Catalogue
from silseup.blocks.lesson import Course, Lesson, is_lesson
from silseup.blocks.problems import Problem, unknown
from silseup.browser.study.attempts import slips_of
from silseup.browser.study.outline import Topic
from silseup.kit.drills import Drill
from silseup.kit.questions import Slip

SAMPLED_QUESTIONS = 20


def taught_pages(course: Course) -> list[Lesson]:
    """In the navigation's order, the pages in a `lessons` folder, or else those with work to do."""
    lessons = [page for page in course.lessons if is_lesson(page.file)]
    return lessons or [page for page in course.lessons if page.tasks or page.drills]


def link(origin: Lesson, target: Lesson) -> str:
    """The address of `target`, as written in the page `origin`."""
    return _relative(target.url, origin.url)


# Every lab has the address of every lesson.
@lru_cache(maxsize=2**16)
def _relative(target: str, origin: str) -> str:
    folder, file = posixpath.split(target)
    return f"{posixpath.relpath(f'/{folder}', f'/{posixpath.dirname(origin)}')}/{file}"


def drill_slips(drill: Drill, catalogue: Catalogue) -> list[Slip]:
    """Found by drawing questions, so that the browser need not import every drill to know."""

    def sample() -> list[Slip]:
        answers = (drill.question(seed).answer for seed in range(SAMPLED_QUESTIONS))
        return sorted({Slip(*slip) for answer in answers for slip in slips_of(answer)})

    return catalogue.cached(f"slips {drill.reference}", sample, [drill.reference])


def drill_homes(lessons: Collection[Lesson]) -> dict[str, tuple[str, str]]:
    """By a drill's name, its lesson and its reference there.

    That is the lesson whose folder defines or imports the drill, or else the first that shows it.
    """
    homes: dict[str, tuple[str, str]] = {}
    for page in lessons:
        for module in page.folder.values():
            for name, found in vars(module).items():
                if isinstance(found, Drill):
                    homes.setdefault(found.name, (page.name, f"{module.__name__}:{name}"))
    for page in lessons:
        for name in page.drills:
            homes.setdefault(name, (page.name, page.course.catalogue.all(Drill)[name].reference))
    return homes


def outline(origin: Lesson) -> list[Topic]:
    """The lessons, and any other page that a drill belongs to. A drill with none is reported."""
    course = origin.course
    if course.topics is None:
        course.topics = _topics(course)
    return [topic | {"href": link(origin, page)} for page, topic in course.topics]


def _topics(course: Course) -> list[tuple[Lesson, Topic]]:
    taught: dict[str, Lesson] = {}
    for page in taught_pages(course):
        if (first := taught.setdefault(page.name, page)) is not page:
            cause = f"{first.file} has the same name. Rename one, since progress is saved by name"
            course.problems.append(Problem(page.file, 1, cause))
    pages = {page.name: page for page in reversed(course.lessons)} | taught
    drills: dict[str, dict[str, str]] = {name: {} for name in taught}
    every_drill = course.catalogue.all(Drill)
    homes = drill_homes([*taught.values(), *course.lessons])
    for drill in every_drill.values():
        if drill.topic:
            drills.setdefault(drill.topic, {})[drill.name] = drill.reference
            if drill.topic not in pages:
                cause = f"the drill '{drill.name}' names an {unknown('topic', drill.topic, pages)}"
                course.problems.append(Problem(drill.file, drill.line, cause))
        elif drill.name in homes:
            topic, reference = homes[drill.name]
            drills.setdefault(topic, {})[drill.name] = reference
        elif drill.reference.startswith(LESSONS_PACKAGE):
            cause = f"no lesson's page has the name of the folder of the drill '{drill.name}'"
            course.problems.append(Problem(drill.file, drill.line, cause))
        else:
            cause = (
                f"the drill '{drill.name}' belongs to no page, so practice, exams and worksheets "
                'leave it out. Show it in a page, or name one with topic="NAME"'
            )
            course.warnings.add(Problem(drill.file, drill.line, cause))
    return [
        (
            page,
            Topic(
                name=name,
                title=page.title,
                href="",
                tasks=page.tasks,
                required=page.required_tasks,
                drills=drills[name],
                slips={
                    one: [slip.id for slip in drill_slips(every_drill[one], course.catalogue)]
                    for one in drills[name]
                },
            ),
        )
        for page in course.lessons
        if (name := page.name) in drills and pages[name] is page
    ]
