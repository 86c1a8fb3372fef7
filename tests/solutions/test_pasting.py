"""The scripts in a submission box, on every interpreter from 3.6 that is installed."""

import shutil
import subprocess
import sys

import pytest
from support import PROBLEMS, ROOT, pyenv_pythons, sample, script, solve

from judge.extras.languages.starters import halves_of

CALLS = {
    "foraging": "print(Solution().competitiveForaging(sys.stdin.read().split()))",
    "lucky_pick": "print('\\n'.join(amount_value(int(input()), sys.stdin.read().split())))",
    "princess": "w = sys.stdin.read().split(); print(nextMove(*map(int, w[:3]), w[3:]))",
}
ABOVE = "import sys\nfrom math import *\nsite_code = 1\nstr = lambda value: b'%a' % value\n"
WRAPPER = "class Input({}):\n    {}\nsys.stdin = Input()"
# Each stands below "import codecs, fileinput, io, os, sys" and "real = sys.stdin".
TEMPLATES = {
    "no sizes": WRAPPER.format(
        "", "def read(self): return real.read()\n    def readline(self): return real.readline()"
    ),
    "a buffer that fills later": WRAPPER.format(
        "io.IOBase", "buffer = io.BytesIO()\n    def readline(self): return real.readline()"
    ),
    "only readline": WRAPPER.format("io.TextIOBase", "readline = real.readline"),
    "only read": WRAPPER.format("", "read = real.read"),
    "only a buffer": WRAPPER.format("", "buffer = real.buffer"),
    "lines with no ends": "sys.stdin = iter(real.read().splitlines())",
    "a list": "sys.stdin = real.readlines()",
    "fileinput": "sys.stdin = fileinput.input('case.in')",
    "a codecs reader": "sys.stdin = codecs.getreader('utf-8')(real.buffer)",
    "the binary stream": "sys.stdin = real.buffer",
    "an unbuffered stream": "sys.stdin = open(0, 'rb', 0)",
    "a BytesIO": "sys.stdin = io.BytesIO(real.buffer.read())",
    "text over bytes": "sys.stdin = io.TextIOWrapper(io.BytesIO(real.buffer.read()))",
    "text over the stream": "sys.stdin = io.TextIOWrapper(real.detach(), 'ascii')",
    "a StringIO": "sys.stdin = io.StringIO(real.read())",
    "an opened file": "sys.stdin = open('case.in')",
    "print is write": "input, print = real.readline, sys.stdout.write",
    "str gives bytes": "str = lambda value=b'': value if type(value) is bytes else b'%a' % value",
    "output waits for a flush": """class Output(list):
    write = list.append
    def flush(self):
        os.write(1, "".join(self).encode())
        self.clear()
sys.stdout = Output()
import atexit; atexit.register(os._exit, 0)  # so that the exit does not flush""",
}


def interpreters():
    found = [sys.executable, shutil.which("pypy3"), *pyenv_pythons("*")]
    probe = "import sys; sys.exit(sys.version_info < (3, 6))"
    return [python for python in found if python and not subprocess.call([python, "-c", probe])]


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("python", interpreters())
def test_pasted_below_other_code(name, python, program):
    def output(code):
        return solve(name, sample(name, 2), python, program(ABOVE + code)).stdout.decode()

    source, answer = script(name).read_text(encoding="ascii"), sample(name, 2, "ans")
    reference = ROOT / "testcases" / name / "reference.py"
    plain = reference.read_text(encoding="ascii")
    typed = sorted(ROOT.glob(f"tests/inputs/{name}/typed/*.in"))
    again = "".join(f"sys.stdin = open({str(path)!a}); main()\n" for path in typed)
    answers = "".join(path.with_suffix(".ans").read_text() for path in typed)
    assert output(source + again) == answer + answers
    assert output(plain) == answer
    assert output(halves_of(script(name))[0] + CALLS[name]) == answer
    if python == sys.executable:
        assert output(halves_of(reference)[0] + CALLS[name]) == answer
        assert output(source.partition("if __name__")[0] + CALLS[name]) == answer
        assert solve(name, b"\xff\x00\x01", python).stderr.count(b"\n") == 1


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("template", TEMPLATES)
def test_pasted_below_a_contest_template(name, template, program):
    case = program("\n" + sample(name, 2).replace("\n", "\r\n"), "case.in")
    above = f"import codecs, fileinput, io, os, sys\nreal = sys.stdin\n{TEMPLATES[template]}\n"
    command = [sys.executable, "-S", program(above + script(name).read_text())]
    done = subprocess.run(command, input=case.read_bytes(), cwd=case.parent, capture_output=True)
    assert (done.stdout.decode(), done.stderr) == (sample(name, 2, "ans"), b"")
