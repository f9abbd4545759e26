"""Prints the public API under a source folder as stubs, without importing it."""

import ast
import sys
from pathlib import Path


def is_public(name: str) -> bool:
    return not name.startswith("_") or name.endswith("__")


def name_of(node: ast.stmt) -> str | None:
    if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
        return node.name
    if isinstance(node, ast.AnnAssign):
        return ast.unparse(node.target)
    return ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else None


def stub(node: ast.stmt) -> ast.stmt:
    nothing: list[ast.stmt] = [ast.Expr(ast.Constant(...))]
    if isinstance(node, ast.ClassDef):
        node.body = [stub(item) for item in node.body if is_public(name_of(item) or "_")] or nothing
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        node.body = nothing
    return node


def module_file(base: Path) -> Path:
    return base / "__init__.py" if base.is_dir() else base.with_suffix(".py")


def definitions(file: Path, name: str) -> list[ast.stmt]:
    """Follows relative imports to the place where `name` is defined."""
    body = ast.parse(file.read_text()).body
    for node in body:
        if isinstance(node, ast.ImportFrom) and node.level and node.module:
            for alias in node.names:
                if (alias.asname or alias.name) == name:
                    base = file.parents[node.level - 1].joinpath(*node.module.split("."))
                    return definitions(module_file(base), alias.name)
    return [node for node in body if name_of(node) == name]


def exported(file: Path) -> list[str]:
    for node in definitions(file, "__all__"):
        if isinstance(node, ast.Assign):
            return sorted(ast.literal_eval(node.value))
    names = {name_of(node) or "_" for node in ast.parse(file.read_text()).body}
    return sorted(name for name in names if not name.startswith("_"))


def main(source: Path) -> None:
    for file in sorted(source.rglob("*.py")):
        parts = file.relative_to(source).with_suffix("").parts
        if not all(map(is_public, parts)):
            continue
        print(f"# {'.'.join(parts).removesuffix('.__init__')}\n")
        for name in exported(file):
            stubs = [ast.unparse(stub(node)) for node in definitions(file, name)]
            print("\n".join(stubs or [name]).replace("\n\n", "\n"), end="\n\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
