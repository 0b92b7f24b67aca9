import json
from types import SimpleNamespace

import pytest
from courses import CONFIG
from host_sites import MKDOCS_THEME, host_site
from offline_course import file_list
from PIL import Image

from silseup.site.offline import OfflineSite

RED_LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path fill="red" d="M0 0h2v2H0z"/></svg>'  # noqa: E501


def test_the_list_and_the_app_describe_the_authors_course(course):
    theme = "language: ko, logo: logo.svg, palette: {primary: teal}"
    course.write("mkdocs.yml", CONFIG.replace("language: ko", theme))
    course.write("docs/logo.svg", RED_LOGO)
    course.write("docs/large.pdf", b"%" * 1_000_001)
    for name in ("CNAME", "inner/silseup-files.json", "inner/page.html", "downloads/course.zip"):
        course.write(f"docs/{name}", "x")
    listed = file_list(course.built().site)
    assert list(listed["onUse"]) == ["large.pdf"]
    assert {"index.html", "logo.svg"} <= set(listed["precache"])
    assert not [path for path in listed["precache"] if path.startswith(("CNAME", "inner", "down"))]

    manifest = json.loads((course.site / "silseup.webmanifest").read_bytes())
    described = [manifest[key] for key in ("name", "lang", "theme_color")]
    assert described == ["시험 강의", "ko", "#009485"]
    with Image.open(course.site / manifest["icons"][0]["src"]) as icon:
        assert icon.size == (192, 192)
        assert [icon.getpixel((at, at))[:3] for at in (0, 96)] == [(0, 0x94, 0x85), (255, 0, 0)]
    assert file_list(course.built().site) == listed


def test_a_site_with_the_plugin_has_no_worker_unless_it_asks(tmp_path):
    site = host_site(tmp_path, MKDOCS_THEME).built().site
    assert not list(site.rglob("silseup[-.]*"))
    assert "service-worker" not in (site / "lesson/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("extra", "is_served", "is_bundle"),
    [({"service_worker": False}, False, False), ({}, True, False), ({}, False, True)],
)
def test_there_is_none_if_turned_off_or_served_or_bundled(tmp_path, extra, is_served, is_bundle):
    (tmp_path / "silseup-files.json").write_text("left by --dirty")
    course = SimpleNamespace(offline=is_bundle)
    build = SimpleNamespace(themed=True, is_served=is_served, course=course)
    offline_site = OfflineSite(build, SimpleNamespace(extra=extra, site_dir=tmp_path))
    offline_site.write()
    assert offline_site.with_head("<head></head>", None) == "<head></head>"
    assert not list(tmp_path.iterdir())


def test_the_setting_must_be_true_or_false(course):
    course.write("mkdocs.yml", CONFIG + "extra: {service_worker: 'no'}")
    assert "extra.service_worker must be true or false" in course.failure("# 처음")
