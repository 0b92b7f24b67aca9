"""Packs the packages that a course declares: installed files if pure Python, otherwise wheels."""

import csv
import email
import hashlib
import io
import marshal
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile

import brotli
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from silseup.site.assets import MARSHAL_VERSION, archive, gzipped
from silseup.site.wheels import (
    PackageError,
    Wheel,
    cache_folder,
    choose_wheels,
    distribution_dependencies,
    read_wheel,
    write_whole,
)

COMPILED_SUFFIXES = (".so", ".pyd", ".dll", ".dylib")
UNUSED_SUFFIXES = {".pyc", ".pyi", ".c", ".cpp", ".h", ".hpp", ".a", ".pyx", ".pxd", ".pth"}
UNUSED_FOLDERS = {"..", "test", "tests", "__pycache__"}
LICENCE_NAMES = ("LICEN", "COPYING", "NOTICE")
IN_METADATA = re.compile(r"^[^/\n]+\.dist-info/[^,\n]+", re.MULTILINE)
IN_RUNTIME = {"markupsafe"}
BROTLI_QUALITY = 10
# Dependencies are chosen for the browser, not for the machine that builds the site.
PYODIDE_MARKERS = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "extra": "",
}
LOADED_FILES = "import sys; print(*(getattr(m, '__file__', '') for m in [*sys.modules.values()]))"


class Package(NamedTuple):
    """One distribution as an asset."""

    data: bytes
    modules: list[str]
    requires: list[str]
    licences: list[str]
    is_for_pages: bool = False  # named in front matter, and not only by labs


def package_asset(name: str) -> str:
    return f"package-{name}"


@cache
def _packages_by_module() -> Mapping[str, list[str]]:
    """It reads every installed package's list of files, and only improves a message."""
    return metadata.packages_distributions()


def _installed(name: str) -> metadata.Distribution:
    try:
        return metadata.distribution(name)
    except (metadata.PackageNotFoundError, ValueError):
        providers = _packages_by_module().get(name)
        cause = (
            f"'{name}' is the name of a module. List its package, '{providers[0]}'."
            if providers
            else f"The package '{name}' is not installed. Run `pip install {name}`."
        )
        raise PackageError(name, cause) from None


def _required(requirements: Iterable[str] | None) -> list[str]:
    return [
        canonicalize_name(requirement.name)
        for requirement in map(Requirement, requirements or [])
        if not requirement.marker or requirement.marker.evaluate(PYODIDE_MARKERS)
    ]


