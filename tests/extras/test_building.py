"""How a source is built and started, seen through stand-ins for the tools, which are far quicker."""

import json
import os
import re
import shlex
import sys

import pytest
from support import executable, judge, quoted, refusal, require, results, verdicts, write

from judge.extras.formats.targets import as_attempted
from judge.extras.languages import native
from judge.job import Limits
from judge.options import Options
from judge.problem import Problem

# Its program prints the compiler's arguments.
COMPILER = """arguments="$*"
while [ $# != 0 ] && [ "$1" != -o ]; do shift; done
printf '#!/bin/sh\\necho "%s" >&2' "$arguments" > "$2"; chmod +x "$2"
"""


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """Writes stand-ins, which come first on the PATH."""
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    monkeypatch.setenv("GRIDJUDGE_NO_CACHE", "1")

    def install(**scripts):
        for name, script in scripts.items():
            executable(tmp_path / "bin" / name.replace("xx", "++"), script)

    return install


def said(*args):
    """The words on the program's standard error."""
    return results(*args)[0]["stderr"].split()


SITE = "-O2 -DONLINE_JUDGE"
DEBUG = (
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DLOCAL"
)


@pytest.mark.parametrize(
    ("name", "flags", "expected"),
    [
        ("a.c", [], f"{SITE} -lm"),
        *((f"a.{end}", [], f"{SITE} -std=gnu++20") for end in ("cpp", "cc", "cxx", "c++")),
        ("a.CPP", ["--debug"], f"{SITE} {DEBUG} -std=gnu++20"),
        ("a.rs", [], "-O --edition=2021"),
    ],
)
def test_the_compilers_flags(sums, program, tools, name, flags, expected):
    tools(gcc=COMPILER, gxx=COMPILER, rustc=COMPILER)
    words = said(sums, "-s", program("", name), *flags)
    assert [word for word in words if word in expected.split()] == expected.split()
    assert ("-DLOCAL" in words) == bool(flags) and not any(word.startswith("-I") for word in words)


def test_the_users_flags_come_last_and_start_in_the_users_folder(sums, program, tools, monkeypatch):
    tools(mine=f'[ -e 1.in ] && [ "$1" = g++ ] && [ $LC_ALL = C ] || exit 1\n{COMPILER}')
    monkeypatch.setenv("CXX", "mine g++ @more -O1")
    monkeypatch.setenv("CXXFLAGS", "-std=c++11")
    (case,) = results(".", "-s", program("", "a.cpp"), cwd=sums)
    assert case["stderr"].split()[-3:] == ["@more", "-O1", "-std=c++11"]
    monkeypatch.setenv("CXXFLAGS", "'")
    assert "CXXFLAGS" in refusal("run", sums, "-s", program("", "a.cpp"))


@pytest.mark.parametrize(
    ("settings", "limits"),
    [({}, Limits(10, 11, 912, 64)), ({"wall_limit": 3}, Limits(10, 15, 912, 64))],
)
def test_debug_allows_five_times_the_time_and_four_times_the_memory_plus_512(
    tmp_path, settings, limits
):
    problem = Problem(time_limit=2, memory_limit=100, **settings)
    attempt = Options(source=tmp_path / "a.CPP", program="a.CPP", debug=True)
    assert vars(as_attempted(problem, attempt).limits) == vars(limits)
    own = problem._replace(solution=tmp_path / "a.c")
    assert vars(as_attempted(own, Options(debug=True)).limits) == vars(limits)
    assert as_attempted(own, attempt._replace(source=tmp_path / "a.py")) == own


def test_debug_names_a_stack_overflow_and_forgives_a_leak(sums, program):
    require("gcc")
    code = """#include <stdio.h>
    #include <stdlib.h>
    int dive(int n) { volatile char pad[999]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 0; }
    int main() { int c = getchar(); dive(c == 'd' ? -1 : 30000); if (c == 'a') abort(); malloc(9); puts("42"); }"""
    write(sums, {"2.in": "d", "2.ans": "", "3.in": "a", "3.ans": ""})
    leak, deep, aborts = results(sums, "-s", program(code, "a.c"), "--debug", "--memory-limit", 1)
    assert (
        leak["verdict"] == "AC"
        and "stack-overflow" in deep["message"]
        and "a.c:4 " in aborts["message"]
    )


