"""Pairing inputs with answers by their names, and telling what is left over.

A file is given as its path from the folder of cases. Letter case is ignored throughout.
An *output* is an answer whose name could also be that of what a program once printed.
"""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple


class Layout(NamedTuple):
    """One way to name a case's files. The pattern's groups fill the other two."""

    input: str
    answers: list[str]  # best first; all_answers adds to them
    name: str


class Pair(NamedTuple):
    name: str  # the case's
    answer: str
    outranked: tuple[str, ...] = ()  # the other files that could have been its answer


def in_folders(*folders: str) -> list[str]:
    """An answer in a folder beside the input's, with the ending of an answer or the input's own."""
    endings = ".ans", ".out", "{end}"
    return ["{dir}" + folder + "/{stem}" + ending for folder in folders for ending in endings]


OUTPUT_WORD = r"\b(out|output|outputs)\b"  # in the template of an output
DIR = r"(?P<dir>.*/)?"
NUMBER = r"(?P<n>[-_]?\d+)"
IN_ANSWER_FOLDERS = in_folders("ans", "out", "output", "outputs")
# The first layout in which an input has an answer counts.
LAYOUTS = [
    # a.in
    Layout(r"(?P<stem>.*)\.in", ["{stem}.ans", "{stem}.exp", "{stem}.out"], "{stem}"),
    # input/input00.txt
    Layout(
        rf"{DIR}input/(?P<stem>input(?P<n>[^/]*))\.txt",
        ["{dir}output/output{n}.txt"],
        "{dir}{stem}",
    ),
    # tests/01
    Layout(r"(?P<stem>(.*/)?\d+)", ["{stem}.a"], "{stem}"),
    # input00.txt, as HackerRank has it
    Layout(rf"(?P<stem>{DIR}input(?P<n>\d+))\.txt", ["{dir}output{n}.txt"], "{stem}"),
    # input1, input_1.txt; beside an answer, an output is more likely what a program once printed
    Layout(
        rf"(?P<stem>{DIR}input{NUMBER})(?P<end>\.txt)?",
        ["{dir}answer{n}{end}", "{dir}output{n}{end}"],
        "{stem}",
    ),
    # a.in.txt
    Layout(
        r"(?P<stem>.*)\.in(\.txt)?",
        ["{stem}.ans.txt", "{stem}.out.txt", "{stem}.ans", "{stem}.out"],
        "{stem}",
    ),
    # a.in.1, a.in.b, a.in1
    Layout(
        r"(?P<stem>.*)\.in(?P<n>\.\d+[a-z]?|\.[a-z]|\d+)",
        ["{stem}.ans{n}", "{stem}.out{n}"],
        "{stem}{n}",
    ),
    # in1.txt
    Layout(
        rf"(?P<stem>{DIR}in{NUMBER})(?P<end>\.txt)?",
        ["{dir}ans{n}{end}", "{dir}out{n}{end}"],
        "{stem}",
    ),
    # in/a.in, inputs/a.txt
    Layout(
        rf"{DIR}(in|inputs?)/(?P<stem>.+?)(?P<end>\.in|\.txt)?",
        IN_ANSWER_FOLDERS,
        "{dir}{stem}",
    ),
    # a_input0.txt
    Layout(rf"(?P<stem>(?P<start>.*[-_.])input{NUMBER})\.txt", ["{start}output{n}.txt"], "{stem}"),
]
# These get only the files that all other layouts leave, so they displace no pair.
LAST_LAYOUTS = [
    # a.inp
    Layout(
        r"(?P<stem>.*)\.inp",
        ["{stem}.ans", "{stem}.out", "{stem}.ans.txt", "{stem}.out.txt"],
        "{stem}",
    ),
    # in/a.inp
    Layout(
        rf"{DIR}(in|inputs?)/(?P<stem>.+)(?P<end>\.inp)",
        IN_ANSWER_FOLDERS,
        "{dir}{stem}",
    ),
    # 01_in.txt, a1-in.txt
    Layout(
        r"(?P<stem>.*\d)(?P<mark>[-_])in\.txt",
        ["{stem}{mark}ans.txt", "{stem}{mark}out.txt"],
        "{stem}",
    ),
]
NUMBERED_INPUT = rf"{DIR}input{NUMBER}(\.txt)?"
PROSE_INPUT = rf"{DIR}input[-_](format|description|specification)\.txt"
# input_small.txt
NAMED_PAIR = Layout(
    rf"(?P<stem>{DIR}input(?P<n>[-_][^/]+))\.txt",
    ["{dir}answer{n}.txt", "{dir}output{n}.txt"],
    "{stem}",
)
# input.txt. Beside or above other cases, it is more likely a program's scratch file.
LONE_PAIR = Layout(rf"(?P<stem>{DIR}input)\.txt", ["{dir}output.txt", "{dir}answer.txt"], "{stem}")

