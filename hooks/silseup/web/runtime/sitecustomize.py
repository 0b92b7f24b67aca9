"""Runs before Pyodide's own start-up, and keeps its heaviest imports out of it.

Pyodide imports asyncio (and with it ssl, subprocess and logging) and its package installer at
start, but uses neither unless asked. It gets placeholders; dispatcher.py then removes them, so a
later import finds the real module.
"""

import gc
import site
import sys
from collections import UserString
from types import ModuleType

SITE_PACKAGES = site.getsitepackages()[0]
ATTRIBUTES: dict[str, dict[str, object]] = {
    "asyncio": {},
    "pyodide": {},
    "pyodide.code": {},
    "pyodide.ffi": {},
    "pyodide._package_loader": {
        # Pyodide calls their `__str__` from JavaScript, where a plain string has none.
        "SITE_PACKAGES": UserString(SITE_PACKAGES),
        "DSO_DIR": UserString("/usr/lib"),
        "init_loaded_packages": lambda: None,
    },
}

PLACEHOLDERS = {name: ModuleType(name) for name in ATTRIBUTES}


def add_placeholders() -> None:
    for name, module in PLACEHOLDERS.items():
        vars(module).update(ATTRIBUTES[name])
        sys.modules[name] = module


def remove_placeholders() -> None:
    for name in PLACEHOLDERS:
        del sys.modules[name]


add_placeholders()
gc.disable()  # until the first call: start-up makes no garbage worth looking for
