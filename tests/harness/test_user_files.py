"""Programs run as by hand, and the user's files stay as the user, or the program, left them."""

import json
import os
import resource
import shlex
import shutil
import subprocess

import pytest
from support import (
    JUDGE,
    ROOT,
    contents,
    environment,
    in_a_namespace,
    in_a_process,
    judge,
    quoted,
    refusal,
    require,
    results,
    shell,
    verdicts,
    write,
    zipped,
)

ADDS = "print(sum(map(int, open('add.in').read().split())), file=open('add.out', 'w'))"


@pytest.fixture
def four(tmp_path):
    return write(
        tmp_path / "four", {f"{n}.{end}": f"{n}\n" for n in range(4) for end in ("in", "ans")}
    )


@pytest.fixture
def work(tmp_path):
    """A current folder that holds no cases."""
    return write(tmp_path / "work", {"logs/old": "", "old": ""})


@pytest.mark.parametrize(
    ("change", "name", "after"),
    [
        ("echo 7 > {}/2.ans", "2.ans", {"2.ans": b"7\n"}),
        ("echo 7 >> {}/0.in", "0.in", {"0.in": b"0\n7\n"}),
        (": > /dev/stdin", "0.in", {"0.in": b""}),
        ("mv {0}/3.in {0}/4.in", "3.in", {"3.in": None, "4.in": b"3\n"}),
        ("ln -sf 1.ans {}/2.ans", "2.ans", {"2.ans": b"1\n"}),
    ],
    ids=["corrected", "still being written", "emptied", "renamed", "replaced by a link"],
)
def test_a_case_that_changes_gets_no_verdict_and_is_not_put_back(four, work, change, name, after):
    expected = {file: data for file, data in (contents(four) | after).items() if data is not None}
    command = f"cat; [ -e once ] || {change.format(quoted(four))}; : > once"
    message = refusal("run", four, "-c", command, "-j", 1, cwd=work)
    assert f"{name} changed during the run" in message and contents(four) == expected


def test_a_source_that_is_saved_during_the_run_gets_no_verdict(four, program):
    source = program("open(__file__, 'a').write('\\n'); print(input())")
    done = judge("run", four, "-s", source, "--json")
    report = json.loads(done.stdout)
    assert done.returncode == 2 and report["cases"] == []
    assert "attempt.py changed during the run" in report["error"]


def test_a_program_runs_in_the_real_folder_and_its_files_stay(four, work):
    command = "find . -type f -name old | grep -q logs && tee -a logs/log new"
    assert verdicts(four, "-c", command, cwd=work) == ["AC"] * 4
    assert (work / "logs/log").read_text() == (work / "new").read_text() == "0\n1\n2\n3\n"


@pytest.mark.parametrize("scratch", ["new", "old"])
@pytest.mark.parametrize("start", ["", "[ $n = 0 ] && echo 0 && exit;"], ids=["at once", "later"])
def test_a_program_that_writes_here_gets_the_verdicts_of_one_job(four, work, scratch, start):
    command = f"read n; {start} echo $n > {scratch}; sleep 0.1; cat {scratch}"
    done = judge("run", four, "-c", command, "-j", 3, cwd=work)
    assert "4 of 4 cases passed" in done.stdout and "one at a time" in done.stderr


def test_cases_run_together_after_the_first(four, work, tmp_path):
    """Each of the later three waits for the other two."""
    marks = write(tmp_path / "marks", {"0": ""})
    waits = f"until [ $n = 0 ] || [ $(ls {quoted(marks)} | wc -l) = 4 ] || [ $((i += 1)) = 99 ]"
    command = (
        f"read n; : > {quoted(marks)}/$n; {waits}; do sleep 0.02; done; [ 0$i != 099 ] && echo $n"
    )
    assert verdicts(four, "-c", command, "-j", 3, cwd=work) == ["AC"] * 4


