"""What follows from `nav`: the lessons' sections and their numbers."""

import re
from collections.abc import Mapping
from itertools import groupby

from mkdocs.structure.pages import Page

from silseup.blocks.lesson import Lesson, Section, is_lesson

TYPED_NUMBER = re.compile(r"^\d+\.\s+")


def lesson_sections(pages: Mapping[str, Page]) -> list[Section]:
    """`pages` are those in `nav`, by file. A lesson outside any section is in one with no title."""
    lessons = filter(is_lesson, pages)
    return [
        Section((parent and parent.title) or "", list(files))
        for parent, files in groupby(lessons, lambda file: pages[file].parent)
    ]


def contents_attributes(lesson: Lesson) -> str:
    progress = " data-progress-page" * ('data-study="progress"' in lesson.html)
    tasks = "".join(f"{':'.join(task)} " for task in lesson.required_tasks)
    return f'{progress} data-tasks="{tasks}"' if tasks else progress


def numbered(title: str, number: int) -> str:
    return f"{number}. {TYPED_NUMBER.sub('', title)}"
