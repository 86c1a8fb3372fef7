"""From a target to its problems: layers of settings, folders of problems, zips and other tools' files."""

import json
import re
import shutil
import zipfile

import pytest
from support import (
    executable,
    hint,
    judge,
    refusal,
    require,
    results,
    shell,
    verdicts,
    write,
    zipped,
)

from judge.extras.formats import zips

PAIR = {"1.in": "1", "1.ans": "1"}
TESTS = {"tests": [{"input": "1", "output": "1"}]}
POLYGON_CASE = {"tests/01": "1", "tests/01.a": "1"}
LIMITS = "<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>"


def within(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def polygon(testset=LIMITS, judging="", assets="", before=""):
    judging = f'<judging {judging}>{before}<testset name="tests">{testset}</testset></judging>'
    return {"problem.xml": f"<problem>{judging}<assets>{assets}</assets></problem>"}


def first_line(*args):
    return judge("run", *args, "-c", "cat").stdout.splitlines()[0]


def names(*args, **options):
    return [f"{case['problem']}: {case['name']}" for case in results(*args, "-c", "cat", **options)]


PACKAGES = {
    "icpc": (
        within("data/secret", PAIR) | {"problem.yaml": "limits: {time_limit: 1.5, memory: 64}"},
        "data/secret",
    ),
    "polygon": (POLYGON_CASE | polygon(), "tests"),
}


@pytest.mark.parametrize(("files", "cases"), PACKAGES.values(), ids=PACKAGES)
def test_a_problem_toml_outranks_the_package_and_a_flag_outranks_both(tmp_path, files, cases):
    package = write(tmp_path / "p", files)
    assert ", 1.5 s, 64 MB, " in first_line(package / cases)
    write(package, {"problem.toml": "time_limit = 2"})
    for target in package, package / cases:
        assert ", 2 s, 64 MB, " in first_line(target)
        assert ", 3 s, 99 MB, " in first_line(target, "--time-limit", 3, "--memory-limit", 99)


@pytest.mark.parametrize(
    ("arguments", "toml", "flags", "passes"),
    [
        ("", "", "", "spacing case"),
        ("", "compare = 'tokens'", "", "spacing"),
        ("", "ignore_case = false", "", "spacing"),
        ("", "", "--compare lines --ignore-case", "case"),
        ("", "", "--tolerance 0.1", "spacing case near"),
        ("case_sensitive", "", "--tolerance 0.1", "spacing near"),
        ("float_tolerance 0.1", "", "--ignore-case", "spacing case near"),
        ("float_tolerance 0.1", "", "--compare lines", "spacing near"),
        ("float_tolerance 0.1", "", "--compare exact", ""),
        ("float_tolerance 0.1", "compare = 'exact'", "--compare tokens", "spacing near"),
        (
            "float_absolute_tolerance 0.1 float_relative_tolerance 0",
            "",
            "--ignore-case",
            "spacing case near",
        ),
    ],
)
def test_a_comparison_that_replaces_the_default_validator_keeps_the_rest(
    tmp_path, arguments, toml, flags, passes
):
    outputs = {"spacing": "a   1.0\n", "case": "A 1.0\n", "near": "a 1.01\n"}
    for name, output in outputs.items():
        write(tmp_path / "data/secret", {f"{name}.in": output, f"{name}.ans": "a 1.0\n"})
    write(tmp_path, {"problem.yaml": f"validator_flags: {arguments}", "problem.toml": toml})
    cases = results(tmp_path, "-c", "cat", *flags.split())
    passed = {case["name"].split("/")[-1] for case in cases if case["verdict"] == "AC"}
    assert passed == set(passes.split())


@pytest.mark.parametrize("is_a_flag", [True, False])
def test_a_checker_of_the_users_gets_nothing_of_the_packages(tmp_path, is_a_flag):
    write(
        tmp_path, within("data/secret", PAIR) | {"problem.yaml": "validator_flags: case_sensitive"}
    )
    checker = executable(tmp_path / "mine", "echo $# arguments; exit 1")
    if not is_a_flag:
        write(tmp_path, {"problem.toml": "checker = 'mine'"})
    done = judge("run", tmp_path, "-c", "cat", *["--checker", checker] * is_a_flag)
    assert done.returncode == 1 and "3 arguments" in done.stdout and "judged by mine" in done.stdout
    assert "replaces" not in done.stderr


def test_a_comparison_replaces_nothing_where_a_package_has_no_checker(tmp_path):
    assert not judge(
        "run", write(tmp_path, POLYGON_CASE | polygon()), "-c", "cat", "--ignore-case"
    ).stderr


def test_a_folder_that_only_looks_like_a_package_follows_its_problem_toml(tmp_path):
    write(tmp_path, {"data/sample/1.in": "A", "data/sample/1.ans": "a"})
    assert verdicts(tmp_path, "-c", "cat") == ["AC"]
    assert verdicts(write(tmp_path, {"problem.toml": ""}), "-c", "cat") == ["WA"]
    write(tmp_path / "other/mine", {"problem.toml": "extends = '../p'", "1.in": "A", "1.ans": "a"})
    write(tmp_path / "other/p/Data/Secret", PAIR)
    assert verdicts(tmp_path / "other/mine", "-c", "cat") == ["AC"]


def test_the_nearest_package_decides_and_of_two_formats_icpc(tmp_path):
    inner = POLYGON_CASE | polygon(LIMITS.replace("1500", "2500"))
    write(tmp_path, polygon() | within("tests", inner))
    assert all(", 2.5 s, " in first_line(tmp_path / target) for target in ("tests", "tests/tests"))
    write(tmp_path / "both", inner | PACKAGES["icpc"][0])
    assert ", 1.5 s, " in first_line(tmp_path / "both")


def test_a_package_with_its_cases_elsewhere_still_has_them(tmp_path):
    write(tmp_path, PAIR | within("attachments", PAIR) | {"problem.yaml": ""})
    assert names(tmp_path) == [f"{tmp_path.name}: 1"]


def test_a_folder_beside_a_packages_cases_is_no_part_of_it(tmp_path):
    write(tmp_path, within("tests", PAIR) | within("mine", PAIR) | PACKAGES["icpc"][0])
    assert all(", 4 s, 512 MB, " in first_line(tmp_path / folder) for folder in ("tests", "mine"))


@pytest.mark.parametrize(
    ("base", "files"),
    [
        ("base", {"base/problem.toml": "time_limit = 1.5\nmemory_limit = 64"}),
        (
            "b",
            {
                "b/problem.toml": "extends = '../a'\ntime_limit = 1.5",
                "a/problem.toml": "time_limit = 9\nmemory_limit = 64",
            },
        ),
        ("base", within("base", PACKAGES["icpc"][0])),
        ("base", within("base", POLYGON_CASE | polygon(f"{LIMITS}<test-count>1</test-count>"))),
        ("a.json", {"a.json": json.dumps(TESTS | {"timeLimit": 1500, "memoryLimit": 64})}),
    ],
    ids=["problem", "chain", "icpc", "polygon", "json"],
)
def test_extends(tmp_path, base, files):
    mine = write(
        write(tmp_path, files) / "mine", PAIR | within("tests", PAIR) | within("files", PAIR)
    )
    write(mine, {"problem.toml": f"extends = '../{base}'"})
    done = judge("run", mine, "-c", "cat")
    assert (
        ", 1.5 s, 64 MB, " in done.stdout
        and "3 of 3 cases passed" in done.stdout
        and not done.stderr
    )
    write(mine, {"problem.toml": f"extends = '../{base}'\nmemory_limit = 99"})
    assert ", 1.5 s, 99 MB, " in first_line(mine)


@pytest.mark.parametrize("base", ["absent", "absent.json", "empty", "a.json", "a.txt"])
def test_only_a_problem_can_be_extended(sums, base):
    write(sums.parent, {"empty/notes": "", "a.json": "{}", "a.txt": json.dumps(TESTS)})
    write(sums, {"problem.toml": f"extends = '../{base}'"})
    assert "extends" in refusal("run", sums, "-c", "cat")


def test_each_problem_in_a_folder_is_judged_once_under_its_name(tmp_path):
    files = PAIR | {
        **within("p10", PAIR | {"problem.toml": ""}),
        **within("p2", PAIR | {"problem.toml": ""} | within("inner", PAIR | {"problem.toml": ""})),
        **within("q", POLYGON_CASE | polygon() | within("mine", PAIR | {"problem.toml": ""})),
        **within("r", {"info.toml": "timelimit = 1", "in/1.in": "1", "out/1.out": "1"}),
        **within("s", PAIR | {"problem.yaml": ""}),
        **within("t/Data/Sample", PAIR),
        **within("u/data/secret", PAIR),
        "v/problem.yaml": "",
    }
    report = judge("run", write(tmp_path / "all", files), "-c", "cat").stdout
    assert names(tmp_path / "all") == [
        "all: 1", "p2: 1", "inner: 1", "p10: 1", "all: q/tests/01", "mine: 1", "all: r/1", "all: s/1",
        "all: t/Data/Sample/1", "all: u/data/secret/1",
    ]  # fmt: skip
    assert report.count("default validator") == 3 and "(s/problem.yaml" in report
    assert "1.5 s, 64 MB" in report and "1 s, 1024 MB" in report


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"2.ans": ""}, "2.ans"),
        ({"problem.toml": ""}, "no cases"),
        ({"b/data/secret/2.ans": ""}, "2.ans"),
        ({"b/problem.toml": ""}, "no cases"),
    ],
)
def test_a_fault_is_not_hidden_by_another_problem(tmp_path, files, words):
    write(tmp_path, within("a", PAIR | {"problem.toml": ""}) | files)
    assert words in refusal("run", tmp_path, "-c", "cat")


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize(
    "inner",
    [
        within("a", PAIR | {"problem.toml": ""}),
        within("a/data/secret", PAIR),
        {"a.json": json.dumps(TESTS)},
    ],
    ids=["problem", "package", "json"],
)
def test_the_rerun_command_reaches_an_inner_problem(tmp_path, inner, is_zipped):
    files = inner | {"notes": ""}
    target = zipped(tmp_path / "all.zip", files) if is_zipped else write(tmp_path / "all", files)
    command = hint(judge("run", target, "-c", "true").stdout, "rerun")
    assert "0 of 1 case passed, 1 WA" in shell(command).stdout
    assert (f"{target}/a" in command) == (not is_zipped and "a/data/secret/1.in" not in inner)


