"""The order, the limits and the shrinking of stress, on a quick problem whose answer is its input."""

import re
from random import Random

import pytest
from support import executable, hint, judge, quoted, refusal, require, write

from judge.extras.commands import search

GENERATOR = """def generate(rng, scale): return "9\\n"
def shrink(case): return [case[:place] + case[place + 1 :] for place in range(len(case) - 1)]
"""


@pytest.fixture
def nines(tmp_path):
    """A problem called echo, with no stored case. Its generator always gives 9."""
    folder = write(tmp_path / "echo", {"problem.toml": "", "generator.py": GENERATOR})
    executable(folder / "reference", "cat")
    return folder


def with_cases(folder, **texts):
    return write(
        folder, {f"{name}.{end}": f"{texts[name]}\n" for name in texts for end in ("in", "ans")}
    )


def stress(problem, command, *flags):
    return judge("stress", "echo", "-c", command, *flags, cwd=problem.parent)


def saved(problem):
    return (problem.parent / "counterexamples/echo/counterexample-1.in").read_text()


def test_a_failure_keeps_its_verdict_while_it_shrinks(nines):
    write(nines, {"generator.py": GENERATOR.replace("9", "99999")})
    done = stress(with_cases(nines, a="12345"), "grep -q ... || exit 3", "--runs", 1)
    assert saved(nines) == "345\n" and "\nWA  echo/counterexample-1 " in done.stdout


def test_a_generated_failure_shrinks_too(nines):
    write(nines, {"generator.py": GENERATOR.replace("9", "1234")})
    done = stress(nines, "grep -v 3; true", "--runs", 1)
    assert saved(nines) == "3\n" and not done.stderr and "see it" not in done.stdout


def test_a_stored_failure_shrinks_before_the_generator_gets_its_turn(nines):
    write(with_cases(nines, a="1234"), {"generator.py": GENERATOR.replace("9", "77")})
    stress(nines, "grep -v -e 3 -e 77; true", "--runs", 1)
    assert saved(nines) == "3\n"


@pytest.mark.parametrize(
    "statement",
    ["if '9' not in case: raise ValueError('no nine')", "return '9' in case", "assert '9' in case"],
)
def test_a_failure_stays_legal_while_it_shrinks(nines, statement):
    validator = f"def validate(case):\n {statement}"
    stress(
        with_cases(write(nines, {"validator.py": validator}), a="1912"), "grep -v ..", "--runs", 1
    )
    assert saved(nines) == "92\n"


def test_the_smallest_stored_failure_is_the_start(nines):
    write(nines, {"generator.py": "def generate(rng, scale): return '9999\\n'"})
    done = stress(with_cases(nines, a="123", b="12", c="1"), "grep -v ..; true", "--runs", 1)
    assert saved(nines) == "12\n" and "from case b:" in done.stdout
    assert done.stdout.count("case b") == 2 and done.stdout.startswith("echo: grep")


def test_a_problem_may_say_what_is_small(nines):
    write(
        nines,
        {
            "generator.py": "def generate(rng, scale): return '3\\n'\ndef size(case): return -int(case)"
        },
    )
    stress(with_cases(nines, a="1", b="22"), "true", "--runs", 1)
    assert saved(nines) == "22\n"


def test_a_case_that_rests_on_an_assumption_is_tried_last_and_stays_marked(nines):
    write(
        with_cases(nines, odd="", wide="777"),
        {"problem.toml": "[assumptions]\n'[ow]*' = 'it is so'"},
    )
    done = stress(nines, "echo x", "--runs", 1)
    assert "--seed 1 --runs 1" in done.stdout and "assumption" not in done.stdout
    done = stress(nines, "grep -v 7; true", "--runs", 1)
    assert "input     7\n" in done.stdout and "it is so" in hint(done.stdout, "note")


