"""A rebuild under `mkdocs serve` equals a clean build, whatever was edited, and does little."""

import logging
import shutil
from contextlib import chdir
from unittest.mock import patch

import pytest
from courses import CONFIG, other_labs
from mkdocs.commands.build import build
from mkdocs.config import load_config

from silseup.blocks import cache
from silseup.blocks.catalogue import Catalogue
from silseup.blocks.source_scan import scan
from silseup.site import events, page_reuse

LAB = """
from labs.shared.scale import scaled
from silseup.kit.controls import Slider
from silseup.kit.labs import lab

@lab("넓이", side=Slider("한 변", 0, 3, value=1))
def {name}(side):
    return str(scaled(side))
"""
DRILL = """
from labs.shared.scale import scaled
from silseup.kit.drills import drill
from silseup.kit.questions import Numeric, Question

@drill("곱")
def product(dice):
    return Question(f"{scaled(2)} 곱하기 1은?", Numeric(scaled(2)), "그대로입니다.")
"""
ONE = """
# 하나

**넓이**는 `#!calc scaled(1)`입니다. [{number}강](two.md#둘)

/// lab | area
///

/// drill | product
///

/// quiz | first
    answer: scaled(3)
얼마입니까?
///

/// cell
```python
from labs.shared.scale import scaled
scaled(5)
```
///
"""
TWO = "# 둘\n\n**부피**는 `#!calc outside()`, `#!calc len(NAMES)`입니다.\n\n/// lab | volume\n///\n"
TERM = "/// term | {}\n    lesson: lessons/{}.md\n뜻입니다.\n///\n"
NAV = "nav:\n  - index.md\n  - lessons/{}.md\n  - lessons/{}.md\n  - glossary.md\n"
SETTINGS = CONFIG + "markdown_extensions: [pymdownx.snippets]\nextra: {number_lessons: true}\n"
FILES = {
    "mkdocs.yml": SETTINGS + NAV.format("one", "two"),
    "docs/index.md": '# 처음\n\n--8<-- "note.txt"\n\n/// lessons\n///\n\n/// class\n///\n',
    "docs/glossary.md": "# 용어\n\n" + TERM.format("넓이", "one"),
    "docs/lessons/one.md": ONE,
    "docs/lessons/two.md": TWO,
    "figures.txt": "7",
    "labs/prose.py": "from labs.shared.scale import scaled",
    "labs/data/offset.txt": "0",
    "labs/shared/factor.py": "FACTOR = 2\nNAMES = []",
    "labs/shared/scale.py": """
        from silseup.kit.data import read_text

        def scaled(number):
            from .factor import FACTOR
            return number * FACTOR + int(read_text("data/offset.txt"))
        """,
    "labs/lessons/one/lab.py": LAB.format(name="area"),
    "labs/lessons/one/drills.py": DRILL,
    "labs/lessons/two/lab.py": LAB.format(name="volume"),
    "labs/lessons/two/prose.py": """
        from labs.shared.factor import NAMES

        def outside():
            return open("figures.txt").read()
        """,
}
# Each builds on the one before. None deletes the file.
EDITS = {
    "a page": {"docs/lessons/one.md": ONE.replace("# 하나", "# 첫째").replace("얼마", "몇")},
    "Python imported indirectly": {"labs/shared/factor.py": "FACTOR = 3\nNAMES = []"},
    "data": {"labs/data/offset.txt": "1"},
    "a file outside labs": {"figures.txt": "8"},
    "a new snippet": {"note.txt": "알림"},
    "the glossary": {"docs/glossary.md": "# 용어\n\n" + TERM.format("부피", "two")},
    "a list that another module fills": {
        "labs/lessons/one/more.py": "from labs.shared.factor import NAMES\nNAMES.append(1)"
    },
    "the navigation": {"mkdocs.yml": SETTINGS + NAV.format("two", "one")},
    "an id that a later page has": {
        "docs/index.md": "/// quiz | first\n    answer: 1\n몇입니까?\n///\n"
    },
    "an anchor that a page links to": {
        "docs/index.md": "# 처음",
        "docs/lessons/two.md": TWO.replace("# 둘", "# 셋"),
    },
    "a syntax error": {"labs/lessons/two/lab.py": "def"},
    "a renamed module": {
        "labs/lessons/two/lab.py": None,
        "labs/lessons/two/box.py": LAB.format(name="volume"),
        "docs/lessons/two.md": TWO,
    },
    "a deleted module": {"labs/shared/factor.py": None},
}


