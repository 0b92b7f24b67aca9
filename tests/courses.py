"""Small courses on disk, built in this process or by the real `mkdocs` command."""

import logging
import os
import shutil
import subprocess
import sys
import textwrap
from contextlib import chdir, contextmanager
from pathlib import Path
from unittest.mock import patch

from click.testing import CliRunner
from mkdocs.__main__ import cli

from silseup.cli import main

ROOT = Path(__file__).parents[1]
VARIABLES = {"PYTHONPATH": str(ROOT / "hooks"), "NO_MKDOCS_2_WARNING": "1"}
ENVIRONMENT = os.environ | VARIABLES
MKDOCS = str(Path(sys.executable).with_name("mkdocs"))
SILSEUP = [sys.executable, "-m", "silseup"]

CONFIG = """
site_name: 시험 강의
theme: {name: material, language: ko}
hooks: [hooks/course.py]
plugins: []
"""

SQUARE_LAB = """
from silseup.kit.controls import Choice, Slider
from silseup.kit.labs import lab
from silseup.kit.markup import readout

POWER = 2

@lab("거듭제곱", side=Slider("한 변", 0, 10, value=3), unit=Choice("단위", {"cm": "cm", "m": "m"}))
def square(side, unit):
    return readout("area", side**POWER)

@square.goal
def large(side):
    return side > 7
"""


class TinyCourse:
    """Starts with one lab, `square`, whose names the page's expressions can use."""

    def __init__(self, root):
        self.root = root
        self.site = root / "site"
        self.write("mkdocs.yml", CONFIG)
        self.write("hooks/course.py", (ROOT / "hooks/course.py").read_text("utf-8"))
        self.write("labs/prose.py", SQUARE_LAB)
        self.write("docs/index.md", "# 처음")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode()
        path.write_bytes(data)

    def mkdocs(self, *arguments, cwd=None, **environment):
        """Runs the command in a process of its own, which costs over twice as much."""
        return run([MKDOCS, *arguments], cwd or self.root, **environment)

    def build(self, *options, **environment):
        return invoke(cli, ["build", *options], self.root, **environment)

    def built(self, **environment):
        result = self.build("--strict", **environment)
        assert result.exit_code == 0, result.stderr
        return self

    def bundle(self):
        """Writes both bundles to `dist`, and gives the warnings."""
        result = invoke(main, ["bundle"], self.root)
        assert result.exit_code == 0, result.stderr
        return result.stderr

    def render(self, markdown):
        """The built HTML of a page with this text."""
        self.write("docs/index.md", markdown)
        return (self.built().site / "index.html").read_text("utf-8")

    def failure(self, markdown):
        """What the build says of a page that it must refuse."""
        self.write("docs/index.md", markdown)
        result = self.build()
        assert result.exit_code != 0
        return result.stderr


def invoke(command, arguments, cwd, **environment):
    """A command in this process. The result has `exit_code` and `stderr`."""
    # The commands set up their logging, and leave it so.
    root, logger = logging.getLogger(), logging.getLogger("mkdocs")
    with (
        chdir(cwd),
        other_labs(),
        patch.multiple(root, handlers=[], level=root.level),
        patch.multiple(logger, handlers=[], level=logging.NOTSET, propagate=True),
    ):
        runner = CliRunner(env=VARIABLES | environment)
        return runner.invoke(command, arguments, catch_exceptions=False)


@contextmanager
def other_labs():
    """Hides the real course's `labs` package, so that another course can import its own."""

    def remove_labs():
        names = [name for name in sys.modules if name.partition(".")[0] == "labs"]
        return {name: sys.modules.pop(name) for name in names}

    real = remove_labs()
    path = [entry for entry in sys.path if Path(entry).resolve() != ROOT]
    try:
        with patch.multiple(sys, path=path, dont_write_bytecode=sys.dont_write_bytecode):
            yield
    finally:
        remove_labs()
        sys.modules.update(real)


def copy_of_course(folder, cached=False):
    """The real course, without the generator. `cached` adds what its last build rendered."""
    for name in ("docs", "labs", *[".cache/rendered"] * cached):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "hooks").mkdir()
    for name in ("mkdocs.yml", "silseup-lock.json", "hooks/course.py"):
        shutil.copy(ROOT / name, folder / name)
    return folder


def run(command, cwd, **environment):
    variables = os.environ | VARIABLES | environment
    return subprocess.run(command, cwd=cwd, env=variables, capture_output=True, encoding="utf-8")
