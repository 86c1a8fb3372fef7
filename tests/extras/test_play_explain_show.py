"""play, explain and show."""

import re
import shlex
from random import Random

import pytest
from support import (
    PROBLEMS,
    ROOT,
    contents,
    executable,
    hint,
    hook,
    judge,
    refusal,
    sample,
    script,
    shell,
    verdicts,
    write,
)


def test_a_whole_game():
    done = judge("play", "princess", "samples/2")
    assert done.returncode == 0
    assert "  3  p  <  <  <  -\n" in done.stdout
    assert "moves 4, fewest possible 4, score 2.1" in done.stdout
    assert judge("play", "princess").stdout.endswith("\n15 of 15 games won\n")


def test_the_default_games_need_every_direction_and_every_edge():
    board, games = hook("princess", "board"), hook("princess", "game").starts(Random(1))
    starts = [board.read(game) for game in games]
    for parity in 0, 1:
        own = [board.closer(bot, princess) for n, bot, princess in starts if n % 2 == parity]
        assert {steps[0] for steps in own if len(steps) == 1} == {"UP", "DOWN", "LEFT", "RIGHT"}
    last = judge("play", "princess", "-c", "echo DOWN").stdout.splitlines()[-1]
    wins = sum(board.closer(bot, princess) == ["DOWN"] for _, bot, princess in starts)
    assert last.startswith(f"{wins} of 15 games won; first loss game-1, move 5: DOWN leaves")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("print('UP')", "move 3: UP leaves the board"),
        ("", "got nothing"),
        ("input(); print('UP' if input()[0] == '2' else 'DOWN')", "wanders"),
        ("1 / 0", "ZeroDivisionError"),
        ("import time; time.sleep(40)", "waiting"),
    ],
)
def test_a_bot_loses_with_the_reason(program, code, words):
    done = judge("play", "princess", "-s", program(code), "samples/1", "--time-limit", 0.3)
    assert done.returncode == 1 and words in done.stdout and "score 0.0" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["foraging", "samples/2"], 0, "LDLSUDDDLL wins, 3 to 1"),
        (["foraging", "samples/1"], 0, " 2  PFO     .PO\n    0-0     1-0"),
        (["foraging", "samples/2", "-c", "echo D"], 1, "Stopped: move 1 (D) walks into the rival"),
        (["foraging", "samples/2", "-c", "echo D"], 1, "LDLSUDDDLL wins"),
        (["foraging", "samples/1", "-c", "echo oh >&2; echo R"], 0, "stderr    oh"),
        (["foraging", "tests/inputs/foraging/typed/small-board.in"], 0, "3 to 1"),
        (["foraging", 'grid = ["PF", "#O"]'], 0, "R wins"),
        (["lucky_pick", '["1#2", "3#4"]'], 0, "at 4 of 4 blocks"),
        (["lucky_pick", "tests/inputs/lucky_pick/typed/one-line.in"], 0, "worst payout is 23"),
        (["princess", "m- -p"], 0, "Closer: DOWN or RIGHT"),
        (["princess", "tests/inputs/princess/typed/blog-dashes.in"], 0, "Closer: "),
        (["foraging", "samples/2", "-c", "false"], 1, "The right answer"),
        (["lucky_pick", "samples/1"], 0, "3|[54] 23  23"),
        (["lucky_pick", "samples/1", "-c", "echo '1#1'"], 1, "1|!12! 12  23"),
        (["princess", "samples/2"], 0, "Closer: DOWN or LEFT"),
        (["princess", "samples/2", "-c", "echo UP"], 1, "x is where UP leads"),
        (["foraging", "tests/inputs/foraging/typed/copied-from-a-page.in"], 0, "3 to 1"),
    ],
)
def test_explain(arguments, status, words):
    done = judge("explain", *arguments)
    assert done.returncode == status and words in done.stdout


@pytest.mark.parametrize("case", [("lucky_pick", "scattered-ties-130"), ("princess", "up-left-99")])
def test_large_cases_are_cropped(case):
    lines = judge("explain", *case).stdout.splitlines()
    assert 5 < len(lines) < 25 and max(map(len, lines)) <= 80


def test_an_input_file_needs_no_answer_but_must_be_legal(program):
    assert "3 to 1" in judge("explain", "foraging", program(sample("foraging", 2), "x.in")).stdout
    assert "not a legal input" in refusal("explain", "foraging", program("PO", "x.in"))
    assert "did you mean samples/2" in refusal("explain", "foraging", "sample/2")
    assert "has no game" in refusal("play", "foraging")


