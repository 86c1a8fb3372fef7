"""The files directly in judge/ are whole without extras/, and imports point one way."""

import ast
import json
import os
import shlex
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest
from support import ROOT, environment, judge, quoted, write, zipped


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """A checkout whose judge/extras/ has been deleted."""
    root = tmp_path_factory.mktemp("bare")
    shutil.copytree(ROOT / "judge", root / "judge", ignore=shutil.ignore_patterns("extras"))
    for name in "solutions", "testcases":
        shutil.copytree(ROOT / name, root / name)
    shutil.copy(ROOT / "Makefile", root)
    return root


def bare_judge(bare, *args):
    return judge(*args, cwd=bare, env=environment(PYTHONPATH=bare))


def test_make_judge_passes(bare):
    command = ["make", "judge", f"PYTHON={quoted(sys.executable)}"]
    done = subprocess.run(command, cwd=bare, env=environment(PYTHONPATH=bare), capture_output=True)
    assert done.returncode == 0 and b"\n151 of 151 cases passed" in done.stdout


def test_a_wrong_attempt_gets_its_verdict_and_its_texts(bare, sums, program):
    done = bare_judge(bare, "run", sums, "-s", program("print(41)"))
    assert done.returncode == 1 and "WA  sums/1 " in done.stdout
    assert "    input     40 2\n    expected  42\n    got       41\n" in done.stdout


def test_commands_executables_checkers_and_json(bare, sums, program):
    right = program("#!/bin/sh\necho 42", "right")
    right.chmod(0o755)
    for flags, verdict in (
        (["-s", right], "AC"),
        (["-c", "echo 42.0", "--tolerance", 0.1], "AC"),
        (["-c", "echo 42", "--checker", program("exit(1)")], "WA"),
        (["-s", program("(", "broken.py")], "CE"),
    ):
        (case,) = json.loads(bare_judge(bare, "run", sums, *flags, "--json").stdout)["cases"]
        assert case["verdict"] == verdict


@pytest.mark.parametrize(
    "call",
    [
        "show foraging",
        "verify",
        "stress princess",
        "run princess --watch",
        "run princess --debug",
        "run princess --files a b",
        "run princess --junit {}/report.xml",
        "run princess -s {}/a.cpp",
        "run {}/a.zip -c cat",
        "run {}/package -c cat",
    ],
)
def test_asking_for_an_extra_gives_one_line(bare, tmp_path, call):
    files = {"data/secret/1.in": "", "data/secret/1.ans": ""}
    write(tmp_path / "package", files)
    zipped(write(tmp_path, {"a.cpp": ""}) / "a.zip", files)
    done = bare_judge(bare, *shlex.split(call.format(quoted(tmp_path))))
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and "judge/extras/" in line


def test_a_passing_run_of_the_suite_reads_nothing_of_the_extras():
    log = "import sys; sys.addaudithook(lambda event, args: event == 'open' and print(args[0], file=sys.stderr))"
    done = judge("run", "--case", "samples/*", prelude=log)
    opened = [path for path in done.stderr.splitlines() if path.startswith(f"{ROOT}/judge/")]
    extras = [path for path in opened if path.startswith(f"{ROOT}/judge/extras/")]
    assert done.returncode == 0 and opened and not extras


def imports():
    """For each module of the judge, those that it imports, anywhere in its text."""
    files = {
        str(path.relative_to(ROOT).with_suffix("")).replace(os.sep, "."): path
        for path in (ROOT / "judge").rglob("*.py")
    }
    graph = {}
    files = {name.removesuffix(".__init__"): path for name, path in files.items()}
    for name, path in files.items():
        package = name if path.stem == "__init__" else name.rpartition(".")[0]
        graph[name] = set()
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), package)
                for alias in node.names:
                    whole = f"{base}.{alias.name}"
                    graph[name] |= {whole if whole in files else base} & set(files)
    return graph


def test_imports_point_one_way():
    graph = imports()
    TopologicalSorter(graph).prepare()  # a circle raises
    doors = {
        (name, imported)
        for name in graph
        for imported in graph[name]
        if not name.startswith("judge.extras") and imported.startswith("judge.extras.")
    }
    assert doors == {("judge.cli", "judge.extras.hooks"), ("judge.cli", "judge.extras.commands")}