def test_a_command_for_one_problem_takes_the_outer_one_or_none(tmp_path):
    write(
        tmp_path,
        {f"{name}/{file}": name for name in "ab" for file in ("README.md", "1.in", "1.ans")},
    )
    write(tmp_path, {"a/problem.toml": "", "b/problem.toml": ""})
    write(tmp_path, PAIR)
    assert "several problems" in refusal("show", tmp_path)
    write(tmp_path, {"problem.toml": "", "README.md": "outer"})
    done = judge("show", tmp_path)
    assert done.stdout.startswith("outer\n")
    assert done.stderr.endswith(f"for another, name one: {tmp_path}/a, {tmp_path}/b\n")


CONTEST = within("a", PAIR | {"problem.toml": ""}) | within("b", PAIR | {"problem.toml": ""})


@pytest.mark.parametrize("call", ["show .", "explain . 1", "play .", "stress . -c cat"])
def test_a_command_for_one_problem_does_not_choose_among_inner_ones(tmp_path, call):
    message = refusal(*call.split(), cwd=write(tmp_path, CONTEST))
    assert message == "error: . holds several problems; name one: ./a, ./b\n"


def test_the_only_problem_in_a_folder_needs_no_name(tmp_path):
    done = judge("show", write(tmp_path, {"a/problem.toml": "", "a/README.md": "inner"}))
    assert done.stdout.startswith("inner\n") and not done.stderr


