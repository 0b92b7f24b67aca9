"""Mistakes that show only in the finished pages."""

import posixpath
import re
from collections import Counter
from collections.abc import Collection, Mapping
from urllib.parse import unquote, urlsplit

from silseup.blocks.lesson import Lesson
from silseup.site.page_scan import PageScan

LEFTOVER = re.compile(r"(\*\*|(?<!:)///|#!calc|\$\$)[^\s<]{0,8}")


def check_markup(lesson: Lesson, scan: PageScan) -> None:
    for text in scan.prose:
        if found := LEFTOVER.search(text):
            around = text[max(0, found.start() - 8) : found.end()].strip().rpartition("\n")[2]
            lesson.report(f"leftover '{found[1]}' would be printed as text", near=around)
    for element_id, count in Counter(scan.ids).items():
        if count > 1:
            lesson.report(f"duplicate id '{element_id}'", near=element_id.removeprefix("quiz-"))


def check_links(
    lesson: Lesson, scan: PageScan, path: str, targets: Mapping[str, Collection[str] | None]
) -> None:
    """`targets` maps each file of the site to its ids, or to None if it is not a page."""
    for link in scan.links:
        url = urlsplit(link)
        if url.scheme or url.netloc:
            continue
        wanted, anchor = unquote(url.path), unquote(url.fragment).partition("?")[0]
        file = (
            posixpath.normpath(posixpath.join(posixpath.dirname(path), wanted)) if wanted else path
        )
        if file not in targets:
            file = posixpath.normpath(posixpath.join(file, "index.html"))
        if file not in targets:
            lesson.report(f"broken link: there is no '{wanted}'", near=wanted)
        elif anchor and (ids := targets[file]) is not None and anchor not in ids:
            lesson.report(f"broken link: '{file}' has no anchor '#{anchor}'", near=f"#{anchor}")
