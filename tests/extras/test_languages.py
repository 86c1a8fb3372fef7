"""Every language of the table, with the real toolchains, and commands."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import (
    environment,
    hint,
    judge,
    quoted,
    refusal,
    require,
    results,
    shell,
    verdicts,
    without_commands,
    write,
)

SOURCES = {
    "py": ("python3", "print(sum(map(int, input().split())))"),
    "c": ("gcc", '#include <stdio.h>\nint main(){int a,b;scanf("%d%d",&a,&b);printf("%d",a+b);}'),
    "CPP": (
        "g++",
        '#include <cstdio>\nauto main()->int{int a,b;scanf("%d%d",&a,&b);printf("%d",a+b);}',
    ),
    "java": (
        "javac",
        "package contest; // public class Decoy\nclass Helper {}\npublic class Solution {"
        "public static void main(String[] x) { var s = new java.util.Scanner(System.in);"
        "System.out.println(s.nextInt() + s.nextInt()); }}",
    ),
    "js": (
        "node",
        "const [a,b]=require('fs').readFileSync(0,'utf8').split(' ');console.log(+a+ +b)",
    ),
    "rs": (
        "rustc",
        "fn main(){let mut s=String::new();std::io::stdin().read_line(&mut s).unwrap();"
        'println!("{}",s.split_whitespace().map(|x|x.parse::<i32>().unwrap()).sum::<i32>());}',
    ),
    "go": (
        "go",
        'package main\nimport "fmt"\nfunc main(){var a,b int;fmt.Scan(&a,&b);fmt.Print(a+b)}',
    ),
    "php": ("php", '<?php fscanf(STDIN, "%d %d", $a, $b); echo $a + $b;'),
    "R": ("Rscript", 'cat(sum(scan(file("stdin"), quiet=TRUE)))'),
}


@pytest.mark.parametrize("ending", SOURCES)
def test_language(sums, tmp_path, ending):
    tool, code = SOURCES[ending]
    require(tool)
    name, folder = f"my {{att\u00e9mpt}}_test.{ending}", tmp_path / "my work"
    for content in "\ufeff" + code.replace("\n", "\r\n"), code.encode("utf-16"):
        write(folder, {name: content})
        assert verdicts(sums, "-s", folder / name, "--memory-limit", 256) == ["AC"]
    assert os.listdir(folder) == [name]
    write(folder, {name: code + "\n)( oops"})
    (case,) = results(sums, "-s", folder / name)
    assert case["verdict"] == "CE" and len(case["message"].splitlines()) > 1


@pytest.mark.parametrize(("megabytes", "verdict"), [(0, "AC"), (12, "AC"), (20, "MLE")])
def test_c_under_a_memory_limit_of_8(sums, program, megabytes, verdict):
    require("gcc")
    code = """#include <stdio.h>
    volatile char held[20 << 20];
    int main() { for (int i = 0; i < %d << 20; i++) held[i] = 1; puts("42"); }"""
    source = program(code % megabytes, "holds.c")
    assert verdicts(sums, "-s", source, "--memory-limit", 8) == [verdict]


def test_deep_recursion_in_c(sums, program):
    require("gcc")
    code = """#include <stdio.h>
    int dive(int n) { volatile char pad[100]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 42; }
    int main() { printf("%d", dive(1000000)); }"""
    assert verdicts(sums, "-s", program(code, "deep.c"), "--memory-limit", 256) == ["AC"]
    assert verdicts(sums, "-s", program(code, "deep.c"), "--memory-limit", 32) == ["MLE"]


@pytest.mark.parametrize(("kept", "verdict"), [(150, "AC"), (300, "MLE")])
@pytest.mark.parametrize("ending", ["java", "js", "go"])
def test_garbage_is_not_held_against_a_runtime(sums, program, ending, kept, verdict):
    require(SOURCES[ending][0])
    code = {
        "java": "class A { public static void main(String[] x) { var k = new byte[KEPT][];"
        "for (int i = 0; i < 500; i++) k[i % KEPT] = new byte[1 << 20]; System.out.print(42); }}",
        "js": "const k = []; for (let i = 0; i < 500; i++) k[i % KEPT] = Array(1 << 17).fill(1.5);"
        "console.log(42)",
        "go": 'package main\nimport ("bytes"; "fmt")\nfunc main() { k := make([][]byte, KEPT);'
        "for i := 0; i < 500; i++ { k[i%KEPT] = bytes.Repeat([]byte{1}, 1<<20) };"
        "fmt.Print(41 + k[0][0]) }",
    }[ending].replace("KEPT", str(kept))
    source = program(code, f"heap.{ending}")
    (case,) = results(sums, "-s", source, "--memory-limit", 256, "--time-limit", 20)
    assert case["verdict"] == verdict
    assert (case["memory_mb"] > 256) == (verdict == "MLE")


# It reads its input, and keeps 80 MB. With the large heap, its garbage passes a limit of 160.
JAVA_GARBAGE = """import java.nio.file.*;
class A { public static void main(String[] x) throws Exception {
    Files.write(Paths.get("runs"), new byte[1], StandardOpenOption.APPEND);
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    byte[][] kept = new byte[10][];
    for (int i = 0; i < 100; i++) kept[i %% 10] = new byte[8 << 20];
    %s;
}}"""


@pytest.mark.parametrize(
    ("end", "verdict"),
    [
        ("System.out.print(sum)", "AC"),
        ("System.out.print(-sum)", "WA"),
        ("System.exit(3)", "RE"),
        ("Thread.sleep(40_000)", "TLE"),
    ],
)
def test_after_garbage_java_gets_its_whole_input_again_and_its_own_verdict(
    sums, program, tmp_path, end, verdict
):
    require("javac")
    runs = program("", "runs")
    source = program(JAVA_GARBAGE % end, "A.java")
    assert verdicts(sums, "-s", source, "--memory-limit", 160, cwd=tmp_path) == [verdict]
    assert runs.stat().st_size == 2


# Its 82 MB of small objects leave the small heap of a limit of 128 no room to name the error.
JAVA_LIST = """class A {
    static class Node { Node next; long a, b; }
    static Node head;
    static void solve() {
        for (int i = 0; i < 2_700_000; i++) { Node node = new Node(); node.next = head; head = node; }
        System.out.println(42);
    }
    public static void main(String[] x) { %s }
}"""


@pytest.mark.parametrize("limit", [128, 96])
@pytest.mark.parametrize("start", ["solve();", "new Thread(A::solve).start();"])
def test_small_objects_in_static_fields_are_judged_by_their_peak(sums, program, start, limit):
    """The peak is 115 to 130 MB, depending on Java's version."""
    require("javac")
    source = program(JAVA_LIST % start, "A.java")
    (case,) = results(sums, "-s", source, "--memory-limit", limit, "--time-limit", 20)
    assert case["verdict"] == ("MLE" if case["memory_mb"] > limit else "AC")


