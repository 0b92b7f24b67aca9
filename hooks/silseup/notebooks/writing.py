"""A rendered page as a notebook that runs in Jupyter or Colab."""

import base64
import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from silseup.blocks.lesson import PROSE_MODULE, Lesson
from silseup.kit.language import t
from silseup.notebooks.code import imported_packages

# What an address becomes away from the site, given whether it is a picture's.
Address = Callable[[str, bool], str | None]

CELL_MARK = "\ue000"
# Most of a page, which need not be parsed since it is left out.
WIDGET_BODY = re.compile(r'(<form [^>]*autocomplete="off"[^>]*>)[^<]*(?:<(?!/?form)[^<]*)*</form>')
IMPORTS_COURSE = re.compile(r"\b(?:from|import)\b[\w ,.]*\b(?:labs|silseup)\b")
UNPACK = """\
#@title {title}
def _prepare(packed):
    import base64, io, os, sys, tempfile, zipfile

    folder = tempfile.mkdtemp()
    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(packed)))
    archive.extractall(folder)
    sys.path.insert(0, folder)
    if {opens_files}:  # {note}
        os.chdir(folder)

    from silseup.kit.markup import Markup

    page = archive.read("output.html").decode()
    formats = get_ipython().display_formatter.formatters
    formats["text/html"].for_type(Markup, lambda chart: page.replace("<slot>", str(chart)))


_prepare("{packed}")"""
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def notebook_of(lesson: Lesson, prose: list[str], modules: Callable[[], bytes]) -> bytes:
    """`modules` gives the course's Python as a zip, for cells that import it."""
    cells = [*_setup(lesson, modules)]
    for text, cell in zip(prose, [*lesson.cells, None], strict=True):
        if text.strip():
            cells.append({"cell_type": "markdown", "metadata": {}, "source": text.strip()})
        if cell:
            cells.append(_code(cell.code, {"tags": ["raises-exception"]} if cell.raises else {}))
    numbered = [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells, 1)]
    notebook = {"cells": numbered, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False, indent=1).encode()


def _code(source: str, metadata: dict[str, Any]) -> dict[str, Any]:
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "metadata": metadata, "source": source} | unrun


def _setup(lesson: Lesson, modules: Callable[[], bytes]) -> Iterator[dict[str, Any]]:
    opens_files = any(re.search(r"""["']labs[/"']""", cell.code) for cell in lesson.cells)
    needs_course = opens_files or any(IMPORTS_COURSE.search(c.code) for c in lesson.cells)
    packages = {"markupsafe"} if needs_course else set()
    # The page's packages may be for its exercises alone.
    if needs_course or any(imported_packages(cell.code) for cell in lesson.cells):
        packages.update(lesson.packages)
    for cell in lesson.cells:
        if cell.build_only and not cell.raises:
            packages.update(imported_packages(cell.code))
    if packages:
        yield _code(f"%pip install -q {' '.join(sorted(packages))}", {})
    if needs_course:
        source = UNPACK.format(
            title=_one_line(t("notebook.prepare")),
            note=_one_line(t("notebook.opens_files")),
            opens_files=opens_files,
            packed=base64.b64encode(modules()).decode(),
        )
        # Folded, in Colab and in Jupyter.
        yield _code(source, {"cellView": "form", "jupyter": {"source_hidden": True}})


def _one_line(text: str) -> str:
    return " ".join(text.split())


def latex_definitions(lesson: Lesson) -> str:
    """The course's LaTeX macros."""
    macros = getattr(lesson.course.catalogue.modules.get(PROSE_MODULE), "MACROS", {})
    return "".join(
        "\\def\\{}{}{{{}}}".format(
            name.lstrip("\\"), "".join(sorted(set(re.findall(r"#\d", latex)))), latex
        )
        for name, latex in macros.items()
    )


def _is_unseen(element: Tag) -> bool:
    is_mark = not {"headerlink", "footnote-backref"}.isdisjoint(element.get("class") or ())
    return is_mark or element.name in ("template", "script", "style")


def _is_only_in_page(element: Tag) -> bool:
    """Labs, questions and drawn figures need the page's own styles and script."""
    if element.name == "figure":
        return element.find(class_="picture") is not None
    is_widget = not {"data-lab", "data-mission", "data-exercise"}.isdisjoint(element.attrs)
    return is_widget or element.name in ("form", "section")


def prose_of(html: str, address: Address, definitions: str) -> list[str]:
    """The Markdown before each cell, and after the last."""
    page = BeautifulSoup(WIDGET_BODY.sub(r"\1</form>", html), "html.parser")
    left_out = t("notebook.left_out")
    for cell in page.find_all(None, {"data-cell": True}):
        cell.replace_with(page.new_tag("p", string=CELL_MARK))
    for element in page.find_all(_is_unseen):
        element.extract()
    for element in reversed(page.find_all(_is_only_in_page)):
        if CELL_MARK not in element.text:
            element.replace_with(page.new_tag("p", string=left_out))
    for element in [*page.find_all("a", href=True), *page.find_all("img", src=True)]:
        key = "href" if element.name == "a" else "src"
        element[key] = address(str(element[key]), key == "src") or ""
    for formula in page.find_all(None, {"data-latex": True}):
        formula["data-latex"] = f"{definitions}{formula['data-latex']}"
    for title in [*page.find_all("summary"), *page.find_all(class_="admonition-title")]:
        title.name = "b"
        title.wrap(page.new_tag("p"))
    markdown = _Converter(heading_style="ATX", bullets="-").convert_soup(page)
    markdown = re.sub(f"(?:{re.escape(left_out)}\\s*)+", lambda _: f"{left_out}\n\n", markdown)
    return markdown.split(CELL_MARK)


class _Converter(MarkdownConverter):
    def process_tag(self, node: Tag, parent_tags: set[str] | None = None) -> str:
        if latex := node.get("data-latex"):
            return f"\n\n$$\n{latex}\n$$\n\n" if node.name == "div" else f"${latex}$"
        return str(super().process_tag(node, parent_tags))  # type: ignore[misc]

    def escape(self, text: str, parent_tags: set[str]) -> str:
        """Jupyter would read these as a formula, a tag or a line through the text."""
        escaped = str(super().escape(text, parent_tags))  # type: ignore[misc]
        return re.sub("[$<~]", r"\\\g<0>", escaped)

    def convert_b(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """CommonMark does not close `**90%**` before a letter, such as a Korean particle."""
        return f"<b>{text}</b>" if text.strip() and "_noformat" not in parent_tags else text

    convert_strong = convert_b
