"""`make bench`, or `make bench ONLY="startup repaint"`. A target stands in brackets."""

import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from bench import (
    before_python,
    building,
    cells,
    class_table,
    interactions,
    memory,
    million_rows,
    packages,
    practice,
    repaint,
    search,
    startup,
)
from courses import MKDOCS, SILSEUP, copy_of_course, run
from playwright.sync_api import sync_playwright
from server import PagesServer


def main(folder, playwright):
    course = copy_of_course(folder / "course")
    for command in ([MKDOCS, "build"], [*SILSEUP, "bundle"]):
        run(command, course).check_returncode()
    site, dist = course / "site", course / "dist"
    shutil.unpack_archive(dist / "course.zip", dist / "course")
    startup.add_baseline(site)

    chromium = {"executable_path": shutil.which("chromium")}
    browser = playwright.chromium.launch(**chromium)
    launch_profile = partial(playwright.chromium.launch_persistent_context, **chromium)
    print(f"Chromium {browser.version}")
    with PagesServer(site) as server:
        benches = {
            "startup": lambda: startup.measure(launch_profile, site),
            "before-python": lambda: before_python.measure(browser, site),
            "repaint": lambda: repaint.measure(browser, server.url, site),
            "interactions": lambda: interactions.measure(browser, server.url, dist),
            "cells": lambda: cells.measure(browser, folder),
            "practice": lambda: practice.measure(browser, server.url),
            "search": lambda: search.measure(browser, server.url, site),
            "rows": lambda: million_rows.measure(browser, server.url),
            "numpy": lambda: packages.measure_numpy(launch_profile, folder),
            "workbook": lambda: packages.measure_workbook(browser, server.url),
            "class": lambda: class_table.measure(browser, server.url),
            "memory": lambda: memory.measure(browser, server.url),
            "serving": lambda: building.measure_serve(folder),
            "building": lambda: building.measure_large(folder),
        }
        for name in sys.argv[1:] or benches:
            for label, result in benches[name]():
                print(f"{label:<58}{result}", flush=True)


with tempfile.TemporaryDirectory() as temporary, sync_playwright() as started:
    main(Path(temporary), started)
