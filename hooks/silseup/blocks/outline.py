"""The course as the practice and progress blocks see it, once every page has been read."""

import posixpath
from pathlib import PurePosixPath

from silseup.blocks.lesson import Course, Lesson


def page_name(page: Lesson) -> str:
    return PurePosixPath(page.file).stem


def taught_pages(course: Course) -> list[Lesson]:
    """The pages in a `lessons` folder, in the navigation's order."""
    return [page for page in course.lessons if "lessons" in PurePosixPath(page.file).parts]


def link(origin: Lesson, target: Lesson) -> str:
    """The address of `target`, as written in the page `origin`."""
    folder, file = posixpath.split(target.url)
    relative = posixpath.relpath(f"/{folder}", f"/{posixpath.dirname(origin.url)}")
    return f"{relative}/{file}"
