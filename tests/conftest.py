import pytest
from support import write


@pytest.fixture
def sums(tmp_path):
    """A bare folder with one case: 40 and 2 make 42."""
    return write(tmp_path / "sums", {"1.in": "40 2\n", "1.ans": "42\n"})


@pytest.fixture
def program(tmp_path):
    """Writes a source file, and returns its path."""
    return lambda code, name="attempt.py": write(tmp_path, {name: code}) / name
