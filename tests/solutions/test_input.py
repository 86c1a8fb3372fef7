"""Input as people bring it: what is read, what is noted, and what is refused."""

import inspect
import io
import os
import resource
import subprocess
import sys
import time
from random import Random

import pytest
from support import PROBLEMS, ROOT, hook, sample, script, solution, solve

INPUTS = ROOT / "tests" / "inputs"
SAVED = {
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-le, no mark": lambda text: text.encode("utf-16-le"),
    "utf-16-be, no mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-16, with a space whose bytes hold a line feed": lambda text: (
        text.replace("#", "#\u200a").replace("-", "-\u200a").encode("utf-16")
    ),
    "cp1252": lambda text: text.replace("\n", "\xa0\r\n").encode("cp1252"),
    "carriage returns": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "tabs": lambda text: "\t" + text.replace("\n", "\t\n\t"),
    "zero-width spaces": lambda text: text.replace("\n", "\u200b\n"),
    "line separators": lambda text: text.replace("\n", "\u2028"),
    "one line": lambda text: text.replace("\n", " "),
    "control-z": lambda text: text + "\x1a",
    "letter case": str.swapcase,
}
REFUSED = {
    "foraging/empty": "empty",
    "foraging/no-food": "no food",
    "foraging/no-win": "cannot win",
    "foraging/short-row": "row 4 has 14",
    "foraging/two-players": "row 5 has a player",
    "foraging/zero-for-rival": "row 3 holds '0'",
    "lucky_pick/empty": "empty",
    "lucky_pick/empty-block": "row 2, column 2",
    "lucky_pick/extra-row": "row 5 is extra",
    "lucky_pick/last-row-missing": "row 4 is missing",
    "lucky_pick/short-row-then-long-row": "row 2 has 3",
    "lucky_pick/size-far-too-large": "5000",
    "lucky_pick/word-for-amount": "row 2, column 2: '5x'",
    "princess/already-rescued": "already",
    "princess/bot-off-the-board": "off the",
    "princess/empty": "empty",
    "princess/last-row-missing": "row 4 (from 0) is missing",
    "princess/no-princess": "no princess",
    "princess/position-disagrees-with-m": "m is at row 2, column 3",
    "princess/two-princesses": "row 2 (from 0) has a second princess",
}


def assert_refused(name, data, cause):
    done = solve(name, data)
    assert (done.returncode, done.stdout) == (1, b"")
    (line,) = done.stderr.decode().splitlines()
    assert cause in line


@pytest.mark.parametrize("path", sorted(INPUTS.glob("*/typed/*.in")), ids=lambda path: path.stem)
def test_typed_files(path):
    done = solve(path.parts[-3], path.read_bytes())
    assert (done.returncode, done.stdout) == (0, path.with_suffix(".ans").read_bytes())


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("form", SAVED)
def test_other_ways_to_save_a_sample(name, form):
    done = solve(name, SAVED[form](sample(name, 2)))
    assert (done.stdout.decode(), done.stderr) == (sample(name, 2, "ans"), b"")