# Its 80 MB fit in a limit of 128, but not in the small heap for that limit.
JAVA_TABLE = """class A {
    static void solve() {
        long[] table = new long[10_000_000];
        java.util.Arrays.fill(table, 42);
        System.out.println(table[7]);
    }
    public static void main(String[] x) throws Exception { %s }
}"""
IN_A_THREAD = 'new Thread(null, A::solve, "", 1 << 26).start();'
JAVA_STARTS = {
    "in main": "solve();",
    "in a thread": IN_A_THREAD,
    "caught": "try { solve(); } catch (Error e) { e.printStackTrace(); System.exit(1); }",
    "caught in silence": "try { solve(); } catch (Error e) {}",
    "with a handler": "Thread.setDefaultUncaughtExceptionHandler((t, e) -> System.err.print(e));"
    + IN_A_THREAD,
    "after half a line": 'System.err.print("solving... "); solve();',
}


@pytest.mark.parametrize(("limit", "verdict"), [(128, "AC"), (64, "MLE")])
@pytest.mark.parametrize("start", JAVA_STARTS)
def test_java_is_judged_by_the_memory_that_it_takes_however_it_ends(
    sums, program, start, limit, verdict
):
    require("javac")
    source = program(JAVA_TABLE % JAVA_STARTS[start], "A.java")
    assert verdicts(sums, "-s", source, "--memory-limit", limit) == [verdict]


