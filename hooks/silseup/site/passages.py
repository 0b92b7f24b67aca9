"""Finds the passage of a lesson that teaches each glossary term, and gives it the term's anchor."""

import re
from collections.abc import Sequence

from silseup.blocks.cache import digest
from silseup.blocks.kinds.term import ANCHOR_PREFIX
from silseup.blocks.lesson import Lesson, Term
from silseup.site.page_scan import HEADINGS, PageScan, Passage, scan_page


def _pattern(name: str) -> re.Pattern[str]:
    """The name however it is spaced, at the start of a word: `valid` is not in `invalid`."""
    letters = r"[\s-]*".join(map(re.escape, re.sub(r"[\s-]", "", name)))
    return re.compile(rf"(?<!\w){letters}(?![a-z\d])", re.IGNORECASE)


def _evidence(passage: Passage, names: Sequence[re.Pattern[str]]) -> tuple[bool, ...]:
    """Signs that a passage teaches the term, strongest first. `names[0]` is the entry's own."""
    # **recall (sensitivity)** holds two names, and the brackets may also stand inside a name.
    runs = [*passage.bold, *(re.sub(r"\(.*?\)", "", run) for run in passage.bold)]
    bold = [part.strip(" .:") for run in runs for part in re.split(r"[(),]", run)]
    mentions = [bool(name.search(passage.text)) for name in names]
    return (
        any(map(names[0].fullmatch, bold)),
        any(name.fullmatch(part) for name in names for part in bold),
        any(map(names[0].match, bold)),
        any(mentions) and passage.tag in HEADINGS - {"h1"},
        any(mentions) and passage.tag == "p",
        mentions[0],
        any(mentions),
    )


def _teaching(passages: Sequence[Passage], term: Term) -> Passage | None:
    """The first of the likeliest passages."""
    names = list(map(_pattern, term.names))
    return max(passages, key=lambda passage: _evidence(passage, names), default=None)


def _anchored_scan(html: str, taught: Sequence[Term]) -> tuple[PageScan, dict[str, int]]:
    """The scan that the page has once it has the anchors, and where each of them goes."""
    scan, offsets = scan_page(html), {}
    for term in [term for term in taught if term.anchor not in scan.ids]:
        passage = _teaching(scan.passages, term)
        offsets[term.anchor] = passage.offset if passage else 0
        scan.ids.append(term.anchor)
        for part in (passage, passage.section) if passage else scan.sections[:1]:
            part.ids.append(term.anchor)
    return scan, offsets


def anchor_passages(html: str, lesson: Lesson) -> tuple[str, PageScan]:
    course = lesson.course
    own = (term for term in course.terms if term.file == lesson.file)
    taught = [term for term in own if term.anchor.startswith(ANCHOR_PREFIX)]
    scan, offsets = course.catalogue.cache.get(
        f"page {lesson.file} {course.offline}",
        digest(html, repr(taught)),
        lambda: _anchored_scan(html, taught),
    )
    for anchor in sorted(offsets, key=offsets.__getitem__, reverse=True):
        html = f'{html[: offsets[anchor]]}<span id="{anchor}"></span>{html[offsets[anchor] :]}'
    return html, scan