def test_a_zip_of_several_problems_gives_its_first_and_names_the_others(tmp_path):
    done = judge("show", zipped(tmp_path / "all.zip", CONTEST | {"a/README.md": "first"}))
    assert done.stdout.startswith("first\n")
    assert done.stderr.endswith("a is taken; for another, unpack it, and name one: b\n")


@pytest.mark.parametrize("top", ["", "contest/"])
def test_a_zips_problems_are_named_by_their_whole_paths(tmp_path, top):
    problem = within("samples", PAIR) | {"problem.toml": ""}
    files = within(f"{top}day1/a", problem | {"README.md": ""}) | within(f"{top}day2/b", problem)
    archive = zipped(tmp_path / "all.zip", files | {f"{top}day3/c.json": json.dumps(TESTS)})
    named = judge("show", archive).stderr.partition("name one: ")[2].strip().split(", ")
    assert named == [f"{top}day2/b", f"{top}day3/c.json"]
    shutil.unpack_archive(archive, tmp_path)
    assert names(*named, cwd=tmp_path) == ["b: samples/1", "c: 1"]


def test_a_zips_own_top_is_not_offered_as_one_of_its_problems(tmp_path):
    assert refusal("show", zipped(tmp_path / "all.zip", CONTEST | PAIR)).endswith("one: a, b\n")


