"""Finding the outputs that another file contradicts, since they may be a program's own.

A file is given as its path from the folder of cases, and its words are of two kinds. Those of its
*role* say that it is an answer, and the others are its *subject*. Some words of a role are *claims*
to be right. A *rival* of an output is an unpaired file that has the same subject and more claims,
or one that the output outranks and that has at least as many claims.
"""

import re
from pathlib import Path

from .compare import have_same_lines
from .pairing import Pair, expected_name_for
from .problem import Problem
from .program import is_program

# Words need no separator, so a longer one stands before any that it starts with.
CLAIM = "expected|exp|answers|answer|ans|correct|right|golden|gold|reference|ref|ok"
ROLE_WORD = f"{CLAIM}|outputs|output|out|txt"
SEPARATOR = r"[-_./ ]"

Subject = tuple[str, ...]


def disputes_in(problem: Problem, pairs: dict[str, Pair], unpaired: list[str]) -> dict[str, str]:
    """By input, the fault of each case whose output a rival contradicts."""
    claimants: dict[Subject, list[str]] = {}
    for file in unpaired:
        if claims_of(file) > 0:
            claimants.setdefault(subject_of(file), []).append(file)
    unpaired_files = set(unpaired)
    disputes = {}
    for input_file, pair in pairs.items():
        same_subject = claimants.get(subject_of(pair.answer), [])
        outranked = [file for file in pair.outranked if file in unpaired_files]
        rivals = rivals_of(pair.answer, same_subject, outranked)
        if rivals and (dispute := dispute_of(problem, input_file, pair.answer, rivals)):
            disputes[input_file] = dispute
    return disputes


def rivals_of(answer: str, same_subject: list[str], outranked: list[str]) -> list[str]:
    """An outranked file could itself have been the answer, so equal claims are enough for it."""
    rivals = [file for file in same_subject if claims_of(file) > claims_of(answer)]
    rivals += [file for file in outranked if claims_of(file) >= claims_of(answer)]
    return list(dict.fromkeys(rivals))  # each once, since comparing may be slow


def dispute_of(problem: Problem, input_file: str, answer: str, rivals: list[str]) -> str | None:
    expected_name = expected_name_for(input_file, answer)
    if expected_name is None:  # only an output can be disputed
        return None
    folder = problem.target
    for file in rivals:
        if contradicts(problem.root, file, answer):
            return (
                f"{folder}/{answer}: it differs from {folder}/{file}; "
                f"rename the right one to {folder}/{expected_name}"
            )
    return None


def claims_of(file: str) -> int:
    return len(re.findall(CLAIM, file.lower()))


def subject_of(file: str) -> Subject:
    """For both out/sum_1.out and sum/1Correct.txt, it is sum and 1."""
    words = re.split(f"{ROLE_WORD}|{SEPARATOR}", file.lower())
    return tuple(filter(None, words))


def contradicts(root: Path, rival: str, output: str) -> bool:
    if is_program(root / rival):
        return False
    are_files = (root / rival).is_file() and (root / output).is_file()
    return are_files and not have_same_lines(root / rival, root / output)
