"""The package, installed as a teacher would: in a new environment, away from the checkout."""

import filecmp
import re
import shutil
import subprocess
import sys

import pytest
from courses import ROOT, run
from host_sites import MKDOCS_THEME, host_site
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

# Only the modules that a build imports are then compiled, as it imports them.
PIP_INSTALL = ("install", "--quiet", "--no-compile", "-c", ROOT / "requirements.txt")


def succeed(command, cwd, **environment):
    result = run(list(map(str, command)), cwd, PYTHONPATH="", **environment)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs an installed command with no Node.js in reach, and in an ASCII locale."""
    folder = tmp_path_factory.mktemp("package")
    # Built in a copy, since building rewrites static/ under the tests that run beside this one.
    tracked = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT)
    for name in filter(None, tracked.decode().split("\0")):
        (folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / "source" / name)
    shutil.copytree(ROOT / "hooks/silseup/static", folder / "source/hooks/silseup/static")
    (folder / "source/node_modules").symlink_to(ROOT / "node_modules")
    succeed(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder],
        folder / "source",
    )
    succeed([sys.executable, "-m", "venv", "env"], folder)
    programs = folder / "env/bin"
    (wheel,) = folder.glob("*.whl")
    succeed([programs / "pip", *PIP_INSTALL, wheel], folder)

    def call(program, *arguments, cwd, **environment):
        bare = {"PATH": str(programs), "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        bare |= {"NO_MKDOCS_2_WARNING": "", "PYTHONDONTWRITEBYTECODE": ""} | environment
        return run([str(programs / program), *arguments], cwd, PYTHONPATH="", **bare)

    return call


def test_the_minimal_course_runs_python_from_its_bundle(installed, tmp_path, page):
    assert installed("silseup", "new", "내 강의", "--minimal", cwd=tmp_path).returncode == 0
    course = tmp_path / "내 강의"
    for command in (("mkdocs", "build", "--strict"), ("silseup", "bundle")):
        result = installed(*command, cwd=course)
        assert result.returncode == 0, result.stderr
        assert "end of life" not in result.stderr
    book = course / "dist/course.html"
    first = book.read_bytes()
    shutil.rmtree(course / ".cache")
    assert installed("silseup", "bundle", cwd=course, TZ="Asia/Seoul").returncode == 0
    assert book.read_bytes() == first
    assert "정밀도" not in book.read_text("utf-8")
    page.goto(book.as_uri() + "#lessons/interest.html")
    page.locator("[name=years]").fill("20")
    page.locator("[name=rate]").fill("10")
    expect(page.locator("[data-value=compound]")).to_have_text("673")
    page.locator("[name=answer]").fill("121")
    page.keyboard.press("Enter")
    expect(page.locator("[data-quiz]")).to_have_attribute("data-verdict", "correct")


@pytest.mark.exhaustive
def test_the_full_course_builds_from_the_wheel_that_it_carries_to_the_same_bytes(
    installed, dist, tmp_path
):
    assert installed("silseup", "new", ".", cwd=tmp_path).returncode == 0
    assert (tmp_path / ".github/workflows/pages.yml").exists()
    one_page = "INHERIT: mkdocs.yml\nexclude_docs: |\n  *.md\n  !scikit-learn.md"
    (tmp_path / "one-page.yml").write_text(one_page)
    said = installed("mkdocs", "build", "-f", "one-page.yml", cwd=tmp_path).stderr
    assert re.search(r"scikit-learn.md:\d+: .*'sklearn'.*pip install -r requirements.txt", said)

    config, course_id = tmp_path / "mkdocs.yml", re.compile(rb"course_id: \S+")
    our_id = course_id.search((ROOT / "mkdocs.yml").read_bytes())[0]
    config.write_bytes(course_id.sub(our_id, config.read_bytes()))
    elsewhere = {"TZ": "Asia/Seoul", "SITE_URL": "https://example.org/"}
    for command in (
        ("pip", "uninstall", "--yes", "silseup"),
        ("pip", *PIP_INSTALL, "-r", "requirements.txt"),
        ("silseup", "bundle"),
        ("mkdocs", "build", "--strict"),
    ):
        result = installed(*command, cwd=tmp_path, **elsewhere)
        assert result.returncode == 0, result.stderr
    # These were made with no cache, and the checkout's with one.
    for name in ("course.zip", "course.html"):
        assert filecmp.cmp(tmp_path / "dist" / name, dist / name, shallow=False), name
    assert len(list((tmp_path / "site/lessons").iterdir())) == len(
        list(ROOT.glob("docs/lessons/*.md"))
    )


def test_the_installed_package_has_the_plugin(installed, tmp_path):
    site = host_site(tmp_path, MKDOCS_THEME)
    result = installed("mkdocs", "build", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert 'data-lab="square"' in (site.site / "lesson/index.html").read_text("utf-8")


def test_new_never_overwrites(installed, tmp_path):
    (tmp_path / "mkdocs.yml").write_text("mine")
    result = installed("silseup", "new", ".", cwd=tmp_path)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "mkdocs.yml already exists" in result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mkdocs.yml": "mine"}


def test_help_version_and_mistakes(installed, tmp_path):
    assert "bundle" in installed("silseup", "--help", cwd=tmp_path).stdout
    assert installed("silseup", "--version", cwd=tmp_path).stdout.startswith("silseup, version ")
    assert "There is no mkdocs.yml" in installed("silseup", "bundle", cwd=tmp_path).stderr
    (tmp_path / "mkdocs.yml").write_text("site_name: [")
    result = installed("silseup", "bundle", cwd=tmp_path)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