def test_java_may_wait_for_a_thread_that_would_fill_the_small_heap(sums, program):
    require("javac")
    start = """Thread solver = new Thread(() -> { solve(); System.exit(0); });
        solver.start(); Thread.sleep(40_000);"""
    source = program(JAVA_TABLE % start, "A.java")
    assert verdicts(sums, "-s", source, "--memory-limit", 128, "--time-limit", 1) == ["AC"]


@pytest.mark.parametrize("flags", [[], ["--files", "", "out.txt"]])
def test_a_thread_that_fills_both_heaps_is_mle_and_says_so(sums, program, flags):
    require("javac")
    source = program(JAVA_TABLE.replace("10_000_000", "90_000_000") % IN_A_THREAD, "A.java")
    (case,) = results(sums, "-s", source, "--memory-limit", 128, *flags)
    assert case["verdict"] == "MLE" and case["message"].startswith("needed more than 128 MB")
    assert "A.java:3  long[] table" in case["message"]


RECOVERS = JAVA_TABLE.replace("10_000_000", "900_000_000") % (
    "try { solve(); } catch (OutOfMemoryError e) { System.out.println(42); }"
)


def test_java_may_recover_in_silence_from_one_huge_allocation(sums, program):
    require("javac")
    assert verdicts(sums, "-s", program(RECOVERS, "A.java"), "--memory-limit", 128) == ["AC"]


def test_a_java_checker_cannot_hide_a_full_heap(sums, program):
    require("javac")
    (case,) = results(sums, "-c", "echo 0", "--checker", program(RECOVERS, "A.java"))
    assert case["verdict"] == "JE" and "Java heap space" in case["message"]


@pytest.mark.parametrize("role", ["generator", "reference"])
def test_a_java_helper_cannot_hide_a_full_heap(program, tmp_path, role):
    require("javac")
    sound = program("print(42)")
    helpers = {"generator": sound, "reference": sound, role: program(RECOVERS, "A.java")}
    flags = ["--generator", helpers["generator"], "--reference", helpers["reference"]]
    message = refusal("stress", "-s", sound, *flags, "--runs", 1, "--out", tmp_path / "out")
    assert f"the {role} " in message and "Java heap space" in message


@pytest.mark.parametrize(("printed", "verdict"), [(42, "AC"), (41, "WA")])
def test_after_another_error_in_a_java_thread_the_output_decides(sums, program, printed, verdict):
    require("javac")
    start = f"""System.out.println({printed});
        new Thread(() -> {{ throw new OutOfMemoryError("Metaspace"); }}).start();"""
    assert verdicts(sums, "-s", program(JAVA_TABLE % start, "A.java")) == [verdict]


@pytest.mark.parametrize(
    ("words", "status", "verdict"),
    [
        ('Exception in thread "" java.lang.OutOfMemoryError: Java heap space', 0, "AC"),
        ("java.lang.OutOfMemoryError: Java heap space", 1, "RE"),
    ],
)
def test_javas_words_alone_fill_no_other_programs_heap(sums, program, words, status, verdict):
    code = f"import sys; print(42); print({words!r}, file=sys.stderr); sys.exit({status})"
    assert verdicts(sums, "-s", program(code)) == [verdict]


