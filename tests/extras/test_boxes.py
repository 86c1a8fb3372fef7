"""A file that holds only the site's function or class."""

import re

import pytest
from support import (
    PROBLEMS,
    executable,
    judge,
    refusal,
    require,
    results,
    verdicts,
    without_commands,
    write,
)

from judge import cases
from judge.extras.languages.boxes import cpp_callee, java_with_imports_and_class
from judge.extras.languages.outline import definition_of, kind_of, mentions_main
from judge.extras.languages.starters import wrong_type_in
from judge.program import Program

TOOLS = {"py": "python3", "cpp": "g++", "java": "javac"}
SMALL_HEADERS = "#include <string>\n#include <vector>\nusing namespace std;\n"
LEFT = "def nextMove(n, r, c, grid): return 'LEFT'"
BOXES = [
    ("foraging", "py", "class Solution:\n def competitiveForaging(self, g: List[str]): return 'R'"),
    ("foraging", "py", "class A:\n @staticmethod\n def competitiveForaging(g): return 'R'"),
    ("lucky_pick", "py", "import sys\nsys.setrecursionlimit(9999)\ninput = sys.stdin.readline\n"
     "def amount_value(rows): return [f'{len(rows)}#1']"),
    ("lucky_pick", "py", "class A:\n def amount_value(self, n, rows): return [f'{n}#1']"),
    ("foraging", "cpp", SMALL_HEADERS + "// no main here\n#define int long long\n"
     'struct Game { static string competitiveForaging(const vector<string>& g) { return "R"; } };'),
    ("lucky_pick", "cpp", SMALL_HEADERS + "vector<string> amount_value(vector<string> rows)\n"
     '{ return {to_string(rows.size()) + "#1"}; }'),
    ("lucky_pick", "java", "import java.util.*;\npublic class Main {\n"
     'List<String> amount_value(List<String> rows) { return List.of(rows.size() + "#1"); } }'),
    ("princess", "java", 'static void nextMove(int n, int r, int c, String[] g) { System.out.println("LEFT"); }'),
    ("princess", "JAVA", 'import java.util.*; class A { int main; void nextMove() {} } class Solution { String nextMove(int n, int r, int c, List<String> g) { return "LEFT"; } }'),
    ("princess", "cpp", 'void nextMove(int n, int r, int c, vector<string> g) { cout << "LEFT" << endl; }'),
    ("princess", "cpp", SMALL_HEADERS + '#define endl "\\n"\nstring nextMove(int, int, int, vector<string>&) { return "LEFT"; }'),
    ("princess", "py", "import logging\nlog = logging.getLogger(__name__)\n" + LEFT),
    ("princess", "py", "import sys\nclass V:\n def show(self): print(self, file=sys.stderr)\nV().show()\n" + LEFT),
    ("princess", "py", LEFT + "\nif __name__ == '__main__': assert nextMove(2, 0, 1, []) == 'LEFT'"),
    ("princess", "py", "def nextMove(n, r, c, grid=None): return 'LEFT' * (len(grid) == n)"),
    ("lucky_pick", "py", "def amount_value(rows, debug=False): return [f'{len(rows)}#1']"),
    ("princess", "java", 'static String nextMove(int n, int r, int c, String[] g) { return "LEFT"; }'),
    ("princess", "py", "class A:\n def nextMove(*a): return 'UP'\nclass Solution:\n def nextMove(*a): return 'LEFT'"),
    ("princess", "py", "class A: pass\nclass B:\n def nextMove(*a): return 'LEFT'\nclass C(B):\n def nextMove(*a): pass"),
    ("princess", "py", "class Solution:\n def nextMove(*a): return 'UP'\n" + LEFT),
    ("princess", "py", "def nextMove(col, board, /, *, log=None): return 'LEFT' * (col == 3)"),
    ("princess", "py", LEFT + "\nimport sys\nsys.exit()"),
    ("princess", "py", LEFT + "\nimport threading, time\nthreading.Thread(target=time.sleep, args=[20], daemon=True).start()"),
    ("princess", "py", "import sys, __main__\nassert sys.argv == [__file__] == [__main__.__file__]\n" + LEFT),
    ("princess", "py", "import threading\nthreading.Timer(0.1, globals().update, [{'S': 'LEFT'}]).start()\ndef nextMove(*a): return S"),
    ("princess", "py", "def nextMove(board, *, log=None, **more): return 'LEFT' * (len(board) == 5)"),
    ("princess", "py", "def nextMove(n, y, x, board=None): return 'LEFT' * (len(board) == n)"),
    ("princess", "CPP", '#include "cstdio"\nint vector; template <class G> void nextMove(G) { puts("LEFT" + vector); }'),
    ("princess", "PY", LEFT),
]  # fmt: skip


