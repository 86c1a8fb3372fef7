"""The build cache: quick when nothing changed, and never stale."""

import os
import stat
import subprocess
from pathlib import Path
from unittest.mock import patch

import pytest
from support import JUDGE, environment, executable, judge, quoted, require, verdicts, write

from judge.extras.languages import cache

PRINTS_N = '#include <stdio.h>\n#include "n.h"\nint main() { printf("%d", N); }'


class Workshop:
    """A cache of its own, and compilers that log the calls that make something."""

    def __init__(self, folder, sums):
        self.folder, self.sums = folder, sums
        self.cache = folder / "cache/gridjudge"
        self.variables = {
            "XDG_CACHE_HOME": self.cache.parent,
            "CC": quoted(folder / "cc"),
            "CXX": quoted(folder / "cxx"),
        }
        for name, tool in ("cc", "gcc"), ("cxx", "g++"):
            require(tool)
            script = f'#!/bin/sh\ncase "$*" in -E*|--version*) ;; *) echo "$*" >> {quoted(folder)}/calls;; esac\nexec {tool} "$@"'
            write(folder, {name: script, "calls": ""})
            (folder / name).chmod(0o755)

    def run(self, name="a.c", **variables):
        """The verdict, and the calls that it took."""
        write(self.folder, {"calls": ""})
        env = environment(**self.variables | variables)
        (verdict,) = verdicts(self.sums, "-s", self.folder / name, env=env)
        return verdict, len(self.calls())

    def calls(self):
        return (self.folder / "calls").read_text().splitlines()

    def edit_unseen(self, name, text):
        """Change a file, but not its size or its time."""
        before = (self.folder / name).stat()
        write(self.folder, {name: text})
        os.utime(self.folder / name, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.fixture
def shop(tmp_path, sums):
    return Workshop(write(tmp_path / "w", {"a.c": PRINTS_N, "n.h": "#define N 42"}), sums)


def test_a_build_is_kept_until_anything_in_it_changes(shop):
    assert [shop.run(), shop.run()] == [("AC", 1), ("AC", 0)]
    assert stat.S_IMODE(shop.cache.stat().st_mode) == 0o700
    shop.edit_unseen("n.h", "#define N 41")
    assert shop.run() == ("WA", 1)
    assert shop.run(CFLAGS="-O1") == ("WA", 1)
    shop.edit_unseen("cc", (shop.folder / "cc").read_text().replace("gcc", "gcc -O0"))
    assert shop.run() == ("WA", 1)
    assert shop.run(GRIDJUDGE_NO_CACHE=1) == ("WA", 1)


def test_even_with_no_cache_a_source_is_compiled_once_for_all_problems(shop):
    env = environment(**shop.variables, GRIDJUDGE_NO_CACHE=1)
    assert verdicts(shop.sums, shop.sums, "-s", shop.folder / "a.c", env=env) == ["AC", "AC"]
    assert len(shop.calls()) == 1


def test_a_new_header_that_hides_the_old_one(shop):
    write(shop.folder, {"far/n.h": "#define N 41"})
    (shop.folder / "n.h").unlink()
    flags = {"CFLAGS": f"-I {quoted(shop.folder)}/far"}
    assert [shop.run(**flags), shop.run(**flags)] == [("WA", 1), ("WA", 0)]
    write(shop.folder, {"n.h": "#define N 42"})
    assert shop.run(**flags) == ("AC", 1)


def test_what_cannot_be_known_is_built_again(shop):
    flags = {"CFLAGS": "@" + quoted(write(shop.folder, {"flags": "-O1"}) / "flags")}
    assert [shop.run(**flags), shop.run(**flags)] == [("AC", 1), ("AC", 1)]
    write(shop.folder, {"n.h": f'#define N 42\n__asm__(".incbin \\"{shop.folder}/flags\\"");'})
    assert [shop.run(), shop.run()] == [("AC", 1), ("AC", 1)]
    write(shop.folder, {"n.h": '#define N 42\n__asm__(".include \\"/dev/null\\"");'})
    assert [shop.run(), shop.run()] == [("AC", 1), ("AC", 1)]


def test_a_header_saved_during_the_build_is_not_trusted(shop):
    compiler = (shop.folder / "cc").read_text()
    saves = f"*) sleep 0.3; [ -e {quoted(shop.folder)}/once ] || echo '#define N 41' > {quoted(shop.folder)}/n.h;"
    write(shop.folder, {"cc": compiler.replace(";; *)", f";; {saves}")})
    assert shop.run() == ("WA", 1)
    write(shop.folder, {"n.h": "#define N 42", "once": ""})
    assert shop.run() == ("AC", 1)


def test_damage_and_a_cache_that_cannot_be_used(shop):
    shop.run()
    for file in shop.cache.iterdir():
        file.write_bytes(file.read_bytes()[:-9] + b"\xff" * 9)
    assert [shop.run(), shop.run()] == [("AC", 1), ("AC", 0)]
    assert shop.run(XDG_CACHE_HOME=shop.folder / "a.c") == ("AC", 1)
    shop.cache.chmod(0o777)
    done = judge("run", shop.sums, "-s", shop.folder / "a.c", env=environment(**shop.variables))
    assert done.returncode == 0 and "another user can write there" in done.stderr


def test_two_judges_at_once(shop):
    command = [*JUDGE, "run", shop.sums, "-s", shop.folder / "a.c"]
    options = {"env": environment(**shop.variables), "stdout": subprocess.DEVNULL}
    runs = [subprocess.Popen(command, **options) for _ in range(3)]
    assert [run.wait() for run in runs] == [0, 0, 0] and shop.run() == ("AC", 0)


def test_the_oldest_entries_are_dropped(shop):
    write(shop.cache, {"oldest/file": "", "older": "", "old": ""}).chmod(0o700)
    for name in "oldest/file", "older", "old":
        os.truncate(shop.cache / name, 300 << 20)  # with holes, so it takes no room
    for age, name in enumerate(["oldest", "older", "old"]):
        os.utime(shop.cache / name, (age, age))
    shop.run()
    assert [path.name for path in shop.cache.glob("old*")] == ["old"]


def test_the_users_own_precompiled_header_is_never_trusted(shop):
    header = "#ifndef ONCE\n#define ONCE\nconst int N = %d;\n#endif"
    write(shop.folder, {"a.cpp": '#include "n.h"\n' + PRINTS_N, "n.h": header % 42})
    subprocess.run(["g++", "-O2", "-std=gnu++20", "n.h"], cwd=shop.folder, check=True)
    write(shop.folder, {"n.h": header % 41})
    assert shop.run("a.cpp") == ("AC", 1)  # as by hand, from the stale header
    subprocess.run(["g++", "-O2", "-std=gnu++20", "n.h"], cwd=shop.folder, check=True)
    assert shop.run("a.cpp") == ("WA", 1)
    (shop.folder / "n.h.gch").unlink()
    assert shop.run("a.cpp") == ("WA", 1)


def test_the_precompiled_header(shop):
    """A small stand-in for the real header keeps this quick. The benchmark uses the real one."""
    header = "#pragma once\n#include <cstdio>\n#ifdef _GLIBCXX_DEBUG\nint n = 7;\n#else\nint n = N;\n#endif\n"
    variables = {"CPLUS_INCLUDE_PATH": shop.folder / "include"}

    def edit(number, above=""):
        body = f'int main() {{ printf("%d", n + {number}); }}'
        write(shop.folder, {"a.cpp": f"{above}#include <bits/stdc++.h>\n{body}"})
        return shop.run("a.cpp", **variables)

    write(shop.folder, {"include/bits/stdc++.h": "#define N 40\n" + header})
    assert edit(0) == ("WA", 1) and not list(shop.cache.rglob("*.gch"))
    assert edit(1) == ("WA", 2)
    assert edit(2, "// a comment\n") == ("AC", 1)
    assert edit(35, "#define _GLIBCXX_DEBUG\n") == ("AC", 1)
    assert edit(2, '#pragma GCC optimize("O3")\n') == ("AC", 1)
    assert edit(2, "#include <bits/stdc++.h>\n") == ("AC", 1)
    (compiled,) = shop.cache.rglob("*.gch")
    compiled.write_bytes(compiled.read_bytes()[:100_000])
    assert edit(2, "\n\n") == ("AC", 2)  # the compiler did look at it
    assert [edit(4), edit(5)] == [("WA", 2), ("WA", 1)]  # it is made again, once
    shop.edit_unseen("include/bits/stdc++.h", "#define N 39\n" + header)
    assert edit(3) == ("AC", 2)


@pytest.mark.parametrize(
    ("tool", "files"),
    [
        (
            "rustc",
            {"a.rs": 'mod n; fn main() { print!("{}", n::N) }', "n.rs": "pub const N: u8 = 41;"},
        ),
        (
            "javac",
            {
                "A.java": "class A { public static void main(String[] x) { System.out.print(N.N); } }",
                "N.java": "class N { static int N = 41; }",
            },
        ),
    ],
)
def test_what_rust_and_java_import_is_never_stale(shop, tool, files):
    require(tool)
    write(shop.folder, files)
    name, other = files
    assert shop.run(name) == ("WA", 0)
    shop.edit_unseen(other, files[other].replace("41", "42"))
    assert shop.run(name) == ("AC", 0)


def test_where_the_cache_is_and_who_may_write_there(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", "")
    folder = tmp_path / ".cache/gridjudge"
    assert cache.open_cache() == folder
    for mode in 0o720, 0o702:
        folder.chmod(mode)
        assert cache.open_cache() is None
    with patch.object(Path, "home", side_effect=RuntimeError):
        assert cache.open_cache() is None
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", "relative")
    assert cache.open_cache() == tmp_path / "relative/gridjudge"
    monkeypatch.setattr(os, "getuid", lambda: tmp_path.stat().st_uid + 1)
    assert cache.open_cache() is None


@pytest.mark.parametrize(
    ("megabytes", "left"), [(511, ["large", "new", "used"]), (512, ["new", "used"])]
)
def test_past_512_mb_the_least_recently_used_entries_go(tmp_path, megabytes, left):
    built = write(tmp_path, {"built": "x", "cache/large/file": ""}) / "built"
    folder = tmp_path / "cache"
    cache.store_executable(folder / "used", built)
    os.truncate(folder / "large/file", megabytes << 20)
    for age, name in enumerate(["used", "large"]):
        os.utime(folder / name, (age, age))
    assert cache.restore_executable(folder / "used", built)
    cache.store_executable(folder / "new", built)
    assert sorted(os.listdir(folder)) == left


def test_a_build_that_has_left_the_cache_is_made_again(shop):
    shop.run()
    max(shop.cache.iterdir(), key=os.path.getsize).unlink()
    assert [shop.run(), shop.run()] == [("AC", 1), ("AC", 0)]


def test_a_failed_build_is_never_kept(shop):
    write(shop.folder, {"n.h": "#define N oops"})
    assert [shop.run(), shop.run()] == [("CE", 1), ("CE", 1)]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_source_in_another_encoding_is_cached_too(shop, encoding):
    write(shop.folder, {"a.c": f'{PRINTS_N} char *s = "\u00e9";'.encode(encoding)})
    assert [shop.run(), shop.run()] == [("AC", 1), ("AC", 0)]


@pytest.mark.parametrize(
    "precompiling",
    ['echo half > "$2"; exit 1', 'touch "$CPLUS_INCLUDE_PATH/bits/stdc++.h"', ""],
    ids=["fails", "the header is saved", "clang"],
)
def test_a_precompiled_header_that_cannot_be_trusted_is_not_kept(shop, precompiling):
    compiler = "g++" if precompiling else "clang++"
    require(compiler)
    executable(
        shop.folder / "cxx",
        f'case "$*" in *c++-header*) {precompiling};; esac; exec {compiler} "$@"',
    )
    write(shop.folder, {"include/bits/stdc++.h": "#include <cstdio>"})
    for edit in range(2):
        write(
            shop.folder,
            {"a.cpp": f'#include <bits/stdc++.h>\nint main() {{ puts("42"); }} // {edit}'},
        )
        assert shop.run("a.cpp", CPLUS_INCLUDE_PATH=shop.folder / "include")[0] == "AC"
    assert not list(shop.cache.rglob("*.gch"))


def test_flags_that_leave_the_text_as_it_is_still_get_builds_of_their_own(shop):
    write(shop.folder, {"n.h": "#define N (41 + ((char) -1 < 0))"})
    runs = [shop.run(CFLAGS=f"-f{kind}-char") for kind in ("signed", "unsigned", "signed")]
    assert runs == [("AC", 1), ("WA", 1), ("AC", 0)]