# Such a file is certainly half of a case, so it is a fault if the other half is missing.
SURE_INPUTS = r".*\.in", rf"{DIR}input/input[^/]*\.txt", rf"{DIR}input\d+\.txt"
SURE_ANSWERS = r".*\.ans", r".*\d\.out", rf"{DIR}output\d+\.txt", rf"{DIR}\d+\.a"
CASE_WORDS = {"in", "inp", "input", "inputs", "exp", "expected"}
CASE_WORDS |= {"out", "output", "outputs", "ans", "answer", "answers"}
DATA_ENDING = r".*\.(txt|dat|gz|bak|\d+|(in|out|ans|exp)\w*)"


def fits(file: str, *patterns: str) -> bool:
    return any(re.fullmatch(pattern, file, re.IGNORECASE | re.DOTALL) for pattern in patterns)


def pairs_in(files: list[str]) -> dict[str, Pair]:
    """By input, those of the earlier layouts first."""
    pairs = pairs_before_last_layouts(files)
    paired = paired_files(pairs)
    return pairs | pairs_by(LAST_LAYOUTS, [file for file in files if file not in paired])


def pairs_before_last_layouts(files: list[str]) -> dict[str, Pair]:
    pairs = pairs_by(LAYOUTS, files)
    lone_or_named = pairs_by([LONE_PAIR, NAMED_PAIR], files)
    if not lone_or_named:
        return pairs
    return pairs | cases_among(lone_or_named, pairs)


def cases_among(lone_or_named: dict[str, Pair], pairs: dict[str, Pair]) -> dict[str, Pair]:
    """A lone input.txt and prose may give way to the other pairs, but not to a counterexample."""
    others = [file for file in pairs if not is_counterexample(file)]
    case_folders = {folder for file in others for folder in folders_above(file)}
    numbered_folders = {os.path.dirname(file) for file in others if fits(file, NUMBERED_INPUT)}

    def is_a_further_case(file: str) -> bool:
        if file in pairs:  # another layout has already paired it
            return False
        folder = os.path.dirname(file)
        if is_lone_input(file):
            return folder not in case_folders
        if fits(file, PROSE_INPUT):
            return not others or folder in numbered_folders
        return True

    return {file: pair for file, pair in lone_or_named.items() if is_a_further_case(file)}


def is_lone_input(file: str) -> bool:
    return fits(file, LONE_PAIR.input)


def is_counterexample(input_file: str) -> bool:
    """As `stress` saves it. That must never hide the user's own tests."""
    return fits(input_file, rf"{DIR}counterexample-\d+\.in")


def folders_above(file: str) -> Iterator[str]:
    """For a/b/1.in, these are a/b, a and the top folder, whose path is empty."""
    while file:
        file = os.path.dirname(file)
        yield file


def paired_files(pairs: dict[str, Pair]) -> set[str]:
    return {*pairs, *(pair.answer for pair in pairs.values())}