@pytest.mark.parametrize(
    ("code", "flags", "is_told"),
    [
        ("getchar(); /* LOCAL */", [], False),
        ("getchar(); /* LOCAL */", ["--debug"], True),
        ('puts("1"); /* LOCAL */', ["--debug"], True),
        ('getchar(); puts("1"); /* LOCAL */', ["--debug"], False),
        ("return 3; /* LOCAL */", ["--debug"], False),
        ("getchar();", ["--debug"], False),
    ],
)
def test_local_is_blamed_only_where_it_may_have_changed_the_files(
    sums, program, code, flags, is_told
):
    require("gcc")
    source = program(f"#include <stdio.h>\nint main() {{ {code} }}", "a.c")
    assert ("defines LOCAL" in results(sums, "-s", source, *flags)[0]["message"]) == is_told


@pytest.mark.parametrize(
    ("script", "words"),
    [("echo out; echo err >&2; exit 1", ["out", "err"]), ("exit 3", ["exit status 3"])],
)
def test_a_ce_has_the_compilers_words_or_else_its_end(sums, program, tools, script, words):
    tools(gcc=script)
    (case,) = results(sums, "-s", program("", "a.c"))
    assert case["verdict"] == "CE" and case["message"].splitlines()[1:] == words


def test_a_long_ce_starts_with_its_first_error(sums, program, tools):
    tools(gcc="echo the first error >&2; seq 100000 >&2; exit 1")
    (case,) = results(sums, "-s", program("", "a.c"))
    assert case["verdict"] == "CE" and case["message"].splitlines()[1] == "the first error"


def test_a_full_disk_is_no_ce(sums, program, tools):
    tools(gcc="echo No space left on device >&2; exit 1")
    assert "TMPDIR" in refusal("run", sums, "-s", program("", "a.c"))
    tools(gcc=f"echo No space left on device >&2\n{COMPILER}")
    assert verdicts(sums, "-s", program("", "a.c")) == ["WA"]


def test_a_ce_calls_the_source_what_the_user_does(sums, tools):
    tools(go='echo "$4 ./main.go" >&2; exit 1')
    (case,) = results(".", "-s", "mine.go", cwd=write(sums, {"mine.go": ""}))
    assert case["message"].splitlines()[1] == "mine.go mine.go"


def test_go_uses_the_module_only_if_it_is_needed(sums, tmp_path, tools):
    tools(go=f"[ -e go.mod ] || {{ echo cannot find package >&2; exit 1; }}\n{COMPILER}")
    assert verdicts(sums, "-s", write(tmp_path / "work", {"a.go": "", "go.mod": ""}) / "a.go") == [
        "WA"
    ]


NODE_IS_FULL = "echo FATAL ERROR: Reached heap limit - JavaScript heap out of memory >&2; exit 1"
JAVA_IS_FULL = """echo 'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space' >&2
exit 1"""
EXIT_ON_FULL_HEAP = {"-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr"}


@pytest.fixture
def runs_of(sums, program, tools, tmp_path, monkeypatch):
    """Judges a source whose first run and later runs are these two scripts.

    It gives the case, and for each run the runtime's arguments and GOMEMLIMIT.
    """
    monkeypatch.delenv("GOMEMLIMIT", raising=False)
    log = tmp_path / "runs"

    def run(ending, first, later, *flags):
        script = f"""echo "$@" GOMEMLIMIT=$GOMEMLIMIT >> {quoted(log)}
            if [ $(wc -l < {quoted(log)}) = 1 ]; then {first}; else {later}; fi"""
        builds = f"""while [ "$1" != -o ]; do shift; done
            cp {quoted(executable(tmp_path / "built", script))} "$2" """
        tools(
            node=f'[ "$1" = --check ] && exit\n{script}',
            javac="true",
            javap=f"echo {shlex.quote(outline('A'))}",
            java=script,
            go=builds,
            rustc=builds,
        )
        (case,) = results(sums, "-s", program("", f"a.{ending}"), *flags)
        return case, [set(line.split()) for line in log.read_text().splitlines()]

    return run


