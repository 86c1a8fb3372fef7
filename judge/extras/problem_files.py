"""What a problem may have beside its cases: programs, and Python files that the judge imports."""

import sys
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path
from random import Random
from threading import Lock
from traceback import extract_tb
from types import ModuleType
from typing import Any
from warnings import catch_warnings

from ..problem import Case, Fault, Problem

IMPORTING = Lock()  # sys.path and the warning filters are shared between threads
IMPORTED_FOLDERS: set[Path] = set()  # so that an error there is not taken for the judge's own

# The functions that a problem's files offer. docs/adding-a-problem.md says what each must do.
Validate = Callable[[str], object]
Draw = Callable[[str, str, str], str]  # and crop: from the input, the output and the answer
Reformat = Callable[[str], str]
Generate = Callable[[Random, float], str]
NamedInputs = Callable[[], Iterable[tuple[str, str]]]
Shrink = Callable[[str], Iterable[str]]
Size = Callable[[str], Any]  # anything that can be ordered
Starts = Callable[[Random], Iterable[str]]
Play = Callable[[str, Callable[[str], str | None]], tuple[str, str]]
# How a message names each of those that a command needs.
USAGE = {
    "validate": "validate(case), which rejects by raising ValueError or returning False",
    "draw": "draw(case, output, answer)",
    "crop": "crop(case, output, answer)",
    "reformat": "reformat(text)",
    "generate": "generate(rng, scale)",
    "cases": "cases()",
    "starts": "starts(rng)",
    "play": "play(case, ask)",
}
HOW_TO_DEFINE = """\
Define it with def, or import it by name. The file is then run by its import,
so first move a script's own code under if __name__ == "__main__"."""


def find_file(problem: Problem, stem: str) -> Path | None:
    home = problem.home
    if home is None or not (home / "problem.toml").exists():
        return None
    return file_in(home, stem)


def file_in(folder: Path, stem: str) -> Path | None:
    """The file of this name, in Python if there is one, else in whatever language."""
    for file in folder / f"{stem}.py", *sorted(folder.glob(f"{stem}.*")), folder / stem:
        if file.is_file() and file.suffix not in (".in", ".ans", ".out"):
            return file
    return None


def need_file(problem: Problem, stem: str, flag: str = "") -> Path:
    """The flag, if the command has one, is the other way to give this file."""
    if file := find_file(problem, stem):
        return file
    message = f"{problem.name} has no {stem} file"
    if flag:
        message += f"; give one with {flag} FILE"
    unused = file_in(problem.root, stem)
    if unused and not (problem.root / "problem.toml").exists():
        message += f"\n{unused.name} is used only beside a problem.toml, which may be empty."
    raise problem.lacks(message)


def need_module(problem: Problem, stem: str, flag: str = "") -> Path:
    """As need_file, for a file that the judge imports."""
    file = need_file(problem, stem, flag)
    if file.suffix == ".py":
        return file
    advice = f"rename it, such as to my_{file.name}, and the judge will leave it alone"
    if file.stem == "generator":
        advice += "\n`stress` takes a generator in any language with --generator FILE."
    raise Fault(f"{file} cannot be imported as Python; {advice}")


def has_module(problem: Problem, stem: str) -> bool:
    file = find_file(problem, stem)
    return file is not None and file.suffix == ".py"


def load_module(problem: Problem, stem: str) -> ModuleType:
    """Import one of a problem's Python files. It may import its neighbours, and the solution."""
    file = need_file(problem, stem)
    home = file.parent
    solutions = (problem.solution or file).parent
    IMPORTED_FOLDERS.update((home, solutions))
    with IMPORTING:
        usual_path = sys.path
        usual_modules = set(sys.modules)
        usual_bytecode = sys.dont_write_bytecode
        sys.path = [str(home), *usual_path, str(solutions)]
        sys.dont_write_bytecode = True  # the folder is the user's
        try:
            return import_module(stem)
        except (ImportError, SyntaxError) as error:
            raise cannot_import(file, error) from None
        finally:
            sys.path = usual_path
            sys.dont_write_bytecode = usual_bytecode
            # The next problem has files of the same names.
            for name in set(sys.modules) - usual_modules:
                if (home / f"{name}.py").exists() or (solutions / f"{name}.py").exists():
                    del sys.modules[name]


def module_with(problem: Problem, stem: str, name: str) -> ModuleType:
    """Importing a script runs it, so a file that cannot have this function is not imported."""
    file = need_module(problem, stem)
    if not may_bind(file, name):
        raise Fault(f"{no_function_message(str(file), name)}\n{HOW_TO_DEFINE}")
    return load_module(problem, stem)