def test_a_linked_folder_has_its_real_name(tmp_path):
    (tmp_path / "link").symlink_to(write(tmp_path / "real", within("data/secret", PAIR)))
    assert names(tmp_path / "link") == ["real: data/secret/1"]


# Competitive Companion and CPH.


def test_a_json_file_gives_numbered_cases_and_its_limits(program):
    tests = [{"input": "\u00e9", "output": "\u00e9"}, {"input": "\ud800", "output": "other"}]
    saved = program(json.dumps({"tests": tests, "timeLimit": 2500, "memoryLimit": "256"}), "A.JSON")
    for target in saved, saved.parent:
        cases = results(target, "-c", "cat")
        assert [(c["problem"], c["name"], c["verdict"]) for c in cases] == [
            ("A", "1", "AC"),
            ("A", "2", "WA"),
        ]
    done = judge("run", saved, "-c", "cat")
    assert ", 2.5 s, 256 MB, compared by line (A.JSON)" in done.stdout and not done.stderr


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"tests": 5}, "tests"),
        ({"tests": ["1"]}, "input"),
        ({"tests": [{"input": 1, "output": "1"}]}, "input"),
        (TESTS | {"memoryLimit": "256 MB"}, "memoryLimit"),
        (TESTS | {"input": {"type": "file", "fileName": "../a"}}, "files"),
    ],
)
def test_a_bad_json_file_is_refused(program, data, words):
    assert words in refusal("run", program(json.dumps(data), "a.json"), "-c", "cat")


@pytest.mark.parametrize(("stated", "used"), [(10**6, "1e+06"), (2**20, "512"), (2**28, "512")])
def test_a_json_files_memory_limit_above_our_largest_is_not_stated(program, stated, used):
    saved = program(json.dumps(TESTS | {"timeLimit": 1000, "memoryLimit": stated}), "a.json")
    done = judge("run", saved, "-c", "cat")
    assert done.returncode == 0 and f", {used} MB, " in done.stdout
    assert ("no memory limit was read" in done.stderr) == (used == "512")
    assert ", 64 MB, " in first_line(saved, "--memory-limit", 64)


def test_what_a_json_file_says_and_we_do_not_apply_gets_a_note(program):
    extra = {
        "customCheckerPath": "c.py",
        "input": {"type": "stdin", "fileName": "i"},
        "output": "stdout",
    }
    done = judge("run", program(json.dumps(TESTS | extra), "a.json"), "-c", "cat")
    assert done.returncode == 0 and "customCheckerPath" in done.stderr
    assert "time limit" in done.stderr and "memory limit" in done.stderr


def test_pairs_of_files_outrank_a_json_file_with_a_note(sums):
    write(sums, {"a.json": json.dumps(TESTS), "settings.json": "{}", "b.txt": json.dumps(TESTS)})
    done = judge("run", sums, "-c", "echo 42")
    assert "1 of 1 case passed" in done.stdout and done.stderr.endswith(": a.json\n")