def test_make_builds_once(four, work):
    require("make")
    write(
        work,
        {"Makefile": "run: a\n\t@sh a\na:\n\t@echo built >> logs/log; sleep 0.2; echo cat > a"},
    )
    assert verdicts(four, "-c", "make -s run", "-j", 3, cwd=work) == ["AC"] * 4
    assert (work / "logs/log").read_text() == "built\n"


def test_cargo_sees_a_fix(sums, work):
    require("cargo")
    manifest = '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"'
    write(work, {"Cargo.toml": manifest, "src/main.rs": 'fn main() { print!("41") }'})
    subprocess.run(["cargo", "build", "-q", "--offline"], cwd=work, check=True)
    write(work, {"src/main.rs": 'fn main() { print!("42") }'})
    assert verdicts(sums, "-c", "cargo run -q --offline", "--time-limit", 30, cwd=work) == ["AC"]
    assert subprocess.check_output([work / "target/debug/a"]) == b"42"


@pytest.mark.parametrize("mount", ["noexec", "size=8m"])
def test_little_is_asked_of_the_temporary_disk(sums, work, tmp_path, mount):
    write(sums, {"2.in": "x" * 12_000_000, "2.ans": ""})
    write(work, {"right": "#!/bin/sh\necho 42"}).joinpath("right").chmod(0o755)
    (tmp_path / "tmp").mkdir()
    done = in_a_namespace(
        f"mount -t tmpfs -o {mount} none {quoted(tmp_path)}/tmp",
        *["run", sums, "--case", "1", "-c", "sh -c ./right"],
        cwd=work,
        env=environment(TMPDIR=tmp_path / "tmp"),
    )
    assert done.returncode == 0, done.stdout + done.stderr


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
def test_the_advice_about_files_can_be_pasted(four, work, written, advice):
    for folder in four, work:
        (case,) = results(four, "--case", "1", "-c", f"echo 1 > '{written}'", cwd=folder)
        assert advice in case["message"]


def test_a_companion_file_names_the_files(program):
    streams = {key: {"type": "file", "fileName": f"add.{key[:-3]}"} for key in ("input", "output")}
    tests = [{"input": f"{n} 2", "output": str(n + 2)} for n in range(3)]
    saved = program(json.dumps(streams | {"tests": tests}), "p.json")
    assert verdicts(saved, "-s", program(ADDS)) == ["AC"] * 3


def test_two_empty_names_mean_the_standard_streams(sums, work, program):
    streams = {"input": {"type": "regex"}, "output": {"type": "file", "fileName": "o"}}
    saved = program(json.dumps(streams | {"tests": [{"input": "1", "output": "1"}]}), "p.json")
    assert "--files '' ''" in judge("run", saved, "-c", "cat").stderr
    assert verdicts(saved, "-c", "cat", "--files", "", "") == ["AC"]
    write(sums, {"problem.toml": "files = ['', '']"})
    assert verdicts(sums, "-c", "echo 42 | tee kept", cwd=work) == ["AC"]
    assert (work / "kept").exists()


def test_beside_expected_files_what_is_not_kept_gets_a_note(sums):
    done = judge("run", ".", "-c", "echo 42 | tee log 1.ans", cwd=sums)
    assert done.returncode == 0 and "log" in done.stderr.partition("not kept: ")[2]
    assert contents(sums) == {"1.in": b"40 2\n", "1.ans": b"42\n"}


@pytest.mark.parametrize("folder", ["work", "sums"])
def test_relative_paths_lead_to_the_users_files(sums, tmp_path, folder):
    write(tmp_path / folder, {"sub/a": "4", "../up": "2", "show": "#!/bin/sh\ncat sub/a ../up"})
    (tmp_path / folder / "show").chmod(0o755)
    for command in "./show", "sh show":
        assert verdicts("../sums", "-c", command, cwd=tmp_path / folder) == ["AC"]


def test_standard_output_cannot_be_rewound(sums):
    assert verdicts(sums, "-c", "echo wrong; echo 42 > /dev/stdout") == ["WA"]
    assert verdicts(sums, "-c", "printf 4 > /dev/stdout; echo 2 > /dev/stdout") == ["AC"]


