"""A file that holds only the site's function or class."""

import pytest
from support import PROBLEMS, judge, require, results, verdicts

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
    ("princess", "java", 'class A { String nextMove(int n, int r, int c, List<String> g) { return "LEFT"; } }'),
    ("princess", "cpp", 'void nextMove(int n, int r, int c, vector<string> g) { cout << "LEFT" << endl; }'),
    ("princess", "cpp", SMALL_HEADERS + '#define endl "\\n"\nstring nextMove(int, int, int, vector<string>&) { return "LEFT"; }'),
    ("princess", "py", "import logging\nlog = logging.getLogger(__name__)\n" + LEFT),
    ("princess", "py", "import sys\nclass V:\n def show(self): print(self, file=sys.stderr)\nV().show()\n" + LEFT),
    ("princess", "py", LEFT + "\nif __name__ == '__main__': assert nextMove(2, 0, 1, []) == 'LEFT'"),
    ("princess", "py", "def nextMove(n, r, c, grid=None): return 'LEFT' * (len(grid) == n)"),
    ("lucky_pick", "py", "def amount_value(rows, debug=False): return [f'{len(rows)}#1']"),
    ("princess", "java", 'static String nextMove(int n, int r, int c, String[] g) { return "LEFT"; }'),
]  # fmt: skip


def on_the_sample(problem, source):
    require(TOOLS[source.suffix[1:]])
    (case,) = results(problem, "--case", "samples/1", "-s", source)
    return case


@pytest.mark.parametrize(("problem", "ending", "code"), BOXES, ids=range(len(BOXES)))
def test_a_box_is_judged_as_it_is(program, problem, ending, code):
    assert on_the_sample(problem, program(code, f"my box.{ending}"))["verdict"] == "AC"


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
    ],
)
def test_a_whole_program_never_gets_a_driver(program, ending, code):
    program("def main(): input(); print('LEFT')", "lib.py")
    assert on_the_sample("princess", program(code, f"whole.{ending}"))["verdict"] == "AC"


@pytest.mark.parametrize(
    ("ending", "code", "signature"),
    [
        ("py", "def next_move(n, r, c, grid): return 'UP'", "def nextMove(n: int, r: int"),
        ("cpp", "int nextmove() { return 0; }", "void nextMove(int n, int r, int c,"),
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
        ("java", "\nString nextMove(int n) {\nreturn oops; }", "box.java:3:"),
    ],
)
def test_errors_point_to_the_users_own_lines(program, ending, code, place):
    message = on_the_sample("princess", program(code, f"box.{ending}"))["message"]
    assert place in message and "gridjudge-" not in message and "loader" not in message


def test_a_box_that_reads_the_input_again_is_told_so(program):
    case = on_the_sample("princess", program("def nextMove(*a): return input()"))
    assert case["verdict"] == "RE" and "the input was already read" in case["message"]


def test_a_main_that_only_demonstrates_is_told_so(program):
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