SCRATCH = {"input.txt": "2", "output.txt": "2"}
COUNTEREXAMPLE = {"counterexample-1.in": "2", "counterexample-1.ans": "2"}


@pytest.mark.parametrize(("name", "target"), [("a.json", "a.json"), (".cph/a.prob", ".cph")])
@pytest.mark.parametrize("files", [SCRATCH, SCRATCH | COUNTEREXAMPLE, within("src", SCRATCH)])
def test_a_lone_input_txt_beside_a_json_file_is_a_fault_with_two_ways_out(
    tmp_path, name, target, files
):
    write(tmp_path, files | {name: json.dumps(TESTS)})
    message = refusal("run", ".", "-c", "echo 2", cwd=tmp_path)
    assert message.endswith(f"as the target: ./{target}\n") and "--case '*';" in message
    assert verdicts(f"./{target}", "-c", "echo 2", cwd=tmp_path) == ["WA"]
    done = judge("run", ".", "-c", "echo 2", "--case", "*", cwd=tmp_path)
    assert done.returncode == 0 and done.stdout.count("\nAC ") == len(files) // 2
    assert re.match(f"note: .*{target}", done.stderr)


def test_a_cph_folder_is_named_once_for_all_its_files(tmp_path):
    saved = dict.fromkeys([".cph/a.prob", ".cph/b.prob", "saved/c.json"], json.dumps(TESTS))
    message = refusal("run", ".", "-c", "cat", cwd=write(tmp_path, SCRATCH | saved))
    assert message.endswith(": ./.cph, ./saved/c.json\n")


def test_the_fault_about_a_json_file_hides_no_earlier_one(tmp_path):
    write(tmp_path, SCRATCH | {"a.json": json.dumps(TESTS), "2.ans": ""})
    message = refusal("run", tmp_path, "-c", "cat")
    assert "2.ans: an expected file with no input (and 1 more fault)" in message
    notes = judge("run", tmp_path, "-c", "cat", "--case", "*").stderr
    assert "2.ans" in notes and "a.json" in notes


@pytest.mark.parametrize(
    "data", [{"directories": {"test": "tests"}}, {"tests": "jest"}, ["tests", []]]
)
def test_a_json_file_with_no_list_of_tests_does_not_count(tmp_path, data):
    done = judge("run", write(tmp_path, SCRATCH | {"package.json": json.dumps(data)}), "-c", "cat")
    assert done.returncode == 0 and not done.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("colon", [":", " :\r\n\t"])
def test_a_list_of_tests_counts_however_it_is_spaced(tmp_path, colon, encoding):
    write(tmp_path, {"a.json": json.dumps(TESTS, separators=(",", colon)).encode(encoding)})
    assert names(tmp_path) == ["a: 1"]


def test_stress_only_notes_a_lone_input_txt_beside_a_json_file(tmp_path):
    write(tmp_path, SCRATCH | {"a.json": json.dumps(TESTS)})
    parts = ["--generator", executable(tmp_path / "make", "echo 2"), "--reference", "make"]
    done = judge("stress", ".", "-c", "cat", *parts, "--runs", 1, cwd=tmp_path)
    assert done.returncode == 0 and re.match("note: .*a.json", done.stderr)


def test_a_json_file_that_is_hidden_in_a_zip_must_be_unpacked(tmp_path):
    archive = zipped(tmp_path / "p.zip", SCRATCH | {"a.json": json.dumps(TESTS)})
    assert "unpack the zip" in refusal("run", archive, "-c", "cat")


@pytest.mark.parametrize("files", [COUNTEREXAMPLE, within("src", SCRATCH)])
def test_one_real_pair_among_others_makes_a_json_file_give_way(tmp_path, files):
    done = judge("run", write(tmp_path, PAIR | files | {"a.json": json.dumps(TESTS)}), "-c", "cat")
    assert "2 of 2 cases passed" in done.stdout and done.stderr.endswith("files: a.json\n")