@pytest.mark.parametrize("name", PROBLEMS)
def test_show(name, program):
    rules = judge("show", name).stdout
    headings = [line for line in rules.splitlines() if line.startswith("## ")]
    assert headings == ["## Rules", "## Format"] and "](" not in rules
    assert max(map(len, rules.splitlines())) <= 80 and len(rules.splitlines()) <= 36
    assert judge("show", name, "--solution").stdout == script(name).read_text()
    plain = (ROOT / "testcases" / name / "reference.py").read_text()
    assert judge("show", name, "--plain").stdout == plain
    starter = judge("show", name, "--starter").stdout
    assert verdicts(name, "--case", "samples/1", "-s", program(starter)) == ["RE"]
    answer = sample(name, 1, "ans").split()
    filled = f"return {answer if name == 'lucky_pick' else answer[0]!r} #"
    attempt = program(starter.replace("raise ", filled))
    assert verdicts(name, "--case", "samples/1", "-s", attempt) == ["AC"]


def test_show_refuses_flags_that_would_do_nothing():
    assert "--starter" in refusal("show", "foraging", "--plain", "--language", "java")
    assert "--plain" in refusal("show", "foraging", "--function")


def test_the_board_in_the_rules_can_be_piped_to_explain():
    board = "\n".join(
        line for line in judge("show", "foraging").stdout.splitlines() if "    #" in line
    )
    assert "LDLSUDDDLL wins" in judge("explain", "foraging", "-", input=board).stdout


def test_the_command_to_see_a_failure_draws_it_without_rows_of_wall():
    report = judge("run", "foraging", "--case", "no-wrap-going-up", "-c", "echo X").stdout
    drawing = shell(hint(report, "see it")).stdout
    assert " explain foraging no-wrap-going-up " in report and "The right answer" in drawing
    assert len(report.splitlines()) < 18 and len(drawing.splitlines()) < 40


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("foraging", ["touch the edge", "not be connected"]),
        ("lucky_pick", ["2^31", "negative", "64 bits", "order is wrong"]),
        ("princess", ["Any step that brings the bot closer", "odd or even", "fourth time"]),
    ],
)
def test_show_gives_all_that_an_attempt_is_judged_by(name, facts):
    rules = " ".join(judge("show", name).stdout.split())
    assert [fact for fact in [*facts, "4 s", "512 MB"] if fact not in rules] == []


GAME = """def starts(rng): return ["win", "lose", "also lose"]
def play(case, ask):
    said = [ask(turn) for turn in ("first", "second")]
    return "" if case == "win" else f"lost {case}" + "\\x1b" * (case == "lose"), f"{case} said {said}\\x1b"
"""


@pytest.fixture
def game(sums):
    return write(sums, {"problem.toml": "", "game.py": GAME})


def test_a_pipe_gets_every_game_and_the_first_loss(game):
    done = judge("play", game, "-c", "cat", "--time-limit", 9)
    assert re.findall(r"(?m)^(\w+) +sums/game-(\d)", done.stdout) == [
        ("AC", "1"),
        ("WA", "2"),
        ("WA", "3"),
    ]
    assert done.stdout.count("said ['first', 'second']") == 3 and "\x1b" not in done.stdout
    assert done.stdout.endswith("\n1 of 3 games won; first loss game-2, lost lose\\x1b\n")
    assert (done.returncode, done.stderr) == (1, "") and "game.py" in done.stdout.splitlines()[0]


def test_a_program_that_cannot_start_is_not_the_games_fault(game, program):
    (bad := program("#!/nowhere", "bad")).chmod(0o755)
    assert "game.py" not in refusal("play", game, "-c", bad)


def test_a_turn_that_fails_gives_the_game_its_verdict(game):
    done = judge("play", game, "1", "-c", "grep first")
    assert "\nRE  sums/1 " in done.stdout and "said ['first\\n', None]" in done.stdout
    assert re.search(r"lost 40 2\s+: exit status 1", done.stdout) and done.returncode == 1


def test_a_game_gets_the_most_time_and_memory_of_any_turn(game, program):
    code = "import time\nif input() == 'first':\n x = b'x' * (60 << 20)\n while time.process_time() < 0.3: pass"
    report = judge("play", game, "1", "-s", program(code)).stdout
    seconds, megabytes = re.search(r"sums/1 +(\S+) s +(\d+) MB", report).groups()
    assert float(seconds) >= 0.3 and int(megabytes) >= 60


