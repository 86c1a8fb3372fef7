"""What the tests share: running the judge and the solutions, and making folders of cases."""

import importlib.util
import json
import subprocess
import sys
from pathlib import Path

from judge import problems

ROOT = Path(__file__).resolve().parent.parent
PROBLEMS = ["foraging", "lucky_pick", "princess"]
JUDGE = [sys.executable, "-m", "judge"]


def judge(*args, **options):
    command = [*JUDGE, *map(str, args)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, **options)


def results(*args, **options):
    """The cases of `run --json`, having checked that the exit status agrees with them."""
    done = judge("run", *args, "--json", **options)
    cases = json.loads(done.stdout)["cases"]
    assert cases, done.stderr
    assert done.returncode == max({"AC": 0, "JE": 2}.get(case["verdict"], 1) for case in cases)
    return cases


def verdicts(*args, **options):
    return [case["verdict"] for case in results(*args, **options)]


def refusal(*args, **options):
    """The message of a call that must end with status 2."""
    done = judge(*args, **options)
    assert done.returncode == 2, done.stdout + done.stderr
    assert done.stderr.startswith("error: ")
    return done.stderr


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def script(name):
    return ROOT / "solutions" / f"{name}.py"


def solution(name):
    spec = importlib.util.spec_from_file_location(name, script(name))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def solve(name, data, python=sys.executable, path=None):
    data = data if isinstance(data, bytes) else data.encode()
    return subprocess.run([python, path or script(name)], input=data, capture_output=True)


def hook(name, stem):
    return problems.hook(problems.load(name, Path)[0], stem)


def sample(name, number, ending="in"):
    return (ROOT / "testcases" / name / "samples" / f"{number}.{ending}").read_text()
