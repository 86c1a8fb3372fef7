"""What the tests share: running the judge and the solutions, and making folders of cases."""

import importlib.util
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from glob import glob
from pathlib import Path
from unittest.mock import patch

import pytest

from judge import cases, cli
from judge.extras import problem_files, running
from judge.terminal import note

ROOT = Path(__file__).resolve().parent.parent
PROBLEMS = ["foraging", "lucky_pick", "princess"]
JUDGE = [sys.executable, "-m", "judge"]


def environment(**variables):
    return {
        **os.environ,
        "PYTHONPATH": str(ROOT),
        **{key: str(variables[key]) for key in variables},
    }


def judge(*args, cwd=ROOT, **options):
    """Run the judge: in this process, which is much quicker, unless an option needs its own."""
    return in_a_process(*args, cwd=cwd, **options) if options else in_this_process(*args, cwd=cwd)


def in_this_process(*args, cwd):
    stdout, stderr = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    note.cache_clear()
    with (
        chdir(cwd),
        patch.object(running, "HERE", Path.cwd()),
        patch.object(cli, "prepare_process"),  # it would take over our signals
        redirect_stdout(stdout),
        redirect_stderr(stderr),
    ):
        status = cli.main(list(map(str, args)))
    texts = [stream.buffer.getvalue().decode() for stream in (stdout, stderr)]
    return subprocess.CompletedProcess(args, status, *texts)


def in_a_process(*args, cwd=ROOT, env=None, prelude="", **options):
    """A prelude is Python that runs in the judge's process first."""
    start = f"{prelude}\nimport runpy; runpy.run_module('judge', run_name='__main__')"
    command = [sys.executable, "-c", start] if prelude else JUDGE
    options |= {"cwd": cwd, "env": env or environment(), "capture_output": True, "text": True}
    return subprocess.run([*command, *map(str, args)], **options)


def in_a_namespace(mount, *args, cwd=ROOT, env=None):
    """Run the judge after a mount that only it sees. The test is skipped where that is not allowed."""
    require("unshare")
    start = ["unshare", "-rm", "sh", "-c"]
    if subprocess.run([*start, mount], capture_output=True).returncode:
        pytest.skip("mount namespaces are not allowed here")
    command = [*start, f'{mount} && "$@"', "sh", *JUDGE, *map(str, args)]
    return subprocess.run(
        command, cwd=cwd, env=env or environment(), capture_output=True, text=True
    )


def require(tool):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")


def pyenv_pythons(versions):
    """Those that match a pattern. Another user's folder may be closed to us, and then has none."""
    root = os.environ.get("PYENV_ROOT", os.path.expanduser("~/.pyenv"))
    found = glob(f"versions/{versions}/bin/python", root_dir=root)
    return [os.path.join(root, python) for python in sorted(found)]


def hint(text, label):
    """The text after the first such label in a piped report."""
    return text.partition(f"    {label}:")[2].splitlines()[0].strip()


def without_commands(message):
    """A failure's message up to the commands to paste, which hold this machine's paths."""
    return message.partition("\nrerun:")[0]


def quoted(path):
    """A path as one word of a shell command."""
    return shlex.quote(str(path))


def shell(command, cwd=ROOT):
    options = {"cwd": cwd, "env": environment(), "capture_output": True, "text": True}
    return subprocess.run(["bash", "-c", command], **options)


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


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
    assert re.search("(?m)^error: ", done.stderr) and ".py, line" not in done.stderr
    return done.stderr


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def executable(path, script):
    """Write a shell script, which starts much sooner than Python."""
    write(path.parent, {path.name: f"#!/bin/sh\n{script}"})
    path.chmod(0o755)
    return path


def threaded_program(code):
    """A Python program that logs half a line, and then runs a line of code in a thread."""
    return f"""import sys, threading
def main(): {code}
print("starting the thread... ", end="", file=sys.stderr)
threading.Thread(target=main).start()"""


# Its thread's traceback is far longer than all that is kept of standard error.
DEEP_CRASH = """import sys, threading
sys.setrecursionlimit(10_000)
threading.stack_size(1 << 26)
def down(depth): return across(depth - 1) if depth else 1 // depth
def across(depth): return down(depth)
threading.Thread(target=down, args=[1000]).start()"""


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
    return problem_files.load_module(cases.load(name), stem)


def sample(name, number, ending="in"):
    return (ROOT / "testcases" / name / "samples" / f"{number}.{ending}").read_text()
