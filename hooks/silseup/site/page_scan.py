"""One pass over a rendered page: its ids, its links and its readable text."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

HEADINGS = frozenset({"h1", "h2", "h3"})
CODE = frozenset({"code", "pre", "math", "textarea", "script", "style"})
UNSEARCHED = frozenset({"form", "section", "figure", "pre", "math", "script", "style", "template"})
INLINE = frozenset({"a", "abbr", "b", "code", "em", "i", "small", "span", "strong", "sub", "sup"})


@dataclass
class Section:
    anchor: str = ""
    heading: str = ""
    text: str = ""


@dataclass
class PageScan(HTMLParser):
    """`sections` leaves out labs, missions, questions and code. `prose` leaves out only code."""

    html: str
    ids: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    sections: list[Section] = field(default_factory=lambda: [Section()])
    _code_depth: int = 0
    _unsearched_depth: int = 0
    _in_heading: bool = False
    _in_permalink: bool = False

    def __post_init__(self) -> None:
        super().__init__()
        self.feed(self.html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if element_id := attributes.get("id"):
            self.ids.append(element_id)
        if link := attributes.get("href") or attributes.get("src"):
            self.links.append(link)
        self._code_depth += tag in CODE
        self._unsearched_depth += tag in UNSEARCHED
        if attributes.get("class") == "headerlink":
            self._in_heading = False
            self._in_permalink = True
        elif tag in HEADINGS and element_id and not self._unsearched_depth:
            self.sections.append(Section(anchor=element_id))
            self._in_heading = True
        elif tag not in INLINE and not self._unsearched_depth:
            self.sections[-1].text += " "

    def handle_endtag(self, tag: str) -> None:
        self._code_depth -= tag in CODE
        self._unsearched_depth -= tag in UNSEARCHED
        self._in_heading &= tag not in HEADINGS
        self._in_permalink = False

    def handle_data(self, data: str) -> None:
        if not self._code_depth:
            self.prose.append(data)
        if self._in_heading:
            self.sections[-1].heading += data
        elif not (self._unsearched_depth or self._in_permalink):
            self.sections[-1].text += data