@pytest.mark.parametrize(("limit", "large", "small"), [(256, 304, 208), (30, 78, 24), (4, 64, 24)])
@pytest.mark.parametrize("ending", ["JS", "cjs", "mjs"])
def test_node_gets_48_mb_over_the_limit_and_then_48_under(runs_of, ending, limit, large, small):
    _, (first, second) = runs_of(ending, NODE_IS_FULL, "echo 42", "--memory-limit", limit)
    assert f"--max-old-space-size={large}" in first
    assert f"--max-old-space-size={small}" in second


def test_java_ends_at_a_full_heap_only_with_the_small_one(runs_of):
    _, (first, second) = runs_of("java", JAVA_IS_FULL, "echo 42", "--memory-limit", 256)
    assert "-Xmx304m" in first and first.isdisjoint(EXIT_ON_FULL_HEAP)
    assert "-Xmx208m" in second and second.issuperset(EXIT_ON_FULL_HEAP)


@pytest.mark.parametrize(("limit", "small"), [(256, 231), (30, 28), (4, 15)])
def test_go_gets_no_bound_and_then_90_percent_of_the_limit(runs_of, limit, small):
    """Node's words give any program an MLE, so the stand-in need not take the memory."""
    _, (first, second) = runs_of("go", NODE_IS_FULL, "echo 42", "--memory-limit", limit)
    assert "GOMEMLIMIT=" in first and f"GOMEMLIMIT={small}MiB" in second


ENDS = {"AC": "echo 42", "WA": "echo 41", "RE": "echo another error >&2; exit 1", "TLE": "sleep 9"}


@pytest.mark.parametrize("verdict", ENDS)
@pytest.mark.parametrize("ending", ["java", "js", "go"])
def test_a_program_that_gets_no_mle_runs_once(sums, runs_of, ending, verdict):
    write(sums, {"problem.toml": "wall_limit = 0.5"})
    case, runs = runs_of(ending, ENDS[verdict], "echo 42")
    assert (case["verdict"], len(runs)) == (verdict, 1)


@pytest.mark.parametrize("verdict", ENDS)
def test_after_an_mle_any_other_result_of_the_second_run_stands(sums, runs_of, verdict):
    write(sums, {"problem.toml": "wall_limit = 0.5"})
    case, runs = runs_of("js", f"echo 40404; {NODE_IS_FULL}", ENDS[verdict])
    assert (case["verdict"], len(runs)) == (verdict, 2)
    assert "FATAL" not in case["stderr"] and "MB of memory" not in case["message"]


def test_of_two_mles_the_first_is_shown_with_its_own_output(runs_of):
    first, second = (f"echo {word} | tee /dev/stderr; {NODE_IS_FULL}" for word in ("early", "late"))
    case, runs = runs_of("js", first, second, "--memory-limit", 100)
    assert (case["verdict"], len(runs)) == ("MLE", 2)
    assert case["message"].startswith("needed more than 100 MB")
    assert re.search(r"(?m)^got +early$", case["message"]) and case["stderr"].startswith("early")


@pytest.mark.parametrize("crash", [NODE_IS_FULL, JAVA_IS_FULL])
def test_any_other_program_runs_once_and_its_full_heap_is_mle(runs_of, crash):
    case, runs = runs_of("rs", crash, "echo 42", "--memory-limit", 256)
    assert (case["verdict"], runs) == ("MLE", [{"GOMEMLIMIT=231MiB"}])


def test_a_checker_gets_a_heap_of_its_own(sums, program, tools):
    tools(node='echo "$@"; [ "$1" = --check ]')
    (case,) = results(sums, "-c", "true", "--checker", program("", "c.js"), "--memory-limit", 64)
    assert "--max-old-space-size=2000 " in case["message"]


