"""Every language of the table, with the real toolchains, and commands."""

import os
import shutil

import pytest
from support import refusal, results, verdicts, write

SOURCES = {
    "py": ("python3", "print(sum(map(int, input().split())))"),
    "c": ("gcc", '#include <stdio.h>\nint main(){int a,b;scanf("%d%d",&a,&b);printf("%d",a+b);}'),
    "CPP": ("g++", "#include <iostream>\nint main(){int a,b;std::cin>>a>>b;std::cout<<a+b;}"),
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


def require(tool):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")


@pytest.mark.parametrize("ending", SOURCES)
def test_language(sums, tmp_path, ending):
    tool, code = SOURCES[ending]
    require(tool)
    name, folder = f"my {{att\u00e9mpt}}_test.{ending}", tmp_path / "my work"
    for content in code, "\ufeff" + code.replace("\n", "\r\n"), code.encode("utf-16"):
        write(folder, {name: content})
        assert verdicts(sums, "-s", folder / name, "--memory-limit", 256) == ["AC"]
    assert os.listdir(folder) == [name]
    write(folder, {name: code + "\n)( oops"})
    (case,) = results(sums, "-s", folder / name)
    assert case["verdict"] == "CE" and len(case["message"].splitlines()) > 1


def test_deep_recursion_in_c(sums, program):
    require("gcc")
    code = """#include <stdio.h>
    int dive(int n) { volatile char pad[100]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 42; }
    int main() { printf("%d", dive(1000000)); }"""
    assert verdicts(sums, "-s", program(code, "deep.c"), "--memory-limit", 256) == ["AC"]
    assert verdicts(sums, "-s", program(code, "deep.c"), "--memory-limit", 32) == ["MLE"]


@pytest.mark.parametrize(("kept", "verdict"), [(10, "AC"), (600, "MLE")])
@pytest.mark.parametrize("ending", ["java", "js"])
def test_garbage_is_not_held_against_a_runtime(sums, program, ending, kept, verdict):
    require(SOURCES[ending][0])
    code = {
        "java": "class A { public static void main(String[] x) { var k = new byte[KEPT][];"
        "for (int i = 0; i < 900; i++) k[i % KEPT] = new byte[1 << 20]; System.out.print(42); }}",
        "js": "const k = []; for (let i = 0; i < 900; i++) k[i % KEPT] = Array(1 << 17).fill(1.5);"
        "console.log(42)",
    }[ending].replace("KEPT", str(kept))
    source = program(code, f"heap.{ending}")
    assert verdicts(sums, "-s", source, "--memory-limit", 256, "--time-limit", 20) == [verdict]


def test_compiles_once(sums, program, tmp_path):
    require("gcc")
    wrapper = f'#!/bin/sh\necho >> "{tmp_path}/calls"\nexec {shutil.which("gcc")} "$@"\n'
    program(wrapper, "bin/gcc").chmod(0o755)
    environment = {**os.environ, "PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
    source = program(SOURCES["c"][1], "a.c")
    assert verdicts(sums, sums, "-s", source, env=environment) == ["AC", "AC"]
    assert (tmp_path / "calls").read_text() == "\n"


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
    assert "not executable" in refusal("run", sums, "-c", program(""))
    assert "no such file" in refusal("run", sums, "-s", "absent.py")
    assert "-c" in refusal("run", sums, "-s", program("", "a.hs"))
    assert "-s FILE or -c COMMAND" in refusal("run", sums)
    program("#!/nowhere/python\n", "bad").chmod(0o755)
    assert "cannot start" in refusal("run", sums, "-c", sums.parent / "bad")
