"""The files that a page loads: its script and styles, and the named assets that come later."""

import base64
import marshal
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from silseup.blocks.cache import content_hash
from silseup.bundle.from_disk import as_script
from silseup.kit.language import language_tag
from silseup.languages import general_code
from silseup.site.localize import keys_named_in, localized_script, localized_styles
from silseup.site.scoped_css import scoped

PACKAGE = Path(__file__).parents[1]
STATIC = PACKAGE / "static"
RUNTIME_ASSETS = ("python-brotli", "python-wasm", "python-glue", "python-startup", "stdlib")
FONTS = ("math-common.woff2", "math-rare.woff2", "math-stretchy.woff2")
GZIP_CONTAINER = 31
# The newest format that writes equal values as equal bytes; every later Python reads it.
MARSHAL_VERSION = 2


@dataclass(frozen=True)
class Asset:
    filename: str
    data: bytes


def page_files(course_css: str, offline: bool, themed: bool = True) -> dict[str, Asset]:
    """The page's own "main.js" and "main.css", not compressed, and the maths fonts."""
    script = localized_script(read_static("main.js" if themed else "plugin.js"))
    files = {"main.js": hashed("main.js", script)}
    faces = read_static("fonts/faces.css").decode()
    for name in FONTS:
        font = read_static(f"fonts/{name}")
        if offline:
            # Firefox lets a page on disk load no font from a folder above its own.
            faces = faces.replace(name, f"data:font/woff2;base64,{base64.b64encode(font).decode()}")
        else:
            files[name] = hashed(name, font)
            faces = faces.replace(name, files[name].filename)
    # Styles beside the labs join the generator's: one request, and one hashed name.
    styles = main_styles() + faces + course_css
    if not themed:
        styles = read_static("plugin.css").decode() + scoped(styles)
    return files | {"main.css": hashed("main.css", styles.encode())}


def as_script_asset(name: str, asset: Asset) -> Asset:
    return Asset(asset.filename.removesuffix(".bin") + ".js", as_script(name, asset.data))


def generator_assets() -> dict[str, Asset]:
    """Python's runtime and the lazy scripts by name, gzipped."""
    packed = {name: read_static(f"runtime/{name}.bin") for name in RUNTIME_ASSETS}
    packed["python-worker"] = gzipped(read_static("worker.js"))
    for script in sorted(STATIC.glob("lazy/*.js")):
        if "." not in script.stem:
            # A language may have a script of its own, such as search.ko.js.
            own = script.with_suffix(f".{general_code(language_tag())}.js")
            source = (own if own.exists() else script).read_bytes()
            packed[script.stem] = gzipped(localized_script(source))
    return {name: hashed(f"{name}.bin", data) for name, data in packed.items()}


def saved_page_styles(course_css: str) -> Asset:
    """What a lab puts into a web page that the learner saves, which must stand alone."""
    return hashed("styles.bin", gzipped((main_styles() + course_css).encode()))


def script_keys() -> set[str]:
    """The keys of the texts that TypeScript fills in."""
    scripts = [STATIC / "main.js", *STATIC.glob("lazy/*.js")]
    return keys_named_in(b"".join(script.read_bytes() for script in scripts))


def main_styles() -> str:
    return localized_styles(read_static("main.css").decode())


def read_static(name: str) -> bytes:
    if not (STATIC / name).exists():
        raise FileNotFoundError(f"{STATIC / name} has not been built. Run `make build`.")
    return (STATIC / name).read_bytes()


def hashed(name: str, data: bytes) -> Asset:
    stem, _, suffix = name.rpartition(".")
    return Asset(f"{stem}.{content_hash(data)}.{suffix}", data)


@lru_cache(maxsize=512)
def gzipped(data: bytes) -> bytes:
    return zlib.compress(data, wbits=GZIP_CONTAINER)


def archive(files: dict[str, bytes]) -> bytes:
    """Files by path, in the one format that Python reads without importing anything."""
    return marshal.dumps(dict(sorted(files.items())), MARSHAL_VERSION)
