"""The web app manifest and the icons, which let a learner put the course on a home screen."""

import base64
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import resvg_py
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import get_theme_dir

from silseup.kit.language import language_tag
from silseup.site.palette import DARK, LIGHT, palette_of

MANIFEST = "silseup.webmanifest"
ICON = "assets/silseup-icons/{}.png"
APPLE_SIZE, SIZES = 180, (192, 512)
PICTURES = {".svg": "svg+xml", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg"}
PICTURES |= {".gif": "gif", ".webp": "webp"}
# As in tokens.css.
PAPER, ACCENT = {LIGHT: "#fbfaf7", DARK: "#12151c"}, {LIGHT: "#2a3fb8", DARK: "#9fb1ff"}


class Colours(NamedTuple):
    page: str
    header: str
    on_header: str


def _colours(config: MkDocsConfig) -> Colours:
    palette = palette_of(config.theme.get("palette"))
    scheme = palette.initial or LIGHT
    page, primary = PAPER[scheme], palette.colours[scheme].get("primary")
    # Material gives these two as formulas.
    if neutral := {"white": ("#fff", "#212121"), "black": ("#14151a", "#fff")}.get(primary or ""):
        return Colours(page, *neutral)
    if primary == "custom":
        paths = [Path(config.site_dir, path) for path in config.extra_css]
        rules = b"".join(path.read_bytes() for path in paths if path.is_file())
    else:
        (path,) = Path(get_theme_dir("material")).glob("assets/stylesheets/palette.*.css")
        rule = rf"\[data-md-color-primary={re.escape(primary or '')}\]\{{[^}}]*"
        rules = b"".join(re.findall(rule.encode(), path.read_bytes()))
    header, on_header = (
        re.search(rb"--md-primary-%b-color:\s*(#[0-9a-fA-F]+)" % role, rules)
        for role in (b"fg", b"bg")
    )
    if not header:
        return Colours(page, page, ACCENT[scheme])
    return Colours(page, header[1].decode(), on_header[1].decode() if on_header else "#fff")


def _logos(config: MkDocsConfig, colour: str) -> Iterator[str]:
    """The header's logo, its icon and a default, each as a `data:` address."""

    def address(kind: str, data: bytes) -> str:
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"

    path = Path(config.site_dir, str(config.theme.get("logo") or "").lstrip("/"))
    if path.suffix.lower() in PICTURES and path.is_file():
        yield address(PICTURES[path.suffix.lower()], path.read_bytes())
    names = [(config.theme.get("icon") or {}).get("logo"), "material/school"]
    folders = [*config.theme.dirs, get_theme_dir("material")]
    paths = (Path(folder, ".icons", f"{name}.svg") for name in names for folder in folders)
    for icon in map(Path.read_bytes, filter(Path.is_file, paths)):
        # An icon that is drawn in strokes has a `fill` already.
        fill = "" if re.search(rb"<svg[^>]* fill=", icon) else f' fill="{colour}"'
        yield address("svg+xml", icon.replace(b"<svg", f'<svg color="{colour}"{fill}'.encode(), 1))


def _icons(config: MkDocsConfig, colours: Colours) -> dict[str, bytes]:
    def drawn(logo: str, size: int) -> bytes:
        # The margin keeps the logo inside the circle to which Android may crop an icon.
        picture = (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
            f'<rect width="100" height="100" fill="{colours.header}"/>'
            f'<image x="22" y="22" width="56" height="56" href="{logo}"/></svg>'
        )
        # With the machine's fonts, two machines would build different icons.
        return resvg_py.svg_to_bytes(picture, width=size, height=size, skip_system_fonts=True)

    blank = drawn("data:,", 32)
    visible = (logo for logo in _logos(config, colours.on_header) if drawn(logo, 32) != blank)
    logo = next(visible, "data:,")
    return {ICON.format(size): drawn(logo, size) for size in (APPLE_SIZE, *SIZES)}


def web_app_files(config: MkDocsConfig) -> dict[str, bytes]:
    colours = _colours(config)
    # It has no `id`, so the course's address tells it from others on the same origin.
    manifest = {
        "name": config.site_name,
        "description": config.site_description or "",
        "lang": language_tag(),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": colours.page,
        "theme_color": colours.header,
        "icons": [
            {"src": ICON.format(size), "sizes": f"{size}x{size}", "purpose": purpose}
            for purpose in ("any", "maskable")
            for size in SIZES
        ],
    }
    return {MANIFEST: json.dumps(manifest, ensure_ascii=False).encode(), **_icons(config, colours)}
