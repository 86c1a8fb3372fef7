"""The message for an error that ends a call."""

import tempfile

from ..records import Fault
from ..running.runner import FULL_DISK


def describe(error: Exception) -> str:
    """An error that nobody foresaw also says where it arose."""
    if isinstance(error, OSError) and error.errno in FULL_DISK:
        path, temporary = str(error.filename2 or error.filename or ""), tempfile.tempdir
        if path and not (temporary and path.startswith(temporary)):
            return f"the disk that holds {path} is full ({error.strerror})"
        return f"the disk that holds {temporary} is full ({error.strerror}); set TMPDIR to another"
    if isinstance(error, Fault | OSError):
        return str(error)
    from traceback import extract_tb

    frame = extract_tb(error.__traceback__)[-1]
    return f"{frame.filename}, line {frame.lineno}: {type(error).__name__}: {error}"
