"""Reports a solution's syntax errors, or else writes what its source shows to a file (see python.rs).

Run without site-packages, so that only the standard library can be found.
"""

import ast
import sys
from importlib.util import find_spec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

SET_TYPES = {"set", "frozenset"}
ORDERLESS_FUNCTIONS = {"len", "bool", "sorted", "min", "max"}
ORDERLESS_METHODS = {"add", "remove", "discard", "clear", "update", "issubset"}


def is_name(node: ast.AST, names: "set[str]") -> bool:
    return isinstance(node, ast.Name) and node.id in names


class SetSurvey:
    """Whether the order of a set could reach the output. Any doubt means that it could."""

    def __init__(self, nodes: "list[ast.AST]") -> None:
        self.nodes = nodes
        self.parents = {
            child: node for node in nodes for child in ast.iter_child_nodes(node)
        }

    def exposes_order(self) -> bool:
        return not all(
            self.hides_order(node) or self.is_kept_hidden(node) for node in self.sets()
        )

    def sets(self) -> "Iterator[ast.AST]":
        for node, parent in self.parents.items():
            if isinstance(node, (ast.Set, ast.SetComp)):
                yield node
            elif is_name(node, SET_TYPES):
                called = isinstance(parent, ast.Call) and parent.func is node
                yield parent if called else node
            elif (
                # `a.keys() & b` is a set too.
                isinstance(node, ast.Attribute)
                and node.attr in ("keys", "items")
                and isinstance(self.parents.get(parent), (ast.BinOp, ast.AugAssign))
            ):
                yield parent

    def hides_order(self, value: ast.AST) -> bool:
        use = self.parents[value]
        if isinstance(use, ast.Call):
            # With a `key`, ties are broken by the order.
            return is_name(use.func, ORDERLESS_FUNCTIONS) and not use.keywords
        if isinstance(use, ast.Attribute):
            return use.attr in ORDERLESS_METHODS
        return isinstance(use, (ast.Compare, ast.If, ast.While, ast.UnaryOp))

    def is_kept_hidden(self, value: ast.AST) -> bool:
        """Whether it goes into variables whose every use hides the order."""
        use = self.parents[value]
        if not isinstance(use, ast.Assign):
            return False
        names = [target.id for target in use.targets if isinstance(target, ast.Name)]
        return len(names) == len(use.targets) and all(
            self.hides_order(node)
            for node in self.nodes
            if isinstance(getattr(node, "ctx", None), ast.Load)
            and getattr(node, "id", getattr(node, "attr", None)) in names
        )


def depends_on_hashes(tree: ast.Module) -> bool:
    nodes = list(ast.walk(tree))
    if any(is_name(node, {"hash"}) for node in nodes):
        return True
    # PyPy's sets keep the order of insertion.
    return sys.implementation.name != "pypy" and SetSurvey(nodes).exposes_order()


def needed_modules(tree: ast.Module) -> "Iterator[str]":
    """An import under `try` or `if` may be meant for the author's machine only."""
    unvisited: list[ast.AST] = [tree]
    for node in unvisited:
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.split(".")[0]
        elif not isinstance(node, (ast.Try, ast.If)):
            unvisited += ast.iter_child_nodes(node)


def survey(source: bytes) -> "Iterator[str]":
    try:
        tree = ast.parse(source)
    except (RecursionError, MemoryError):
        yield "hashes"
        return
    if depends_on_hashes(tree):
        yield "hashes"
    for module in sorted(set(needed_modules(tree))):
        if module not in sys.modules and find_spec(module) is None:
            yield f"foreign {module}"


def main(path: str, survey_path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    try:
        compile(source, path, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    with open(survey_path, "w", encoding="utf-8") as findings:
        findings.writelines(f"{finding}\n" for finding in survey(source))


main(*sys.argv[1:])