@pytest.mark.parametrize("name", ["a.json", ".cph/a.prob"])
def test_what_stress_saved_does_not_hide_a_json_file(tmp_path, name):
    write(tmp_path, {name: json.dumps(TESTS)})
    parts = ["--generator", executable(tmp_path / "make", "echo 2"), "--reference", "make"]
    assert judge("stress", "-c", "true", *parts, "--runs", 1, cwd=tmp_path).returncode == 1
    assert verdicts(tmp_path, "-c", "echo 2") == ["AC", "WA"]
    assert verdicts(tmp_path, "-c", "cat") == ["AC", "AC"]
    message = refusal("stress", ".", "-c", "cat", *parts, cwd=tmp_path)
    assert message.endswith(f"several problems; name one: ./counterexamples/stress, ./{name}\n")


def test_each_of_several_problems_is_named_by_a_target_that_gives_its_cases(tmp_path):
    stems = ["a/data/secret/1", "b/data/sample/1", "b/data/secret/2", "c/3"]
    files = {f"{stem}.{end}": "" for stem in stems for end in ("in", "ans")}
    write(tmp_path / "all", files | {"c/problem.toml": ""})
    named = refusal("show", "all", cwd=tmp_path).partition("name one: ")[2].strip().split(", ")
    assert [len(verdicts(target, "-c", "cat", cwd=tmp_path)) for target in named] == [1, 2, 1]
    message = refusal("show", zipped(tmp_path / "all.zip", files))
    assert message.endswith("unpack it, and name one: c, a/data/secret, b/data\n")


@pytest.mark.parametrize("loose", [PAIR, PAIR | within("more", PAIR), {"1.ans": ""}])
@pytest.mark.parametrize("target", [".", "./"])
def test_the_target_itself_is_not_offered_as_one_of_its_problems(tmp_path, loose, target):
    message = refusal("show", target, cwd=write(tmp_path, CONTEST | loose))
    assert message.endswith("several problems; name one: ./a, ./b\n")


@pytest.mark.parametrize(
    ("call", "files", "lack", "cause"),
    [
        ("run .", PAIR, "has no solution of its own", "the loose case 1.in"),
        ("run . -c cat", {"problem.toml": ""}, "no cases", "its problem.toml"),
        ("verify .", within("old", PAIR), "has no reference file", "the loose case old/1.in"),
        ("verify . --regenerate", {"1.ans": ""}, "has no reference file", "a loose answer"),
        ("stress . -c cat", {"problem.toml": ""}, "has no reference file", "its problem.toml"),
        ("show . --solution", {"problem.toml": ""}, "has no solution", "its problem.toml"),
    ],
)
def test_what_an_outer_problem_lacks_comes_with_its_cause_and_the_others(
    tmp_path, call, files, lack, cause
):
    message = refusal(*call.split(), cwd=write(tmp_path, CONTEST | files))
    assert lack in message and f"\n. is a problem of its own because of {cause}.\n" in message
    assert message.endswith("name one: ./a, ./b\n")


def test_what_an_inner_problem_lacks_comes_with_no_such_advice(tmp_path):
    assert refusal("run", write(tmp_path, CONTEST)).endswith(" or -c COMMAND\n")


def test_a_sources_path_outranks_its_name(tmp_path):
    for folder in "ab":
        write(tmp_path, {f"saved/{folder}.prob": json.dumps(TESTS | {"srcPath": f"{folder}/x.py"})})
        write(tmp_path, {f"{folder}/x.py": "print(1)"})
    write(tmp_path, {"saved/c.prob": json.dumps(TESTS)})
    done = judge("run", "saved", "-s", "b/x.py", cwd=tmp_path)
    assert "AC  b/1 " in done.stdout and ": a.prob, c.prob\n" in done.stderr
    assert (
        "other sources"
        not in judge(
            "run", "saved", "-s", write(tmp_path, {"y.py": ""}) / "y.py", cwd=tmp_path
        ).stderr
    )
    assert names(tmp_path / "saved") == ["a: 1", "b: 1", "c: 1"]


# Polygon.