def test_half_a_pair_is_left_out_with_a_note(nines):
    write(with_cases(nines, a="1"), {"b.in": "", "c.ans": ""})
    (nines / "c.in").symlink_to("nowhere")
    done = stress(nines, "cat", "--runs", 3)
    assert done.returncode == 0 and "b.in" in done.stderr
    assert "1 stored case and 3 generated inputs" in done.stdout


def test_what_is_not_the_programs_fault_is_no_counterexample(nines):
    call = ["stress", nines, "-c", "cat", "--runs", 1, "--out", nines.parent / "out"]
    assert all("--runs" in refusal(*call, "--runs", runs) for runs in (0, -1, "x"))
    assert "checker" in refusal(*call, "--checker", executable(nines / "check", "exit 3"))
    write(nines, {"validator.py": "def validate(case): raise ValueError('never')"})
    assert re.search(r"(?s)--seed 1 --runs 1.*never.*\n9\n", refusal(*call))
    assert "--generator" in refusal("stress", "-c", "cat", "--reference", nines / "reference")
    assert not (nines.parent / "out").exists()


def test_bytes_are_saved_as_a_program_gets_them(nines):
    generator = executable(nines / "make", r"printf '\377\r\n'")
    stress(nines, "true", "--generator", generator, "--runs", 1)
    pair = sorted((nines.parent / "counterexamples/echo").glob("counterexample-1.*"))
    assert [file.read_bytes() for file in pair] == [b"\xff\n"] * 2


@pytest.fixture
def tried(monkeypatch):
    """The inputs that are tried. No program runs, and each counts as a pass with some output."""
    texts = []

    def try_text(self, _runner, text, _origin):
        texts.append(text)
        self.has_printed = True

    monkeypatch.setattr(search.Search, "try_text", try_text)
    return texts


def test_500_inputs_each_with_the_next_seed_grow_to_full_size_after_300(nines, tried):
    write(nines, {"generator.py": "def generate(rng, scale): return f'{rng.random()} {scale}'"})
    assert "500 generated inputs" in stress(nines, "cat").stdout
    assert sorted(tried) == sorted(
        f"{Random(1 + n).random()} {min(1, n / 300)}" for n in range(500)
    )


@pytest.mark.usefixtures("tried")
@pytest.mark.parametrize(
    ("different", "runs", "is_noted"),
    [
        (1, 1, False),
        (1, 2, True),
        (1, 9, True),
        (2, 2, False),
        (2, 10, True),
        (4, 20, True),
        (5, 20, False),
    ],
)
def test_few_different_inputs_get_a_note(nines, different, runs, is_noted):
    generator = executable(nines / "make", f"echo $(($1 % {different}))")
    done = stress(nines, "cat", "--generator", generator, "--runs", runs)
    assert done.returncode == 0 and (f"only {different} different" in done.stderr) == is_noted
    assert ("use its argument" in done.stderr) == is_noted


@pytest.mark.parametrize("script", ["echo 1 2", "read seed; echo $seed", "echo $1 > input.txt"])
def test_ten_inputs_that_are_all_the_same_are_a_fault(nines, script):
    done = stress(nines, "cat", "--generator", executable(nines / "make", script), "--runs", 10)
    assert done.returncode == 2 and "no failure" not in done.stdout
    assert re.search("all 10 .* same:\n.*seed is .* first argument.*standard output", done.stderr)


@pytest.mark.usefixtures("tried")
def test_a_problems_own_generator_that_always_gives_the_same_is_a_fault(nines):
    done = stress(nines, "cat")
    assert done.returncode == 2 and re.search("all 500 .* same:\ngenerate gets", done.stderr)
    assert "Early inputs are small, so more --runs may help" in done.stderr