@pytest.fixture
def serve(course, caplog):
    """Builds a folder as `mkdocs serve` does, and gives its files and its messages."""
    for name, text in FILES.items():
        course.write(name, text)
    theme = events.on_config.__self__

    def built(root):
        caplog.clear()
        with chdir(root), caplog.at_level(logging.WARNING, "mkdocs"):
            build(load_config("mkdocs.yml"))
        paths = (path for path in (root / "site").rglob("*") if path.is_file())
        files = {str(path.relative_to(root)): path.read_text("utf-8", "replace") for path in paths}
        # The course's own assets are named after their content.
        texts = {name: text.replace(str(root), "") for name, text in files.items()}
        return texts, [message.replace(str(root), "") for message in caplog.messages]

    def clean():
        copy = course.root.with_name(f"{course.root.name}-clean")
        shutil.copytree(course.root, copy, ignore=shutil.ignore_patterns(".cache", "site"))
        with patch.object(theme, "page_reuse", None):
            result = built(copy)
        shutil.rmtree(copy)
        return result

    served = {"command": "serve", "page_reuse": page_reuse.PageReuse()}
    with other_labs(), patch.multiple(theme, **served):
        yield lambda: built(course.root), clean


@pytest.mark.slow
def test_a_rebuild_equals_a_clean_build_after_every_kind_of_edit(course, serve):
    rebuild, clean = serve
    before = rebuild()
    assert not before[1]
    for edit, files in EDITS.items():
        for name, text in files.items():
            (course.root / name).unlink() if text is None else course.write(name, text)
        (site, messages), (clean_site, clean_messages) = after, _ = rebuild(), clean()
        assert after != before, edit
        assert messages == clean_messages, edit
        assert [
            name for name in site | clean_site if site.get(name) != clean_site.get(name)
        ] == [], edit
        before = after


def test_an_edit_redoes_only_what_depends_on_it(course, serve):
    rebuild, _ = serve
    rebuild()

    def work():
        with (
            patch.object(page_reuse, "_convert", wraps=page_reuse._convert) as convert,
            patch.object(cache.Cache, "put", autospec=True, side_effect=cache.Cache.put) as put,
        ):
            rebuild()
        pages = {call.args[2].file.name for call in convert.call_args_list}
        return pages, [call.args[1] for call in put.call_args_list]

    # The home page has a snippet.
    assert work() == ({"index"}, [])
    course.write("labs/lessons/two/lab.py", LAB.format(name="volume").replace("넓이", "부피"))
    pages, results = work()
    assert pages == {"index", "two"}
    assert results
    assert all("two" in key for key in results)


@pytest.mark.parametrize(
    "python",
    [
        "SEEN = []\ndef number():\n    SEEN.append(1)\n    return len(SEEN)",
        "SEEN = {'n': 0}\ndef number():\n    SEEN['n'] += 1\n    return SEEN['n']",
        "n = 0\ndef number():\n    global n\n    n += 1\n    return n",
        "import random\nrng = random.Random(0)\ndef number():\n    return rng.random()",
    ],
)
def test_a_module_that_remembers_earlier_calls_is_noticed(python):
    assert scan(python).keeps_state
    assert not scan("SEEN = [1]\ndef number():\n    own = [*SEEN]\n    own.append(1)").keeps_state


@pytest.mark.parametrize(
    ("code", "modules"),
    [
        ("import labs.a", "a b"),
        ("from labs import b", "b"),
        ("from labs.pack import *", "pack/inner"),
        ("open('labs/c.py')", "c"),
        ("from labs.register import ALL", "register user"),
        ("import importlib", "a b c pack/inner register user"),
        ("1 + 1", ""),
    ],
)
def test_code_depends_on_the_data_and_on_the_modules_that_it_may_load(course, code, modules):
    (course.root / "labs/prose.py").unlink()
    course.write("labs/a.py", "def later():\n    from . import b")
    course.write("labs/register.py", "ALL = []\nadd = ALL.append")
    course.write("labs/user.py", "from labs.register import add\n@add\ndef one(): ...")
    for name in ("b.py", "c.py", "pack/inner.py", "table.csv", "a.py~", ".a.py.swp"):
        course.write(f"labs/{name}", "")
    used = Catalogue(course.root).sources.used_by(codes=[code])
    assert used == {"labs/table.csv", *(f"labs/{name}.py" for name in modules.split())}


def test_a_changed_generator_shares_no_result_and_asks_for_a_restart(course, serve):
    rebuild, _ = serve
    rebuild()
    (before,) = course.root.glob(".cache/rendered/*")
    with patch.object(cache, "generator_digest", return_value="edited"):
        _, messages = rebuild()
    assert not before.exists()
    assert "Restart" in messages[0]


def test_a_relative_path_to_the_configuration_gives_the_same_page(course):
    page = course.render("/// cell\n```python\n1\n```\n///")
    assert course.build("-f", "mkdocs.yml").exit_code == 0
    assert (course.site / "index.html").read_text("utf-8") == page


def test_a_damaged_cache_is_computed_again(course):
    page = course.render("/// lab | square\n///")
    for path in course.root.glob(".cache/rendered/*/*"):
        path.write_bytes(path.read_bytes()[:9])
    cache._in_memory.cache_clear()
    assert course.render("/// lab | square\n///") == page
