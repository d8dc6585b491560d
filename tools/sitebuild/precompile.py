"""Compiles modules and lists their imports. Runs inside Pyodide, whose bytecode is its own."""

import ast
import importlib.util
import json
import marshal
import zipfile
from collections.abc import Iterator
from pathlib import Path

UNCHECKED = (1).to_bytes(4, "little")  # PEP 552: keyed by hash, never compared with the source
DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
NEVER_TRUE = ("__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING", "False")


def imports(node: ast.AST, package: str, lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that might be an imported module, and whether a function imports it."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{base}.{alias.name}", lazy) for alias in node.names)
    elif not isinstance(node, ast.expr):
        lazy = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE:
            children = list(node.orelse)
        for child in children:
            yield from imports(child, package, lazy)


def drop_docstrings(tree: ast.AST) -> None:
    """Python's own way to do this would drop the assertions too."""
    for node in ast.walk(tree):
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]


def precompile(folder: str, optimize: int, started: str) -> None:
    """Turns the folder's source.zip into bytecode.zip and imports.json."""
    graph = {}
    with (
        zipfile.ZipFile(Path(folder, "source.zip")) as sources,
        zipfile.ZipFile(Path(folder, "bytecode.zip"), "w") as compiled,
    ):
        for name in sources.namelist():
            source = sources.read(name)
            tree = ast.parse(source, name)
            drop_docstrings(tree)
            code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
            header = importlib.util.MAGIC_NUMBER + UNCHECKED + importlib.util.source_hash(source)
            compiled.writestr(name, header + marshal.dumps(code))
            graph[name] = sorted(set(imports(tree, ".".join(name.split("/")[:-1]))))
    report = {"imports": graph, "started": started.split()}
    Path(folder, "imports.json").write_text(json.dumps(report))
