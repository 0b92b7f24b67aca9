"""`plugins: [silseup]` on a site that exists already."""

import sys

import pytest
from bs4 import BeautifulSoup
from courses import run
from host_sites import MATERIAL, MKDOCS_THEME, host_site

from silseup.site.scoped_css import INSIDE, scoped

# MkDocs' own theme writes the time of the build into its home page.
SAME_TIME = {"SOURCE_DATE_EPOCH": "0"}


def mkdocs(site):
    site.built(**SAME_TIME)


def properdocs(site):
    """In a process of its own, since it takes the place of MkDocs' modules."""
    result = run([sys.executable, "-m", "properdocs", "build", "--strict"], site.root, **SAME_TIME)
    assert result.returncode == 0, result.stderr


def built(site, program=mkdocs):
    program(site)
    paths = (path for path in site.site.rglob("*") if path.is_file())
    return {path.relative_to(site.site).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    ("config", "program"),
    [(MATERIAL, mkdocs), (MKDOCS_THEME, mkdocs), (MATERIAL, properdocs)],
    ids=["Material", "MkDocs' theme", "ProperDocs"],
)
@pytest.mark.sample("Material", "MkDocs' theme")
def test_only_the_pages_with_blocks_change(tmp_path, config, program):
    before = built(host_site(tmp_path, config, plugin=False), program)
    after = built(host_site(tmp_path, config), program)
    changed = {name for name in before if before[name] != after[name]}
    assert {name for name in changed if not name.startswith("blog/")} == {
        "lesson/index.html",
        "search/search_index.json",
    }
    assert all(name.startswith("assets/silseup/") for name in after.keys() - before.keys())

    lesson = BeautifulSoup(after["lesson/index.html"], "html.parser")
    assert "Three squared is 9" in lesson.get_text()
    assert lesson.select_one("[data-cell] [data-output]").get_text().strip() == "42"
    if config == MATERIAL:
        assert lesson.select_one("p > .arithmatex").get_text() == r"\(\frac{18}{2}\)"
        assert lesson.select_one("[data-quiz] math")
        assert b"Three threes" not in after["search/search_index.json"]
        assert b"Four squared is <span>16" in after["blog/index.html"]
        assert b"silseup" not in after["blog/index.html"]


def test_a_site_with_no_blocks_is_the_same_even_if_it_has_a_labs_folder(tmp_path):
    def without_blocks(plugin):
        site = host_site(tmp_path, MKDOCS_THEME, plugin)
        site.write("docs/lesson.md", "# Squares")
        site.write("labs/homework.py", "open('ran', 'w')\nimport missing")
        return built(site)

    assert without_blocks(plugin=True) == without_blocks(plugin=False)
    assert not (tmp_path / "ran").exists()


def test_mistakes_in_our_blocks_are_named_and_the_sites_link_check_stays(tmp_path):
    site = host_site(tmp_path, MKDOCS_THEME)
    said = site.failure("[gone](gone.md)\n\n/// quizz | one\n///\n\n/// lab | cube\n///")
    assert "contains a link 'gone.md'" in said
    assert "docs/index.md:3: unknown block 'quizz'" in said
    assert "docs/index.md:6: unknown lab 'cube'" in said


def test_a_dirty_build_has_no_old_numbers(tmp_path):
    site = host_site(tmp_path, MKDOCS_THEME)
    built(site)
    prose = (tmp_path / "labs/prose.py").read_text("utf-8")
    site.write("labs/prose.py", prose.replace("POWER = 2", "POWER = 3"))
    assert site.build("--dirty").exit_code == 0
    assert "is <span>27" in (site.site / "lesson/index.html").read_text("utf-8")


def test_the_bundle_names_what_it_cannot_hold(tmp_path):
    site = host_site(tmp_path, MATERIAL + "strict: true\nextra_javascript: [maths.js]\n")
    site.write("overrides/poster.html", "<html><body>{{ page.content }}</body></html>")
    site.write("docs/poster.md", "---\ntemplate: poster.html\n---\n# Poster")
    site.write("docs/chart.md", "# Chart\n\n```mermaid\ngraph LR\n```")
    private = tmp_path / "private.txt"
    private.write_text("secret")
    site.write("docs/slip.md", f"[notes]({private})")
    said = site.bundle()
    for named in (
        "course.html leaves out poster.md",
        "docs/chart.md:3: a bundle shows this mermaid fence as source",
        r"unknown LaTeX command '\RR'",
        "index.md refers to /outside.txt",
        "leave out the site's maths.js",
    ):
        assert named in said
    book = BeautifulSoup((tmp_path / "dist/course.html").read_text("utf-8"), "html.parser")
    assert book.select_one(f"a[href='{private}']")
    assert book.select_one("[id='lesson.html'] p mfrac")
    assert book.select_one("[data-quiz=in-post]")


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        ("a,b::after{top:1.5rem}", "a@,b@::after{top:24px}"),
        (":is(a,b) [x=','] {top:0}", ':is(a,b) [x=","]@{top:0}'),
        (".md-typeset .pages{top:calc(-1rem)}", ".silseup .pages@{top:calc(-16px)}"),
        ("@media print{p{top:0}}@page{margin:0}", "@media print{p@{top:0}}"),
        ("@keyframes x{to{top:0}}", "@keyframes x{to{top:0}}"),
    ],
)
def test_styles_are_confined_to_the_blocks(css, expected):
    assert scoped(css).replace(INSIDE, "@") == expected


NESTED = """
# Nested

!!! question

    /// quiz | nested
        answer: 9
    What is $3^2$?
    ///

    1. Run it.

        /// cell
        ```python
        if True:
            print(6 * 7)
        ```
        ///

A listing:

    /// lab | cube
    ///
"""


def test_a_block_may_stand_in_an_indented_call_out_or_list(tmp_path):
    site = host_site(tmp_path, MATERIAL)
    page = BeautifulSoup(site.render(NESTED), "html.parser")
    assert page.select_one(".admonition [data-quiz] math")
    assert page.select_one(".admonition li [data-output]").get_text().strip() == "42"
    assert page.select("article pre")[-1].get_text().strip() == "/// lab | cube\n///"


def test_a_block_without_its_bar_is_not_printed_as_text(tmp_path):
    said = host_site(tmp_path, MKDOCS_THEME).failure("# Home\n\n/// lab square\n///")
    assert "docs/index.md:3: put a bar after the block's kind: '/// lab | square'" in said