@pytest.mark.parametrize("flags", ["--ignore-case", "--checker game.py"])
def test_the_referee_overrules_a_flag_with_a_note(game, flags):
    assert "referee" in judge("play", game, "1", "-c", "cat", *flags.split(), cwd=game).stderr


@pytest.mark.parametrize(
    "code", ["def starts(rng): return []", "def play(case, ask): return '', ''"]
)
def test_a_game_that_tests_nothing_is_no_win(game, code):
    assert "game.py" in refusal("play", write(game, {"game.py": GAME + code}), "-c", "cat")


@pytest.fixture
def on_a_terminal(monkeypatch):
    monkeypatch.setattr("judge.extras.commands.play.is_terminal", lambda: True)


@pytest.mark.usefixtures("on_a_terminal")
def test_a_terminal_gets_the_first_loss_or_else_the_first_game(game):
    assert re.findall(r"sums/(\S+)", judge("play", game, "-c", "cat").stdout) == ["game-2"]
    write(game, {"game.py": GAME + "def starts(rng): return ['win'] * 5"})
    done = judge("play", game, "-c", "cat")
    assert re.findall(r"sums/(\S+)", done.stdout) == ["game-1"]
    assert done.returncode == 0 and "TLE" not in done.stdout and "5 of 5 games" in done.stdout


@pytest.mark.usefixtures("on_a_terminal")
def test_three_tles_end_the_games_on_a_terminal(game):
    write(
        game,
        {
            "game.py": GAME + "def starts(rng): return ['x'] * 5",
            "problem.toml": "wall_limit = 0.05",
        },
    )
    *_, stop, last = judge("play", game, "-c", "sleep 5").stdout.splitlines()
    assert "2 games left" in stop and last.startswith("0 of 3 games won")


@pytest.mark.parametrize("command", ["play", "explain"])
def test_a_source_that_is_saved_meanwhile_gets_no_verdict(drawn, program, command):
    source = program("open(__file__, 'a').write('\\n')")
    done = judge(command, write(drawn, {"game.py": GAME}), "1", "-s", source)
    assert (
        done.returncode == 2 and "attempt.py changed" in done.stderr and "sums/1" not in done.stdout
    )


@pytest.fixture
def drawn(sums):
    """A problem whose legal inputs are tidy numbers, and whose drawing shows what it was given."""
    validator = r"""import re
def validate(case):
    if not re.fullmatch(r"(\d+( \d+)*\n)+", case): raise ValueError("not numbers")"""
    executable(sums / "reference", "echo made")
    drawing = "def draw(*texts): return repr(texts) + '\\x1b'"
    return write(sums, {"problem.toml": "", "drawing.py": drawing, "validator.py": validator})


@pytest.mark.parametrize(
    ("case", "texts"),
    [
        ("1", ("40 2\n", "42\n")),
        ("a b", ("3\n", "stored")),
        ("a *", ("3\n", "stored")),
        ("only", ("4\n", "made\n")),
        ("mine.txt", ("5 6\n", "beside it")),
        (" 7   8 \n \n9", ("7 8\n9\n", "made\n")),
    ],
)
def test_how_a_case_is_picked(drawn, tmp_path, case, texts):
    write(drawn, {"a b.in": "3\n", "a b.ans": "stored", "deep/only.in": "4\n"})
    write(tmp_path, {"1": "a file of that name", "mine.txt": "5  6", "mine.ans": "beside it"})
    before = contents(tmp_path)
    done = judge("explain", "sums", case, cwd=tmp_path)
    assert done.stdout.startswith(repr((*texts, texts[1]))) and "\x1b" not in done.stdout
    assert (done.returncode, done.stderr) == (0, "") and contents(tmp_path) == before


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("*", "several"),
        ("7", "no case"),
        ("1 x", "not numbers"),
        ("['1']", "not numbers"),
        ('["1"]', "not numbers"),
    ],
)
def test_a_case_that_cannot_be_picked(drawn, case, words):
    assert words in refusal("explain", write(drawn, {"2.in": "", "2.ans": ""}), case)


