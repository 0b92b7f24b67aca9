"""Adds the widgets' styles and script to a finished page of another theme."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import url_filter

from silseup.blocks.embedded import WRAPPER
from silseup.kit.markup import tag
from silseup.site.build import ASSET_FOLDER, Build

THEME = str(Path(__file__).parents[1] / "theme")
BLOCK_SIGNS = ("///", "#!calc", "--8<--")

_templates = Environment(loader=FileSystemLoader(THEME))
_templates.filters["url"] = url_filter


def has_blocks(page: Page) -> bool:
    return WRAPPER in (page.content or "")


def may_have_blocks(file: File) -> bool:
    return any(sign in file.content_string for sign in BLOCK_SIGNS)


def _partial(name: str, build: Build, context: Mapping[str, Any]) -> str:
    lesson = build.lessons[context["page"].file.src_uri]
    template = _templates.get_template(f"partials/{name}.html")
    return template.render(context, build=build, lesson=lesson, asset_folder=ASSET_FOLDER)


def add_script(page: Page, build: Build, context: Mapping[str, Any]) -> None:
    """The script goes with the content, because that is what instant navigation runs."""
    content = (page.content or "").replace(
        WRAPPER, _partial("plugin-script", build, context) + WRAPPER, 1
    )
    page.content = content + _partial("plugin-end", build, context)


def show_problems(page: Page, build: Build) -> None:
    """Under `mkdocs serve`. The style is inline, since a page with no block loads none of ours."""
    style = "padding:1em;white-space:pre-wrap;border:2px solid #d33"
    problems = "\n\n".join(map(str, build.problems))
    box = tag("pre", problems, class_="build-problems", role="alert", style=style)
    page.content = f"{box}{page.content}"


def with_head(output: str, build: Build, context: Mapping[str, Any]) -> str:
    return output.replace("</head>", _partial("plugin-head", build, context) + "</head>", 1)
