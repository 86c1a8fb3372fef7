"""Whole processes beside their floors, run in turn in a clean environment: `make bench`."""

import json
import os
import platform
import shlex
import shutil
import statistics
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from judge.pool import Pool, open_pool  # noqa: E402
from judge.program import Program  # noqa: E402
from judge.runner import NO_INPUT, helper_limits  # noqa: E402

TOOLS = ROOT / ".venv-bench"
PYTHON, OJ = str(TOOLS / "clean/bin/python"), str(TOOLS / "peers/bin/oj")
ENVIRONMENT = {"PATH": os.defpath, "LANG": "C.UTF-8", "XDG_CACHE_HOME": str(TOOLS / "cache")}
SPLIT = "import sys\ninput()\nfor row in sys.stdin:\n    list(map(int, row.split('#')))\n"
LOOP = 'for f in "$0"/*.in; do cat <"$f" | cmp - "${f%.in}.out" || exit 1; done'
SUM = """#include <bits/stdc++.h>
using namespace std;
int main() { long long a, b; cin >> a >> b; cout << a + b << endl; }
"""
# Like testlib, <regex> gives the compiler several seconds of work.
CHECKER = """#include <fstream>
#include <regex>
int main(int, char** paths) {
    std::string output, answer;
    std::ifstream(paths[2]) >> output;
    std::ifstream(paths[3]) >> answer;
    return !std::regex_match(output, std::regex(answer));
}
"""


class Job(NamedTuple):
    argv: list[str]
    stdin: Path = NO_INPUT
    status: int = 0
    prepare: Callable[[], object] = lambda: None  # before each run, and not timed


def seconds(job: Job) -> float:
    job.prepare()
    with job.stdin.open() as source, open(os.devnull, "w") as sink:
        streams = enumerate((source, sink, sink))
        actions = [(os.POSIX_SPAWN_DUP2, file.fileno(), number) for number, file in streams]
        start = time.perf_counter()
        pid = os.posix_spawn(job.argv[0], job.argv, ENVIRONMENT, file_actions=actions)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        elapsed = time.perf_counter() - start
    if status != job.status:
        sys.exit(f"{shlex.join(job.argv)} ended with status {status}")
    return elapsed


def peak_mb(pool: Pool, job: Job) -> float:
    """This process is large, and a child's peak starts at its parent's: ask the lean launcher."""
    job.prepare()
    with pool.runner() as runner:
        run = runner.run(Program(job.argv), job.stdin, helper_limits(), runner.output, ROOT)
    return run.memory_mb


def row(
    pool: Pool, title: str, job: Job, floor: Job, required: float | None, rounds: int = 21
) -> None:
    """Print the median ratio of paired runs, after one pair to warm up."""
    pairs = [(seconds(job), seconds(floor)) for _ in range(rounds + 1)][1:]
    ratio = statistics.median(ours / theirs for ours, theirs in pairs)
    ours, theirs = (1000 * statistics.median(times) for times in zip(*pairs))
    target = ""
    if required:
        target = f"{required:g}x MISSED" if ratio > required else f"{required:g}x"
    figures = f"{ratio:6.2f}x {ours:6.0f} /{theirs:5.0f} {peak_mb(pool, job):8.0f}"
    print(f"  {title:<38}{figures}  {target}".rstrip(), flush=True)


def write(pool: Pool, name: str, text: str) -> Path:
    path = pool.scratch.new_folder() / name
    path.write_text(text)
    return path


