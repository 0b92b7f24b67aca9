"""The MkDocs plugin, which adds the widgets to a site and changes nothing else of it."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from silseup.blocks.cache import LOADED_GENERATOR
from silseup.blocks.cell_runs import start_cells
from silseup.blocks.embedded import extend_copy
from silseup.blocks.kinds.downloads import DOWNLOAD_FOLDER
from silseup.blocks.separate_process import cancel_background
from silseup.site.build import Build
from silseup.site.course_language import FOLDER as LANGUAGES
from silseup.site.course_language import language_code
from silseup.site.host_pages import (
    add_script,
    has_blocks,
    may_have_blocks,
    show_problems,
    with_head,
)
from silseup.site.notebooks import add_downloads, add_notebook_pages, place_problems
from silseup.site.offline import OfflineSite
from silseup.site.page_reuse import PageReuse
from silseup.site.published_bundles import publish_bundles
from silseup.site.sizes import page_warnings
from silseup.site.wheels import DISTRIBUTION_SETTING

log = get_plugin_logger("silseup")


def build_of(config: MkDocsConfig) -> Build:
    """Kept in the configuration, since the bundles are built while the site's build is open."""
    build: Build = config.extra["silseup"]
    return build


class SilseupPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    embedded = True  # the pages are written in the site's own Markdown
    themed = False  # the course theme shows them
    command, dirty = "build", False
    page_reuse: PageReuse | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.command, self.dirty = command, dirty
        self.page_reuse = PageReuse() if command == "serve" else None

    def on_config(self, config: MkDocsConfig) -> None:
        if "silseup" in config.plugins and self is not config.plugins["silseup"]:
            raise PluginError(
                "The course theme already includes the plugin. In mkdocs.yml, keep either "
                "'silseup' under plugins or 'hooks/course.py' under hooks."
            )
        # Material's offline plugin makes a site to be read from disk, as a bundle is.
        for_disk: Any = config.plugins.get("material/offline")
        bundling = bool(config.extra.get("silseup_bundle"))
        config.extra["silseup"] = Build(
            # `-f` may give a relative path. MkDocs makes the pages' paths absolute in this way.
            Path(os.path.abspath(config.config_file_path)).parent,  # noqa: PTH100
            language_code=language_code(config.theme),
            offline=bundling or bool(for_disk and for_disk.config.enabled),
            has_downloads=not bundling and self.publishes_downloads(),
            embedded=self.embedded,
            themed=self.themed,
        )
        build_of(config).is_served = self.command == "serve"
        build_of(config).pyodide_distribution = config.extra.get(DISTRIBUTION_SETTING)
        self.offline_site = OfflineSite(build_of(config), config)

    def publishes_downloads(self) -> bool:
        return bool(os.environ.get("SILSEUP_DOWNLOADS"))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        add_notebook_pages(files, config)
        if self.dirty:
            # Their numbers may have changed with labs/, though their text has not.
            for file in filter(may_have_blocks, files.documentation_pages()):
                file.is_modified = lambda: True  # type: ignore[method-assign]

    # After the plugins that add pages.
    @event_priority(-90)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        build_of(config).set_navigation(nav.pages, bool(config.extra.get("number_lessons")))
        if self.page_reuse:
            self.page_reuse.begin_build(build_of(config), config, files)
            if build_of(config).course.catalogue.cache.generator != LOADED_GENERATOR:
                log.warning("Silseup itself has changed. Restart `mkdocs serve` to use all of it.")

    # The extension is listed only while a page is converted, so no other plugin's Markdown has it.
    @event_priority(-100)
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        build = build_of(config)
        build.begin_page(page)
        if self.page_reuse and self.page_reuse.may_reuse(page):
            page.render = partial(self.page_reuse.render, build, page)  # type: ignore[method-assign]
        config.markdown_extensions.append(build.extension)  # type: ignore[arg-type]

    @event_priority(100)
    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        extension = build_of(config).extension
        config.markdown_extensions.remove(extension)  # type: ignore[arg-type]
        start_cells(extension.lesson)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        build = build_of(config)
        build.finish(files)
        place_problems(build)
        if build.problems and not build.is_served:
            raise PluginError("\n".join(map(str, build.problems)))
        for problem in build.problems:
            log.error(problem)
        if not config.extra.get("silseup_bundle"):
            for problem in sorted(build.course.warnings):
                log.warning(problem)
        add_downloads(build, files, config)
        for page, lesson in zip(build.pages, build.course.lessons, strict=True):
            # The site's own build has named these already.
            if (self.themed or has_blocks(page)) and not config.extra.get("silseup_bundle"):
                for warning in page_warnings(lesson.file, page.content or "", build.assets, config):
                    log.warning(warning)
            # Material's blog converts each post again for its lists.
            if excerpt := getattr(page, "excerpt", None):
                extend_copy(excerpt.md, build.extension, replace(lesson))

    # After the plugins that index the content.
    @event_priority(-100)
    def on_page_context(
        self, context: Any, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        self.context = context
        build = build_of(config)
        if has_blocks(page):
            add_script(page, build, context)
        if build.problems:
            show_problems(page, build)

    # Before the plugins that minify a page or rewrite its addresses.
    @event_priority(50)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        output = self.offline_site.with_head(output, page)
        return with_head(output, build_of(config), self.context) if has_blocks(page) else output

    # Last, so that no other plugin minifies or encrypts the bundles.
    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        build, site = build_of(config), Path(config.site_dir)
        if build.assets:
            build.write_assets(site)
        self.offline_site.write()
        if build.course.has_downloads:
            log.info("Building the offline bundles")
            publish_bundles(config.config_file_path, site / DOWNLOAD_FOLDER, log.warning)

    def on_shutdown(self) -> None:
        cancel_background()

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
        for name in ("labs", LANGUAGES):
            if (folder := build_of(config).root / name).is_dir():
                server.watch(str(folder))