def test_polygons_main_testset_and_its_files(tmp_path):
    pretests = '<testset name="pretests"><time-limit>9000</time-limit></testset>'
    write(
        tmp_path,
        POLYGON_CASE | polygon(before=pretests, judging='input-file="stdin" output-file="stdout"'),
    )
    done = judge("run", tmp_path, "-c", "cat")
    assert done.returncode == 0 and ", 1.5 s, 64 MB, compared" in done.stdout
    assert done.stderr.count("\n") == 1 and "pretests" in done.stderr
    write(tmp_path, polygon(judging='input-file="a.in" output-file="a.out" run-count="1"'))
    assert verdicts(tmp_path, "-c", "cp a.in a.out") + verdicts(tmp_path, "-c", "cat a.in") == [
        "AC",
        "WA",
    ]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (polygon(f"{LIMITS}<test-count> 2 </test-count>"), "1 of its 2"),
        (polygon(f"{LIMITS}<groups/>"), "groups"),
        (polygon(f'{LIMITS}<tests><test points="5"/></tests>'), "points"),
        ({"problem.xml": "<problem/>"}, "problem.xml"),
        (polygon() | within("mine", PAIR), "mine/1.in"),
        (polygon(f"{LIMITS}<test-count>1</test-count><tests><test/></tests>"), ""),
        (
            polygon()
            | {
                f"{name}/1.in": ""
                for name in (
                    "files",
                    "statements",
                    "statement-sections",
                    "solutions",
                    "scripts",
                    "stresses",
                )
            },
            "",
        ),
    ],
)
def test_what_polygon_describes_and_we_do_not_judge_gets_a_note(tmp_path, files, words):
    done = judge("run", write(tmp_path, POLYGON_CASE | files), "-c", "cat")
    assert "1 of 1 case passed" in done.stdout
    assert words in done.stderr and done.stderr.count("\n") == bool(words)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"problem.xml": "<problem>"}, "problem.xml"),
        ({"problem.xml": "<?xml version='1.0' encoding='odd'?><problem/>"}, "problem.xml"),
        ({"problem.xml": "<?xml version='1.0' encoding='big5'?><problem/>"}, "problem.xml"),
        (polygon("<time-limit>1s</time-limit>"), "time-limit"),
        (polygon(assets="<checker/>"), "check.cpp"),
        (polygon(assets='<checker><source path="a.py"/><copy path="b.py"/></checker>'), "a.py"),
    ],
)
def test_a_broken_polygon_package_is_refused(tmp_path, files, words):
    message = refusal("run", write(tmp_path, POLYGON_CASE | files), "-c", "cat")
    assert words in message and "judge's" not in message


def test_polygons_checker_is_its_source_or_else_the_copy(tmp_path):
    assets = '<checker><source path="files/check"/><copy path="check"/></checker>'
    write(tmp_path, POLYGON_CASE | polygon(assets=assets))
    executable(tmp_path / "check", "exit 1")
    assert verdicts(tmp_path, "-c", "cat") == ["WA"]
    executable(tmp_path / "files/check", "exit 0")
    assert verdicts(tmp_path, "-c", "true") == ["AC"]


# Library Checker.

LIBRARY = {"info.toml": "timelimit = 1", "in/1.in": "1", "out/1.out": "1"}


@pytest.mark.parametrize("problem", ["a", "topic/a"])
def test_library_checkers_checker_is_the_build_or_else_the_source(tmp_path, problem):
    require("g++")
    source = '#include "testlib.h"\nint main() { return WRONG; }'
    folder = write(tmp_path / "all" / problem, LIBRARY | {"checker.cpp": source})
    write(tmp_path, {"all/common/testlib.h": "#define WRONG 1", "common/testlib.h": ""})
    write(folder, {"checker/notes": ""})
    assert verdicts(folder, "-c", "cat") == ["WA"]
    shutil.rmtree(folder / "checker")
    built = executable(folder / "checker", "exit 0")
    assert verdicts(folder, "-c", "true") == ["AC"]
    built.chmod(0o644)
    assert verdicts(folder, "-c", "true") == ["WA"]
    (folder / "checker.cpp").unlink()
    assert "not executable" in refusal("run", folder, "-c", "cat")


