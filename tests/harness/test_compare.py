"""Comparing outputs."""

import json
import os
import re
import tracemalloc
from random import Random

import pytest
from support import quoted, results, verdicts, without_commands, write

from judge import text
from judge.compare import first_difference, have_same_bytes, have_same_lines
from judge.problem import Problem


@pytest.fixture
def differ(tmp_path):
    """The message for an output, or nothing if it passes."""

    def run(answer, output, **settings):
        toml = "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
        write(tmp_path, {"1.in": "", "1.ans": answer, "printed": output, "problem.toml": toml})
        (case,) = results(tmp_path, "-c", f"cat - {quoted(tmp_path)}/printed")
        return re.sub("\ninput .*", "", without_commands(case["message"]))

    return run


@pytest.mark.parametrize(
    ("answer", "output", "settings"),
    [
        ("1\n2\n", "1 \t\r\n2\r\n\r\n \n", {}),
        ("\ufeff1\r2", "1\n2\n", {}),
        ("1\n", "\ufeff1", {}),
        ("\u00e9\r\n".encode("utf-16"), "\u00e9\n", {}),
        ("ab\n".encode("utf-16-be"), "ab", {}),
        ("\u00e9\n".encode("utf-32"), "\u00e9", {}),
        ("caf\u00e9\n".encode("cp1252"), "caf\u00e9", {}),
        ("", "\n\n", {}),
        ("1 2\n3", " 1\n\n2  3 ", {"compare": "tokens"}),
        ("Yes", "YES", {"ignore_case": True}),
        ("0.3 x", "0.4 x", {"tolerance": 0.1}),
        ("3", "3.000000", {"tolerance": 1e-6}),
        ("3.0", "3", {"tolerance": 0}),
        ("0 -0 0.5", "-0 0 0.5", {"tolerance": 1e-6}),
        ("-1000000.0", "-1000001", {"tolerance": 1e-6}),
        ("caf\u00e9\r\n".encode("cp1252"), "caf\u00e9".encode("cp1252"), {}),
        ("1000000.0", "1000001", {"tolerance": 1e-6}),
        ("0.0000001", "1e-07", {"tolerance": 1e-9}),
    ],
)
def test_accepted(differ, answer, output, settings):
    assert differ(answer, output, **settings) == ""


@pytest.mark.parametrize(
    ("answer", "output"),
    [
        *[("42.0", got) for got in ("nan", "inf", "4_2", "0x2A", "\u0664\u0662", "42.1", "1e9999")],
        ("1000000007", "1000000008"),
        ("42", "+42"),
        ("0", "+0"),
        ("1", "-1"),
        ("42", "42.001"),
        ("0.0", "0.0000011"),
        ("1000000.0", "1000001.1"),
        ("1000000.0", "999998.9"),
        ("inf", "1e999"),
        ("1.0 2.0", "1.0\n2.0"),
        ("1.0", "1.0 1.0"),
    ],
)
def test_beyond_tolerance(differ, answer, output):
    assert differ(answer, output, tolerance=1e-6)


@pytest.mark.parametrize(
    ("answer", "output", "settings", "words"),
    [
        (
            "a\nbcd\n",
            "a\nbxd\n",
            {},
            "line 2, column 2: expected 'bcd', got 'bxd'\nexpected  bcd\ngot       bxd",
        ),
        ("1\n2\n", "1\n", {}, "line 2, column 1: expected '2', got the end of the output"),
        ("1\n", "1\n2\n", {}, "line 2, column 1: expected the end of the output, got '2'"),
        ("-2", "0", {}, "expected '-2', got '0'"),
        ("0", "-0", {}, "expected '0', got '-0'"),
        ("5 12 7", "5 1", {}, "expected '12', got '1'"),
        ("1 2", "12", {}, "expected '1', got '12'"),
        ("1 23", "1", {}, "expected '23', got the end of the line"),
        ("1", "1 23", {}, "expected the end of the line, got '23'"),
        ("", "12", {}, "expected no output, got '12'"),
        ("\n\n", "12", {"tolerance": 1}, "expected no output, got '12'"),
        ("12", "\n", {}, "expected '12', got no output"),
        ("a" * 99 + "b" * 99, "a" * 99, {}, f"expected '...{'a' * 24}{'b' * 21}...', got '...a"),
        ("1\n", "\n1\n", {}, "only spacing"),
        ("1 2", "1  2", {}, "got a space (only spacing differs)\nexpected  1 2\ngot       1  2"),
        ("1 2", "1\u00a02", {}, "got '\\xa0' (only spacing"),
        ("Yes", "YES", {}, "only letter case"),
        ("a", "\u0430", {}, "not ASCII"),
        ("1", "", {}, "printed nothing"),
        ("Stra\u00dfe 1", "STRASSE 2", {"ignore_case": True}, "column 9: expected '1', got '2'"),
        (
            "Stra\u00dfe Gr\u00f6\u00dfe 1",
            "Stra\u00dfe Gr\u00f6\u00dfe 2",
            {"ignore_case": True},
            "column 14: expected '1', got '2'",
        ),
        ("ok", "\x1b[2J\u202eok", {}, "\\x1b[2J\\u202eok"),
        ("\ufffd", b"\xff", {}, "'\\xff' (the output is not UTF-8)"),
        ("1\n", "1\r\n", {"compare": "exact"}, "got '\\r'"),
        ("1\n", "1", {"compare": "exact"}, "expected the end of the line"),
        ("1 2 3", "1\n2   40", {"compare": "tokens"}, "line 2, column 5: expected '3', got '40'"),
    ],
)
def test_the_account(differ, answer, output, settings, words):
    assert words in differ(answer, output, **settings)