def solutions(pool: Pool) -> None:
    def job(name: str, stdin: Path) -> Job:
        return Job([PYTHON, str(ROOT / "solutions" / f"{name}.py")], stdin)

    def grid(name: str, rows: list[list[int]]) -> Path:
        return write(
            pool, name, f"{len(rows)}\n" + "".join("#".join(map(str, r)) + "\n" for r in rows)
        )

    empty, split = (
        Job([PYTHON, str(write(pool, "empty.py", ""))]),
        [PYTHON, str(write(pool, "split.py", SPLIT))],
    )
    print("Beside an empty Python script")
    for case in sorted(ROOT.glob("testcases/foraging/hard/*.in")):
        row(pool, f"foraging {case.stem}", job("foraging", case), empty, 3)
    case = ROOT / "testcases/princess/edge/largest-last-cell.in"
    row(pool, "princess N=99", job("princess", case), empty, 1.25, rounds=61)

    print("Beside a script that splits each row and calls int")
    stored, rng = ROOT / "testcases/lucky_pick/generated", Random(1)
    ridge = [[(r % 498) * 999 + rng.randrange(999) for _ in range(499)] for r in range(499)]
    for name, case, required in (
        ("random", stored / "random-499.in", 2),
        ("rising", stored / "rising-499.in", 2),
        ("all equal", stored / "all-equal-499.in", 2.5),
        ("no row can be skipped", grid("ridge", ridge), None),
    ):
        row(pool, f"lucky_pick N=499 {name}", job("lucky_pick", case), Job(split, case), required)

    print("Beside N=499, and within 200 MB of address space")
    large = grid("large", [[rng.randint(1, 10**6) for _ in range(1578)] for _ in range(1578)])
    small = job("lucky_pick", stored / "random-499.in")
    capped = ["/bin/sh", "-c", 'ulimit -v 195312 && exec "$@"', "sh", *small.argv]
    row(pool, "lucky_pick N=1578 random", Job(capped, large), small, 13, rounds=7)


def judge(pool: Pool) -> None:
    def folder(number: int, given: str = "1 2\n", expected: str = "1 2\n") -> str:
        path = pool.scratch.new_folder()
        for n in range(number):
            (path / f"{n}.in").write_text(given)
            (path / f"{n}.out").write_text(expected)
        return str(path)

    def ours(cases: str, jobs: int = 1, status: int = 0) -> Job:
        return Job([PYTHON, "-m", "judge", "run", cases, "-c", "cat", f"-j{jobs}"], status=status)

    def writing(cases: str) -> Job:
        """From inside the folder of cases."""
        start = 'cd "$0" && PYTHONPATH="$1" exec "$2" -m judge run . -c "tee -a log"'
        return Job(["/bin/sh", "-c", start, cases, str(ROOT), PYTHON])

    def loop(cases: str) -> Job:
        return Job(["/bin/sh", "-c", LOOP, cases])

    one, some, many = folder(1), folder(200), folder(2000)
    print("Beside a shell loop of cat piped to cmp")
    row(pool, "judge 200 cases, 1 job", ours(some), loop(some), 2)
    no_lang = [Job(["/usr/bin/env", "-u", "LANG", *job.argv]) for job in (ours(some), loop(some))]
    row(pool, "the same, with no LANG", no_lang[0], no_lang[1], 2)
    text = "123456789\n" * 5_000_000
    floor = loop(folder(1, text, text))
    row(pool, "judge 50 MB, identical", ours(folder(1, text, text)), floor, None, rounds=5)
    for name, expected, status in (
        ("right but for spaces", text.replace("\n", " \n"), 0),
        ("right but for CRLF", text.replace("\n", "\r\n"), 0),
        ("wrong at the end", text[:-2] + "0\n", 1),
    ):
        cases = folder(1, text, expected)
        row(pool, f"judge 50 MB, {name}", ours(cases, 1, status), floor, 25, rounds=5)
    two_answers = folder(1, text, text)
    Path(two_answers, "0.ok").write_text(text.replace("\n", "\r\n"))
    row(pool, "judge 50 MB, with a rival answer", ours(two_answers), floor, None, rounds=5)
    print("Beside 200 cases")
    row(pool, "judge 2,000 cases, 1 job", ours(many), ours(some), 11, rounds=3)
    row(pool, "the same, writing a file among them", writing(many), writing(some), 11, rounds=3)
    print("Beside oj test (online-judge-tools 11.5.1)")
    if not install_peer():
        print("  not measured: it could not be installed")
        return
    oj = [OJ, "test", "-c", "cat", "-d"]
    row(pool, "judge 1 case", ours(one), Job([*oj, one]), 0.33, rounds=11)
    row(pool, "judge 200 cases, 2 jobs", ours(some, 2), Job([*oj, some, "-j2"]), 0.33, rounds=7)