def test_output_path_is_standard_output_unless_the_user_has_set_it(sums, tmp_path):
    call = [sums, "-c", "echo 42 > $OUTPUT_PATH"]
    assert verdicts(*call) == ["AC"]
    assert verdicts(*call, env=environment(OUTPUT_PATH=tmp_path / "mine")) == ["WA"]
    assert (tmp_path / "mine").read_text() == "42\n"


def test_a_full_disk_is_not_the_programs_fault(sums):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    command = "echo 42; yes '' | head -c 90000"
    assert verdicts(sums, "-c", command) == ["AC"]
    message = refusal("run", sums, "-c", command, preexec_fn=fill)
    assert "the disk that holds" in message and "ulimit -f" in message


def test_a_users_modules_do_not_run_inside_the_judge(sums):
    names = ("heapq", "queue", "random", "argparse", "json", "select", "tomllib", "typing")
    write(sums, {f"{name}.py": "raise SystemExit('mine')" for name in names})
    write(sums, {"2.in": "", "2.ans": "42", "problem.toml": ""})
    done = in_a_process("run", ".", "-c", "echo 42", "-j", 2, cwd=sums)
    assert done.returncode == 0 and "2 of 2 cases passed" in done.stdout


def test_closed_streams_give_a_quiet_end(sums):
    done = judge("run", sums, "-c", "echo 41", preexec_fn=lambda: (os.close(0), os.close(1)))
    assert (done.returncode, done.stderr) == (1, "")


def test_a_problems_own_solution_cannot_overwrite_an_answer(tmp_path):
    files = {"1.in": "1", "1.out": "1", "problem.toml": "solution = 's.py'"}
    write(tmp_path, files | {"s.py": "open('1.out', 'w').write('lost'); print(input())"})
    assert verdicts(".", cwd=tmp_path) == ["AC"] and (tmp_path / "1.out").read_text() == "1"


def test_an_answer_is_safe_in_its_own_folder_too(tmp_path):
    write(tmp_path, {"in/a.txt": "1", "out/a.txt": "1"})
    assert verdicts("..", "-c", "echo 2 > a.txt; cat", cwd=tmp_path / "out") == ["AC"]
    assert (tmp_path / "out/a.txt").read_text() == "1"


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("then", ["true", 'rm -r "$TMPDIR"', 'chmod 0 "$TMPDIR/work"'])
def test_each_run_starts_with_an_empty_tmpdir(four, work, then, jobs):
    command = f'[ -z "$(ls -A "$TMPDIR")" ] && mkdir "$TMPDIR/work" && {then} && cat'
    assert verdicts(four, "-c", command, "-j", jobs, cwd=work) == ["AC"] * 4


@pytest.mark.parametrize("name", ["0.ans", "0.in", "check", "problem.toml"])
def test_a_file_that_is_saved_after_its_verdict_ends_the_run(four, work, name):
    write(four, {"problem.toml": "checker = 'check'", "check": "#!/bin/sh\n"})
    (four / "check").chmod(0o755)
    command = f"read n; [ $n = 3 ] && echo >> {quoted(four)}/{name}; echo $n"
    assert f"{name} changed during the run" in refusal("run", four, "-c", command, cwd=work)


def test_a_case_that_is_not_judged_may_change(four, work):
    assert verdicts(four, "--case", "1", "-c", f"cat; echo >> {quoted(four)}/2.ans", cwd=work) == [
        "AC"
    ]


@pytest.mark.parametrize("kind", ["converted", "zipped", "copied"])
def test_a_full_temporary_disk_is_named(sums, tmp_path, kind):
    files = {"1.in": "1\r\n" * 99_999 if kind == "converted" else "1" * 200_000, "1.ans": "42"}
    target = zipped(tmp_path / "a.zip", files) if kind == "zipped" else write(sums, files)
    flags = ["--files", "i", ""] if kind == "copied" else []
    (small := tmp_path / "small").mkdir()
    mount = f"mount -t tmpfs -o size=128k none {quoted(small)}"
    call = ["run", target, "-c", "echo 42", *flags]
    done = in_a_namespace(mount, *call, env=environment(TMPDIR=small))
    assert done.returncode == 2 and f"{small} is full" in done.stderr and "TMPDIR" in done.stderr