@pytest.fixture(autouse=True)
def quick_builds(tmp_path, monkeypatch):
    """The real bits/stdc++.h takes seconds to compile. One test below uses it."""
    header = SMALL_HEADERS.removesuffix("using namespace std;\n") + "#include <iostream>\n"
    write(tmp_path, {"include/bits/stdc++.h": header})
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(tmp_path / "include"))
    monkeypatch.setenv("CXXFLAGS", "-O0 -std=gnu++17")
    monkeypatch.setenv("GRIDJUDGE_NO_CACHE", "1")


def on_the_sample(problem, source):
    require(TOOLS[source.suffix[1:].lower()])
    (case,) = results(problem, "--case", "samples/1", "-s", source)
    return case


@pytest.mark.parametrize(("problem", "ending", "code"), BOXES, ids=range(len(BOXES)))
def test_a_box_is_judged_as_it_is(program, problem, ending, code):
    assert on_the_sample(problem, program(code, f"my box.{ending}"))["verdict"] == "AC"


@pytest.mark.parametrize(("limit", "verdict"), [(128, "AC"), (64, "MLE")])
def test_a_java_box_that_works_in_a_thread_is_judged_by_its_memory(program, limit, verdict):
    require("javac")
    code = """static void nextMove(int n, int r, int c, String[] grid) {
        new Thread(() -> { Arrays.fill(new long[10_000_000], n); System.out.println("LEFT"); }).start();
    }"""
    call = ["princess", "--case", "samples/1", "-s", program(code, "box.java")]
    assert verdicts(*call, "--memory-limit", limit) == [verdict]


def test_a_bare_box_gets_the_whole_library(program, monkeypatch):
    for name in "CPLUS_INCLUDE_PATH", "CXXFLAGS", "GRIDJUDGE_NO_CACHE":
        monkeypatch.delenv(name)
    code = 'void nextMove(int, int, int, vector<string>) { bitset<9> b; map<int, int> m; cout << "LEFT"; }'
    assert on_the_sample("princess", program(code, "box.cpp"))["verdict"] == "AC"


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize(("language", "ending"), [("cpp", "cpp"), ("java", "java")])
def test_a_starters_box_gets_its_driver(program, problem, language, ending):
    box = judge("show", problem, "--starter", "--language", language, "--function").stdout
    assert "main" not in box
    box = box.replace("#include <bits/stdc++.h>", SMALL_HEADERS + "#include <stdexcept>")
    case = on_the_sample(problem, program(box, f"box.{ending}"))
    assert case["verdict"] == "RE" and "write " in case["stderr"]
    assert language == "cpp" or (
        "where     box.java:7" in case["message"] and "reflect" not in case["stderr"]
    )


@pytest.mark.parametrize("what", ["--plain", "--solution"])
@pytest.mark.parametrize("problem", PROBLEMS)
def test_our_own_boxes_pass(program, problem, what):
    box = judge("show", problem, what, "--function").stdout
    assert "stdin" not in box
    assert verdicts(problem, "--case", "samples/*", "-s", program(box)) == ["AC", "AC"]


@pytest.mark.parametrize(
    ("ending", "code"),
    [
        ("py", "def nextMove(*a): return 'UP'\ndef go(): print('LEFT')\n_ = go()"),
        ("py", "def nextMove(*a): return 'UP'\nimport os\nos.write(1, b'LEFT')"),
        ("py", "def go(): pass\nimport os\nos.system('echo LEFT')"),
        ("py", "def nextMove(*a): return 'UP'\nimport lib\nrc = lib.main()"),
        ("py", "def helper(): pass\nimport lib\nrc = lib.main()"),
        (
            "py",
            "def nextMove(*a): return 'UP'\nimport threading\nthreading.Timer(0.2, print, ['LEFT']).start()",
        ),
        ("cpp", '#include <cstdio>\nint nextMove() { return 0; }\nint main() { puts("LEFT"); }'),
        ("cpp", '#include "lib.h"\nint nextMove() { return 0; }'),
        ("cpp", '#include <cstdio>\n#define GLUE(a, b) a##b\nint GLUE(ma, in)() { puts("LEFT"); }'),
    ],
)
def test_a_whole_program_never_gets_a_driver(program, ending, code):
    program("def main(): input(); print('LEFT')", "lib.py")
    program('#include <cstdio>\nint main() { puts("LEFT"); }', "lib.h")
    assert on_the_sample("princess", program(code, f"whole.{ending}"))["verdict"] == "AC"


