"""What each patch assumes of Pyodide. After an upgrade, a failure names the patch to review."""

import json
import re
import subprocess

import pytest
from courses import ROOT

PYODIDE = ROOT / "node_modules/pyodide"
LOADER = (PYODIDE / "pyodide.mjs").read_text("utf-8")
GLUE = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8")

ASSUMPTIONS = {
    "no event loop: only the first three objects of a snapshot are not the loop's": (
        GLUE,
        r"API\.getExpectedKeys=function\(\)\{return\[null,API\.config\.jsglobals,API\.public_api,"
        r"API,\w+,API,\{\}\]",
    ),
    "no event loop: the package loader is asked only for what its placeholder has": (
        GLUE,
        r"package_loader\.SITE_PACKAGES\.__str__\(\),[\w.]+=API\.package_loader\.DSO_DIR\.__str__",
    ),
    "glue as a function: the module is one function and its export": (
        GLUE,
        r"(?s)\Aasync function (\w+)\(.*\}export default \1;\s*\Z",
    ),
    "files from the page: the wasm is fetched through the global fetch": (
        LOADER,
        r'(?s)\A(?=.*"pyodide\.asm\.wasm")(?=.*\{response:fetch\()',
    ),
    "failure as an error: a wasm that will not start is passed to console.warn": (
        LOADER,
        r'catch\((\w+)\)\{console\.warn\("wasm instantiation failed!"\),console\.warn\(\1\)\}',
    ),
    "memory size: the module exports HEAP8": (GLUE, r'Module\["HEAP8"\]='),
    "snapshots: _loadSnapshot is an option": (LOADER, r"\._loadSnapshot\b"),
    "snapshots: one that is shorter than the memory leaves the rest of it alone": (
        GLUE,
        r"(?s)\A(?!.*INITIAL_MEMORY).*API\.restoreSnapshot=.{0,600}Module\.HEAP8\.set\(\w+\)",
    ),
    "snapshots: _makeSnapshot allows makeMemorySnapshot": (
        GLUE,
        r"makeMemorySnapshot\([^)]*\)\{if\(!API\.config\._makeSnapshot\)",
    ),
}


@pytest.mark.parametrize("assumption", ASSUMPTIONS)
def test_pyodide_still_suits_the_patch(assumption):
    source, pattern = ASSUMPTIONS[assumption]
    if not re.search(pattern, source):
        pytest.fail(f"Review pyodide-patches.ts. This no longer holds: {assumption}")


@pytest.mark.slow
def test_the_placeholders_keep_the_event_loop_out_of_start_up():
    script = """
      import { readFileSync } from "node:fs";
      import { loadPyodide } from "pyodide";
      const [indexURL, file] = process.argv.slice(1);
      const fsInit = async (FS, { sitePackages }) => {
        FS.mkdirTree(sitePackages);
        FS.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync(file));
      };
      const pyodide = await loadPyodide({ indexURL, fsInit });
      console.log(JSON.stringify([...pyodide.pyimport("sys").modules]));
    """
    placeholders = ROOT / "hooks/silseup/web/runtime/sitecustomize.py"
    command = ["node", "--input-type=module", "--eval", script, PYODIDE, placeholders]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, f"Review sitecustomize.py: {result.stderr[-1000:]}"
    heavy = {"asyncio.events", "pyodide.webloop", "ssl", "subprocess", "logging"}
    assert heavy.isdisjoint(json.loads(result.stdout)), "Review sitecustomize.py"
