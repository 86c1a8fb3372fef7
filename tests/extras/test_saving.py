"""Where stress saves, and that `run` then judges the case as its problem would."""

import zipfile
from pathlib import Path

import pytest
from support import contents, executable, hint, judge, shell, verdicts, write, zipped

from judge.extras.commands.saving import write_all

PAIR = ["counterexample-1.ans", "counterexample-1.in"]
LOOSE = {"problem.toml": "ignore_case = true", "1.in": "", "1.ans": "no"}


@pytest.fixture
def save(tmp_path):
    """Save an input whose answer is `yes`. Gives the names of the new files."""
    echo = executable(tmp_path / "echo", "echo yes")

    def stress(target, out, command="echo no"):
        before = contents(tmp_path)
        parts = ["--generator", echo, "--reference", echo, "--runs", 1]
        done = judge("stress", target, "-c", command, *parts, "--out", out, cwd=tmp_path)
        assert done.returncode == 1, done.stderr
        after = contents(tmp_path)
        assert before.items() <= after.items()
        return sorted(after.keys() - before.keys())

    return stress


def inside(folder, names):
    return [f"{folder}/{name}" for name in names]


@pytest.mark.parametrize(
    ("there", "folder"),
    [
        ({}, "out"),
        ({"notes.txt": "", "a.py": "", ".git/HEAD": ""}, "out"),
        ({"deep/notes.txt": ""}, "out/p"),
        ({"notes.txt": "", "1.in": ""}, "out/p"),
        ({"1.a": ""}, "out/p"),
        ({"input.txt": ""}, "out/p"),
        ({"A.JSON": ""}, "out/p"),
        ({"Problem.yaml": ""}, "out/p"),
        ({"problem.toml": ""}, "out/p"),
        ({"problem.toml": "broken"}, "out/p"),
        ({"1.in": "", "p/1.in": ""}, "out/p/p"),
    ],
)
def test_settings_are_only_put_where_they_affect_nothing_else(tmp_path, save, there, folder):
    write(tmp_path / "p", LOOSE)
    write(tmp_path / "out", there)
    assert save("p", "out") == inside(folder, [*PAIR, "problem.toml"])
    assert verdicts(tmp_path / folder, "-c", "echo YES") == ["AC"]
    assert save("p", "out") == inside(folder, [name.replace("1", "2") for name in PAIR])


@pytest.mark.parametrize("out", ["p", "p/found"])
def test_inside_the_problem_no_settings_are_needed(tmp_path, save, out):
    write(tmp_path / "p", LOOSE)
    assert save("p", out) == inside(out, PAIR)


def test_a_folder_of_the_users_that_extends_the_problem_takes_its_cases(tmp_path, save):
    write(tmp_path / "p", LOOSE)
    write(
        tmp_path,
        {
            "mine/problem.toml": "extends = '../p'\ntime_limit = 1",
            "mine/1.in": "",
            "mine/1.ans": "no",
        },
    )
    assert save("p", "mine") == inside("mine", PAIR)
    assert save("mine", "mine/more", "echo 1") == inside("mine/more", PAIR)


def test_saved_cases_do_not_need_the_folder_of_earlier_ones(tmp_path, save):
    write(tmp_path / "p", LOOSE)
    save("p", "first")
    save("first", "second")
    assert (tmp_path / "second/problem.toml").read_text() == 'extends = "../p"\n'


def test_a_bare_folders_cases_keep_the_default_settings(tmp_path, save):
    write(tmp_path, {"p/1.in": "", "p/1.ans": "no", "other/problem.toml": "ignore_case = true"})
    assert save("p", "out") == inside("out", PAIR)
    assert save("p", "other/out") == inside("other/out", [*PAIR, "problem.toml"])
    assert verdicts(tmp_path / "other/out", "-c", "echo YES") == ["WA"]
    assert save("p", "other/out") == inside("other/out", [name.replace("1", "2") for name in PAIR])


def test_a_package_would_not_judge_a_case_beside_its_own(tmp_path, save):
    write(
        tmp_path / "p",
        {"problem.toml": "", "problem.yaml": "", "data/secret/1.in": "", "data/secret/1.ans": "no"},
    )
    assert save("p", "p") == inside("p/p", PAIR)


def test_a_json_files_limits_go_with_its_cases(tmp_path, save):
    write(tmp_path, {'\u00e9 "a".json': '{"tests": [], "timeLimit": 1500}'})
    (tmp_path / "link").symlink_to(write(tmp_path / "far/away", {"notes": ""}))
    save('\u00e9 "a".json', "link/out")
    assert ", 1.5 s, " in judge("run", tmp_path / "link/out", "-c", "cat").stdout
    assert "\u00e9" in (tmp_path / "link/out/problem.toml").read_text("utf-8")


def test_a_zips_files_are_copied_without_its_cases(tmp_path, save):
    zipped(tmp_path / "p.ZIP", LOOSE | {"notes": ""})
    copied = [Path(name).name for name in save("p.ZIP", "out") if "/." in name]
    assert copied == ["notes", "problem.toml"]
    for file in (tmp_path / "out").glob("[!.]*"):
        file.unlink()
    assert save("p.ZIP", "out") == inside("out", [*PAIR, "problem.toml"])
    zipped(tmp_path / "p.ZIP", LOOSE | {"problem.toml": ""})
    save("p.ZIP", "out")
    assert verdicts(tmp_path / "out", "-c", "echo YES") == ["AC", "WA"]


