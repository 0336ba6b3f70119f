"""Decides whether a solution can run again and again in one interpreter, without a fork.

It can if all the state that it can reach is either its own, or is checked after each case.
Any doubt means a fork for each case, which is only slower.
"""

import _ast
import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

# Their public members keep no state, but for `random`, which each case seeds anew.
MODULES = """
    __future__ array bisect cmath collections copy dataclasses enum functools heapq
    itertools math operator pprint queue random re string sys time typing
"""
SYS_MEMBERS = """
    stdin stdout stderr argv exit setrecursionlimit getrecursionlimit maxsize
    float_info version_info platform intern
"""
# These reach objects by a computed name or through frames, run late, or tell the process's age.
FORBIDDEN = """
    eval exec compile getattr setattr delattr globals locals vars breakpoint help
    license credits copyright attrgetter methodcaller Formatter get_type_hints register
    update_wrapper gi_frame cr_frame ag_frame tb_frame process_time process_time_ns
    thread_time thread_time_ns tzset __del__
"""
HARMLESS_SPECIALS = "__name__ __init__ __slots__ __post_init__ __lt__ __eq__ __hash__"


def walk(tree: _ast.AST) -> "Iterator[_ast.AST]":
    unvisited: list[object] = [tree]
    while unvisited:
        node = unvisited.pop()
        if isinstance(node, list):
            unvisited += node
        elif isinstance(node, _ast.AST):
            yield node
            unvisited += [getattr(node, field, None) for field in node._fields]


def exposed_state(module: str) -> "set[str]":
    """The names of a module's members through which a case could reach the next."""
    members = vars(__import__(module))
    if module == "sys":
        return set(members) - set(SYS_MEMBERS.split())
    return {
        name
        for name, value in members.items()
        if name[0] == "_" or isinstance(value, (list, dict, set, type(sys)))
    }


class Survey:
    """What a solution's source mentions."""

    def __init__(self, source: bytes) -> None:
        self.modules: set[str] = set()
        self.names: set[str] = set()
        self.members: set[str] = set()
        self.kinds: set[str] = set()
        self.sets_attributes = False
        for node in walk(compile(source, "", "exec", _ast.PyCF_ONLY_AST)):
            self.kinds.add(type(node).__name__)
            if isinstance(node, _ast.Import):
                self.modules.update(alias.name for alias in node.names)
            elif isinstance(node, _ast.ImportFrom):
                self.modules.add(node.module or "")
                self.members.update(alias.name for alias in node.names)
                if node.module == "sys" and node.names[0].name == "*":
                    self.members.update(vars(sys))
            elif isinstance(node, _ast.Attribute):
                self.members.add(node.attr)
                self.sets_attributes |= not isinstance(node.ctx, _ast.Load)
            elif isinstance(node, _ast.Name):
                self.names.add(node.id)
            elif isinstance(node, _ast.FunctionDef) and node.name == "__del__":
                self.names.add(node.name)

    def obstacles(self) -> "Iterator[str]":
        """The names in the source that forbid reuse, the costliest kind first."""
        others = self.modules.difference(MODULES.split())
        # A module that is not loaded yet is imported anew by each case.
        yield from sorted(others, key=lambda name: (name in sys.modules, name))
        mentioned = (self.names | self.members) - set(HARMLESS_SPECIALS.split())
        yield from sorted(name for name in mentioned if name.startswith("__"))
        yield from sorted(mentioned.intersection(FORBIDDEN.split()))
        for module in sorted(self.modules - others):
            exposed = mentioned & self.members & exposed_state(module)
            yield from (f"{module}.{name}" for name in sorted(exposed))
        # PyPy closes a file or a generator at some later time, perhaps during another case.
        if sys.implementation.name != "cpython":
            if "open" in mentioned:
                yield "open"
            if {"Yield", "Try"} <= self.kinds:
                yield "yield"


class Guard:
    """Notices an attribute that a case has set on a library's module, class or function."""

    def __init__(self, survey: Survey) -> None:
        self.watched: list[Mapping[str, object]] = []
        if survey.sets_attributes:
            for module in [builtins, *map(__import__, survey.modules)]:
                for owner in [module, *vars(module).values()]:
                    self.watch(owner)
        self.expected = [dict(attributes) for attributes in self.watched]

    def watch(self, owner: object) -> None:
        heap_type = 1 << 9
        if not isinstance(owner, type):
            self.watched.append(getattr(owner, "__dict__", {}))
            return
        for base in owner.__mro__:
            if base.__flags__ & heap_type:
                self.watched.append(vars(base))

    def all_is_well(self) -> bool:
        try:
            return self.watched == self.expected
        except Exception:  # noqa: BLE001 (the solution's own `__eq__` may have run)
            return False