@pytest.mark.parametrize(
    ("ending", "code", "signature"),
    [
        ("py", "def next_move(n, r, c, grid): return 'UP'", "def nextMove(n: int, r: int"),
        ("cpp", "string nextmove() { return 0; }", "void nextMove(int n, int r, int c,"),
        ("cpp", "#include <cstdio>\nint nextMove(char*) { return 0; }", "void nextMove(int n"),
        ("java", "class A { int nextmove() { return 0; } }", "static void nextMove(int n"),
    ],
)
def test_a_wrong_name_gets_the_expected_signature(program, ending, code, signature):
    case = on_the_sample("princess", program(code, f"box.{ending}"))
    assert case["verdict"] == "CE" and f"The starter has: {signature}" in case["message"]


@pytest.mark.parametrize(
    ("ending", "code", "place"),
    [
        ("py", "\ndef nextMove(n, r, c, g):\n    return g[99]", 'box.py", line 3'),
        ("cpp", "#include <cstdio>\nint nextMove(int n) {\nreturn oops; }", "box.cpp:3:"),
        ("cpp", "#include <cstdio>\n\nint other() { return oops; }", "box.cpp:3:"),
        ("cpp", "\n\nint main() { return oops; }", "box.cpp:3:"),
        ("java", "\nString nextMove(int n) {\nreturn oops; }", "box.java:3:"),
    ],
)
def test_errors_point_to_the_users_own_lines(program, ending, code, place):
    require(TOOLS[ending])
    source = program(code, f"box.{ending}")
    (case,) = results("princess", "--case", "samples/1", "-s", source.name, cwd=source.parent)
    message = without_commands(case["message"])
    assert place in message and not re.search("gridjudge-|loader|/box", message)


def test_a_box_that_reads_the_input_again_is_told_so(program):
    case = on_the_sample("princess", program("def nextMove(*a): return input()"))
    assert case["verdict"] == "RE" and "the input was already read" in case["message"]


def test_a_main_that_reads_nothing_is_told_so(program):
    code = (
        'class CandidateCode { public static void main(String[] a) { System.out.println("1#1"); } }'
    )
    case = on_the_sample("lucky_pick", program(code, "box.java"))
    assert case["verdict"] == "WA" and "read none of its standard input" in case["message"]


def test_every_command_takes_a_box(tmp_path):
    box = ["princess", "-s", "tests/tools/attempts/princess.py"]
    assert judge("explain", *box, "samples/2").returncode == 0
    assert judge("play", *box, "samples/2").returncode == 0
    assert judge("stress", *box, "--runs", 2, "--out", tmp_path).returncode == 0