def may_bind(file: Path, name: str) -> bool:
    """Does the file bind the name at its top level, or import * from the user's own code?

    A script may have a generate of its own, such as generate(n), which does not count.
    """
    code = file.read_bytes()  # Python's parser decodes it as an import does
    try:
        with IMPORTING, catch_warnings(action="ignore"):  # the import itself gives any warning
            if name == "generate" and has_unfit_generate(code):
                return False
            if binds_at_top_level(code, file.name, name):
                return True
            return not all(is_library(module, file.parent) for module in star_imports(code))
    except (SyntaxError, ValueError) as error:
        raise cannot_import(file, error) from None


def binds_at_top_level(code: bytes, file_name: str, name: str) -> bool:
    from symtable import symtable  # most calls import no file

    table = symtable(code, file_name, "exec")  # type: ignore[arg-type]  # it takes bytes too
    if name not in table.get_identifiers():
        return False
    symbol = table.lookup(name)
    if name == "cases":  # many a script has such a variable, so it needs a def, class or import
        return symbol.is_namespace() or symbol.is_imported()
    return symbol.is_local()


def has_unfit_generate(code: bytes) -> bool:
    """Is its last top-level def generate unable to take two arguments?"""
    import ast  # slow to load

    functions = [node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)]
    definitions = [function for function in functions if function.name == "generate"]
    if not definitions:
        return False
    last = definitions[-1]
    if last.decorator_list:  # a decorator may change the parameters
        return False
    parameters = last.args
    positional = len(parameters.posonlyargs) + len(parameters.args)
    takes_too_few = positional < 2 and parameters.vararg is None
    needs_too_many = positional - len(parameters.defaults) > 2
    needs_a_keyword = None in parameters.kw_defaults  # None stands for no default
    return takes_too_few or needs_too_many or needs_a_keyword


def star_imports(code: bytes) -> list[str]:
    """The top-level module of each `import *`."""
    import ast  # slow to load

    imports = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.ImportFrom)]
    return [(node.module or "").partition(".")[0] for node in imports if node.names[0].name == "*"]


def is_library(module: str, home: Path) -> bool:
    """Is it Python's own or installed? Unlike find_spec, PathFinder ignores earlier imports."""
    is_a_neighbour = (home / f"{module}.py").exists() or any((home / module).glob("*.py"))
    if is_a_neighbour:
        return False
    return module in sys.stdlib_module_names or PathFinder.find_spec(module) is not None


def cannot_import(file: Path, error: Exception) -> Fault:
    return Fault(f"{file} cannot be imported as Python: {error}")


def no_function_message(file_name: str, name: str) -> str:
    return f"{file_name} has no function {USAGE[name]}"


def function_in(module: ModuleType, name: str) -> Callable[..., Any]:
    function: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(function):
        raise Fault(no_function_message(str(module.__file__), name))

    def call(*arguments: object) -> Any:
        try:
            return function(*arguments)
        except TypeError as error:
            # No line of its own is named if its parameters do not fit, or it comes from elsewhere.
            fault = fault_in_module(error) or Fault(f"{module.__file__}: {error!r}")
            raise fault from None

    return call


def load_function(problem: Problem, stem: str, name: str) -> Callable[..., Any]:
    return function_in(module_with(problem, stem, name), name)


def fault_in_module(error: BaseException) -> Fault | None:
    """The error as a fault of a problem's own Python file, if it passed through one."""
    for frame in reversed(extract_tb(error.__traceback__)):
        if Path(frame.filename).parent in IMPORTED_FOLDERS:
            return Fault(f"{frame.filename}, line {frame.lineno}: {error!r}")
    return None


class Validator:
    """A problem's validator.py. Where there is none, every input is legal."""

    def __init__(self, problem: Problem) -> None:
        self.validate: Validate | None = None
        if has_module(problem, "validator"):
            self.validate = load_function(problem, "validator", "validate")

    def why_illegal(self, text: str) -> str:
        try:
            if self.validate and self.validate(text) is False:
                return "validate returned False"
        except ValueError as error:
            return str(error) or "not legal"
        except AssertionError as error:
            place = extract_tb(error.__traceback__)[-1]
            name = Path(place.filename).name
            return str(error) or f"the assert in line {place.lineno} of {name} fails"
        return ""


def is_assumed(problem: Problem, case: Case, pattern: str) -> bool:
    """Does a pattern of [assumptions] match? It starts at the problem's folder, not the target."""
    path = case.input.resolve().with_suffix("")
    homes = {problem.home, *(file.parent for file in problem.origins)}
    names = [str(path.relative_to(folder)) for folder in path.parents if folder in homes]
    return any(fnmatchcase(name, pattern) for name in names)


def assumption_of(problem: Problem, case: Case) -> str:
    """What a case takes for granted beyond the statement, or nothing."""
    assumptions = problem.practice.assumptions.items()
    texts = {text for pattern, text in assumptions if is_assumed(problem, case, pattern)}
    return "; ".join(sorted(texts))
