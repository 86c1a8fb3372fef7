"""Finding cases and settings."""

import json
import os
import shutil
import zipfile
from unittest.mock import patch

import pytest
from support import judge, refusal, results, verdicts, write, zipped

from judge.pairing import pairs_in

LITTER = {".DS_Store": b"\0", "._1.in": b"\0", "__MACOSX/test/._1.in": b"\0", "a.out": b"\0"}
LAYOUTS = {
    "oj": ("test/sample-{}.in", "test/sample-{}.out", "test/sample-{}"),
    "kattis": ("data/secret/g/{}.in", "data/secret/g/{}.ans", "data/secret/g/{}"),
    "hackerrank": ("input/input{:02}.txt", "output/output{:02}.txt", "input{:02}"),
    "polygon": ("tests/{:02}", "tests/{:02}.a", "tests/{:02}"),
    "capitals": ("CAS\u00c9 {}.IN", "CAS\u00c9 {}.Out", "CAS\u00c9 {}"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout(tmp_path, layout):
    source, answer, name = LAYOUTS[layout]
    files = LITTER | {path.format(n): f"{n}\n" for n in (10, 2, 1) for path in (source, answer)}
    wrapped = {f"top/{path}": content for path, content in files.items()}
    folder = write(tmp_path / "my c\u00e1ses", files)
    for target in folder, zipped(tmp_path / "a b.ZIP", files if layout == "kattis" else wrapped):
        found = [(case["name"], case["verdict"]) for case in results(target, "-c", "cat")]
        assert found == [(name.format(n), "AC") for n in (1, 2, 10)]
    (folder / answer.format(2)).unlink()
    assert "is missing" in refusal("run", folder, "-c", "cat")


def test_equal_numbers_have_a_fixed_order(tmp_path):
    names = ["0001", "001", "01", "1", "2"]
    write(tmp_path, {f"{name}.{ending}": "x" for name in names for ending in ("in", "ans")})
    assert [case["name"] for case in results(tmp_path, "-c", "cat")] == names


def test_ans_outranks_out_and_a_package_has_only_its_data(tmp_path):
    files = {"data/sample/1.in": "1", "data/sample/1.ans": "1", "data/sample/1.out": "stale"}
    write(tmp_path, files | {"data/invalid_input/1.in": "x"})
    assert verdicts(tmp_path, "-c", "cat") == ["AC"]


@pytest.mark.parametrize(
    "saved",
    [b"\xef\xbb\xbf1 2\r\n", "1 2\r\n".encode("utf-16"), "1 2\n".encode("utf-32"), b"1 2\r"],
)
def test_input_arrives_as_a_site_would_serve_it(sums, saved):
    write(sums, {"1.in": saved, "1.ans": "4"})
    assert verdicts(sums, "-c", "wc -c | tr -d ' '") == ["AC"]
    write(sums, {"1.ans": saved})
    assert verdicts(sums, "-c", "cat", "--compare", "exact") == ["AC"]


@pytest.mark.parametrize("name", ["a.json", ".cph/.a.cpp_1f.prob"])
def test_companion_files_and_their_limits(tmp_path, program, name):
    data = {"tests": [{"input": "1\n", "output": "1\n"}], "timeLimit": 9000, "memoryLimit": 30}
    folder = write(tmp_path / "saved", {name: json.dumps(data)})
    hog = program("x = b'x' * (40 << 20); print(1)")
    assert verdicts(folder / name, "-s", hog) == verdicts(folder, "-s", hog) == ["MLE"]
    assert verdicts(folder / name, "-s", hog, "--memory-limit", 100) == ["AC"]
    write(folder, {name: json.dumps(data | {"timeLimit": 100})})
    spins = program("import time\nwhile time.process_time() < 0.5: pass\nprint(1)")
    assert verdicts(folder / name, "-s", spins) == ["TLE"]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.json", "{", "not valid JSON"),
        ("a.json", "[]", '"tests"'),
        pytest.param("a.json", "[" * 99_999, "not valid JSON", id="deep"),
        ("a.json", '{"tests": []}', "no cases"),
        ("a.json", '{"tests": [{"input": "1"}]}', '"output" text of test 1'),
        ("a.json", '{"tests": [], "timeLimit": "2s"}', "timeLimit"),
        ("a.json", '{"tests": [], "interactive": true}', "interactive"),
        ("a.zip", "no zip", "cannot unpack"),
        ("1.in", "1", "--case"),
    ],
)
def test_bad_files(tmp_path, name, content, words):
    assert words in refusal("run", write(tmp_path, {name: content}) / name, "-c", "cat")


def test_zips_are_bounded(tmp_path):
    archive = zipped(tmp_path / "a.zip", {"../1.in": "1", "../1.ans": "1"})
    assert "outside the archive" in refusal("run", archive, "-c", "cat")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_BZIP2) as bundle:
        bundle.writestr("1.in", "1")
    assert "not deflated" in refusal("run", archive, "-c", "cat")
    zipped(archive, dict.fromkeys(map(str, range(50_001)), ""))
    assert "limit of 512 MB or 50000 files" in refusal("run", archive, "-c", "cat")
    zipped(archive, {"1.in": "1"})
    head, mark, entry = archive.read_bytes().partition(b"PK\1\2")  # the directory states sizes
    archive.write_bytes(head + mark + entry[:20] + (513 << 20).to_bytes(4, "little") + entry[24:])
    assert "limit of 512 MB" in refusal("run", archive, "-c", "cat")