ROWS = {"cpp": "(int n, vector<string> rows)", "java": "(int n, String[] rows)"}
WRONG_KINDS = [
    ("lucky_pick", "py", "def amount_value(n, rows): print('3#1')", "None", "list of strings"),
    ("lucky_pick", "py", "def amount_value(n, rows): return '3#1'", "'3#1'", "list of strings"),
    ("lucky_pick", "py", "def amount_value(n, rows): yield 3, 1", "(3, 1)", "list of strings"),
    ("foraging", "py", "def competitiveForaging(grid): pass", "None", "a string"),
    ("princess", "py", "def nextMove(n, r, c, grid): return ['LEFT']", "['LEFT']", "a string"),
    ("lucky_pick", "cpp", 'string amount_value%s { return "3#1"; }', "string", "vector<string>"),
    ("lucky_pick", "cpp", "void amount_value%s {}", "void", "vector<string>"),
    ("foraging", "cpp", "struct A { public: vector<char> competitiveForaging(vector<string>) "
     "{ return {}; } };", "vector<char>", "string"),
    ("lucky_pick", "java", 'String amount_value%s { return "3#1"; }', "String", "String[]"),
    ("lucky_pick", "java", "void amount_value%s {}", "void", "String[]"),
    ("lucky_pick", "java", "String[] amount_value%s { return null; }", "null", "String[]"),
    ("lucky_pick", "java", "List<Integer> amount_value%s { return List.of(3); }", "List<Integer>", "String[]"),
    ("foraging", "java", "StringBuilder competitiveForaging(String[] g) { return new StringBuilder(); }",
     "StringBuilder", "a String"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("problem", "ending", "code", "returned", "wanted"), WRONG_KINDS, ids=range(len(WRONG_KINDS))
)
def test_a_wrong_kind_of_result_is_named(program, problem, ending, code, returned, wanted):
    source = program(code.replace("%s", ROWS.get(ending, "")), f"box.{ending}")
    message = without_commands(on_the_sample(problem, source)["message"])
    said, _, required = message.partition("must return")
    assert returned in said.splitlines()[-1] and wanted in required.splitlines()[0]
    assert not re.search("TypeError|Exception|the driver|debug prints", message)
    assert ("return it instead" in message) == ("print(" in code)


@pytest.mark.parametrize(
    ("language", "ending", "changes", "words"),
    [
        ("python", "py", {"raise ": "return '3#1' #"}, "returned '3#1'"),
        ("java", "java", {"throw ": "return null; //"}, "returned null"),
        (
            "cpp",
            "cpp",
            {"\nvector<string> ": "\nstring ", "throw ": 'return "3#1"; //'},
            "s string",
        ),
    ],
)
def test_a_wrong_kind_of_result_is_named_in_a_whole_starter(
    program, language, ending, changes, words
):
    code = judge("show", "lucky_pick", "--starter", "--language", language).stdout
    for old, new in changes.items():
        code = code.replace(old, new)
    assert words in on_the_sample("lucky_pick", program(code, f"whole.{ending}"))["message"]


@pytest.mark.parametrize(
    "body", ["return ('3#1',)", "yield '3#1'", "return {'3#1'}", "print('3#1'); return ''"]
)
def test_other_forms_of_a_result_still_pass(program, body):
    source = program(f"def amount_value(n, rows): {body}")
    assert on_the_sample("lucky_pick", source)["verdict"] == "AC"


@pytest.mark.parametrize("kind", ["deque<string>", "Texts", "const std::vector<std::string>"])
def test_a_wrong_answer_of_the_right_kind_is_only_that(program, kind):
    code = f"#include <deque>\n{SMALL_HEADERS}using Texts = vector<string>;\n"
    code += f'{kind} amount_value{ROWS["cpp"]} {{ return {{"1#1"}}; }}'
    assert on_the_sample("lucky_pick", program(code, "a.cpp"))["message"].startswith("1#1 is extra")


def test_any_other_error_in_the_driver_gets_its_first_line(program):
    code = SMALL_HEADERS + f"struct Odd {{}}; Odd amount_value{ROWS['cpp']} {{ return {{}}; }}"
    _, error, advice = on_the_sample("lucky_pick", program(code, "a.cpp"))["message"].splitlines()
    assert "error: " in error and "public" not in error and "amount_value(int n" in advice


def test_a_private_method_is_told_so(program):
    code = SMALL_HEADERS + 'class A { string competitiveForaging(vector<string>) { return "R"; } };'
    message = on_the_sample("foraging", program(code, "a.cpp"))["message"]
    assert "must be public" in message and "call_box" not in message


FUNCTIONS = {
    "py": "def amount_value(n, rows): return ['3#1']\n%s",
    "cpp": SMALL_HEADERS + f'vector<string> amount_value{ROWS["cpp"]} {{ return {{"3#1"}}; }}\n%s',
    "java": f"class A {{ static String[] amount_value{ROWS['java']} {{ return null; }} %s }}",
}


@pytest.mark.parametrize(
    ("ending", "rest", "is_a_demonstration"),
    [
        ("py", "if __name__ == '__main__': print(amount_value(1, ['7']))", True),
        ("py", "assert amount_value(1, ['7']) == ['1#1']", True),
        ("cpp", 'int main() { amount_value(1, {"7"}); }', True),
        ("java", "public static void main(String[] a) { amount_value(1, a)[1] = null; }", True),
        ("py", "print(amount_value(int(input()), []))", False),
        ("py", "import absent\nprint(amount_value(int(input()), []))", False),
        ("py", "import absent", False),
        ("PY", "print(amount_value(1, ['7']))", True),
        ("py", "print(amount_value(1, ['7']) or input())", True),
    ],
)
def test_a_main_that_only_demonstrates_is_told_so(program, ending, rest, is_a_demonstration):
    case = on_the_sample("lucky_pick", program(FUNCTIONS[ending.lower()] % rest, f"demo.{ending}"))
    hint = case["message"].partition("hint:")[2].partition("\n")[0]
    assert all(word in hint for word in ("amount_value", "remove", "main")) == is_a_demonstration


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("", "WA"),
        ("import os\nfrom os import getcwd\nN = 1", "WA"),
        (f"{LEFT}\nraise SystemExit(3)", "RE"),
        (f"{LEFT}\ninput()", "WA"),
        (f"{LEFT}\nprint()", "WA"),
        ("from lib import nextMove", "AC"),
        ("import lib", "WA"),
    ],
)
def test_a_python_box_has_the_function_and_neither_reads_nor_fails(program, code, verdict):
    program(LEFT, "lib.py")
    assert on_the_sample("princess", program(code))["verdict"] == verdict