def test_an_input_past_64_mb_is_refused(drawn, tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate((64 << 20) + 1)
    assert "64 MB" in refusal("explain", drawn, tmp_path / "large")
    with (tmp_path / "large").open("rb") as file:
        assert "64 MB" in refusal("explain", drawn, "-", stdin=file)


def test_a_legal_input_is_not_tidied(drawn):
    write(drawn, {"validator.py": "def validate(case): pass"})
    assert judge("explain", drawn, "1  2").stdout.startswith("('1  2', ")


@pytest.mark.parametrize(
    ("command", "verdict", "outputs"),
    [("echo 42", "AC", ["42"]), ("echo 41", "WA", ["42", "41"]), ("echo 41; exit 3", "RE", ["42"])],
)
def test_explain_draws_the_right_answer_for_a_failure_and_an_output_that_is_whole(
    drawn, command, verdict, outputs
):
    done = judge("explain", drawn, "1", "-c", command)
    assert re.findall(r"(?m)^\('40 2\\n', '(\d+)\\n', '42\\n'\)", done.stdout) == outputs
    assert done.stdout.startswith(f"sums: {command}, ") and f"\n{verdict:3} sums/1 " in done.stdout
    assert ("    input " in done.stdout) == (verdict == "RE") and done.returncode == (
        verdict != "AC"
    )


def test_explain_ends_with_the_status_of_run(drawn, program):
    assert (
        judge("explain", drawn, "1", "-c", "cat", "--checker", program("exit(3)")).returncode == 2
    )
    done = judge("explain", drawn, "1", "-s", program("("))
    assert done.returncode == 1 and "CE " in done.stdout and "SyntaxError" in done.stdout
    assert "attempt.py:1" in judge("explain", drawn, "1", "-s", program("1 / 0")).stdout


@pytest.mark.parametrize("flag", ["--ignore-case", "--debug"])
def test_explain_notes_a_flag_with_no_program(drawn, flag):
    assert "-s or -c" in judge("explain", drawn, "1", flag).stderr


RULES = """# Title

One paragraph,
with [a link](elsewhere) and \x1b a long-hyphenated-word.
- An item that goes
  on and on and on.
* Another item that also goes on.
1. Numbered
    indented
```
code that is longer than the width
```
| a table that is longer than the width |

    an example that is longer than the width

## Why it works

A spoiler.
"""


def test_show_fits_the_rules_to_the_width_and_adds_the_settings(sums, monkeypatch):
    toml = "time_limit = 2\n[assumptions]\na = 'B'\nb = 'A'\nc = 'A'\nd = 'D'\ne = 'C'"
    monkeypatch.setenv("COLUMNS", "24")
    done = judge("show", write(sums, {"README.md": RULES, "problem.toml": toml}))
    rules, settings = done.stdout.split("width\n\nEach ")
    assert done.returncode == 0 and f"{rules}width".splitlines() == [
        "# Title",
        "",
        "One paragraph, with a",
        "link and \\x1b a",
        "long-hyphenated-word.",
        "- An item that goes on",
        "  and on and on.",
        "* Another item that also",
        "  goes on.",
        *RULES.splitlines()[7:15],
    ]
    assert re.search(
        "2 s, 512 MB.* A, or that B, or that C, or that D.$", " ".join(settings.split())
    )
    monkeypatch.setenv("COLUMNS", "999")
    shown = judge(
        "show", write(sums, {"README.md": "word " * 20 + "x word" * 50, "problem.toml": ""})
    ).stdout
    assert len(shown.splitlines()[0]) == 99 and "assumption" not in shown


def test_show_prints_a_program_as_it_is_or_down_to_its_banner(sums):
    code = b"def f(): pass\n\n\n# ---- Standard input and output ----\nf()  # \xc3\xa9\r\n"
    write(sums, {"problem.toml": "", "starter.py": code, "starter.cpp": "", "reference.py": "f()"})
    assert judge("show", sums, "--starter", "--language", "python").stdout == code.decode()
    assert judge("show", sums, "--starter", "--function").stdout == "def f(): pass\n"
    assert "banner" in refusal("show", sums, "--plain", "--function")
    assert "no solution" in refusal("show", sums, "--solution")
    assert "starter.java" in refusal("show", sums, "--starter", "--language", "java")


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("a/only", "only"),
        ("a/7", "a/7"),
        ("a/twice", "a/twice"),
        ("a/sums", "a/sums"),
        ("-a", "sums/-a"),
    ],
)
def test_the_command_to_see_a_case_names_it_as_briefly_as_is_safe(drawn, name, printed):
    write(drawn, {f"{name}.in": "7\n", f"{name}.ans": "", "b/twice.in": "", "b/twice.ans": "42"})
    command = hint(judge("run", "sums", "-c", "echo 42", cwd=drawn.parent).stdout, "see it")
    assert f" explain sums {printed} -c " in command
    assert f"WA  sums/{name} " in judge(*shlex.split(command)[3:], cwd=drawn.parent).stdout
