"""The licence texts of everything that the site serves, to publish as one file."""

from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

from silseup.site.assets import PACKAGE, read_static
from silseup.site.python_packages import Package, licence_texts


@cache
def _library_notices() -> list[str]:
    material = metadata.distribution("mkdocs-material")
    texts = licence_texts([*map(metadata.distribution, ["latex2mathml", "markupsafe"]), material])
    icons = Path(str(material.locate_file("material/templates/.icons/material/LICENSE")))
    return [*texts, f"Material Design Icons\n\n{icons.read_text('utf-8')}"]


def notices(packages: Iterable[Package]) -> str:
    texts = [path.read_text("utf-8") for path in sorted(PACKAGE.glob("licenses/*.txt"))]
    texts += [read_static(name).decode() for name in ("notices.txt", "fonts/notice.txt")]
    texts += [text for package in packages for text in package.licences]
    texts += _library_notices()
    return f"\n{'=' * 80}\n\n".join(texts)