@pytest.fixture
def doubling(tmp_path):
    """A problem of the user's own, with a starter in Python alone."""
    starter = (
        "def double(n):\n    pass\n# ---- Standard input and output\nprint(double(int(input())))"
    )
    files = {
        "problem.toml": "function = 'double'",
        "starter.py": starter,
        "sample.in": "2",
        "sample.ans": "4",
    }
    return write(tmp_path / "doubling", files)


def test_a_box_needs_a_starter_with_a_driver_in_its_language(doubling, program):
    box = program("def double(n): return 2 * n")
    assert verdicts(doubling, "-s", box) == ["AC"]
    assert verdicts(doubling, "-s", executable(doubling.parent / "a.sh", "echo 4")) == ["AC"]
    require("g++")
    assert verdicts(doubling, "-s", program("int twice(int n);", "a.cpp")) == ["CE"]
    assert "absent.py" in refusal("run", doubling, "-s", "absent.py")
    write(doubling, {"starter.py": "def double(n): pass"})
    assert verdicts(doubling, "-s", program("def other(): pass", "other.py")) == ["WA"]
    write(doubling, {"starter.py": "# ---- Standard input and output\n"})
    assert "starter.py" in refusal("run", doubling, "-s", box)
    (doubling / "starter.py").unlink()
    assert verdicts(doubling, "-s", box) == ["WA"]


def test_a_python_file_is_tried_on_a_sample_first(doubling, program, tmp_path):
    write(doubling, {"1.in": "", "1.ans": ""})
    source = program("import sys\ndef double(n): return 2 * n\nsys.stdin.read()")
    assert verdicts(doubling, "-s", source) == ["AC", "WA"]


def test_a_box_can_be_stressed_with_no_stored_case(doubling, program, tmp_path):
    for file in doubling.glob("sample.*"):
        file.unlink()
    parts = [
        "--generator",
        executable(tmp_path / "make", "echo 2"),
        "--reference",
        executable(tmp_path / "right", "echo 4"),
    ]
    box = program("def double(n): return 2 * n")
    assert (
        judge("stress", doubling, "-s", box, *parts, "--runs", 1, "--out", tmp_path).returncode == 0
    )


@pytest.mark.parametrize(
    ("code", "callee", "returns"),
    [
        (
            "// int f(\n/* { */ auto s = \"{\\\"\"; char c = '{', d = '\\''; long f() {}",
            "::f",
            "long",
        ),
        ("#include <x>\nstatic inline const T& f();", "::f", "const T&"),
        ("namespace n { struct B : A { public: T f() {} }; }", "(new n::B())->f", "T"),
        ("struct B { private: int x; protected: final T f() {} };", "(new B())->f", "T"),
        ("class B { private: T f() {} };", "(new B())->f", "T"),
        ("#include <x>\nT f();", "::f", "T"),
        ("class B { protected: T f(); };", "(new B())->f", "T"),
        ('char c = \'\\"\'; static T f() { g(""); }', "::f", "T"),
        ("namespace n { std::string f() {} }", "n::f", "std::string"),
        ("class A { int f() {} }; char f() {}", "::f", "char"),
        (
            "int g() { if (1) { f(); } } int off(); class A { T f(); }; U A::f() {}",
            "(new A())->f",
            "T",
        ),
    ],
)
def test_where_a_function_is_defined_and_what_it_returns(code, callee, returns):
    definition = definition_of("f", code)
    assert (cpp_callee("f", definition), definition.returns) == (callee, returns)


