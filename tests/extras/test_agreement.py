"""One program gets one verdict, by every command and wherever its problem lies."""

import re
import shutil

import pytest
from support import ROOT, environment, judge, write

ADDS = "print(sum(map(int, input().split())))\n"
# Each of these programs needs exit(), or an installed package.
PROBLEM = {
    "problem.toml": "solution = 'a.py'\nchecker = 'check.py'",
    "check.py": "import sys; exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())",
    "reference.py": f"{ADDS}exit()",
    "make.py": "import yaml; print(1, 2)",
    "1.in": "1 2\n",
    "1.out": "3\n",
}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the judge, whose testcases/ may be filled."""
    root = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "judge", root / "judge")
    (root / "testcases").mkdir()
    return root


@pytest.mark.parametrize("place", ["testcases", "elsewhere"])
@pytest.mark.parametrize(
    ("name", "code", "verdict"),
    [
        ("exits", f"import yaml\n{ADDS}exit()", "AC"),
        ("wide", ADDS.encode("utf-16"), "AC"),
        ("wrong", "print(4); quit()", "WA"),
        ("crashes", f"{ADDS}exit(3)", "RE"),
    ],
    ids=["exits", "wide", "wrong", "crashes"],
)
def test_every_command_gives_the_same_verdict(checkout, tmp_path, place, name, code, verdict):
    folder = write(checkout / place / name, PROBLEM | {"a.py": code})
    target = name if place == "testcases" else folder

    def report(*args):
        return judge(*args, cwd=tmp_path, env=environment(PYTHONPATH=checkout))

    for source in [], ["-s", folder / "a.py"]:
        assert f"\n{verdict:3} {name}/1 " in report("run", target, *source).stdout
    done = report("verify", target)
    assert re.findall(r"expected AC, got (\w+)", done.stdout) == [verdict] * (verdict != "AC")
    assert done.returncode == (0 if verdict == "AC" else 2)
    done = report("stress", target, "--generator", folder / "make.py", "--runs", 1)
    assert re.findall(r"(?m)^(\w+) +\S+/counterexample", done.stdout) == [verdict] * (
        verdict != "AC"
    )
    assert done.returncode == (0 if verdict == "AC" else 1)


def test_a_problem_that_is_linked_into_testcases_keeps_its_answers(checkout, tmp_path):
    write(tmp_path, PROBLEM | {"a.py": f"open('1.out', 'w')\n{ADDS}"})
    (checkout / "testcases/linked").symlink_to(tmp_path)
    done = judge("run", "linked", cwd=tmp_path, env=environment(PYTHONPATH=checkout))
    assert done.returncode == 0 and (tmp_path / "1.out").read_text() == "3\n"
