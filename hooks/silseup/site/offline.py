"""The service worker of a hosted site, and the list of files from which it works."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from silseup.blocks.cache import content_hash
from silseup.blocks.kinds.downloads import BUNDLES, DOWNLOAD_FOLDER
from silseup.kit.language import language_tag, t
from silseup.kit.markup import tag
from silseup.site.assets import Asset, hashed, read_static
from silseup.site.build import ASSET_FOLDER, Build
from silseup.site.localize import localized_script
from silseup.site.web_app import APPLE_SIZE, ICON, MANIFEST, web_app_files

SETTING = "service_worker"
WORKER, FILE_LIST = "silseup-worker.js", "silseup-files.json"
# Frames stand in for Python while it downloads, so a saved course has no use for them.
NEVER_SAVED = re.compile(
    rf"{ASSET_FOLDER}/frames/|{DOWNLOAD_FOLDER}/({'|'.join(BUNDLES)})$|{WORKER}$|{FILE_LIST}$"
    r"|404\.html$|sitemap\.xml\.gz$|.*\.map$"
    # Hosts read these for themselves, and may not serve them.
    r"|(.*/)?\.|[^.]*$"
)
# In bytes. A larger file is saved when it is first used, and past the last limit never.
LARGE_FILE, LARGEST_FILE = 1_000_000, 50_000_000
PRECACHE_LIMIT = 50_000_000


def _offline_page() -> str:
    """It is shown at any address, so it stands alone. The worker fills in the root."""
    style = "body{max-width:32em;margin:15vh auto;padding:0 1em;font:1em/1.7 system-ui}"
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width,initial-scale=1"),
        tag("meta", name="color-scheme", content="light dark"),
        tag("title", t("offline.no_connection")),
        tag("style", style + "*{word-break:keep-all}a{display:inline-block;padding:.6em 0}"),
    ]
    body = [
        tag("h1", t("offline.no_connection")),
        tag("p", t("offline.page_not_saved")),
        tag("a", t("layout.home"), href="{root}"),
    ]
    # An app on the home screen has no reload button.
    page = tag("html", head, tag("body", body, ononline="location.reload()"), lang=language_tag())
    return f"<!doctype html>{page}"


class OfflineSite:
    """Does nothing under `mkdocs serve`, in a bundle, or in a plugin's site that does not ask."""

    def __init__(self, build: Build, config: MkDocsConfig) -> None:
        wanted = config.extra.get(SETTING, build.themed)
        if not isinstance(wanted, bool):
            raise PluginError(f"extra.{SETTING} must be true or false, not {wanted!r}")
        self.build, self.config = build, config
        self.enabled = wanted and not (build.is_served or build.course.offline)

    @cached_property
    def _plugin_script(self) -> Asset:
        """The course theme's own script does the same."""
        return hashed("offline.js", localized_script(read_static("plugin-offline.js")))

    @cached_property
    def _style_digests(self) -> dict[str, str]:
        paths = {name: Path(self.config.site_dir, name) for name in self.config.extra_css}
        return {
            name: content_hash(path.read_bytes()) for name, path in paths.items() if path.is_file()
        }

    def with_head(self, html: str, page: Page) -> str:
        if not self.enabled:
            return html

        def url(path: str) -> str:
            return get_relative_url(path, page.url)

        # Firefox reuses a stylesheet from memory without asking the worker, even after a deploy.
        for path, digest in self._style_digests.items():
            html = html.replace(f'href="{url(path)}"', f'href="{url(path)}?{digest}"', 1)
        tags = [tag("meta", name="silseup-service-worker", content=url(WORKER))]
        head = html.partition("</head>")[0]
        for rel, path in (("manifest", MANIFEST), ("apple-touch-icon", ICON.format(APPLE_SIZE))):
            if not re.search(rf"""rel=["']?{rel}""", head):  # the author's own comes first
                tags.append(tag("link", rel=rel, href=url(path)))
        if not self.build.themed:
            script = url(f"{ASSET_FOLDER}/{self._plugin_script.filename}")
            tags.append(tag("script", src=script, defer=True))
        return html.replace("</head>", "".join(tags) + "</head>", 1)

    def write(self) -> None:
        """Runs last, because the list describes the site as it is on disk."""
        site = Path(self.config.site_dir)
        if not self.enabled:
            # `--dirty` leaves old files, and visitors keep the worker while the list is there.
            (site / FILE_LIST).unlink(missing_ok=True)
            return
        settings = {
            "fileList": FILE_LIST,
            "downloads": [f"{DOWNLOAD_FOLDER}/{name}" for name in BUNDLES],
            "offlinePage": _offline_page(),
        }
        worker = read_static("service-worker.js")
        files = web_app_files(self.config)
        files[WORKER] = worker.replace(b"SILSEUP_WORKER", json.dumps(settings).encode())
        if not self.build.themed:
            files[f"{ASSET_FOLDER}/{self._plugin_script.filename}"] = self._plugin_script.data
        for path, data in files.items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_bytes(data)
        (site / FILE_LIST).write_bytes(self._file_list(site))

    def _file_list(self, site: Path) -> bytes:
        """What `web/offline/worker/versions.ts` reads. Small files are downloaded first."""
        optional = {
            f"{ASSET_FOLDER}/{asset.filename}"
            for name, asset in self.build.assets.items()
            if name.startswith(("package-", "course-"))
        }
        sizes = dict(_saved_files(site))
        if self.build.themed:
            # It changes with the date, and only Material's own script reads it.
            sizes.pop("sitemap.xml", None)
        chosen = _precached(sizes, optional)
        lists: dict[str, dict[str, str]] = {"precache": {}, "onUse": {}}
        for path in sorted(sizes, key=lambda path: (sizes[path], path)):
            digest = content_hash((site / path).read_bytes())
            lists["precache" if path in chosen else "onUse"][path] = digest
        version = {"id": content_hash(json.dumps(lists).encode()), **lists}
        return json.dumps(version, separators=(",", ":")).encode()


def _precached(sizes: dict[str, int], optional: set[str]) -> set[str]:
    """Within the limit, the generator's assets come first and the pages second."""

    def rank(path: str) -> tuple[bool, bool, int, str]:
        is_asset, is_page = path.startswith(f"{ASSET_FOLDER}/"), path.endswith(".html")
        return not is_asset, not is_page, sizes[path], path

    def is_large(path: str) -> bool:
        is_optional = path in optional or path.endswith(".ipynb")
        is_needed = path.startswith(f"{ASSET_FOLDER}/") and not is_optional
        return sizes[path] > LARGE_FILE and not (is_needed or path.endswith(".html"))

    chosen, room = set(), PRECACHE_LIMIT
    for path in sorted(sizes, key=rank):
        if sizes[path] <= room and not is_large(path):
            chosen.add(path)
            room -= sizes[path]
    return chosen


def _saved_files(site: Path) -> Iterator[tuple[str, int]]:
    """Each path with its size. A course that was copied into this one saves itself."""
    files = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    nested = tuple(name.removesuffix(FILE_LIST) for name in files if name.endswith(f"/{FILE_LIST}"))
    for name, path in files.items():
        size = path.stat().st_size
        if size <= LARGEST_FILE and not (NEVER_SAVED.match(name) or name.startswith(nested)):
            yield name, size
