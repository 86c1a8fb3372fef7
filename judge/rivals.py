"""Finding the outputs that another file contradicts, since they may be a program's own.

A file is given as its path from the folder of cases, and its words are of two kinds. Those of its
*role* say that it is an answer, and the others are its *subject*. Some words of a role are *claims*
to be right. A *rival* of an output is an unpaired file with the same subject and more claims.
"""

import re
from pathlib import Path
from typing import NamedTuple

from .compare import have_same_lines
from .pairing import Pair, expected_name_for
from .program import is_program

# Words need no separator, so a longer one stands before any that it starts with.
CLAIM = "expected|exp|answers|answer|ans|correct|right|golden|gold|reference|ref|ok"
ROLE_WORD = f"{CLAIM}|outputs|output|out|txt"
SEPARATOR = r"[-_./ ]"

Subject = tuple[str, ...]


class Dispute(NamedTuple):
    output: str
    rival: str  # which has other lines
    expected_name: str  # what the right one of the two should be called


def disputes_in(root: Path, pairs: dict[str, Pair], unpaired: list[str]) -> dict[str, Dispute]:
    """By input."""
    claimants: dict[Subject, list[str]] = {}
    for file in filter(claims_of, unpaired):
        claimants.setdefault(subject_of(file), []).append(file)
    disputes = {}
    for input_file, pair in pairs.items():
        for file in claimants.get(subject_of(pair.answer), []):
            expected_name = expected_name_for(input_file, pair.answer)
            if expected_name and contradicts(root, file, pair.answer):
                disputes[input_file] = Dispute(pair.answer, file, expected_name)
                break
    return disputes


def claims_of(file: str) -> int:
    return len(re.findall(CLAIM, file.lower()))


def subject_of(file: str) -> Subject:
    """For both out/sum_1.out and sum/1Correct.txt, it is sum and 1."""
    words = re.split(f"{ROLE_WORD}|{SEPARATOR}", file.lower())
    return tuple(filter(None, words))


def contradicts(root: Path, file: str, output: str) -> bool:
    """Is this file, which has the output's subject, a rival with other lines?"""
    if claims_of(file) <= claims_of(output) or is_program(root / file):
        return False
    are_files = (root / file).is_file() and (root / output).is_file()
    return are_files and not have_same_lines(root / file, root / output)
