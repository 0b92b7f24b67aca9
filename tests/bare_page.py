"""A page with nothing on it but the runtime, in each of the three forms that a course ships in."""

import base64
import html
import json
import subprocess
from pathlib import Path

from silseup.site.assets import Asset, collect_assets, gzipped

ROOT = Path(__file__).parents[1]
ENTRY = """
import * as assets from "./hooks/silseup/web/runtime/assets";
import * as runtime from "./hooks/silseup/web/runtime/python";
Object.assign(globalThis, assets, runtime);
"""
PROBE = """
import gc, importlib, os, random, sys
from silseup.kit.progress_report import report

IMPORT_MARK = os.urandom(8).hex()

def echo(**arguments):
    return arguments

def evaluate(expression, **names):
    return eval(expression, globals() | names)

def optional_import():
    try:
        import colorsys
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


def write_bare_pages(folder):
    """Writes index.html (online), zip.html and single.html into `folder`."""
    (folder / "labs").mkdir(parents=True)
    (folder / "labs/probe.py").write_text(PROBE, "utf-8")
    (folder / "labs/자료.txt").write_text("정밀도", "utf-8")
    assets = collect_assets(folder, ["openpyxl"])
    assets["greeting"] = Asset("greeting.bin", gzipped('export const text = "안녕 #%";'.encode()))
    script = subprocess.run(
        ["node_modules/.bin/esbuild", "--bundle", "--minify"],
        input=ENTRY.encode(),
        cwd=ROOT,
        stdout=subprocess.PIPE,
        check=True,
    ).stdout
    (folder / "main.js").write_bytes(script)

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
