import shutil

import pytest
from support import executable, write


@pytest.fixture(autouse=True, scope="session")
def own_settings(tmp_path_factory):
    """The tests share a cache of their own, and no setting of the user's reaches them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("COLUMNS", "80")
        for name in [
            "CC",
            "CXX",
            "CFLAGS",
            "CXXFLAGS",
            "FORCE_COLOR",
            "GRIDJUDGE_NO_CACHE",
            "OUTPUT_PATH",
            "PYTHON_COLORS",
            "PYTHONDONTWRITEBYTECODE",
            "RUST_BACKTRACE",
        ]:
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def tmp_path(tmp_path_factory):
    """In place of pytest's, which holds the test's name: a word of that could satisfy a check.

    The space makes each test quote its paths.
    """
    folder = tmp_path_factory.mktemp("a b")
    yield folder
    shutil.rmtree(folder, ignore_errors=True)  # or each later folder of links would link to it


@pytest.fixture
def sums(tmp_path):
    """A bare folder with one case: 40 and 2 make 42."""
    return write(tmp_path / "sums", {"1.in": "40 2\n", "1.ans": "42\n"})


@pytest.fixture
def echo(tmp_path):
    """A quick problem, whose answer is its input."""
    folder = write(tmp_path / "echo", {"problem.toml": "", "1.in": "1\n", "1.ans": "1\n"})
    executable(folder / "reference", "cat")
    return folder


@pytest.fixture
def program(tmp_path):
    """Writes a source file, and returns its path."""
    return lambda code, name="attempt.py": write(tmp_path, {name: code}) / name