@pytest.mark.parametrize(
    ("command", "is_node"),
    [
        ("node a", True),
        ("nodejs a", True),
        ("./a.js", True),
        ("./a.mjs", True),
        ("nodes a.json", False),
    ],
)
def test_a_command_that_starts_node_gets_blocking_pipes(sums, tools, monkeypatch, command, is_node):
    shows = "echo $NODE_OPTIONS >&2"
    tools(node=shows, nodejs=shows, nodes=shows)
    for name in "a.js", "a.mjs":
        executable(sums / name, shows)
    monkeypatch.setenv("NODE_OPTIONS", "--mine")
    stderr = results(".", "-c", command, cwd=sums)[0]["stderr"]
    assert stderr.startswith("--mine") and ("blocking.cjs" in stderr) == is_node


@pytest.mark.parametrize(
    ("declared", "code"),
    [
        ("commonjs", "import 'fs'; console.log(42)"),
        ("commonjs", "console.log(require('./lib.cjs'))"),
        ("module", "import n from './lib.cjs'; console.log(n)"),
    ],
)
def test_node_takes_require_or_import_whatever_the_nearest_package_json_says(
    sums, tmp_path, declared, code
):
    require("node")
    other = "module" if declared == "commonjs" else "commonjs"
    write(
        tmp_path,
        {"package.json": f'{{"type": "{other}"}}', "w/package.json": f'{{"type": "{declared}"}}'},
    )
    work = write(tmp_path / "w/src", {"a.js": code, "lib.cjs": "module.exports = 42"})
    assert verdicts(sums, "-s", work / "a.js") == ["AC"]


def test_python_in_a_command_is_placed_at_a_tle_too(sums, program):
    write(sums, {"problem.toml": "wall_limit = 0.3"})
    source = program("import time\ntime.sleep(9)")
    assert (
        "attempt.py:2"
        in results(sums, "-c", f"{quoted(sys.executable)} {quoted(source)}")[0]["message"]
    )


@pytest.mark.parametrize(
    ("code", "is_python_2"),
    [
        ("exec 'x'", True),
        ("try: pass\nexcept E, e: raise E, e", True),
        ("xrange(", True),
        ("raw_input(", True),
        ("10L", True),
        ("print (", False),
    ],
)
def test_a_ce_is_blamed_on_python_2_only_with_a_sign_of_it(sums, program, code, is_python_2):
    (case,) = results(sums, "-s", program(code))
    assert case["verdict"] == "CE" and ("Python 2" in case["message"]) == is_python_2


def test_a_helpers_own_error_is_shown_beside_other_sources(sums, tmp_path, tools):
    write(
        tmp_path, {"data/secret/1.in": "", "data/secret/1.ans": "", "output_validator/main.c": ""}
    )
    for words, other, is_refused_as_several in (
        ("undefined reference", "notes.txt", False),
        ("a syntax error", "F.C", False),
        ("undefined symbol", "F.C", True),
        ("Undefined symbols", "F.C", True),
    ):
        write(tmp_path, {f"output_validator/{other}": ""})
        tools(gcc=f"echo {words} >&2; exit 1")
        assert (
            words not in refusal("run", tmp_path / "data", "-c", "cat")
        ) == is_refused_as_several


def outline(name, method="public static void main(java.lang.String[])"):
    return f"class {name} {{\n  {method};\n}}\n"


@pytest.fixture
def java_run(sums, program, tools):
    """The case and the notes of a file whose classes javap outlines so. It prints its arguments."""

    def run(outlines, version=61, public="File"):
        made = f"printf '1234567\\{version:o}' > out/A.class" if version else "true"
        misnamed = f"echo should be declared in a file named {public}.java >&2; exit 1"
        javac = f'case "$*" in *-J-Duser.language=en*/{public}.java) {made};; *) {misnamed};; esac'
        tools(
            javac=javac,
            javap=f"cat {quoted(program(outlines, 'outlines'))}",
            java=f'echo {public}.java:1 "$@" >&2',
        )
        done = judge("run", sums, "-s", program("", "File.java"), "--memory-limit", 256, "--json")
        return json.loads(done.stdout)["cases"][0], done.stderr

    return run