@pytest.mark.parametrize("most", [6, 9])
def test_too_few_descriptors_are_named(sums, most):
    def lower():
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    message = refusal("run", sums, "-c", "echo 42", preexec_fn=lower)
    assert "ulimit -n" in message and "disk" not in message


@pytest.mark.parametrize("call", ["run princess", "run . -c cat", "stress princess", "verify"])
def test_a_deleted_current_folder_is_named(tmp_path, call):
    done = judge(*call.split(), cwd=tmp_path, preexec_fn=tmp_path.rmdir)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and "current folder" in line


def test_too_little_memory_for_the_jobs_is_named(four):
    def lower():  # each thread reserves a stack of this size
        resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, 1 << 29))
        resource.setrlimit(resource.RLIMIT_AS, (1 << 28, 1 << 28))

    (line,) = refusal("run", four, "-c", "cat", "-j", 8, preexec_fn=lower).splitlines()
    assert "ulimit -v" in line and "-j" in line


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_standard_output_is_not_taken_for_the_temporary_disk(sums):
    done = shell(f"{shlex.join(JUDGE)} run {quoted(sums)} -c cat > /dev/full")
    assert "cannot write to standard output" in done.stderr and "TMPDIR" not in done.stderr


def test_a_change_that_keeps_the_size_and_the_time_is_noticed(four, work):
    answer = quoted(four / "0.ans")
    command = f"cat; sleep 0.05; cp -p {answer} was; echo 7 > {answer}; touch -r was {answer}"
    assert "0.ans changed" in refusal("run", four, "--case", "0", "-c", command, cwd=work)


def test_the_judges_own_output_is_no_write_to_the_folder(four, work):
    done = shell(f"{shlex.join(JUDGE)} run {quoted(four)} -c cat -j 2 > log", cwd=work)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_save_of_a_case_that_is_not_judged_is_no_write_to_the_folder(four):
    call = ["run", ".", "--case", "[012]", "-c", f"cat; echo >> {quoted(four)}/3.ans", "-j", 2]
    done = judge(*call, cwd=four)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_source_that_is_saved_while_it_fails_to_compile_gets_no_verdict(sums, program):
    source = program("", "a.c")
    compiler = program(f"#!/bin/sh\nsleep 0.05; echo >> {quoted(source)}; exit 1", "cc")
    compiler.chmod(0o755)
    assert "a.c changed" in refusal("run", sums, "-s", source, env=environment(CC=quoted(compiler)))


def test_a_fourth_bundled_problems_solution_cannot_overwrite_an_answer(tmp_path):
    shutil.copytree(ROOT / "judge", tmp_path / "judge")
    files = {"1.in": "1", "1.out": "1", "problem.toml": "solution = 's.py'"}
    folder = write(tmp_path / "testcases/x", files | {"s.py": "open('1.out', 'w'); print(1)"})
    assert verdicts("x", cwd=folder, env=environment(PYTHONPATH=tmp_path)) == ["AC"]


def test_a_source_that_is_only_named_or_imported_may_be_saved(four, work):
    write(work, {"a.py": "import lib; print(input())", "lib.py": "open(__file__, 'a').write('#')"})
    assert verdicts(four, "-s", "a.py", cwd=work) == ["AC"] * 4
    assert verdicts(four, "-c", "echo >> a.py; cat", cwd=work) == ["AC"] * 4


def test_a_write_to_a_subfolder_is_not_seen(four, work):
    done = judge("run", four, "-c", "tee -a logs/old", "-j", 2, cwd=work)
    assert (done.returncode, done.stderr) == (0, "")