def test_the_account_stays_short(differ):
    account = differ("7" * 3_000_000, "7" * 2_000_000 + "8" * 1_000_000)
    assert "column 2000001" in account and len(account) < 620


@pytest.mark.parametrize("mode", ["lines", "tokens", "exact"])
def test_chunk_boundaries_change_nothing(tmp_path, monkeypatch, mode):
    def whole(text):
        lines = [line.rstrip(" \t") for line in re.split("\r\n|\r|\n", text)]
        return {"lines": "\n".join(lines).rstrip("\n"), "tokens": text.split(), "exact": text}[mode]

    rng, equal = Random(1), 0
    for _ in range(600):
        monkeypatch.setattr(text, "CHUNK", rng.randint(1, 4))
        pieces = ["a", "aaaa", " ", "\t", "\n", "\r\n"]
        answer = rng.choices(pieces, k=rng.randrange(9))
        output = answer.copy()
        output.insert(rng.randint(0, len(output)), rng.choice([*pieces, ""]))
        answer, output = "".join(answer), "".join(output)
        equal += whole(answer) == whole(output)
        write(tmp_path, {"answer": answer, "output": output})
        difference = first_difference(
            tmp_path / "answer", tmp_path / "output", Problem(compare=mode)
        )
        assert (difference is None) == (whole(answer) == whole(output))
    assert 40 < equal < 560


@pytest.mark.parametrize(
    ("flags", "output"),
    [
        (["--tolerance", "0.01"], "Ab 2.019"),
        (["--ignore-case"], "aB 2"),
        (["--compare", "tokens"], " Ab   2"),
    ],
)
def test_each_flag_end_to_end(sums, flags, output):
    call = [write(sums, {"1.ans": "Ab 2\n"}), "-c", f"echo '{output}'"]
    assert verdicts(*call) + verdicts(*call, *flags) == ["WA", "AC"]
    assert verdicts(sums, "-c", "echo Ab 2.021", *flags) == ["WA"]


@pytest.mark.parametrize("size", [65535, 65536, 65537, 131072])
def test_a_huge_token_is_still_one_token(differ, size):
    token = "a" * size
    assert differ(f"x {token}b", f"x {token} b", compare="tokens")
    assert not differ(f"x {token} b", f"x\n\n{token}  b", compare="tokens")


def test_exact_end_to_end(sums):
    assert verdicts(sums, "-c", "printf 42", "--compare", "exact") == ["WA"]


def test_a_remark_is_made_only_if_it_is_the_whole_story(differ):
    assert "(only" not in differ("Yes 1", "YES 2")
    assert "(only" not in differ("1 2 3", "1  2 4")


def test_an_output_that_only_starts_with_the_answer(sums):
    assert verdicts(sums, "-c", "echo 42; echo 43") == ["WA"]


def test_nothing_of_one_case_is_left_for_the_next(tmp_path):
    write(tmp_path, {"1.in": "a long line", "1.ans": "a long line", "2.in": "b", "2.ans": "b"})
    assert verdicts(tmp_path, "-c", "cat", "-j", 1) == ["AC", "AC"]


@pytest.mark.parametrize("mode", ["lines", "tokens", "exact"])
def test_lines_and_columns_are_counted_across_pieces(differ, mode):
    start = "12 345\n" * 30_000 + "6 " * 50_000
    account = differ(start + "7", start + "8", compare=mode)
    assert account.startswith("line 30001, column 100001: expected '7', got '8'")


def test_an_output_with_the_size_and_time_of_the_last_is_still_read(tmp_path):
    answer, output = write(tmp_path, {"answer": "1", "output": "1"}).iterdir()
    assert have_same_bytes(answer, output)
    before = output.stat()
    output.write_text("2")
    os.utime(output, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert not have_same_bytes(answer, output)


def test_a_word_that_spans_two_pieces_is_named_whole(differ):
    start = "\n" * (text.CHUNK - 2)
    assert "expected '12345', got '92345'" in differ(start + "12345", start + "92345")


@pytest.mark.parametrize(
    ("last", "is_same"), [("\u00e9", True), ("e", False), ("\u00e9\n1", False)]
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_two_answers_are_compared_to_the_end_and_never_held_whole(
    tmp_path, encoding, last, is_same
):
    plain, saved = "123456\n" * 600_000 + "\u00e9\n", "123456 \r\n" * 600_000 + last
    write(tmp_path, {"one": plain, "other": saved.encode(encoding)})
    tracemalloc.start()
    try:
        assert have_same_lines(tmp_path / "one", tmp_path / "other") == is_same
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(plain) / 2
