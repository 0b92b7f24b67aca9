"""The course theme: the plugin, with a layout, a search, Markdown settings and link checks."""

import atexit
import gc
import logging
from functools import partial
from typing import Any
from unicodedata import normalize

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_theme_dir

from silseup.blocks.extension import COMPANIONS, companion_texts
from silseup.blocks.problems import not_utf8
from silseup.bundle.from_disk import ascii_path
from silseup.kit.language import t_markup
from silseup.site.address import pages_address
from silseup.site.assets import read_static
from silseup.site.build import ASSET_FOLDER
from silseup.site.host_pages import THEME
from silseup.site.links import Links
from silseup.site.material_styles import material_styles
from silseup.site.palette import palette_of
from silseup.site.plugin import SilseupPlugin, build_of, log
from silseup.site.templates import quick_environment
from silseup.site.unsupported import ignored_in_page, ignored_options

ADVICE = (
    "This course needs no migration when Material's support ends. Silseup pins the versions that "
    "it builds with, and the published site runs none of Material's scripts."
)
POLLING_SECONDS, SETTLING_SECONDS = 0.1, 0.03


class CourseTheme(SilseupPlugin):  # type: ignore[no-untyped-call]
    embedded, themed = False, True

    def on_startup(self, *, command: str, dirty: bool) -> None:
        if dirty:
            raise PluginError("--dirty would leave old numbers in unchanged pages; leave it out")
        super().on_startup(command=command, dirty=dirty)
        log.info(ADVICE)
        # A build keeps most of what it makes, so frequent collections find little.
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)  # nor is there a use in the last one, as Python ends

    def on_config(self, config: MkDocsConfig) -> None:
        if config.theme.name != "material":
            raise PluginError(
                "The course theme needs 'theme: name: material' in mkdocs.yml. With another "
                "theme, write 'plugins: [silseup]' in place of 'hooks: [hooks/course.py]'."
            )
        super().on_config(config)
        build = build_of(config)
        if self.command == "gh-deploy" and not (config.site_url or build.course.offline):
            config.site_url = pages_address(build.root, config.remote_name)
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, THEME)
        build.page_files["material.css"] = material_styles(config)
        config.theme.get_env = partial(quick_environment, config.theme.get_env)  # type: ignore[method-assign]
        self.set_up_markdown(config)
        # The site's own build has named them already.
        if not config.extra.get("silseup_bundle"):
            for ignored in ignored_options(config):
                log.warning(ignored)

    def set_up_markdown(self, config: MkDocsConfig) -> None:
        texts = companion_texts()
        for name, settings in COMPANIONS.items():
            if name not in config.markdown_extensions:
                config.markdown_extensions.append(name)
            config.mdx_configs[name] = (
                settings | texts.get(name, {}) | config.mdx_configs.get(name, {})
            )
        # Silseup checks links itself, to name the line.
        for check in ("not_found", "anchors", "unrecognized_links", "absolute_links"):
            config.validation.links[check] = logging.DEBUG

    def publishes_downloads(self) -> bool:
        return self.command == "gh-deploy" or super().publishes_downloads()

    # After the plugins that add files.
    @event_priority(-90)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        super().on_files(files, config=config)
        material = get_theme_dir("material")
        for file in list(files):
            # The theme has its own copy of Material's styles, and uses none of its scripts.
            if file.src_dir == material and not file.src_uri.endswith(".png"):
                files.remove(file)
            elif config.extra.get("silseup_bundle") and not file.dest_uri.isascii():
                file.dest_uri = ascii_path(file.dest_uri)
                for derived in ("url", "abs_dest_path"):
                    vars(file).pop(derived, None)

    @event_priority(-90)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        super().on_nav(nav, config=config, files=files)
        self.links = Links(files)

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str:
        """macOS can save Hangul decomposed, which looks the same but matches nothing."""
        try:
            return normalize("NFC", page.file.content_string)
        except UnicodeDecodeError as error:
            raise PluginError(str(not_utf8(page.file.src_uri, error))) from None

    @event_priority(100)
    def on_page_content(  # type: ignore[override]
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        super().on_page_content(html, page=page, config=config, files=files)
        return self.links.resolved(html, page)

    def on_page_context(
        self, context: Any, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        super().on_page_context(context, page=page, config=config, nav=nav)
        if self.embedded or not config.extra.get("silseup_bundle"):
            for ignored in ignored_in_page(build_of(config).lessons[page.file.src_uri], config):
                log.warning(ignored)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
        super().on_serve(server, config=config)
        # MkDocs' own pauses before a rebuild are as long as the rebuild.
        server.build_delay = SETTLING_SECONDS
        for emitter in server.observer.emitters:
            emitter._timeout = POLLING_SECONDS

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        super().on_env(env, config=config, files=files)
        env.globals.update(
            build=build_of(config),
            asset_folder=ASSET_FOLDER,
            t=t_markup,
            palette=palette_of(config.theme.get("palette")),
            inline_script=read_static("inline.js").decode(),
        )