@pytest.mark.parametrize(
    ("classes", "public", "chosen"),
    [
        ("A Main File Public", "Public", "Public"),
        ("A Main p.File", "Public", "p.File"),
        ("A Main", "File", "Main"),
        ("A B", "File", "A"),
        ("A", "File", "A"),
    ],
)
def test_which_java_class_runs(java_run, tmp_path, classes, public, chosen):
    case, notes = java_run("".join(map(outline, classes.split())), public=public)
    folder, _, arguments = case["stderr"].partition("/File.java:1 ")
    *flags, main = arguments.split()
    assert folder == str(tmp_path)
    assert main == chosen and ("several" in notes) == (classes == "A B")
    site = (
        "-Duser.language=en",
        "-Duser.country=US",
        "-Dstdin.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-DONLINE_JUDGE=true",
    )
    assert {"-Xmx304m", "-Xss1g", *site} <= set(flags)


@pytest.mark.parametrize(
    ("method", "version", "starts"),
    [
        ("public static final void main(java.lang.String...)", 61, True),
        ("private static void main(java.lang.String[])", 61, False),
        ("void main()", 68, False),
        ("void main()", 69, True),
        ("void main(java.lang.String[])", 69, True),
        ("void main(java.lang.String...)", 69, True),
        ("private void main()", 69, False),
        ("", None, False),
    ],
)
def test_which_java_methods_can_start_a_program(java_run, method, version, starts):
    assert java_run(outline("A", method), version)[0]["verdict"] == ("WA" if starts else "CE")


@pytest.mark.parametrize(
    ("flags", "are_cached"),
    [
        (
            "-O3 -g3 -w -Wall -pedantic-errors -std=c11 -stdlib=libc++ -pthread -pipe -lm -static",
            True,
        ),
        ("-march=native -fsanitize=address,undefined", True),
        ("-D A -U B -I c -isystem d -iquote e -idirafter f -DG -Ih", True),
        *(
            (flag, False)
            for flag in ("-lgmp", "-Wl,a.o", "-include a.h", "-D A a.o", "-fprofile-use")
        ),
        *(
            (flag, False)
            for flag in (
                "-fplugin=a",
                "-fmodules",
                "-fsanitize-ignorelist=a",
                "-fbranch-probabilities",
            )
        ),
    ],
)
def test_only_flags_that_bring_in_no_other_file_are_cached(flags, are_cached):
    assert native.are_plain(flags.split()) == are_cached


def test_a_java_command_reads_utf_8_unless_it_says_otherwise(sums, tools):
    tools(java='echo "$@" >&2')
    words = said(sums, "-c", "java -Dstdin.encoding=latin1 A")
    encodings = [word for word in words if word.startswith("-Dstdin.")]
    assert encodings == ["-Dstdin.encoding=UTF-8", "-Dstdin.encoding=latin1"]  # the last one wins


def test_a_runtime_gets_the_sites_locale(sums, program, tools, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setenv("LC_ALL", "POSIX")
    tools(node="echo $LC_ALL $LANGUAGE >&2")
    locale, language = said(sums, "-s", program("", "a.js"))
    assert locale.endswith(".UTF-8") and language == "en"


@pytest.mark.parametrize(
    ("name", "is_asked"), [("pypy3", True), ("python3.9", True), ("pythonic", False)]
)
def test_only_python_is_asked_where_it_is(sums, tools, name, is_asked):
    tools(**{name: "echo $PYTHONFAULTHANDLER >&2"})
    assert bool(said(sums, "-c", name)) == is_asked


def test_a_helper_is_never_built_for_debugging(sums, program, tools):
    tools(gcc=COMPILER + 'echo " && false" >> "$2"')
    parts = ["--generator", program("", "a.c"), "--reference", program("", "b.c")]
    message = refusal("stress", "-s", program("", "c.c"), "--debug", *parts)
    assert "-O2" in message and "-DLOCAL" not in message
