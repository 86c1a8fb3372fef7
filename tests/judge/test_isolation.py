"""Nothing that a program writes changes a verdict, or costs the user a case file."""

import json
import os
import resource

import pytest
from support import contents, judge, refusal, results, verdicts, write

ADDS = "print(sum(map(int, open('add.in').read().split())), file=open('add.out', 'w'))"


@pytest.fixture
def four(tmp_path):
    return write(
        tmp_path / "four", {f"{n}.{end}": f"{n}\n" for n in range(4) for end in ("in", "ans")}
    )


def test_a_program_that_expects_files(tmp_path):
    folder = write(tmp_path, {"add.in": "1 2\n", "add.out": "3\n", "a.py": ADDS})
    before = contents(folder)
    (case,) = results(".", "-c", ": > add.out", cwd=folder)
    assert case["verdict"] == "WA" and "--files add.in add.out" in case["message"]
    assert verdicts(".", "-s", "a.py", "--files", "add.in", "add.out", cwd=folder) == ["AC"]
    (case,) = results(".", "-c", "echo 3", "--files", "add.in", "add.out", cwd=folder)
    assert case["message"].startswith("the program did not write add.out")
    assert verdicts(".", "-c", "tr -c 1 3 | cut -c2 > o", "--files", "i", "o", cwd=folder) == ["WA"]
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("output.txt", "--files input.txt output.txt"),
        ("result", "--files IN result"),
        ("my sum.out", "--files 'my sum.in' 'my sum.out'"),
    ],
)
def test_the_advice_about_files_can_be_pasted(four, written, advice):
    (case,) = results(".", "--case", "1", "-c", f"echo 1 > '{written}'", cwd=four)
    assert advice in case["message"]


def test_a_companion_file_names_the_files(program):
    streams = {key: {"type": "file", "fileName": f"add.{key[:-3]}"} for key in ("input", "output")}
    tests = [{"input": f"{n} 2", "output": str(n + 2)} for n in range(3)]
    saved = program(json.dumps(streams | {"tests": tests}), "p.json")
    verdicts(saved, "-c", f": > {saved}")
    assert verdicts(saved, "-s", program(ADDS)) == ["AC"] * 3


@pytest.mark.parametrize("scratch", ["new", "old", "sub/old", "$TMPDIR/new", "../new"])
def test_each_run_has_its_own_scratch_files(four, scratch):
    before = contents(write(four, {"old": "", "sub/old": ""}).parent)
    command = f"cat >> {scratch}; sleep 0.05; cat {scratch}"
    assert verdicts(".", "-c", command, "-j", 2, cwd=four) == ["AC"] * 4
    assert contents(four.parent) == before


def test_files_that_are_not_kept_get_a_note(sums):
    assert "not kept: log" in judge("run", ".", "-c", "echo 42 | tee log", cwd=sums).stderr


def test_relative_paths_still_lead_to_the_users_files(sums, tmp_path):
    files = {f"work/many/{n}": "" for n in range(40)} | {"work/many/a": "4", "up": "2"}
    write(tmp_path, files | {"work/show": "#!/bin/sh\ncat many/a ../up"})
    (tmp_path / "work/show").chmod(0o755)
    for command in "./show", "sh show", "cat ../sums/1.ans":
        assert verdicts("../sums", "-c", command, cwd=tmp_path / "work") == ["AC"]


def test_standard_output_cannot_be_rewound(sums):
    assert verdicts(sums, "-c", "echo wrong; echo 42 > /dev/stdout") == ["WA"]
    assert verdicts(sums, "-c", "printf 4 > /dev/stdout; echo 2 > /dev/stdout") == ["AC"]


def test_case_files_are_put_back_and_verdicts_rest_on_the_originals(four):
    before = contents(four)
    command = f"cat; : > /dev/stdin; : > {four}/1.ans; rm -f {four}/2.in; echo x > {four}/3.ans"
    done = judge("run", four, "-c", command, "-j", 1)
    assert done.returncode == 0 and done.stderr.count("was put back") == 3
    assert contents(four) == before | {"3.ans.changed-1": b"x\n"}
    assert verdicts(four, "--case", "0", "-c", f": > {four}/0.ans; : > {four}/1.in") == ["WA"]
    assert contents(four) == before | {"3.ans.changed-1": b"x\n"}


def test_a_checker_gets_the_input_as_it_was(sums, program):
    checker = program("import sys; sys.exit(open(sys.argv[1]).read() != '40 2\\n')")
    assert verdicts(sums, "-c", "echo x > /dev/stdin", "--checker", checker) == ["AC"]


def test_a_full_disk_is_not_the_programs_fault(sums):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    command = "echo 42; yes '' | head -c 90000"
    assert verdicts(sums, "-c", command) == ["AC"]
    assert "the disk that holds" in refusal("run", sums, "-c", command, preexec_fn=fill)


def test_a_users_modules_do_not_run_inside_the_judge(sums):
    names = ("heapq", "queue", "random", "argparse", "json", "select", "tomllib", "typing")
    write(sums, {f"{name}.py": "raise SystemExit('mine')" for name in names})
    write(sums, {"2.in": "", "2.ans": "42", "problem.toml": ""})
    assert verdicts(".", "-c", "echo 42", "-j", 2, cwd=sums) == ["AC", "AC"]


def test_closed_streams_give_a_quiet_end(sums):
    done = judge("run", sums, "-c", "echo 41", preexec_fn=lambda: (os.close(0), os.close(1)))
    assert (done.returncode, done.stderr) == (1, "")