def with_dependencies(
    names: Iterable[str], follow: Callable[[metadata.Distribution], bool] = lambda _: True
) -> list[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    wanted = list(names)
    while wanted:
        name = canonicalize_name(wanted.pop())
        if name not in found:
            found[name] = _installed(name)
            wanted += _required(found[name].requires) if follow(found[name]) else []
    return [found[name] for name in sorted(found)]


def top_modules(names: Iterable[str]) -> list[str]:
    """What can be imported once these packages are served."""
    records = (_record(found) for found in with_dependencies(names))
    return sorted({module for record in records for module in _recorded_modules(record)})


def _record(found: metadata.Distribution) -> str:
    """The list of a package's files. `Distribution.files` is slow for one that has thousands."""
    return found.read_text("RECORD") or "\n".join(map(str, found.files or ()))


def _recorded_paths(record: str) -> Iterator[str]:
    return (row[0] for row in csv.reader(record.splitlines()) if row)


@lru_cache(maxsize=64)
def _recorded_modules(record: str) -> list[str]:
    return _modules_in(_recorded_paths(record))


def _modules_in(paths: Iterable[object]) -> list[str]:
    code = (str(path) for path in paths if str(path).endswith((".py", *COMPILED_SUFFIXES)))
    firsts = (path.partition("/") for path in code)
    names = {first if inside else first.partition(".")[0] for first, inside, _ in firsts}
    return sorted(filter(str.isidentifier, names))


def pack_packages(
    names: Collection[str], root: Path, distribution: str | None = None
) -> dict[str, Package]:
    """By asset name, with their dependencies. Raises PackageError."""
    installed = {
        str(canonicalize_name(found.name)): found
        for found in with_dependencies(names, follow=_is_pure)
        if canonicalize_name(found.name) not in IN_RUNTIME
    }
    compiled = {name: found.version for name, found in installed.items() if not _is_pure(found)}
    packages = {
        wheel.name: _pack_wheel(wheel, root, distribution)
        for wheel in choose_wheels(compiled, root, distribution)
    }
    for name in sorted(installed.keys() - packages.keys()):
        packages[name] = _pack_installed(installed[name])
    # A page asks for a package as its author spelled it.
    for name in sorted(set(names) - packages.keys()):
        packages[name] = _pack({}, [canonicalize_name(name)])
    return {
        package_asset(name): package._replace(
            requires=[package_asset(each) for each in package.requires if each in packages]
        )
        for name, package in packages.items()
    }


def _cache_path(*key: str) -> Path:
    """This file decides what is packed, so a change of it empties the cache."""
    digest = hashlib.sha256(Path(__file__).read_bytes() + " ".join(key).encode())
    return cache_folder() / "packed" / digest.hexdigest()


def _cached(path: Path, pack: Callable[[], Package]) -> Package:
    if not path.exists():
        write_whole(path, marshal.dumps(tuple(pack()), MARSHAL_VERSION))
    return Package(*marshal.loads(path.read_bytes()))


def _pack(files: Mapping[str, bytes], requires: list[str], title: str = "") -> Package:
    used = {path: content for path, content in files.items() if _is_used(PurePosixPath(path))}
    data = gzipped(brotli.compress(archive(used), quality=BROTLI_QUALITY, lgwin=24))
    return Package(data, _modules_in(used), requires, list(_licences(title, files)))


def _is_used(path: PurePosixPath) -> bool:
    if path.parts[0].endswith(".dist-info"):
        return path.name == "METADATA"
    # scikit-image and others read `__init__.pyi` to learn what to import lazily.
    is_stub = path.suffix in UNUSED_SUFFIXES and path.name != "__init__.pyi"
    return not is_stub and UNUSED_FOLDERS.isdisjoint(path.parts)


def _pack_wheel(wheel: Wheel, root: Path, distribution: str | None) -> Package:
    def pack() -> Package:
        with ZipFile(io.BytesIO(read_wheel(wheel, root, distribution))) as zipped:
            files = {path: zipped.read(path) for path in zipped.namelist() if path[-1] != "/"}
            if wheel.source == "pyodide":
                requires = distribution_dependencies(wheel.name)
            else:
                about = next(path for path in files if path.endswith(".dist-info/METADATA"))
                declared = email.message_from_bytes(files[about]).get_all("Requires-Dist")
                requires = _required(declared)
        return _pack(files, requires, f"{wheel.name} {wheel.version}")

    return _cached(_cache_path(wheel.sha256, wheel.source), pack)


def _pure_files(found: metadata.Distribution) -> dict[str, bytes]:
    return {
        path.as_posix(): path.read_binary()
        for path in found.files or []
        if UNUSED_FOLDERS.isdisjoint(path.parts) and not path.name.endswith(COMPILED_SUFFIXES)
    }


def _identity(found: metadata.Distribution) -> str:
    """RECORD holds each file's hash, so a reinstall under the same version counts as a change."""
    return f"{found.name} {found.version} {found.read_text('RECORD')}"


def _pack_installed(found: metadata.Distribution) -> Package:
    def pack() -> Package:
        files = _pure_files(found)
        if any(path.endswith(".pth") for path in files) and not any(
            path.endswith(".py") and not path.startswith("__editable__") for path in files
        ):
            cause = "has no Python files of its own. Install it from a wheel, not in editable mode."
            raise PackageError(found.name, f"The package '{found.name}' {cause}")
        return _pack(files, _required(found.requires), f"{found.name} {found.version}")

    return _cached(_cache_path(_identity(found)), pack)


def _is_pure(found: metadata.Distribution) -> bool:
    verdict = _cache_path("pure", _identity(found))
    if not verdict.exists():
        write_whole(verdict, b"pure" if _works_without_compiled_code(found) else b"compiled")
    return verdict.read_bytes() == b"pure"


def _works_without_compiled_code(found: metadata.Distribution) -> bool:
    """Compiled code is a mere speed-up if an import loads it, yet also succeeds without it."""
    compiled = [path.name for path in found.files or [] if path.name.endswith(COMPILED_SUFFIXES)]
    if not compiled:
        return True
    files = _pure_files(found)
    program = f"import {', '.join(_modules_in(files))}; {LOADED_FILES}"
    command = [sys.executable, "-X", "utf8", "-B", "-c", program]
    with tempfile.TemporaryDirectory() as folder:
        loaded = subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout
        for path, content in files.items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(content)
        without = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    return not without.returncode and any(name.encode() in loaded for name in compiled)


def _is_licence(path: PurePosixPath) -> bool:
    is_named_so = path.name.upper().startswith(LICENCE_NAMES) or path.parts[1:2] == ("licenses",)
    return is_named_so and path.suffix not in (".py", ".pyc", ".pyi")


def _licences(title: str, files: Mapping[str, bytes]) -> Iterator[str]:
    for path in sorted(filter(_is_licence, map(PurePosixPath, files))):
        yield f"{title}: {path}\n\n{files[str(path)].decode(errors='replace')}"


def licence_texts(distributions: Iterable[metadata.Distribution]) -> list[str]:
    return [
        f"{found.name} {found.version}\n\n{Path(str(found.locate_file(path))).read_text('utf-8')}"
        for found in distributions
        for path in sorted(map(PurePosixPath, IN_METADATA.findall(_record(found))))
        if _is_licence(path)
    ]
