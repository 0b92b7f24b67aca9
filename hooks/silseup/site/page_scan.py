"""One pass over a rendered page: its ids, its links and its readable text."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import accumulate

HEADINGS = frozenset({"h1", "h2", "h3"})
PASSAGES = HEADINGS | {"h4", "p", "li", "dt", "dd", "tr"}
CELLS = frozenset({"td", "th"})
BOLD = frozenset({"b", "dfn", "strong"})
UNSEARCHED = frozenset(
    {"form", "section", "figure", "pre", "math", "noscript", "script", "style", "template"}
)
INLINE = frozenset({"a", "abbr", "b", "code", "em", "i", "small", "span", "strong", "sub", "sup"})


@dataclass
class PageSection:
    anchor: str = ""
    heading: str = ""
    text: str = ""
    ids: list[str] = field(default_factory=list)


@dataclass
class Passage:
    """A paragraph, heading, list item or table row. `offset` is where its text can start."""

    tag: str
    offset: int
    section: PageSection
    text: str = ""
    bold: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)


@dataclass
class PageScan:
    """`sections` and `passages` leave out labs and questions."""

    ids: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)
    sections: list[PageSection] = field(default_factory=lambda: [PageSection()])
    passages: list[Passage] = field(default_factory=list)


def scan_page(html: str) -> PageScan:
    scanner = _Scanner(html)
    scanner.feed(html)
    scanner.close()
    return scanner.scan


class _Scanner(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.scan = PageScan()
        self._line_offsets = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self._passage: Passage | None = None
        self._unsearched_depth = 0
        self._in_bold = self._in_heading = self._in_permalink = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if element_id := attributes.get("id"):
            self.scan.ids.append(element_id)
        if link := attributes.get("href") or attributes.get("src"):
            self.scan.links.append(link)
        if tag == "img" and (source := attributes.get("src")):
            self.scan.pictures.append(source)
        self._unsearched_depth += tag in UNSEARCHED
        if attributes.get("class") == "headerlink":
            self._in_heading = False
            self._in_permalink = True
        elif tag in HEADINGS and element_id and not self._unsearched_depth:
            self.scan.sections.append(PageSection(anchor=element_id))
            self._in_heading = True
        elif tag not in INLINE and not self._unsearched_depth:
            self.scan.sections[-1].text += " "
        if not self._unsearched_depth:
            self._follow_passage(tag)
        if element_id:
            self.scan.sections[-1].ids.append(element_id)
            if self._passage:
                self._passage.ids.append(element_id)

    def _follow_passage(self, tag: str) -> None:
        if tag in CELLS and self._passage:
            self._passage.text += " "
        elif tag in (PASSAGES | CELLS) - {"tr"}:
            line, column = self.getpos()
            offset = self._line_offsets[line - 1] + column + len(self.get_starttag_text() or "")
            self._passage = Passage(tag, offset, self.scan.sections[-1])
            self.scan.passages.append(self._passage)
        elif tag in BOLD and self._passage:
            self._passage.bold.append("")
            self._in_bold = True

    def handle_endtag(self, tag: str) -> None:
        self._unsearched_depth -= tag in UNSEARCHED
        self._in_heading &= tag not in HEADINGS
        self._in_permalink = False
        self._in_bold &= tag not in BOLD
        if tag in PASSAGES:
            self._passage = None

    def handle_data(self, data: str) -> None:
        if self._passage and not (self._unsearched_depth or self._in_permalink):
            self._passage.text += data
            if self._in_bold and self._passage.bold:
                self._passage.bold[-1] += data
        if self._in_heading:
            self.scan.sections[-1].heading += data
        elif not (self._unsearched_depth or self._in_permalink):
            self.scan.sections[-1].text += data