@pytest.mark.parametrize(
    "command",
    [
        "awk '{print $1 + $2}'",
        "echo 41 | tr 1 2",
        "N=42 printenv N",
        "cd / && echo 42",
        r'sh -c "set 42; echo \$1"',
    ],
)
def test_commands(sums, command):
    assert verdicts(sums, "-c", command) == ["AC"]


def test_what_cannot_run_is_named(sums, program):
    no_tools = {**os.environ, "PATH": "/nowhere"}
    assert "g++ was not found" in refusal("run", sums, "-s", program("", "a.cpp"), env=no_tools)
    assert "no-such-tool" in refusal("run", sums, "-c", "no-such-tool x")
    assert "not executable" in refusal("run", sums, "-c", quoted(program("")))
    assert "a folder" in refusal("run", sums, "-s", sums)
    assert "no such file" in refusal("run", sums, "-s", "absent.py")
    assert "-c" in refusal("run", sums, "-s", program("", "a.hs"))
    assert "-s FILE or -c COMMAND" in refusal("run", sums)
    program("#!/nowhere/python\n", "bad").chmod(0o755)
    assert "cannot start" in refusal("run", sums, "-c", quoted(sums.parent / "bad"))


MAIN = "public static void main(String[] a) { System.out.println(%s); }"
JAVA = {
    "an inner public class": {
        "Solution.java": "class G {\npublic class Edge {} }\npublic class Solution {%s}"
        % (MAIN % 42)
    },
    "an interface under another name": {"a b.java": "public interface Face {%s}" % (MAIN % 42)},
    "the class that the file names": {
        "Two.java": "/*\npublic class Brute */ class Brute {%s} class Two {%s}"
        % (MAIN % 0, MAIN % 42)
    },
    "an import": {
        "Main.java": "import lib.N; public class Main {%s}" % (MAIN % "N.N"),
        "lib/N.java": "package lib; public class N { public static int N = 42; }",
    },
    "a neighbour named like a standard class": {
        "A.java": "import java.util.*; class A {%s}" % (MAIN % "List.of(42).get(0)"),
        "List.java": "class List {}",
    },
}
NEARBY = {
    "node": {"a.js": "require('fs'); console.log(42)", "package.json": '{"type": "module"}'},
    "go": {"a.go": SOURCES["go"][1], "go.mod": "module x\n\ngo 1.99.0\n"},
    "php": {"a.php": "<?\necho 42;"},
    "rustc": {"a.rs": SOURCES["rs"][1], "rust-toolchain.toml": "[toolchain]\npath = '/nowhere'"},
}


@pytest.mark.parametrize(
    ("tool", "files"),
    [*(("javac", files) for files in JAVA.values()), *NEARBY.items()],
    ids=[*JAVA, *NEARBY],
)
def test_a_right_program_passes_among_its_neighbours(sums, tmp_path, tool, files):
    require(tool)
    assert verdicts(sums, "-s", next(iter(files)), cwd=write(tmp_path / "work", files)) == ["AC"]


def require_java_25():
    require("javac")
    release = Path(shutil.which("javac")).resolve().parent.parent / "release"
    version = re.search(r'JAVA_VERSION="(\d+)', release.read_text()) if release.exists() else None
    if not version or int(version[1]) < 25:
        pytest.skip("Java is older than 25")


def test_java_25_reads_utf_8_in_any_locale(sums, program):
    require_java_25()
    write(sums, {"1.in": "\u00e9\u20ac\n", "1.ans": "2\n"})
    source = program("void main() { IO.println(IO.readln().length()); }", "a.java")
    assert verdicts(sums, "-s", source, env=environment(LC_ALL="C")) == ["AC"]


def test_a_short_main_of_java_25(sums, program):
    require_java_25()
    assert verdicts(sums, "-s", program("void main() { IO.println(42); }", "a-1.java")) == ["AC"]


