import json
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from courses import SILSEUP, run

NAMES = ("course.zip", "course.html")


def test_the_zip_has_ascii_names_and_a_korean_read_me(dist):
    with ZipFile(dist / "course.zip") as archive:
        assert all(name.isascii() for name in archive.namelist())
        assert "index.html" in archive.namelist()
        assert "압축" in archive.read("README.txt").decode("utf-8-sig")


def test_the_single_file_is_small_and_needs_no_other(dist):
    assert (dist / "course.html").stat().st_size <= 15_000_000
    book = BeautifulSoup((dist / "course.html").read_text("utf-8"), "html.parser")
    ids = [element["id"] for element in book.select("[id]")]
    assert len(ids) == len(set(ids))
    inner = {link["href"][1:].partition("?")[0] for link in book.select("a[href^='#']")}
    assets = json.loads(book.select_one("meta[name=silseup-assets]")["content"])
    assert inner | {address[1:] for address in assets.values()} <= set(ids)
    loaded = [element.get("src") or element["href"] for element in book.select("[src], link")]
    assert all(address.startswith("data:") for address in loaded)
    links = book.select("a[href]")
    assert all(link["href"].startswith(("#", "data:", "https:")) for link in links)


@pytest.mark.slow
def test_a_failed_build_leaves_the_last_good_bundles(course):
    course.write("docs/첫 수업.md", "# 첫 수업\n\n![점](그림.svg)")
    course.write("docs/그림.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    course.write("docs/index.md", "# 처음\n\n[수업](<첫 수업.md#첫-수업>)")
    first = run([*SILSEUP, "bundle"], course.root)
    assert first.returncode == 0, first.stderr
    dist = course.root / "dist"
    good = {path.name: path.read_bytes() for path in dist.iterdir()}
    assert set(good) == set(NAMES)
    assert all(name.isascii() for name in ZipFile(dist / "course.zip").namelist())

    course.write("docs/index.md", "/// lab | nothing\n///")
    result = run([*SILSEUP, "bundle"], course.root)
    assert result.returncode == 1
    assert "docs/index.md:1: unknown lab 'nothing'" in result.stderr
    assert "Traceback" not in result.stderr
    assert {path.name: path.read_bytes() for path in dist.iterdir()} == good
