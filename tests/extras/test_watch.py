"""When --watch judges again. Here each of its pauses does the next step of a script."""

import json
import signal
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from support import judge, write, zipped

from judge.errors import Interrupt
from judge.extras.commands import watch

PAUSE = {}


@pytest.fixture
def watched(sums, tmp_path, monkeypatch):
    """Each step is files to write; None removes one. After the last step comes Ctrl-C."""

    def run(steps, target="sums", flags=()):
        remaining = iter([*steps, PAUSE, PAUSE, PAUSE])

        def pause(_seconds):
            if (step := next(remaining, None)) is None:
                raise Interrupt(signal.SIGINT)
            for name, content in step.items():
                (tmp_path / name).unlink(missing_ok=True)
                if content is not None:
                    write(tmp_path, {name: content})

        monkeypatch.setattr(watch, "time", SimpleNamespace(sleep=pause))
        return judge("run", target, "-s", "work/a.py", "--watch", *flags, cwd=tmp_path)

    write(tmp_path, {"work/a.py": "print(42)"})
    return run


def runs(done):
    return done.stdout.count(" passed")


def test_which_saves_count(watched):
    code = [
        f"work/lib.{ending}" for ending in ("py", "CPP", "java", "h", "hh", "hpp", "hxx", "inc")
    ]
    counting = [*code, "sums/1.in", "sums/problem.toml", "sums/deep/problem.yaml", "sums/a.prob"]
    others = ["work/log.txt", "work/.a.py", "work/deep/lib.py", "sums/notes.txt"]
    steps = [step for name in counting for step in ({name: ""}, PAUSE)]
    assert runs(watched(steps)) == 1 + len(counting)
    assert runs(watched([{name: ""} for name in others])) == 1


def test_a_save_is_judged_once_it_is_whole(watched):
    halves = [{"work/a.py": "print("}, {"work/a.py": "print(4"}, {"work/a.py": None}, PAUSE, PAUSE]
    done = watched([*halves, {"work/a.py": "print(41)"}])
    assert runs(done) == 2 and "1 WA" in done.stdout and "error" not in done.stderr


def test_a_fault_ends_only_the_first_run(watched):
    done = watched([{"sums/1.ans": None}, PAUSE, {"sums/1.ans": "42"}])
    assert runs(done) == 2 and "1.in" in done.stderr and done.returncode == 130
    assert watched([], target="absent").returncode == 2


def test_a_save_during_the_first_run_is_no_fault(watched, tmp_path):
    write(tmp_path, {"work/a.py": "open(__file__, 'w').write('print(42)')"})
    done = watched([])
    assert runs(done) == 1 and "changed during the run" in done.stderr


def test_a_file_may_be_the_target_and_be_gone_for_a_while(watched, tmp_path):
    archive = zipped(tmp_path / "a.zip", {"1.in": "", "1.ans": "42"}).read_bytes()
    done = watched([{"a.zip": None}, PAUSE, {"a.zip": archive}], target="a.zip")
    assert runs(done) == 2 and done.returncode == 130


def test_each_run_has_its_notes_and_its_report(watched, sums, tmp_path):
    write(sums, {"3.input": ""})
    done = watched([{"sums/1.ans": "7"}], flags=["--junit", "report.xml"])
    assert (
        done.stderr.count("3.input") == 2
        and 'failures="1"' in (tmp_path / "report.xml").read_text()
    )


def test_only_a_terminal_is_cleared_and_json_never(watched, monkeypatch):
    assert "\x1b" not in watched([]).stdout
    monkeypatch.setattr(watch, "is_terminal", lambda: True)
    assert watched([]).stdout.startswith("\x1b[H\x1b[2J")
    assert len(json.loads(watched([], flags=["--json"]).stdout)["cases"]) == 1


def test_a_file_that_vanishes_during_a_later_run_is_no_end(watched, monkeypatch):
    outcomes = Mock(side_effect=[0, FileNotFoundError(2, "No such file", "gone.in")])
    monkeypatch.setattr("judge.cli.run", outcomes)
    done = watched([{"sums/1.ans": "7"}])
    assert done.returncode == 130 and "gone.in" in done.stderr