def test_what_a_library_checker_folder_lacks_gets_a_note(tmp_path):
    done = judge("run", write(tmp_path / "a", LIBRARY | within("mine", PAIR)), "-c", "cat")
    assert (
        "1 of 1 case passed" in done.stdout
        and "no checker" in done.stderr
        and "mine/1.in" in done.stderr
    )
    assert "generate.py" in refusal(
        "run", write(tmp_path / "b", {"info.toml": "timelimit = 1"}), "-c", "cat"
    )
    done = judge("run", write(tmp_path / "c", PAIR | {"info.toml": "title = 'mine'"}), "-c", "cat")
    assert ", 4 s, 512 MB, " in done.stdout and "info.toml" in done.stderr


# Zips.


@pytest.mark.parametrize(
    ("members", "name"),
    [
        (["top/", "top/1.in", "top/1.ans", "__MACOSX/._top"], "1"),
        (["top\\a\\1.in", "top\\a\\1.ans"], "a/1"),
        (["a/1.in", "a/1.ans", "b/notes"], "a/1"),
        (["Data/sample/1.in", "Data/sample/1.ans"], "Data/sample/1"),
        (["tests/1.in", "tests/1.ans"], "tests/1"),
        (["\u65e5.in", "\u65e5.ans"], "\u65e5"),
        (
            ["\u251c\u2310.in", "\u251c\u2310.ans"],
            "\u251c\u2310",
        ),  # in code page 437, these are the UTF-8 of another letter
    ],
)
def test_the_names_in_a_zip(tmp_path, members, name):
    assert names(zipped(tmp_path / "p.zip", dict.fromkeys(members, ""))) == [f"p: {name}"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_a_zip_that_does_not_say_how_its_names_are_written(tmp_path, encoding):
    name = "\u00e9".encode(encoding)
    stand_in = "Q" * len(name)
    archive = zipped(tmp_path / "p.zip", {f"{stand_in}.in": "", f"{stand_in}.ans": ""})
    data = archive.read_bytes().replace(f"{stand_in}.".encode(), name + b".")
    archive.write_bytes(
        re.sub(rb"(PK\x01\x02....)\x00", b"\\1\x08", data)
    )  # macOS sets this other flag
    assert names(archive) == ["p: \u00e9"]


def test_an_empty_zip_has_no_cases(tmp_path):
    assert "no cases" in refusal("run", zipped(tmp_path / "p.zip", {}), "-c", "cat")


def test_a_zip_of_one_json_file(tmp_path):
    assert names(zipped(tmp_path / "p.zip", {"a.json": json.dumps(TESTS)})) == ["a: 1"]


@pytest.mark.parametrize(("mode", "status"), [(0o100755, 0), (0o100644, 2)])
def test_a_zip_keeps_what_is_executable(tmp_path, mode, status):
    archive = zipped(tmp_path / "p.zip", within("data/secret", PAIR))
    member = zipfile.ZipInfo("output_validator/run")
    member.external_attr = mode << 16
    with zipfile.ZipFile(archive, "a") as bundle:
        bundle.writestr(member, "#!/bin/sh\nexit 42")
    assert judge("run", archive, "-c", "true").returncode == status


def test_a_zip_writes_each_file_once_and_inside_its_folder(tmp_path):
    outside = tmp_path / "outside"
    for name in str(outside), "a/../../outside", "./1.in":
        assert "p.zip: cannot unpack" in refusal(
            "run", zipped(tmp_path / "p.zip", PAIR | {name: ""}), "-c", "cat"
        )
    assert not outside.exists()


def test_a_zip_may_reach_its_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(zips, "MAX_UNPACKED_MB", 1)
    monkeypatch.setattr(zips, "MAX_MEMBERS", 2)
    half = "x" * (1 << 19)
    files = {"1.in": half, "1.ans": half}
    assert verdicts(zipped(tmp_path / "p.zip", files), "-c", "cat") == ["AC"]
    for more in {"1.in": half + "x"}, {"notes": ""}:
        assert "over the limit" in refusal(
            "run", zipped(tmp_path / "p.zip", files | more), "-c", "cat"
        )
