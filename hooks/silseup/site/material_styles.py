"""Material's stylesheets as one file, without the parts that the course theme never draws."""

import re
from functools import cache
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import get_theme_dir

from silseup.site.assets import Asset, hashed
from silseup.site.palette import palette_of

# Only Material's own page templates and its script write these classes.
UNDRAWN = re.compile(
    r"\.md-(?:annotation|banner|clipboard|code|consent|copyright|dialog|feedback|footer|header|nav"
    r"|option|overlay|path|progress|search|select|sidebar|social|source(?!-file)|status|tabs"
    r"|tooltip|top|version)(?![a-z])"
)
BLOG = re.compile(r"\.md-(?:author|draft|meta|pagination|pin|post|profile)(?![a-z])")
COLOUR = re.compile(r"\[data-md-color-(?:primary|accent)=([\w-]+)\]")
# Patterns are enough for this pinned, minified text, and a CSS parser would slow every build.
RULE = re.compile(r"(?<=[{}])([^{}]+)\{[^{}]*\}")
ARGUMENTS = re.compile(r"\([^()]*\)")
ICON = re.compile(r'(--md-[\w-]+):url\("[^"]*"\);?')
EMPTY = re.compile(r"(?<=\})(?:@media[^{}]*|:root)\{\}")
SOURCE_MAP = re.compile(r"\s*/\*# sourceMappingURL.*")


@cache
def trimmed(css: str, colours: frozenset[str], has_blog: bool) -> str:
    def is_undrawn(selector: str) -> bool:
        colour = COLOUR.search(selector)
        if colour and colour[1] not in colours:
            return True
        return bool(UNDRAWN.search(selector) or (BLOG.search(selector) and not has_blog))

    def if_drawn(rule: re.Match[str]) -> str:
        return "" if all(map(is_undrawn, ARGUMENTS.sub("", rule[1]).split(","))) else rule[0]

    css = RULE.sub(if_drawn, css)
    used = set(re.findall(r"var\((--[\w-]+)", css))
    return EMPTY.sub("", ICON.sub(lambda icon: icon[0] if icon[1] in used else "", css))


@cache
def whole_styles() -> str:
    paths = sorted(Path(get_theme_dir("material")).glob("assets/stylesheets/*.css"))
    return "".join(SOURCE_MAP.sub("", path.read_text("utf-8")) for path in paths)


def material_styles(config: MkDocsConfig) -> Asset:
    css = whole_styles()
    # The author's own templates and scripts may use any part of Material.
    if not (config.theme.custom_dir or config.extra_javascript):
        schemes = palette_of(config.theme.get("palette")).colours.values()
        colours = frozenset(colour for scheme in schemes for colour in scheme.values())
        css = trimmed(css, colours, has_blog=any("blog" in name for name in config.plugins))
    return hashed("material.css", css.encode())
