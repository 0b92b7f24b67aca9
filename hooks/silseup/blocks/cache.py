"""Keeps results between builds, in the course's `.cache/rendered`."""

import hashlib
import json
import os
import pickle
import shutil
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from silseup.blocks.folders import folder_files
from silseup.blocks.problems import GENERATOR
from silseup.kit.language import current_language

Value = TypeVar("Value")


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="surrogatepass")
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()[:32]


def content_hash(data: bytes) -> str:
    """For a published file's name. The service worker checks a file against this form."""
    return hashlib.sha256(data).hexdigest()[:12]


def generator_digest() -> str:
    parts = ("kit", "browser", "blocks", "notebooks", "site")
    files = (each for part in parts for each in folder_files(Path(GENERATOR, part)).items())
    return digest(*(text for file in files for text in file))


# `mkdocs serve` goes on running this version after the generator's files have changed.
LOADED_GENERATOR = generator_digest()


def _installed_packages() -> list[str]:
    """The folders of the installed packages' metadata, whose names hold their versions."""
    folders = filter(Path.is_dir, map(Path, sys.path))
    names = {name for folder in folders for name in os.listdir(folder)}  # noqa: PTH208
    return sorted(name for name in names if name.endswith((".dist-info", ".egg-info")))


@lru_cache(maxsize=2)
def _in_memory(folder: Path) -> dict[str, tuple[str, Any]]:
    return {}


class Cache:
    """One result for each key, so that an edit replaces a file and the folder does not grow."""

    def __init__(self, root: Path) -> None:
        self.root = root

    @cached_property
    def generator(self) -> str:
        return generator_digest()

    @cached_property
    def folder(self) -> Path:
        """Named after what every result depends on."""
        setting = json.dumps([sys.version, _installed_packages(), current_language()])
        folder = self.root / ".cache/rendered" / digest(LOADED_GENERATOR, self.generator, setting)
        if not folder.exists():
            _in_memory(folder).clear()
            shutil.rmtree(folder.parent, ignore_errors=True)
        return folder

    def get(self, key: str, inputs: str, compute: Callable[[], Value]) -> Value:
        """`inputs` is a digest of all else that the result depends on. Do not change the result."""
        value: Value | None = self.find(key, inputs)
        if value is None:
            self.put(key, inputs, value := compute())
        return value

    def find(self, key: str, inputs: str) -> Any:
        entries = _in_memory(self.folder)
        if entries.get(key, [None])[0] != inputs:
            # A missing or damaged file only costs the time to compute it again.
            with suppress(Exception):
                entries[key] = pickle.loads((self.folder / digest(key)).read_bytes())
        kept_for, value = entries.get(key, (None, None))
        return value if kept_for == inputs else None

    def put(self, key: str, inputs: str, value: object) -> None:
        _in_memory(self.folder)[key] = inputs, value
        unfinished = self.folder / f"{os.getpid()}-{threading.get_ident()}.part"
        # Another build may be clearing the folder.
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            unfinished.write_bytes(pickle.dumps((inputs, value)))
            unfinished.replace(self.folder / digest(key))
