"""All that the build needs to know of a piece of Python without running it, from one parse."""

import ast
import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from silseup.blocks.cache import Cache, digest
from silseup.browser.imports import Import, imports_in

COURSE_MODULE = re.compile(r"(?<![\w.])labs(?:\.[\w-]+)+")
LOADS_UNNAMED = re.compile(
    r"\b(?:importlib|__import__|pkgutil|runpy|subprocess|sys\.modules|sys\.path)\b"
    r"|\b(?:exec|eval|chdir|listdir|scandir|walk|iterdir|[ir]?glob)\("
)
KEEPS_STATE = re.compile(
    r"^\s+global\s"
    r"|^\w.*\b(?:Random|RandomState|default_rng|Dice|seed|cycle|iter|(?<!\.)count)\("
    r"|\bitertools\.count\(",
    re.MULTILINE,
)
CHANGING_METHODS = frozenset(
    {"add", "append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort", "update"}
)
LONGEST_FILE_NAME = 255


class Scan(NamedTuple):
    # Each with the name of the plain top-level function that holds it, or with "".
    imports: tuple[tuple[Import, str], ...] = ()
    names: frozenset[str] = frozenset()
    file_names: frozenset[str] = frozenset()  # every string's last part, which may name a file
    mentioned: frozenset[str] = frozenset()  # dotted names in `labs`, in strings too
    changed_modules: frozenset[str] = frozenset()  # by importing this; `labs` stands for any
    has_objects: bool = False  # and not only plain functions, so that it can keep a register
    loads_unnamed: bool = False  # it may load code that its text does not name
    keeps_state: bool = False  # a call's result may depend on the calls before it


def scan_file(path: str, content: bytes, cache: Cache) -> Scan:
    package = posixpath.dirname(path).replace("/", ".")
    return cache.get(f"scan {path}", digest(content), lambda: scan(content, package))


@lru_cache(maxsize=1024)
def scan(code: str | bytes, package: str = "") -> Scan:
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError):
        return Scan()  # whoever runs the code reports that
    names, strings = set(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            names.add(node.id)
        elif isinstance(node, ast.Attribute):
            names.add(node.attr)
        elif isinstance(node, ast.alias):
            names.add(node.name)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            strings.add(node.value.rpartition("/")[2])
    text = code if isinstance(code, str) else code.decode(errors="replace")
    return Scan(
        imports=tuple(
            (found, _plain_function(statement))
            for statement in tree.body
            for found in imports_in(statement, package)
        ),
        names=frozenset(names),
        file_names=frozenset(normalize("NFC", s) for s in strings if len(s) <= LONGEST_FILE_NAME),
        mentioned=frozenset(COURSE_MODULE.findall(text)),
        changed_modules=frozenset(_changed_modules(tree, package)),
        has_objects=any(map(_makes_object, tree.body)),
        loads_unnamed=bool(LOADS_UNNAMED.search(text)),
        keeps_state=bool(KEEPS_STATE.search(text)) or _changes_own_variable(tree),
    )


def _plain_function(statement: ast.stmt) -> str:
    is_plain = isinstance(statement, ast.FunctionDef) and not statement.decorator_list
    return statement.name if is_plain else ""  # type: ignore[attr-defined]


def _makes_object(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign):
        return _first_name(statement.value) not in ("TypeVar", "ParamSpec")
    is_inert = isinstance(statement, ast.Import | ast.ImportFrom | ast.Expr)
    return not (is_inert or _plain_function(statement))


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
                yield from _run_on_import(child)


def _first_name(node: ast.expr) -> str:
    """`a` of `a.b[0].c()`."""
    while isinstance(node, ast.Call | ast.Attribute | ast.Subscript):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _changes_own_variable(tree: ast.Module) -> bool:
    """Whether a function changes a list or the like that outlives the call."""
    variables = {
        target.id
        for node in tree.body
        if isinstance(node, ast.Assign | ast.AnnAssign)
        # A weak dictionary is a cache, which changes no result.
        and not (node.value and _first_name(node.value).startswith("Weak"))
        for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
        if isinstance(target, ast.Name)
    }
    definitions = (node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef))
    return bool(variables) and any(
        (isinstance(node.ctx, ast.Store | ast.Del) or getattr(node, "attr", "") in CHANGING_METHODS)
        and _first_name(node) in variables
        for definition in definitions
        for node in ast.walk(definition)
        if isinstance(node, ast.Attribute | ast.Subscript)
    )


def _changed_modules(tree: ast.Module, package: str) -> Iterator[str]:
    """A module that does more than define its own names may fill another's list or setting."""
    origins: dict[str, str] = {}
    own: set[str] = set()
    for node in _run_on_import(tree):
        changed: list[ast.expr] = []
        if isinstance(node, ast.Import | ast.ImportFrom):
            found = [*imports_in(node, package)]
            for alias in node.names:
                is_member = isinstance(node, ast.ImportFrom)
                origin = f"{found[0].module}.{alias.name}" if is_member else alias.name
                origins[(alias.asname or alias.name).partition(".")[0]] = origin
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            # A decorator from another module of the course may keep a register.
            used = (origins.get(_first_name(each), "") for each in node.decorator_list)
            yield from (origin for origin in used if origin.startswith("labs."))
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            changed = [each for each in targets if isinstance(each, ast.Attribute | ast.Subscript)]
            if not (node.value and isinstance(node.value, ast.Name | ast.Attribute)):
                own.update(each.id for each in targets if isinstance(each, ast.Name))
        elif isinstance(node, ast.AugAssign):
            changed = [node.target]
        elif isinstance(node, ast.Delete):
            changed = node.targets
        elif isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
            changed = [node.value]
        if any(_first_name(each) not in own for each in changed):
            yield "labs"
