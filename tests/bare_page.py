"""A page with nothing on it but the runtime, in each of the three forms that a course ships in."""

import base64
import html
import json
import random
import subprocess
from pathlib import Path

from silseup.site.assets import Asset, generator_assets, gzipped
from silseup.site.localize import localized_script
from silseup.site.python_assets import PythonAssets
from silseup.site.python_packages import pack_packages

ROOT = Path(__file__).parents[1]
ENTRY = """
import * as assets from "./hooks/silseup/web/runtime/assets";
import * as runtime from "./hooks/silseup/web/runtime/python";
Object.assign(globalThis, assets, runtime);
"""
PROBE = """
import gc, importlib, os, random, sys
from silseup.kit.data import read_text
from silseup.kit.progress_report import report

IMPORT_MARK = os.urandom(8).hex()

def echo(**arguments):
    return arguments

def evaluate(expression, **names):
    return eval(expression, globals() | names)

def optional_import():
    try:
        colorsys = importlib.import_module("colorsys")
    except BaseException:
        return "missing"
    return colorsys.__name__

def spin():
    report("spinning")
    while True:
        pass

def unimportable(names):
    failures = []
    for name in names:
        try:
            importlib.import_module(name)
        except Exception:
            failures.append(name)
    return failures
"""
LARGE = "TABLE = bytearray(40_000_000)\n\ndef size():\n    return len(TABLE)\n"
COUNTED = """
import sys
from silseup.kit.data import read_text

def once():
    sys.runs = getattr(sys, "runs", 0) + 1
    import statistics
    return [statistics.mean(map(int, read_text("data/named.csv").split())), sys.runs]
"""


def write_bare_pages(folder):
    """Writes index.html (online), zip.html and single.html into `folder`."""
    (folder / "labs").mkdir(parents=True)
    (folder / "labs/probe.py").write_text(PROBE, "utf-8")
    (folder / "labs/자료.txt").write_text("정밀도", "utf-8")
    (folder / "labs/data").mkdir()
    (folder / "labs/data/unused.bin").write_bytes(random.Random(0).randbytes(1_000_000))
    (folder / "labs/data/named.csv").write_text("1\r\n" * 30_000, "utf-8-sig", newline="")
    (folder / "labs/counted.py").write_text(COUNTED, "utf-8")
    (folder / "labs/large.py").write_text(LARGE, "utf-8")
    packages = pack_packages(["openpyxl", "numpy"], folder)
    assets = generator_assets() | PythonAssets(folder, packages).assets
    assets["greeting"] = Asset("greeting.bin", gzipped('export const text = "안녕 #%";'.encode()))
    script = subprocess.run(
        ["node_modules/.bin/esbuild", "--bundle", "--minify"],
        input=ENTRY.encode(),
        cwd=ROOT,
        stdout=subprocess.PIPE,
        check=True,
    ).stdout
    (folder / "main.js").write_bytes(localized_script(script))

    elements = ""
    for name, asset in assets.items():
        text = base64.b64encode(asset.data).decode()
        (folder / asset.filename).write_bytes(asset.data)
        (folder / f"{name}.js").write_text(f'silseupAsset("{name}", "{text}")')
        elements += f'<script type="text/plain" id="{name}">{text}</script>'
    for page, addresses, body in [
        ("index.html", {name: asset.filename for name, asset in assets.items()}, ""),
        ("zip.html", {name: f"{name}.js" for name in assets}, ""),
        ("single.html", {name: f"#{name}" for name in assets}, elements),
    ]:
        (folder / page).write_text(
            '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
            f'<meta name="silseup-assets" content="{html.escape(json.dumps(addresses))}">'
            f'<script src="main.js"></script>{body}'
        )