@pytest.mark.usefixtures("tried")
@pytest.mark.parametrize(
    ("formula", "runs", "status"),
    [
        ("$1 / 20", 50, 2),  # as if 20 inputs were made in each second
        ("$1 / 20", 49, 0),
        ("$1 / 99", 50, 2),  # all in one second
        ("$1 < 42 ? 0 : $1", 60, 0),  # 40 repeats
        ("$1 < 43 ? 0 : $1", 60, 2),  # 41 repeats
        ("$1 % 2", 60, 0),
    ],
)
def test_inputs_that_mostly_repeat_the_one_before_are_a_fault(nines, formula, runs, status):
    generator = executable(nines / "make", f"echo $(({formula}))")
    done = stress(nines, "cat", "--generator", generator, "--runs", runs)
    assert done.returncode == status
    advice = re.search("(?s)first argument.*must vary.*clock.*once a second", done.stderr)
    assert bool(advice) == (status == 2)


@pytest.mark.usefixtures("tried")
def test_a_problems_own_generator_may_grow_slowly(nines):
    write(nines, {"generator.py": "def generate(rng, scale): return str(int(9 * scale))"})
    assert stress(nines, "cat").returncode == 0


def test_a_failure_counts_though_the_inputs_repeat(nines):
    generator = executable(nines / "make", "echo $(($1 / 50))")
    assert stress(nines, "echo 0", "--generator", generator, "--runs", 60).returncode == 1


def test_a_failure_counts_though_all_inputs_are_the_same(nines):
    assert stress(nines, "grep -v 9; true", "--runs", 10).returncode == 1 and saved(nines) == "9\n"


@pytest.fixture
def seeds(nines):
    """Flags for three inputs that differ."""
    return ["--generator", executable(nines / "make", "echo $1"), "--runs", 3]


def test_programs_that_use_files_are_a_fault_until_the_files_are_named(nines, seeds):
    executable(nines / "reference", "cat i > o; true")
    wrong = "echo 1 > o"
    done = stress(nines, wrong, *seeds)
    assert done.returncode == 2 and "no failure" not in done.stdout
    assert "--files IN OUT" in done.stderr and "vary too little" in done.stderr
    assert stress(nines, "cp i o", *seeds, "--files", "i", "o").returncode == 0
    assert stress(nines, wrong, *seeds, "--files", "i", "o").returncode == 1


@pytest.mark.parametrize(
    ("command", "flags", "status"),
    [
        ("echo YES", [], 2),
        ("echo YES > o", ["--files", "", "o"], 2),
        ("echo YES", ["--files", "i", ""], 0),
        ("echo YES", ["--runs", 1], 0),
        ("read line; echo YES", [], 0),
    ],
)
def test_the_same_answer_throughout_is_a_fault_only_if_no_input_was_used(
    nines, seeds, command, flags, status
):
    executable(nines / "reference", "echo YES")
    assert stress(nines, command, *seeds, *flags).returncode == status


@pytest.mark.parametrize("command", ["cat > o", r"cat > o; printf ' \t\r\n'", "true"])
def test_a_program_that_prints_nothing_on_ten_inputs_is_a_fault(nines, seeds, command):
    executable(nines / "reference", "true")
    message = refusal("stress", nines, "-c", command, *seeds, "--runs", 10, cwd=nines)
    assert "--files IN OUT" in message and "checks itself must print" in message


def test_a_blank_answer_is_fine_on_few_inputs_or_beside_any_other(nines, seeds):
    executable(nines / "reference", only_77 := "grep 77; true")
    assert stress(nines, only_77, *seeds, "--runs", 9).returncode == 0
    assert stress(nines, only_77, *seeds, "--runs", 10, "--seed", 75).returncode == 0
    assert stress(with_cases(nines, a="77"), only_77, *seeds, "--runs", 10).returncode == 0


def test_what_is_written_to_the_named_file_counts_as_printed(nines, seeds):
    assert stress(nines, "cat > o", *seeds, "--runs", 10, "--files", "", "o").returncode == 0


