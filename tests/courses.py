"""Small courses on disk, built by the real `mkdocs` command."""

import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[1]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "hooks"), "NO_MKDOCS_2_WARNING": "1"}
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

    def mkdocs(self, *arguments, cwd=None):
        return run([MKDOCS, *arguments], cwd or self.root)

    def render(self, markdown):
        """The built HTML of a page with this text."""
        self.write("docs/index.md", markdown)
        result = self.mkdocs("build", "--strict")
        assert result.returncode == 0, result.stderr
        return (self.site / "index.html").read_text("utf-8")

    def failure(self, markdown):
        """What the build says of a page that it must refuse."""
        self.write("docs/index.md", markdown)
        result = self.mkdocs("build")
        assert result.returncode != 0
        return result.stderr


def copy_of_course(folder):
    """The real course, without the generator."""
    for name in ("docs", "labs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "hooks").mkdir()
    for name in ("mkdocs.yml", "hooks/course.py"):
        shutil.copy(ROOT / name, folder / name)
    return folder


def run(command, cwd, **environment):
    return subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT | environment, capture_output=True, encoding="utf-8"
    )