def test_the_links_of_a_zip_work_as_in_its_folder(tmp_path):
    def with_links(links):
        archive = zipped(tmp_path / "a.zip", {"p/a/1.in": "7", "p/a/1.ans": "7"})
        with zipfile.ZipFile(archive, "a") as bundle:
            for name, destination in links.items():
                member = zipfile.ZipInfo(name)
                member.external_attr = 0o120777 << 16
                bundle.writestr(member, destination)
        return archive

    archive = with_links({"p/b/1.in": "../a/1.in", "p/b/1.ans": "1.in"})
    assert verdicts(archive, "-c", "grep 7") == ["AC", "AC"]
    for destination in str(archive), "../" * 4 + "1.in":
        assert "leads outside" in refusal("run", with_links({"p/2.in": destination}), "-c", "cat")
    with_links({"p/out": str(tmp_path), "p/out/written": "x"})
    assert "cannot unpack" in refusal("run", archive, "-c", "cat")
    assert not os.path.lexists(tmp_path / "written")


def test_nothing_to_check_is_never_a_pass(sums, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "no cases" in refusal("run", tmp_path / "empty", "-c", "cat")
    assert "no case matches 'z*'" in refusal("run", sums, "-c", "cat", "--case", "z*")
    assert "no case matches" in refusal("run", sums, "-c", "cat", "--case", "su*")
    assert "did you mean foraging?" in refusal("run", "forageing")
    assert "no input" in refusal("run", write(sums, {"2.ans": "1"}), "-c", "cat")
    (sums / "2.in").symlink_to("nowhere")
    assert "2.in" in refusal("run", sums, "-c", "cat")


@pytest.mark.parametrize(
    ("toml", "words"),
    [
        ("time_limt = 1", "'time_limt'; did you mean time_limit?"),
        ("time_limit = '1s'", "time_limit must be a number"),
        ("time_limit = nan", "time_limit must be a number"),
        ("memory_limit = true", "memory_limit must be a number"),
        ("time_limit = 0", "above 0"),
        ("files = ['a', 'a']", "two different"),
        ("compare = 'words'", "lines or tokens or exact"),
        ("checker = 'absent.py'", "absent.py"),
        ("[wrong]\n'a.py' = 'BAD'", "BAD"),
        ("files = ['../in', 'out']", "with no folder"),
        ("extends = '.'", "not another problem"),
        ("time_limit = = 1", "line 1"),
    ],
)
def test_mistakes_in_problem_toml(sums, toml, words):
    message = refusal("run", write(sums, {"problem.toml": toml}), "-c", "cat")
    assert words in message and "problem.toml" in message


def test_limits_come_from_problem_toml(sums):
    write(sums, {"problem.toml": "\ufeffwall_limit = 0.2\r\n"})
    assert verdicts(sums, "-c", "sleep 3; echo 42") == ["TLE"]


def test_part_of_a_problem_keeps_its_checker():
    columns_first = "testcases/princess/wrong/_correct.py"
    assert verdicts("testcases/princess/samples", "-s", columns_first) == ["AC", "AC"]


def test_filters():
    def names(*args):
        return [f"{case['problem']}/{case['name']}" for case in results(*args)]

    assert names("princess", "--case", "samples/*") == ["princess/samples/1", "princess/samples/2"]
    assert names("--case", "foraging/samples/1", "--case", "all-zero") == [
        "foraging/samples/1",
        "lucky_pick/edge/all-zero",
    ]
    assert len(names("testcases", "--case", "samples/2.in")) == 3
    assert len(names("princess", "-c", "true", "--fail-fast")) == 1


def test_more_layouts(tmp_path):
    pairs = {
        "a/x": ("a/in/x.in", "a/out/x.out"),
        "b/x": ("b/in/x.txt", "b/out/x.txt"),
        "c/in1": ("c/in1.txt", "c/ans1.txt"),
        "d/in1": ("d/in1.txt", "d/out1.txt"),
        "e/x.1": ("e/x.in.1", "e/x.out.1"),
        "f/2": ("f/2.in", "f/2.out"),
        "f/2.in.txt": ("f/2.in.txt", "f/2.out.txt"),
        "g/x": ("g/input/x.txt", "g/output/x.txt"),
        "h/a1": ("h/a.in1", "h/a.ans1"),
        "i/a_input0": ("i/a_input0.txt", "i/a_output0.txt"),
    }
    write(tmp_path, {path: name for name, paths in pairs.items() for path in paths})
    found = [(case["name"], case["verdict"]) for case in results(tmp_path, "-c", "cat")]
    assert found == [(name, "AC") for name in pairs]


@pytest.mark.parametrize(
    ("input", "answer", "name"),
    [
        ("case1.inp", "case1.out", "case1"),
        ("Test01/SUM.INP", "Test01/sum.Out", "Test01/SUM"),
        ("a.inp", "a.ans", "a"),
        ("a.inp", "a.out.txt", "a"),
        ("in/a.inp", "out/a.out", "a"),
        ("in/a.inp", "out/a.inp", "a.inp"),  # as with any other ending
    ],
)
def test_inp_pairs_as_in_does(tmp_path, input, answer, name):
    (case,) = results(write(tmp_path, {input: "1", answer: "2"}), "-c", "tr 1 2")
    assert (case["name"], case["verdict"]) == (name, "AC")


@pytest.mark.parametrize("name", ["1.inp", "2.INP"])
def test_an_inp_with_no_answer_of_its_own_gets_only_a_note(sums, name):
    done = judge("run", write(sums, {name: ""}), "-c", "echo 42")
    assert "1 of 1 case passed" in done.stdout and done.stderr.endswith(f": {name}\n")


@pytest.mark.parametrize(
    "name", ["tests/1/input", "input", "input_large", "input_format", "docs/input_format"]
)
def test_an_inp_pair_and_another_pair_are_both_judged(tmp_path, name):
    write(tmp_path, {f"{name}.txt": "1", f"{name.replace('input', 'output')}.txt": "2"})
    write(tmp_path, {"sum.inp": "3", "sum.out": "3"})
    found = {case["name"]: case["verdict"] for case in results(tmp_path, "-c", "cat")}
    assert found == {name: "WA", "sum": "AC"}


def test_an_inp_pair_takes_no_name_from_another_pair(tmp_path):
    write(tmp_path, {"input.txt": "1", "output.txt": "2", "input.inp": "3", "input.out": "3"})
    found = {case["name"]: case["verdict"] for case in results(tmp_path, "-c", "cat")}
    assert found == {"input": "WA", "input.inp": "AC"}


@pytest.mark.parametrize(
    ("input", "answer", "name"),
    [("0000_in.txt", "0000_out.txt", "0000"), ("t/Case2-IN.txt", "t/case2-ans.TXT", "t/Case2")],
)
def test_a_name_may_end_in_a_digit_and_in_txt(tmp_path, input, answer, name):
    (case,) = results(write(tmp_path, {input: "1", answer: "2"}), "-c", "tr 1 2")
    assert (case["name"], case["verdict"]) == (name, "AC")


@pytest.mark.parametrize(
    "names", [["sign_in.txt", "sign_out.txt"], ["2-out.txt", "2_in.txt"], ["2_in.txt"]]
)
def test_other_names_that_end_in_in_txt_get_only_a_note(sums, names):
    done = judge("run", write(sums, dict.fromkeys(names, "")), "-c", "echo 42")
    assert done.returncode == 0 and done.stderr.endswith(f": {', '.join(names)}\n")


def test_a_name_that_ends_in_in_txt_displaces_no_pair(tmp_path):
    files = ["1.in", "1.ans", "1_in.txt", "1_out.txt", "a/input.txt", "a/output.txt"]
    files += ["a/2_in.txt", "a/2_out.txt", "in/3_in.txt", "in/3_out.txt", "out/3_in.txt"]
    write(tmp_path, dict.fromkeys(files, "") | {"in/3_out.txt": "not its answer"})
    found = {case["name"]: case["verdict"] for case in results(tmp_path, "-c", "cat")}
    assert found == dict.fromkeys(["1", "1_in.txt", "a/2", "a/input", "3_in"], "AC")


def test_input_and_output_txt_are_a_case_only_on_their_own(tmp_path, sums):
    pair = {"input.txt": "1", "output.txt": "1"}
    (case,) = results(write(tmp_path / "lone", pair), "-c", "cat")
    assert (case["name"], case["verdict"]) == ("input", "AC")
    assert verdicts(write(sums, pair), "-c", "echo 42") == ["AC"]


def check_beside_another_pair(folder, input, other, is_a_case):
    """The input's pair fails the run if it is a case, and gets a note if it is not."""
    write(folder, {input: "1", input.replace("input", "output"): "2"})
    write(folder, {other: "1", other.replace(".in", ".ans"): "1"})
    done = judge("run", folder, "-c", "cat")
    assert done.returncode == (1 if is_a_case else 0)
    assert (input in done.stderr) != is_a_case


@pytest.mark.parametrize(
    ("lone", "other", "is_a_case"),
    [
        ("tests/1/input.txt", "samples/1.in", True),
        ("tests/1/input.txt", "tests/1.in", True),
        ("tests/1/input.txt", "tests/10/1.in", True),
        ("tests/input.txt", "1.in", True),
        ("tests/input.txt", "tests/1.in", False),
        ("tests/input.txt", "tests/a/b/1.in", False),
        ("input.txt", "samples/1.in", False),
        ("input.txt", "counterexamples/stress/counterexample-1.in", True),
        ("input.txt", "counterexample-12.in", True),
        ("input.txt", "counterexample-mine.in", False),
    ],
)
def test_input_txt_gives_way_only_to_cases_beside_or_below_it(tmp_path, lone, other, is_a_case):
    check_beside_another_pair(tmp_path, lone, other, is_a_case)


def test_binary_input_is_passed_as_it_is(sums):
    write(sums, {"1.in": bytes(range(256)), "1.ans": "256"})
    assert verdicts(sums, "-c", "wc -c | tr -d ' '") == ["AC"]


def test_what_looks_like_a_case_gets_a_note(sums):
    alike = ["1.out", "3.input", "big.out", "in/7.txt", "input.txt"]
    write(sums, dict.fromkeys([*alike, "main.cpp", "notes.txt", "print_out.py"], "1"))
    done = judge("run", sums, "-c", "echo 42")
    assert done.returncode == 0
    assert done.stderr.strip().endswith(": " + ", ".join(alike))


def test_an_incomplete_case_stops_only_a_run_that_asks_for_it(sums):
    write(sums, {"mine.in": "1", "9.ans": "1"})
    done = judge("run", sums, "-c", "echo 42", "--case", "1")
    assert done.returncode == 0 and "mine.in" in done.stderr and "9.ans" in done.stderr
    message = refusal("run", sums, "-c", "echo my output", "--case", "mine")
    assert "is missing" in message and "\nmy output\n" in message
    message = refusal("run", sums, "-c", "true", "--case", "mine", "--files", "i", "o")
    assert "did not write o" in message


@pytest.mark.parametrize("half", ["2.in", "2.ans"])
def test_half_a_pair_names_the_ways_to_the_other_cases_if_there_are_any(tmp_path, half):
    advice = "other cases can be chosen with `run --case`, or by naming their folder"
    assert advice not in refusal("run", write(tmp_path, {half: ""}), "-c", "cat")
    message = refusal("run", write(tmp_path, {"a/1.in": "", "a/1.ans": ""}), "-c", "cat")
    assert advice in message and "more fault" not in message
    assert verdicts(tmp_path, "--case", "a/*", "-c", "cat") == ["AC"]
    assert verdicts(tmp_path / "a", "-c", "cat") == ["AC"]


def test_the_first_fault_says_how_many_more_there_are(sums):
    for number in 2, 3:
        write(sums, {f"{number}.in": "", f"{number}.out": "a", f"{number}.ok": "b"})
    for flags in [], ["--case", "*"]:
        assert refusal("run", sums, "-c", "cat", *flags).endswith(" (and 1 more fault)\n")
    assert " (and 2 more faults)\n" in refusal("run", write(sums, {"4.in": ""}), "-c", "cat")


@pytest.mark.parametrize("extra", [{}, {"problem.toml": ""}])
def test_folders_that_link_to_each_other_are_judged_once(tmp_path, extra):
    for number in range(11):
        folder = write(tmp_path / f"f{number}", {"1.in": "1", "1.ans": "1", **extra})
        for other in range(11):
            (folder / f"link{other}").symlink_to(f"../f{other}")
    assert verdicts(tmp_path, "-c", "cat") == ["AC"] * 11


def test_the_whole_file_decides_how_it_is_read(tmp_path):
    long = "x" * 70_000
    write(tmp_path, {"1.in": f"{long}\r\ny\r\n", "1.ans": "70003"})
    assert verdicts(tmp_path, "-c", "wc -c | tr -d ' '") == ["AC"]
    write(tmp_path, {"1.in": f"{long}\u00e9", "1.ans": f"{long}\u00e9".encode("cp1252")})
    assert verdicts(tmp_path, "-c", "cat") == ["AC"]
    write(tmp_path, {"1.in": f"\r\n{long}\0", "1.ans": "70003"})  # not text, so left as it is
    assert verdicts(tmp_path, "-c", "wc -c | tr -d ' '") == ["AC"]


def test_a_cph_folder_gives_the_problems_saved_for_the_source(tmp_path, program):
    for name, path in ("a", "C:\\work\\a.py"), ("b", str(tmp_path / "b.py")):
        saved = {"srcPath": path, "tests": [{"input": "", "output": name}]}
        write(tmp_path, {f".cph/.{name}.py_1f.prob": json.dumps(saved)})
    for name, expected in ("a", ["AC"]), ("b", ["AC"]), ("c", ["WA", "WA"]):
        source = program(f"print('{name}')", f"{name}.py")
        assert verdicts(tmp_path / ".cph", "-s", source) == expected
    assert ".b.py_1f.prob" in judge("run", tmp_path / ".cph", "-s", tmp_path / "a.py").stderr


@pytest.mark.parametrize(
    ("input", "answer", "outranked"),
    [
        ("1.in", "1.ans", "1.expected"),
        ("1.in", "1.ans", "1.exp"),
        ("1.in", "1.exp", "1.expected"),
        ("1.in", "1.exp", "1.out"),
        ("1.in", "1.expected", "1.out"),
        ("input.txt", "expected.txt", "output.txt"),
        ("input.txt", "expected.txt", "answer.txt"),
        ("input.txt", "expected.txt", "expected_output.txt"),
        ("input1", "answer1", "output1"),
        ("input1", "answer1", "expected1"),
        ("in/1.in", "ans/1.ans", "expected/1.ans"),
        ("input_2.txt", "answer_2.txt", "output_2.txt"),
        ("input_big.txt", "answer_big.txt", "output_big.txt"),
        ("1.in.txt", "1.ans.txt", "1.out"),
        ("in/1.in", "ans/1.ans", "out/1.out"),
        ("1_in.txt", "1_ans.txt", "1_expected.txt"),
        ("1-in.txt", "1-expected.txt", "1-out.txt"),
        ("1.inp", "1.ans", "1.out"),
        ("1.inp", "1.ans.txt", "1.out.txt"),
        ("in/1.inp", "ans/1.ans", "out/1.out"),
    ],
)
def test_the_best_answer_counts_and_the_other_gets_a_note(tmp_path, input, answer, outranked):
    done = judge("run", write(tmp_path, {input: "1", answer: "1", outranked: "stale"}), "-c", "cat")
    assert done.returncode == 0 and done.stderr.strip().endswith(f": {outranked}")


@pytest.mark.parametrize("word", ["expected", "expected_output"])
@pytest.mark.parametrize(
    ("input", "output", "expected"),
    [
        ("a.in", "a.out", "a.{}"),
        ("input/input00.txt", "output/output00.txt", "{}/output00.txt"),
        ("input1.txt", "output1.txt", "{}1.txt"),
        ("input_1", "output_1", "{}_1"),
        ("a.in.txt", "a.out.txt", "a.{}.txt"),
        ("a.in.txt", "a.out.txt", "a.{}"),
        ("a.in.1", "a.out.1", "a.{}.1"),
        ("in1.txt", "out1.txt", "{}1.txt"),
        ("in/a.in", "out/a.out", "{}/a.out"),
        ("in/a.in", "out/a.in", "{}/a.in"),
        ("in/a.in", "ans/a.out", "ans/a.{}"),
        ("inputs/1.txt", "outputs/1.txt", "{}/1.txt"),
        ("tests/input/1", "tests/output/1", "tests/{}/1"),
        ("a_input0.txt", "a_output0.txt", "a_{}0.txt"),
        ("input_big.txt", "output_big.txt", "{}_big.txt"),
        ("out/input.txt", "out/output.txt", "out/{}.txt"),
        ("a.inp", "a.out", "a.{}"),
        ("in/a.inp", "out/a.out", "{}/a.out"),
        ("1_in.txt", "1_out.txt", "1_{}.txt"),
    ],
)
def test_expected_outranks_an_output_in_every_layout(tmp_path, input, output, expected, word):
    assert verdicts(write(tmp_path, {input: "1", output: "1"}), "-c", "cat") == ["AC"]
    done = judge("run", write(tmp_path, {expected.format(word): "2"}), "-c", "cat")
    assert done.returncode == 1 and done.stderr.endswith(f": {output}\n")
    (tmp_path / output).unlink()
    assert verdicts(tmp_path, "-c", "tr 1 2") == ["AC"]


@pytest.mark.parametrize(
    ("input", "answer"),
    [("a.in", "a.expected"), ("input.txt", "expected.txt"), ("t/Input.txt", "t/ANSWER.TXT")],
)
def test_an_expected_or_answer_file_needs_no_output_beside_it(tmp_path, input, answer):
    write(tmp_path, {input: "1", answer: "2"})
    assert verdicts(tmp_path, "-c", "tr 1 2") + verdicts(tmp_path, "-c", "cat") == ["AC", "WA"]


@pytest.mark.parametrize(
    ("input", "answers"),
    [
        ("in/1.in", ["in/1.out", "out/1.out"]),
        ("in/1.in", ["in/1.ans", "ans/1.ans"]),
        ("in/1.in", ["in/1.expected", "in/1.out", "out/1.out"]),
        ("in/1.in", ["out/1.out", "out/1.in"]),
        ("inputs/in1.txt", ["inputs/out1.txt", "outputs/out1.txt"]),
    ],
)
def test_an_answer_is_no_input_of_another_layout_even_if_it_is_outranked(tmp_path, input, answers):
    write(tmp_path, {input: "1"} | dict.fromkeys(answers, "2"))
    assert verdicts(tmp_path, "-c", "tr 12 23") + verdicts(tmp_path, "-c", "cat") == ["AC", "WA"]


@pytest.mark.parametrize("groups", [("in", "out"), ("t/Inputs", "t/ANS"), ("inputs", "expected")])
@pytest.mark.parametrize(
    ("input", "answer"),
    [
        ("1.in", "1.ans"),
        ("1.in", "1.out"),
        ("01", "01.a"),
        ("input_1.txt", "output_1.txt"),
        ("a.in.txt", "a.out.txt"),
        ("in1.txt", "out1.txt"),
    ],
)
def test_groups_named_like_inputs_and_answers_keep_their_cases(tmp_path, groups, input, answer):
    for group, text in zip(groups, "12"):
        write(tmp_path / group, {input: text, answer: text})
    done = judge("run", tmp_path, "-c", "cat")
    assert (done.returncode, done.stderr) == (0, "")
    assert sorted(verdicts(tmp_path, "-c", "echo 1")) == ["AC", "WA"]


def test_a_file_that_only_looks_like_an_answer_may_be_an_input(tmp_path):
    write(tmp_path, dict.fromkeys(["in/1.in", "out/1.out", "in/2.out", "out/2.out"], "1"))
    assert names_in(tmp_path) == ["1", "2.out"]


def test_exp_is_an_answer_only_as_the_ending_for_a_in(tmp_path):
    write(tmp_path, {"1.in": "1", "1.exp": "2", "in2.txt": "", "exp2.txt": "an experiment"})
    assert verdicts(tmp_path, "-c", "tr 1 2") + verdicts(tmp_path, "-c", "cat") == ["AC", "WA"]


@pytest.mark.parametrize("answer", ["1 3", "1\n2", ""])
@pytest.mark.parametrize("folder", ["", "tests/1/"])
def test_output_and_answer_txt_that_differ_are_a_fault_until_one_is_renamed(
    tmp_path, folder, answer
):
    here = write(tmp_path / folder, {"input.txt": "1 2", "output.txt": "1 2", "answer.txt": answer})
    message = refusal("run", tmp_path, "-c", "cat")
    assert f"{here}/output.txt: it differs from {here}/answer.txt" in message
    assert f"rename the right one to {here}/expected.txt" in message
    (here / "answer.txt").rename(here / "expected.txt")
    assert verdicts(tmp_path, "-c", "cat") == ["WA"]


@pytest.mark.parametrize("answer", ["1\n2\n", "\ufeff1 \r\n2", "1\n2\n\n".encode("utf-16")])
def test_output_and_answer_txt_may_be_saved_differently(tmp_path, answer):
    write(tmp_path, {"input.txt": "1\n2\n", "output.txt": "1\n2\n", "answer.txt": answer})
    assert verdicts(tmp_path, "-c", "cat") == ["AC"]


def test_two_answers_are_no_fault_beside_expected_txt_or_where_they_give_way(tmp_path, sums):
    scratch = {"input.txt": "1", "output.txt": "2", "answer.txt": "3"}
    assert verdicts(write(tmp_path / "a", scratch | {"expected.txt": "1"}), "-c", "cat") == ["AC"]
    assert verdicts(write(sums, scratch), "-c", "echo 42") == ["AC"]


def test_named_inputs_and_outputs_take_no_case_away(tmp_path):
    names = ["input.txt", "output.txt", "input_small_1.txt", "output_small_1.txt"]
    cases = results(write(tmp_path, dict.fromkeys(names, "1")), "-c", "cat")
    assert [case["name"] for case in cases] == ["input", "input_small_1"]


@pytest.mark.parametrize(
    ("input", "answer", "is_a_case"),
    [
        ("1.in", "1.ans", False),
        ("tests/1.in", "tests/1.out", False),
        ("input/input00.txt", "output/output00.txt", False),
        ("input1.txt", "output1.txt", True),
        ("Input_1", "Answer_1", True),
    ],
)
def test_prose_is_a_case_only_among_its_like(tmp_path, input, answer, is_a_case):
    write(tmp_path, dict.fromkeys([input, answer, "input_format.txt", "output_format.txt"], "1"))
    done = judge("run", tmp_path, "-c", "cat")
    assert done.returncode == 0 and ("/input_format " in done.stdout) == is_a_case
    assert ("input_format.txt" in done.stderr) != is_a_case


@pytest.mark.parametrize(
    ("named", "other", "is_a_case"),
    [
        ("tests/input_large.txt", "samples/1.in", True),
        ("tests/input_large.txt", "1.in", True),
        ("input_large.txt", "counterexamples/stress/counterexample-1.in", True),
        ("input_format.txt", "counterexamples/stress/counterexample-1.in", True),
        ("input_formats.txt", "samples/1.in", True),
        ("input_large.txt", "1.in", True),
        ("tests/input_large.txt", "tests/1.in", True),
        ("input_description.txt", "1.in", False),
        ("docs/input_specification.txt", "samples/1.in", False),
        ("docs/input_format.txt", "samples/1.in", False),
        ("docs/input-FORMAT.txt", "1.in", False),
    ],
)
def test_a_named_pair_gives_way_only_if_it_is_prose(tmp_path, named, other, is_a_case):
    check_beside_another_pair(tmp_path, named, other, is_a_case)


def test_twice_the_named_and_numbered_pairs_take_twice_the_work():
    def folders_worked_out(size):
        endings = [f"{mark}{number}.txt" for mark in ("", "_big") for number in range(size)]
        files = [start + ending for start in ("input", "output") for ending in endings]
        with patch("os.path.dirname", wraps=os.path.dirname) as dirname:
            assert len(pairs_in(files)) == 2 * size
        return dirname.call_count

    assert 0 < folders_worked_out(100) <= 2 * folders_worked_out(50)


def test_a_problems_own_solution_gets_the_same_checks_and_advice(sums):
    slow = "import time\ntime.sleep(9)"
    write(sums, {"s.py": slow, "problem.toml": "solution = 's.py'\nwall_limit = 0.3"})
    assert "s.py:2" in results(sums)[0]["message"]
    write(sums, {"problem.toml": "solution = 's.py'\nwrong = 5"})
    assert "wrong must be a table" in refusal("run", sums)


def test_a_compiled_program_is_no_expected_file(sums):
    write(sums, {"sum2.out": "#!/bin/sh\necho 42"})
    assert "sum2.out: an expected file with no input" in refusal("run", sums, "-c", "echo 42")
    (sums / "sum2.out").chmod(0o755)
    assert verdicts(sums, "-s", sums / "sum2.out") == ["AC"]


@pytest.mark.parametrize("name", ["2.ans", "sample-2.out", "output2.txt", "2.a"])
def test_a_lone_answer_is_a_fault_even_where_every_file_is_executable(sums, name):
    for file in write(sums, {name: "7\n"}).iterdir():
        file.chmod(0o777)
    assert f"{name}: an expected file with no input" in refusal("run", sums, "-c", "echo 42")
    shutil.copy(shutil.which("true"), (sums / name).rename(sums / "sum2.out"))
    assert verdicts(sums, "-c", "echo 42") == ["AC"]


def names_in(folder):
    return [case["name"] for case in results(folder, "-c", "cat")]


def test_a_linked_folder_is_judged_under_its_real_name(tmp_path):
    write(tmp_path, {"a/b/1.in": "", "a/b/1.ans": ""})
    (tmp_path / "a/b/loop").symlink_to(".")
    for name in "0", "link", "z", "m":
        (tmp_path / name).symlink_to("a/b")
    (tmp_path / "a/up").symlink_to("../c/d")
    write(tmp_path, {"c/d/1.in": "", "c/d/1.ans": ""})
    (tmp_path / "c/down").symlink_to("../a/b")
    assert names_in(tmp_path) == ["a/b/1", "c/d/1"]


def test_a_number_sorts_before_any_other_character(tmp_path):
    write(tmp_path, {f"{name}.{end}": "" for name in ("a-1", "a2") for end in ("in", "ans")})
    assert names_in(tmp_path) == ["a2", "a-1"]


def test_a_number_is_an_input_only_among_polygons_answers(sums):
    assert verdicts(write(sums, {"7": ""}), "-c", "echo 42") == ["AC"]
    assert "7: its expected" in refusal("run", write(sums, {"6": "", "6.a": ""}), "-c", "cat")


def test_a_compilers_a_out_gets_no_note(sums):
    assert judge("run", write(sums, {"a.out": ""}), "-c", "echo 42").stderr == ""


def test_an_answer_in_the_same_letter_case_comes_first(tmp_path):
    write(tmp_path, {"A.in": "1", "A.ans": "1", "a.in": "2", "a.ans": "2"})
    assert set(verdicts(tmp_path, "-c", "cat")) == {"AC"}


def test_problem_toml_reaches_two_levels_down_and_no_further(tmp_path):
    write(tmp_path, {"problem.toml": "ignore_case = true", "a/b/c/1.in": "X", "a/b/c/1.ans": "x"})
    assert verdicts(tmp_path / "a/b", tmp_path / "a/b/c", "-c", "cat") == ["AC", "WA"]


def test_no_case_is_lost_to_another_of_the_same_name(tmp_path):
    files = ["1", "1.a", "1.in", "1.ans", "input2", "output2", "input2.txt", "output2.txt"]
    write(tmp_path, dict.fromkeys(files, ""))
    assert names_in(tmp_path) == ["1", "1.in", "input2", "input2.txt"]


def test_a_bundled_name_wins_over_a_folder(sums):
    here = sums.rename(sums.with_name("princess")).parent
    assert results("princess", "--case", "samples/1", cwd=here)[0]["name"] == "samples/1"
    assert verdicts("./princess", "-c", "echo 42", cwd=here) == ["AC"]


def test_hidden_files_are_left_out(sums):
    write(sums, dict.fromkeys([".2.in", ".2.ans", ".old/1.in", ".old/1.ans"], ""))
    done = judge("run", sums, "-c", "echo 42")
    assert "1 of 1 case passed" in done.stdout and not done.stderr


@pytest.mark.parametrize("name", ["sample-1", "example1", "z/Examples/1"])
def test_samples_run_first(sums, name):
    write(sums, {f"{name}.in": "", f"{name}.ans": ""})
    assert [case["name"] for case in results(sums, "-c", "false", "--fail-fast")] == [name]