def test_one_other_output_shows_that_the_input_is_used_even_on_a_stored_case(nines, seeds):
    """The program reads without moving the position that is counted. Only its last byte varies."""
    code = "import os; print('x' * 99999, int(os.pread(0, 9, 0) == b'0'), end='')"
    write(nines, {"reference.py": code})
    call = ["stress", nines, "-s", nines / "reference.py", *seeds]
    assert "vary too little" in refusal(*call)
    write(nines, {"1.in": "0", "1.ans": "x" * 99999 + " 1"})
    assert judge(*call).returncode == 0


@pytest.fixture
def slow_clock(monkeypatch):
    """A second goes by after each input that passes."""
    passed = []
    monkeypatch.setattr(search, "progress", passed.append)
    monkeypatch.setattr(search, "monotonic", lambda: 100 + len(passed))


@pytest.mark.usefixtures("tried", "slow_clock")
def test_the_search_has_15_seconds_unless_runs_are_asked_for(nines):
    write(nines, {"generator.py": "def generate(rng, scale): return str(scale)"})
    assert re.search("1[5-7] generated inputs", stress(nines, "cat").stdout)
    assert "40 generated inputs" in stress(nines, "cat", "--runs", 40).stdout


@pytest.mark.usefixtures("slow_clock")
def test_shrinking_has_10_seconds_in_all(nines):
    generator = (
        "def generate(rng, scale): return '9' * 99\ndef shrink(case): return ['1\\n', case[1:]]"
    )
    stress(
        with_cases(write(nines, {"generator.py": generator}), a="7" * 30),
        "grep 1; true",
        "--runs",
        1,
    )
    assert saved(nines) == "7" * 20 + "\n"


@pytest.mark.parametrize(("run", "smallest"), [(149, "9\n"), (150, "77\n")])
def test_after_a_failure_a_problems_smaller_inputs_are_still_tried(nines, run, smallest):
    write(
        nines,
        {
            "generator.py": f"def generate(rng, scale): return '9\\n' if scale == {run} / 300 else '99\\n'"
        },
    )
    stress(with_cases(nines, a="77"), "true")
    assert saved(nines) == smallest


@pytest.mark.parametrize("name", ["a.ans", "reference"])
def test_a_file_that_is_saved_during_the_search_ends_it(nines, name):
    executable(with_cases(nines, a="1") / "reference", f"cat; echo >> {quoted(nines)}/{name}")
    done = stress(nines, "cat", "--runs", 1)
    assert done.returncode == 2 and f"{name} changed" in done.stderr


def test_the_flags_of_run_work_too(nines, program):
    require("gcc")
    source = program("#include <stdio.h>\nint main() { int a[1]; return a[getchar()]; }", "a.c")
    report = judge("stress", "echo", "-s", source, "--debug", "--runs", 1, cwd=nines.parent).stdout
    assert "a.c:2 " in report and hint(report, "rerun").endswith(" --debug")
    assert stress(nines, "echo 9.1", "--tolerance", 0.1, "--runs", 1).returncode == 0


@pytest.mark.parametrize("problem", [["."], []])
@pytest.mark.parametrize("name", ["a.sh", "problem.toml"])
def test_a_file_that_is_saved_before_the_first_verdict_ends_the_search(nines, problem, name):
    executable(nines / "a.sh", "cat")
    executable(nines / "make", f"echo >> {quoted(nines)}/{name}")
    parts = ["--generator", "make", "--reference", "reference", "--runs", 1]
    assert f"{name} changed" in refusal("stress", *problem, "-s", "a.sh", *parts, cwd=nines)


def test_a_generator_in_another_language_needs_the_flag(nines):
    (nines / "generator.py").rename(nines / "generator.cpp")
    assert "generator.cpp" in refusal("stress", nines, "-c", "cat")


def test_the_seed_is_printed_and_a_problems_name_stays_text(nines):
    odd = nines.rename(nines.with_name("\x1b"))
    report = judge("stress", odd, "-c", "true", "--seed", 7, "--runs", 1, cwd=odd.parent).stdout
    assert "\nseed 7\n" in report and "\x1b" not in report
