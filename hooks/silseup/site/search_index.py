"""What the search box searches: the prose of each section, and the names that lessons teach."""

import json
from collections.abc import Iterable, Mapping

from silseup.blocks.lesson import Lesson, Term
from silseup.site.page_scan import PageScan


def _address(lesson: Lesson, anchor: str) -> str:
    return f"{lesson.url}#{anchor}" if anchor else lesson.url


def search_index(pages: Iterable[tuple[Lesson, PageScan]], terms: Iterable[Term]) -> bytes:
    """`names` leads from a glossary name or a page's keyword to the section that teaches it."""
    sections: list[Mapping[str, object]] = []
    places: dict[tuple[str, str], int] = {}
    keywords: dict[str, int] = {}
    for lesson, scan in pages:
        opening = places[lesson.file, ""] = len(sections)
        keywords = dict.fromkeys(lesson.keywords, opening) | keywords
        untitled, *titled = scan.sections
        for section in scan.sections if untitled.text.strip() or not titled else titled:
            anchor = section.anchor if len(sections) > opening else ""
            places[lesson.file, section.anchor] = len(sections)
            sections.append(
                {
                    "url": _address(lesson, anchor),
                    "page": lesson.title,
                    "heading": section.heading or lesson.title,
                    "text": " ".join(section.text.split()),
                    "teaches": bool(lesson.keywords),
                }
            )
    taught = {
        name: places.get((term.file, term.anchor), places.get((term.file, "")))
        for term in terms
        for name in term.names
    }
    names = {name: at for name, at in (keywords | taught).items() if at is not None}
    return json.dumps({"sections": sections, "names": names}, ensure_ascii=False).encode()
