"""Adds the bundles to a built site."""

from collections.abc import Callable
from pathlib import Path

from mkdocs.exceptions import PluginError

from silseup.blocks.child_python import run_module


def publish_bundles(config_file: str, output: Path, warn: Callable[[str], object]) -> None:
    """In a process of its own, since the site's other plugins keep state from its build."""
    arguments = ("bundle", "-f", config_file, "--output", output)
    quiet = {"NO_MKDOCS_2_WARNING": "1"}
    done = run_module("silseup", *arguments, variables=quiet, capture_output=True)
    if done.returncode:
        raise PluginError(f"The bundles could not be built:\n{done.stderr}")
    for line in filter(None, done.stderr.splitlines()):
        warn(line)
