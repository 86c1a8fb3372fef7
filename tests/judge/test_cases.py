"""Finding cases and settings."""

import json
import zipfile

import pytest
from support import refusal, results, verdicts, write

from judge import cases
from judge.records import Fault

LITTER = {".DS_Store": b"\0", "._1.in": b"\0", "__MACOSX/test/._1.in": b"\0", "a.out": b"\0"}
LAYOUTS = {
    "oj": ("test/sample-{}.in", "test/sample-{}.out", "test/sample-{}"),
    "kattis": ("data/secret/g/{}.in", "data/secret/g/{}.ans", "data/secret/g/{}"),
    "hackerrank": ("input/input{:02}.txt", "output/output{:02}.txt", "input{:02}"),
    "polygon": ("tests/{:02}", "tests/{:02}.a", "tests/{:02}"),
    "capitals": ("CAS\u00c9 {}.IN", "CAS\u00c9 {}.Out", "CAS\u00c9 {}"),
}


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout(tmp_path, layout):
    source, answer, name = LAYOUTS[layout]
    files = LITTER | {path.format(n): f"{n}\n" for n in (10, 2, 1) for path in (source, answer)}
    wrapped = {f"top/{path}": content for path, content in files.items()}
    folder = write(tmp_path / "my c\u00e1ses", files)
    for target in folder, zipped(tmp_path / "a b.ZIP", files), zipped(tmp_path / "w.zip", wrapped):
        found = [(case["name"], case["verdict"]) for case in results(target, "-c", "cat")]
        assert found == [(name.format(n), "AC") for n in (1, 2, 10)]
    (folder / answer.format(2)).unlink()
    assert "is missing" in refusal("run", folder, "-c", "cat")


def test_ans_outranks_out_and_a_package_has_only_its_data(tmp_path):
    files = {"data/sample/1.in": "1", "data/sample/1.ans": "1", "data/sample/1.out": "stale"}
    write(tmp_path, files | {"data/invalid_input/1.in": "x"})
    assert verdicts(tmp_path, "-c", "cat") == ["AC"]


@pytest.mark.parametrize("saved", [b"\xef\xbb\xbf1 2\r\n", "1 2\r\n".encode("utf-16"), b"1 2\r"])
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
    assert verdicts(folder / name, "-c", "sleep 3; cat") == ["TLE"]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.json", "{", "not valid JSON"),
        ("a.json", "[]", '"tests"'),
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


def test_zips_are_bounded(tmp_path, monkeypatch):
    archive = zipped(tmp_path / "a.zip", {"../1.in": "1", "../1.ans": "1"})
    assert "outside the archive" in refusal("run", archive, "-c", "cat")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_BZIP2) as bundle:
        bundle.writestr("1.in", "1")
    assert "not deflated" in refusal("run", archive, "-c", "cat")
    monkeypatch.setattr(cases, "MAX_UNPACKED_MB", 1)
    with pytest.raises(Fault, match="limit of 1 MB"):
        cases.unzip(zipped(archive, {"1.in": "0" * (2 << 20)}), tmp_path / "out")
    assert not (tmp_path / "out").exists()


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
        ("compare = 'words'", "lines or tokens or exact"),
        ("checker = 'absent.py'", "absent.py"),
        ("[wrong]\n'a.py' = 'BAD'", "BAD"),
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