@pytest.mark.parametrize("wrapper", ["", "top/"])
@pytest.mark.parametrize(
    ("settings", "others"),
    [
        ("extends = '../base'", {"base/problem.toml": "ignore_case = true"}),
        ("extends = '../base'", {"base/problem.yaml": "", "base/data/secret/1.in": "", "base/data/secret/1.ans": ""}),
        ("extends = '../b'", {"b/problem.toml": "extends = '../c'", "c/problem.toml": "ignore_case = true"}),
        ("checker = '../common/c.py'", {"common/c.py": "import sys; exit(open(sys.argv[2]).read() != 'YES\\n')"}),
    ],
    ids=["problem", "package", "chain", "checker"],
)  # fmt: skip
def test_a_saved_case_keeps_what_it_needs_from_the_rest_of_its_zip(
    tmp_path, save, wrapper, settings, others
):
    files = {"a/problem.toml": f"{settings}\nmemory_limit = 100", "a/1.in": "", "a/1.ans": "yes"}
    archive = zipped(
        tmp_path / "p.zip", {wrapper + name: text for name, text in (files | others).items()}
    )
    saved = save("p.zip", "out") + save("p.zip", "out")
    archive.unlink()
    inputs = [name for name in saved if name.endswith(".in")]
    assert inputs == ["out/counterexample-1.in", "out/counterexample-2.in"]
    assert " 100 MB, " in judge("run", tmp_path / "out", "-c", "cat").stdout
    assert verdicts(tmp_path / "out", "-c", "echo no") == ["WA", "WA"]
    assert verdicts(tmp_path / "out", "-c", "echo YES") == ["AC", "AC"]


def test_a_broken_link_elsewhere_in_a_zip_does_not_stop_the_save(tmp_path, save):
    archive = zipped(tmp_path / "p.zip", {f"a/{name}": text for name, text in LOOSE.items()})
    link = zipfile.ZipInfo("b/link")
    link.external_attr = 0o120777 << 16
    with zipfile.ZipFile(archive, "a") as bundle:
        bundle.writestr(link, "nowhere")
    save("p.zip", "out")
    assert verdicts(tmp_path / "out", "-c", "echo YES") == ["AC"]


def test_only_a_zip_with_settings_is_copied(tmp_path, save):
    zipped(tmp_path / "bare.zip", {"1.in": "", "1.ans": "no"})
    write(tmp_path, {"other/problem.toml": ""})
    assert save("bare.zip", "other/out") == inside("other/out", [*PAIR, "problem.toml"])
    write(tmp_path / "folder.zip", LOOSE)
    assert save("folder.zip", "out") == inside("out", [*PAIR, "problem.toml"])


def test_a_zip_that_only_extends_a_bundled_problem_is_not_copied(tmp_path):
    files = {"problem.toml": 'extends = "princess"', "1.in": "2\n0 0\nmp\n--\n", "1.ans": "RIGHT"}
    archive = zipped(tmp_path / "p.zip", files)
    done = judge("stress", archive, "-c", "echo LEFT", "--runs", 1, "--out", tmp_path / "out")
    assert done.returncode == 1, done.stderr
    assert sorted(contents(tmp_path / "out")) == [*PAIR, "problem.toml"]
    assert (tmp_path / "out/problem.toml").read_text() == 'extends = "princess"\n'


def test_half_a_pair_keeps_its_number(tmp_path, save):
    write(
        tmp_path,
        {
            "p/1.in": "",
            "p/1.ans": "no",
            "out/counterexample-1.out": "",
            "out/counterexample-2.in": "",
        },
    )
    assert save("p", "out") == inside("out", [name.replace("1", "3") for name in PAIR])


def test_a_file_that_another_judge_has_just_saved_is_kept(tmp_path):
    with pytest.raises(FileExistsError):
        write_all(write(tmp_path, {"a.in": "theirs"}), {"a.in": b"ours"})
    assert contents(tmp_path) == {"a.in": b"theirs"}


@pytest.mark.parametrize("out", ["princess", "-out"])
def test_the_printed_commands_reach_the_saved_case(tmp_path, out):
    report = judge(
        "stress", "princess", "-c", "true", "--runs", 1, f"--out={out}", cwd=tmp_path
    ).stdout
    assert hint(report, "saved").startswith(f"{out}/counterexample-1.in")
    assert "\nWA  " in shell(hint(report, "rerun"), cwd=tmp_path).stdout
    assert "\nWA  " in shell(hint(report, "see it"), cwd=tmp_path).stdout


@pytest.mark.parametrize(
    "files",
    [
        {
            "problem.yaml": "limits: {time_limit: 1.5}",
            "data/secret/1.in": "",
            "data/secret/1.ans": "no",
        },
        {
            "problem.xml": "<p><judging><testset><time-limit>1500</time-limit></testset></judging></p>",
            "tests/1": "",
            "tests/1.a": "no",
        },
        {"info.toml": "timelimit = 1.5", "in/1.in": "", "out/1.out": "no"},
        {
            "problem.toml": "extends = 'a'\ntime_limit = 1.5",
            "a/problem.toml": "",
            "1.in": "",
            "1.ans": "no",
        },
    ],
    ids=["icpc", "polygon", "library checker", "extended"],
)
def test_a_saved_case_keeps_its_problems_limits(tmp_path, save, files):
    write(tmp_path / "p", files)
    save("p", "out")
    assert ", 1.5 s, " in judge("run", tmp_path / "out", "-c", "cat").stdout