def test_node_keeps_its_neighbours_and_all_its_output(sums, program):
    require("node")
    program("exports.text = 'x'.repeat(3e5)", "lib.js")
    source = program("console.log(require('./lib.js').text); process.exit(0)", "a.js")
    write(sums, {"1.ans": "x" * 300_000})
    assert verdicts(sums, "-s", source) == verdicts(sums, "-c", f"node {quoted(source)}") == ["AC"]


def test_python_2_is_named(sums, program):
    for code, verdict in ("print 42", "CE"), ("print(raw_input())", "RE"):
        (case,) = results(sums, "-s", program(code))
        assert case["verdict"] == verdict
        assert "Python 2" in case["message"] and "-c 'python2 " in case["message"]
    message = refusal("run", sums, "-c", "cat", "--checker", program("print 42"))
    assert "SyntaxError" in message and " -c " not in message


def test_threads_start_under_a_huge_memory_limit(sums, program):
    source = program("import threading; threading.Thread(target=print, args=[42]).start()")
    assert verdicts(sums, "-s", source, "--memory-limit", 1000000) == ["AC"]


def test_forced_colour_does_not_reach_a_program_or_its_reason(sums):
    forced = dict.fromkeys(["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"], 1)
    command = "".join(f"printenv {name}; " for name in forced)
    command += "printf '\\033[1;35mZeroDivisionError\\033[0m' >&2; exit 1"
    (case,) = results(sums, "-c", command, env=environment(**forced))
    assert case["message"].startswith("exit status 1: ZeroDivisionError\n")
    assert "got" not in without_commands(case["message"])


IS_BUFFERED = "import sys; print(0 if sys.stdout.write_through else 42)"


def test_python_keeps_its_buffer_whatever_the_judges_environment_says(sums, program):
    source = program(IS_BUFFERED)
    for call in ["-s", source], ["-c", f"{quoted(sys.executable)} {quoted(source)} | cat"]:
        assert verdicts(sums, *call, env=environment(PYTHONUNBUFFERED=1)) == ["AC"]


@pytest.mark.parametrize("start", ["{} -u", "PYTHONUNBUFFERED=1 {}"])
def test_a_command_may_turn_pythons_buffer_off(sums, program, start):
    command = f"{start.format(quoted(sys.executable))} {quoted(program(IS_BUFFERED))}"
    assert verdicts(write(sums, {"1.ans": "0"}), "-c", command) == ["AC"]


@pytest.mark.parametrize("name", ["PYTHONHASHSEED", "UNBUFFERED"])
def test_other_variables_reach_a_program(sums, name):
    variables = environment(PYTHONUNBUFFERED=1, **{name: 42})
    assert verdicts(sums, "-c", f"printenv {name}", env=variables) == ["AC"]


def test_an_executable_as_the_source(sums, program):
    program("#!/bin/sh\necho 42", "a.out").chmod(0o755)
    assert verdicts(sums, "-s", "a.out", cwd=sums.parent) == ["AC"]


def test_the_users_compiler_and_flags(sums, program):
    require("gcc")
    source = program('#include <stdio.h>\nint main() { printf("%d", A + B); }', "a.c")
    assert verdicts(sums, "-s", source, env=environment(CC="gcc -DA=40", CFLAGS="-DB=2")) == ["AC"]
    assert "no-such-cc" in refusal("run", sums, "-s", source, env=environment(CC="no-such-cc"))


def test_clang_with_libcxx_gets_the_missing_header(sums, program):
    require("clang++")
    variables = environment(CXX="clang++", CXXFLAGS="-stdlib=libc++ -O0")
    empty = program("#include <cstdio>\nint main() {}", "empty.cpp")
    if verdicts(sums, "-s", empty, env=variables) == ["CE"]:
        pytest.skip("libc++ is not installed")
    code = "#include <bits/stdc++.h>\nint main() { std::cout << 42 * (_LIBCPP_VERSION > 0); }"
    assert verdicts(sums, "-s", program(code, "a.cpp"), env=variables) == ["AC"]