def suite(pool: Pool) -> None:
    pairs = [
        f"{ROOT}/solutions/{case.parent.parent.name}.py\0{case}\0"
        for case in sorted(ROOT.glob("testcases/*/*/*.in"))
    ]
    xargs = [tool("xargs"), "-0", "-n2", f"-P{min(os.cpu_count() or 1, 8)}"]
    bare = Job(
        [*xargs, "sh", "-c", 'exec "$0" "$1" <"$2"', PYTHON], write(pool, "list", "".join(pairs))
    )
    print(f"Beside the {len(pairs)} scripts run bare through xargs")
    row(pool, "make judge", Job([tool("make"), "judge", f"PYTHON={PYTHON}"]), bare, 1.5, rounds=7)


def builds(pool: Pool) -> None:
    cases = write(pool, "1.in", "1 2\n").parent
    (cases / "1.ans").write_text("3\n")
    source, checker = write(pool, "sum.cpp", SUM), write(pool, "checker.cpp", CHECKER)
    compiler = Job([tool("g++"), "-O2", "-std=gnu++20", "-o", f"{source}.bin", str(source)])
    run = [PYTHON, "-m", "judge", "run", str(cases)]
    judged = Job([*run, "-s", str(source)])
    checked = Job([*run, "-c", "echo 3", "--checker", str(checker)])

    def forget() -> None:
        shutil.rmtree(TOOLS / "cache/gridjudge", ignore_errors=True)

    def edit() -> None:
        source.write_text(SUM + f"long edited = {time.time_ns()};\n")

    print("Beside g++ on the same file")
    row(pool, "C++, first run", judged._replace(prepare=forget), compiler, None, rounds=5)
    row(pool, "C++, unchanged", judged, compiler, 0.2, rounds=5)
    row(pool, "C++, after an edit", judged._replace(prepare=edit), compiler, 0.5, rounds=5)
    print("Beside the first run with it")
    row(pool, "C++ checker, unchanged", checked, checked._replace(prepare=forget), 0.2, rounds=3)
    forget()


def tool(name: str) -> str:
    return shutil.which(name) or sys.exit(f"the benchmark needs {name}")


def install_peer() -> bool:
    """Install oj apart from the project, with a cache that stops it looking for updates."""
    cache = TOOLS / "cache/online-judge-tools/pypi.json"
    cache.parent.mkdir(parents=True, exist_ok=True)
    names = "online-judge-tools", "online-judge-api-client"
    cache.write_text(json.dumps({name: {"time": 9999999999, "version": "0.0.0"} for name in names}))
    if not os.path.exists(OJ):
        venv.create(TOOLS / "peers", with_pip=True, symlinks=True)
        pip = [str(TOOLS / "peers/bin/pip"), "install", "-q"]
        subprocess.run([*pip, "online-judge-tools==11.5.1", "setuptools<80"])
    return os.path.exists(OJ)


@contextmanager
def one_core() -> Iterator[None]:
    """Processes started in turn land on alternate cores, which may not be equally fast."""
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    if cores:
        os.sched_setaffinity(0, {min(cores)})
    yield
    if cores:
        os.sched_setaffinity(0, cores)


def main() -> None:
    os.chdir(ROOT)
    venv.create(TOOLS / "clean", clear=True, symlinks=True)
    for key in [key for key in os.environ if key.startswith("PYTHON")]:
        del os.environ[key]
    os.environ.update(ENVIRONMENT)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"{'':<42}ratio   milliseconds  peak MB  required")
    with open_pool(1) as pool:
        with one_core():
            solutions(pool)
        judge(pool)
        suite(pool)
        builds(pool)


if __name__ == "__main__":
    main()