def test_only_code_can_mention_main():
    assert mentions_main("int main();") and not mentions_main('// main\nf("main", remains);')


def test_the_cpp_types_that_a_driver_treats_alike():
    kinds = [
        ["void"],
        ["string", "const std::string &", "string_view", "char *"],
        ["char"],
        ["int", "long long", "unsigned short", "bool", "float", "double"],
        ["pair<int, int>", "tuple<int>"],
        [
            f"{container}<string>"
            for container in ("vector", "deque", "list", "set", "unordered_set")
        ],
        ["vector<vector<string>>"],
    ]
    found = [set(map(kind_of, types)) for types in kinds]
    assert all(len(each) == 1 for each in found) and len(set.union(*found) - {None}) == len(kinds)
    assert all(
        kind_of(unknown) is None for unknown in ("auto", "strings", "vector<T>", "vector<int>*")
    )


def test_a_java_box_gets_the_usual_imports_below_its_own_head():
    head = "// a\n/* b */\npackage p;\nimport a.B;\n"
    above, _, below = java_with_imports_and_class(f"{head}int f() {{}}", "f").partition(
        "import java."
    )
    assert (
        above == head
        and below.endswith("class Solution { int f() {}\n}")
        and below.count("\n") == 1
    )
    assert all(
        f"{package}.*;" in below
        for package in ("io", "math", "util", "function", "regex", "stream")
    )


@pytest.mark.parametrize(
    "reads", ["sys.stdin.buffer.readline()", "cin >> n", "scanf(f)", "System.in"]
)
def test_each_languages_way_to_read_is_seen_in_a_box(program, reads):
    case = on_the_sample("princess", program(f"def nextMove(*a): return 'UP'  # {reads}"))
    assert "already read" in case["message"]


@pytest.mark.parametrize(
    ("ending", "code", "is_told"),
    [
        ("py", "def nextMove(*a): print('LEFT')", True),
        ("cpp", 'int nextMove(vector<string>) { cout << "LEFT\\n"; return 0; }', False),
    ],
)
def test_printing_the_step_is_a_mistake_only_in_python(program, ending, code, is_told):
    message = on_the_sample("princess", program(code, f"box.{ending}"))["message"]
    assert "must return" in message and ("return it instead" in message) == is_told


@pytest.mark.parametrize(
    ("name", "code", "is_box", "is_wrong"),
    [
        ("a.CPP", "int nextMove() {}", True, True),
        ("a.cpp", "string nextMove() {}", True, False),
        ("a.cpp", "int nextMove() {} int main() {}", False, False),
        ("a.cpp", "", True, False),
        ("a.java", "int nextMove() {}", True, False),
    ],
)
def test_a_declared_type_is_blamed_only_where_the_starters_driver_gets_it(
    program, name, code, is_box, is_wrong
):
    attempt = Program([], program(code, name), is_box=is_box)
    assert bool(wrong_type_in(cases.load("princess"), attempt)) == is_wrong


def test_a_starter_of_an_unknown_type_blames_no_type(doubling, program):
    attempt = Program([], program("int double() {}", "a.cpp"), is_box=True)
    assert not wrong_type_in(cases.load(str(doubling)), attempt)
    write(doubling, {"starter.cpp": "T double() {}\n// ---- Standard input and output\n"})
    assert not wrong_type_in(cases.load(str(doubling)), attempt)


def test_a_function_that_is_only_imported_is_no_demonstration(program):
    program(LEFT, "lib.py")
    case = on_the_sample("princess", program("import lib; print(lib.nextMove(1, 2, 3, []) * 2)"))
    assert case["verdict"] == "WA" and "remove" not in without_commands(case["message"])