def test_debug_gives_the_kind_of_error_and_its_line(sums, program):
    require("g++")
    code = """#include <cstdio>
    int main() { int a, b; scanf("%d %d", &a, &b); int *v = new int[2];
    #ifdef LOCAL
    fputs("my print", stderr); v[b] = a;
    #endif
    return 1; }"""
    source = program(code, "overrun.cpp")
    report = shell(hint(judge("run", sums, "-s", source).stdout, "debug")).stdout
    assert "debug:" not in report
    assert "heap-buffer-overflow" in report and "overrun.cpp:4 " in report
    assert "my print" in report and "Shadow" not in report
    assert "--debug has no effect" in judge("run", sums, "-c", "cat", "--debug").stderr


@pytest.mark.parametrize(("megabytes", "verdict"), [(200, "AC"), (900, "MLE")])
def test_one_large_array_is_judged_by_the_memory_that_it_takes(sums, program, megabytes, verdict):
    require("javac")
    write(sums, {"1.in": str(megabytes)})
    size = "new java.util.Scanner(System.in).nextInt() << 20"
    source = program("class A {%s}" % (MAIN % f"42 + (new byte[{size}])[7]"), "A.java")
    assert verdicts(sums, "-s", source, "--memory-limit", 256) == [verdict]


@pytest.mark.parametrize(("ending", "like"), [("c++", "CPP"), ("py3", "py"), ("C", "c")])
def test_further_endings(sums, program, ending, like):
    tool, code = SOURCES[like]
    require(tool)
    if like == "c":
        code += "\nint class;"  # which is not C++
    assert verdicts(sums, "-s", program(code, f"a.{ending}")) == ["AC"]


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    """The environment of a user who writes 3,75."""
    require("localedef")
    tmp_path = tmp_path_factory.mktemp("locales")
    define = ["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8"]
    if subprocess.run(define, capture_output=True).returncode:
        pytest.skip("the sources of locales are not installed")
    return environment(LOCPATH=tmp_path, LC_ALL="de_DE.UTF-8", LANGUAGE="de")


def test_java_reads_and_prints_numbers_as_on_a_site(sums, program, german):
    require("javac")
    total = 'String.format("%.2f", new java.util.Scanner(System.in).nextDouble() + 2.25)'
    source = program("class A {%s}" % (MAIN % total), "A.java")
    call = [write(sums, {"1.in": "1.5", "1.ans": "3.75"}), "--time-limit", 20]
    assert verdicts(*call, "-s", source, env=german) == ["AC"]
    assert verdicts(*call, "-c", f"java {quoted(source)}", env=german) == ["AC"]


def test_node_prints_numbers_as_on_a_site(sums, program, german):
    require("node")
    source = program("console.log(3.75.toLocaleString())", "a.js")
    assert verdicts(write(sums, {"1.ans": "3.75"}), "-s", source, env=german) == ["AC"]


def test_a_crash_of_r_is_seen_in_any_language(sums, program, german):
    require("Rscript")
    assert verdicts(sums, "-c", "true", "--checker", program("stop()", "c.R"), env=german) == ["JE"]


@pytest.mark.parametrize(("ending", "variable"), [("c", "CFLAGS"), ("CPP", "CXXFLAGS")])
def test_debug_says_that_it_defines_local_and_how_to_undo_that(sums, program, ending, variable):
    require(SOURCES[ending][0])
    code = '#include <stdio.h>\nint main() {\n#ifndef LOCAL\nfreopen("o", "w", stdout);\n#endif\nputs("42"); }'
    call = [sums, "-s", program(code, f"a.{ending}"), "--files", "i", "o"]
    assert verdicts(*call) == ["AC"]
    (case,) = results(*call, "--debug")
    assert "did not write o" in case["message"] and "--debug defines LOCAL" in case["message"]
    assert f" {variable}=-ULOCAL " in case["message"]
    assert verdicts(*call, "--debug", env=environment(**{variable: "-ULOCAL"})) == ["AC"]
