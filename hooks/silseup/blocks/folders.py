"""Reads a folder of Python and data."""

import os
from pathlib import Path


def folder_files(folder: Path, mounted_at: str = "") -> dict[str, bytes]:
    """By path and in order, without hidden files, bytecode and editors' backups."""
    files: dict[str, bytes] = {}
    with_slash = f"{mounted_at}/" if mounted_at else ""
    for entry in sorted(os.scandir(folder) if folder.is_dir() else (), key=lambda one: one.name):
        if entry.name.startswith((".", "__pycache__")) or entry.name.endswith("~"):
            continue
        if entry.is_dir():
            files |= folder_files(Path(entry), with_slash + entry.name)
        elif entry.is_file():
            with open(entry, "rb", buffering=0) as file:  # noqa: PTH123
                files[with_slash + entry.name] = file.read()
    return files