@pytest.mark.parametrize(
    ("name", "data", "answer"),
    [
        ("foraging", "4 5\n. . F . P\n. . . . O\n. . . F .\nF F . . .", "LDLSUDDDLL"),
        ("foraging", "['..F.P', '....O',\n '...F.', 'FF...']", "LDLSUDDDLL"),
        ("foraging", 'String[] grid = {"..F.P", "....O", "...F.", "FF..."};', "LDLSUDDDLL"),
        (
            "foraging",
            "[\u201c..F.P\u201d, \u201c\u2026.O\u201d, \u201c\u2026F.\u201d, \u201cFF\u2026\u201d]",
            "LDLSUDDDLL",
        ),
        ("foraging", "[\u201cO#\u201d, \u2018PF\u2019]".encode("cp1252"), "R"),
        ("foraging", '[["O", "#"], ["P", "F"]]', "R"),
        ("foraging", 'grid = ["O#", "PF"]return = "R"', "R"),
        ("foraging", 'Input: grid = ["O#","PF"]\nOutput: "R"\nExplanation: [it eats]', "R"),
        ("foraging", 'String[] output = {"O#", "PF"};', "R"),
        ("foraging", "\n" * 2_000_000 + "OPF", "R"),
        ("lucky_pick", "2\n1,2\n3, 4", "1#1 1#2 2#1 2#2"),
        ("lucky_pick", "2 1 2 3 4", "1#1 1#2 2#1 2#2"),
        ("lucky_pick", "3\n\u22125#1#1\n1#1#1\n+1#1#" + "9" * 5000, "1#3 2#3 3#1 3#2 3#3"),
        ("princess", "3 (0, 2)\n- - m\n- - -\n- - p", "DOWN"),
        ("princess", b"3\n0 0\nm\x96\n\x97\np\x96\n", "DOWN"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_other_ways_to_type(name, data, answer):
    assert solve(name, data).stdout.decode().split() == answer.split()


@pytest.mark.parametrize("path", sorted(INPUTS.glob("*/refused/*.in")), ids=lambda path: path.stem)
def test_refused_files(path):
    assert_refused(path.parts[-3], path.read_bytes(), REFUSED[f"{path.parts[-3]}/{path.stem}"])


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0", b"\xff\xfe\xfd", b"\x80\x81", b"\0" * 9]
)
def test_bytes_that_are_not_text(name, data):
    assert_refused(name, data, "not text")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("foraging", "3\nPF\nO.", "size line"),
        ("foraging", "PO" + "." * 1000 + "F", "limit of 1000"),
        ("foraging", "OP" + "F" * 21, "limit of 20"),
        ("foraging", "#" * 1000001, "limit of 1000000"),
        ("lucky_pick", "2\n4_2#1\n1#1", "row 1, column 1"),
        ("lucky_pick", "2\n1#1\n1#1.5", "row 2, column 2"),
        ("lucky_pick", "1#2\n3#4", "start with N"),
        ("lucky_pick", "5001\n", "5000"),
        ("lucky_pick", "2\n1#1\n1#" + "9" * 1000000, "limit of 100000 digits"),
        ("lucky_pick", "2\n1#1\n-+4#1", "row 2, column 1: '-+4'"),
        ("lucky_pick", "++2\n1#1\n1#1", "start with N"),
        ("foraging", "9" * 5000 + "\nOPF", "size line"),
        ("princess", "9" * 5000 + "\n0 0\n", "lacks N"),
        ("princess", "5001\n0 0\n", "5000"),
        ("princess", "2\nm-\n-p", "row and column"),
        ("princess", "2\n0 0\nmm\n-p", "second bot"),
        ("princess", "2\n0 0\nm\x1b\n-p", "not text"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_other_refusals(name, data, cause):
    assert_refused(name, data, cause)


def test_a_board_may_have_1000_open_cells_and_no_more():
    assert solve("foraging", "OPF" + "." * 997).stdout == b"R\n"
    assert_refused("foraging", "OPF" + "." * 998, "1001 open cells")


def test_the_foraging_search_has_a_cap():
    foraging = solution("foraging")
    assert foraging.MAX_WORK == 3_000_000  # reaching it would take seconds
    foraging.MAX_WORK = 100
    with pytest.raises(ValueError, match="limit of 100 steps"):
        foraging.competitiveForaging(sample("foraging", 2).split())


def test_input_outside_the_constraints_is_solved_with_a_note():
    room = ["O#" + "." * 18, "##PF.F.F.F.F.F......", *["." * 20] * 14]
    wide = hook("lucky_pick", "generator").uniform(Random(1), 500, 1, 99)
    wide = hook("lucky_pick", "generator").write(wide)
    for name, case, answer in (
        ("foraging", "\n".join(room), ["R" * 11]),
        ("lucky_pick", wide, hook("lucky_pick", "reference").solve(wide)),
        ("princess", hook("princess", "board").write(1000, (999, 5), (0, 5)), ["UP"]),
    ):
        done = solve(name, case)
        assert (done.returncode, done.stdout.decode().split()) == (0, answer)
        assert done.stderr.startswith(b"note: ") and done.stderr.count(b"\n") == 1


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_closed_pipe_is_quiet(name):
    reader, writer = os.pipe()
    os.close(reader)
    command, data = [sys.executable, "-E", script(name)], sample(name, 2).encode()
    done = subprocess.run(command, input=data, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_replaced_stdin_is_read_and_left_open(name, monkeypatch, capsys):
    text = "\ufeff" + sample(name, 2).replace("\n", "\r")
    binary = io.BufferedReader(io.BytesIO(text.encode("utf-16-be")))
    for stream in io.StringIO(text), io.TextIOWrapper(binary):
        monkeypatch.setattr(sys, "stdin", stream)
        solution(name).main()
        assert capsys.readouterr().out == sample(name, 2, "ans") and not stream.closed


def test_all_three_decode_text_with_the_same_code():
    for function in "read_replacement", "read_pieces", "read_blocks", "read_lines":
        assert len({inspect.getsource(getattr(solution(name), function)) for name in PROBLEMS}) == 1


@pytest.mark.parametrize("name", PROBLEMS)
def test_utf_16_that_is_cut_short(name):
    text = sample(name, 2).rstrip()
    assert_refused(name, text.encode("utf-16")[:-1], f"line {len(text.splitlines())},")


def started(name, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, script(name)], bufsize=0, **pipes, **options)


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize(("encoding", "first"), [("utf-16", 1), ("utf-16", 2), ("utf-32", 2)])
def test_a_mark_that_comes_before_the_rest(name, encoding, first):
    data = sample(name, 2).encode(encoding)
    with started(name) as process:
        process.stdin.write(data[:first])
        time.sleep(0.2)
        assert process.communicate(data[first:])[0].decode() == sample(name, 2, "ans")


@pytest.mark.parametrize(
    ("name", "start", "repeated", "cause"),
    [
        ("foraging", "", "#", "line is over the limit of 1000000 "),
        ("lucky_pick", "3\n", "1#", "line is over the limit of 50000000 "),
        ("princess", "3\n0 0\n", "-", "line is over the limit of 50000000 "),
        ("foraging", "", "###\n", "input is over the limit"),
        ("lucky_pick", "3\n", "1#2#3\n", "row 4 is extra"),
        ("lucky_pick", "99999\n", "1#2#3\n", "5000"),
        ("lucky_pick", "5000\n", "1#" * 500_000 + "\n", "more memory"),
        ("princess", "3\n0 0\n", "---\n", "row 3 (from 0) is extra"),
        ("princess", "99999\n0 0\n", "---\n", "5000"),
        *[(name, "", " \r\n", "blank lines") for name in PROBLEMS],
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_input_without_end_is_refused_in_bounded_memory(name, start, repeated, cause):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (400_000 << 10, 400_000 << 10))

    megabyte = (repeated * (2**20 // len(repeated))).encode()
    with started(name, preexec_fn=cap) as process:
        process.stdin.write(start.encode())
        with pytest.raises(BrokenPipeError):
            for _ in range(600):
                process.stdin.write(megabyte)
        assert (process.wait(), process.stdout.read()) == (1, b"")
        (line,) = process.stderr.read().decode().splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("name", "data"),
    [("lucky_pick", "1\n7\n7\n"), ("princess", "2\n0 0\nm\n"), ("princess", "9999 0 0\n")],
)
def test_a_fault_is_named_while_the_input_is_still_open(name, data):
    with started(name) as process:
        process.stdin.write(data.encode())
        assert process.wait(60) == 1


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize(
    "stream", [io.StringIO, lambda text: io.BufferedReader(io.BytesIO(text.encode()))]
)
def test_a_line_may_be_as_long_as_the_limit_and_no_longer(name, stream):
    module = solution(name)
    module.MAX_LINE, module.PIECE = 10, 4
    for before in range(5):
        lines = ["a" * before, "b" * 10, "c" * 10]
        assert list(module.read_lines(stream("\n".join(lines))))[-2:] == lines[1:]
        with pytest.raises(ValueError, match="limit of 10 "):
            list(module.read_lines(stream("a" * before + "\n" + "b" * 11 + "\n")))


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("data", ['grid = ["OPF"]', ""])
def test_a_plain_version_says_what_it_reads(name, data):
    done = solve(name, data, path=ROOT / "testcases" / name / "reference.py")
    (line,) = done.stderr.decode().splitlines()
    assert (done.returncode, done.stdout) == (1, b"") and "reads only" in line