def pairs_by(layouts: list[Layout], files: list[str]) -> dict[str, Pair]:
    # A file of the very spelling outranks one in another letter case.
    spellings = {file.lower(): file for file in files} | {file: file for file in files}
    names: dict[str, str] = {}
    first_layouts: dict[str, Layout] = {}  # the first in which each input has an answer
    answers: dict[str, list[str]] = {}
    for layout in layouts:
        pattern = re.compile(layout.input, re.IGNORECASE | re.DOTALL)
        templates = all_answers(layout)
        for file in files:
            match = pattern.fullmatch(file)
            if match and (found := answers_for(match, templates, spellings)):
                names.setdefault(file, layout.name.format_map(match.groupdict("")))
                first_layouts.setdefault(file, layout)
                answers.setdefault(file, []).extend(found)
    false_inputs = answers_that_are_no_inputs(answers, first_layouts)
    return {
        file: Pair(names[file], best, tuple(rest))
        for file, (best, *rest) in answers.items()
        if file not in false_inputs
    }


def answers_that_are_no_inputs(
    answers: dict[str, list[str]], first_layouts: dict[str, Layout]
) -> set[str]:
    """An answer may fit a layout of inputs too, as in/1.out does beside in/1.in.

    It stays an input only if it has the same first layout as the input that it answers. So
    in/1.in with in/1.ans, and out/1.in with out/1.ans, are two cases.
    """
    return {
        answer
        for input_file, found in answers.items()
        for answer in found
        if first_layouts.get(answer) != first_layouts[input_file]
    }


def all_answers(layout: Layout) -> list[str]:
    """Each output may also be called expected, and those names come just before the first."""
    outputs = outputs_of(layout)
    if not outputs:
        return layout.answers
    words = "expected", "expected_output"
    expected = [with_word_for_output(output, word) for word in words for output in outputs]
    first = layout.answers.index(outputs[0])
    return [*layout.answers[:first], *dict.fromkeys(expected), *layout.answers[first:]]


def outputs_of(layout: Layout) -> list[str]:
    return [template for template in layout.answers if re.search(OUTPUT_WORD, template)]


def with_word_for_output(output: str, word: str) -> str:
    """With the word expected, out/{stem}.out becomes expected/{stem}.out."""
    return re.sub(OUTPUT_WORD, word, output, count=1)


def answers_for(input: re.Match[str], templates: list[str], spellings: dict[str, str]) -> list[str]:
    parts = input.groupdict("")
    wanted = [template.format_map(parts) for template in templates]
    return [file for name in wanted if (file := spellings.get(name) or spellings.get(name.lower()))]


def layouts_for(input_file: str) -> Iterator[tuple[Layout, dict[str, str]]]:
    """Each layout that has such an input, in order, with the parts that fill its templates."""
    for layout in *LAYOUTS, LONE_PAIR, NAMED_PAIR, *LAST_LAYOUTS:
        if match := re.fullmatch(layout.input, input_file, re.IGNORECASE | re.DOTALL):
            yield layout, match.groupdict("")


def expected_name_for(input_file: str, answer: str) -> str | None:
    """The name that outranks an output. None if this answer is no output."""
    for layout, parts in layouts_for(input_file):
        for output in outputs_of(layout):
            if output.format_map(parts).lower() == answer.lower():
                return with_word_for_output(output, "expected").format_map(parts)
    return None


def is_sure_input(file: str, has_polygon_answers: bool) -> bool:
    """A file with a number for its name is one only in tests/, or among answers such as 01.a."""
    if fits(file, rf"{DIR}\d+"):
        return has_polygon_answers or fits(file, rf"{DIR}tests/.*")
    return fits(file, *SURE_INPUTS)


def lacking_pair(input_file: str) -> Pair:
    """The name of a sure input that has no answer, and where its answer could be written."""
    layout, parts = next(layouts_for(input_file))
    return Pair(layout.name.format_map(parts), layout.answers[0].format_map(parts))


def is_sure_answer(file: str) -> bool:
    return fits(file, *SURE_ANSWERS)


def looks_like_a_case(file: str) -> bool:
    name = os.path.basename(file)
    if name.lower() == "a.out":  # a compiler's
        return False
    has_case_word = any(word in CASE_WORDS for word in re.findall("[a-z]+", file.lower()))
    return has_case_word and ("." not in name or fits(file, DATA_ENDING))
