"""Whether a search that found no failure has really checked the program."""

from itertools import pairwise

from ...problem import Fault
from ...terminal import count, note
from .search import Search

FEW_DIFFER = 0.2  # of the generated inputs
ENOUGH_TO_RULE_OUT_CHANCE = 10  # generated inputs; fewer may all be alike, or have blank answers
ENOUGH_TO_COUNT_REPEATS = 50  # generated inputs; a sound generator may start slowly
MOST_REPEATS = 2 / 3  # of the generated inputs
NOTHING_PRINTED = """\
the program printed nothing on any case, so nothing was compared.
If it uses files, as with freopen, give --files IN OUT.
A program that checks itself must print something, as must its reference."""
INPUTS_UNUSED = """\
the program seems to read no standard input, and printed the same on every case.
If it uses files, as with freopen, give --files IN OUT.
If it opens /dev/stdin, the generated inputs may vary too little."""


def check_search(search: Search) -> None:
    check_inputs_differed(search)
    check_inputs_kept_changing(search)
    check_something_was_printed(search)
    check_inputs_were_used(search)


def generated_hashes(search: Search) -> list[int]:
    """Of the inputs that were tried, in order. More may have been made as the time ran out."""
    return [search.input_hashes[number] for number in range(search.generated)]


def different_inputs(search: Search) -> int:
    return len(set(generated_hashes(search)))


def check_inputs_differed(search: Search) -> None:
    if search.generated >= ENOUGH_TO_RULE_OUT_CHANCE and different_inputs(search) == 1:
        fact = f"all {search.generated} generated inputs were the same"
        raise Fault(f"{fact}:\n{search.generator.how_to_vary}")


def check_inputs_kept_changing(search: Search) -> None:
    """A program that takes its seed from the clock repeats each input for a second."""
    if not search.plan.generator or search.generated < ENOUGH_TO_COUNT_REPEATS:
        return
    repeats = sum(earlier == later for earlier, later in pairwise(generated_hashes(search)))
    if repeats > MOST_REPEATS * search.generated:
        fact = (
            f"{repeats} of the {search.generated} generated inputs were the same as the one before"
        )
        raise Fault(f"{fact}:\n{search.generator.how_to_vary}")


def check_something_was_printed(search: Search) -> None:
    if search.generated >= ENOUGH_TO_RULE_OUT_CHANCE and not search.has_printed:
        raise Fault(NOTHING_PRINTED)


def check_inputs_were_used(search: Search) -> None:
    """If the program and the reference both use files of their own, their outputs always agree."""
    files = search.grader.problem.files
    has_input_file = files and files.reads
    if has_input_file or search.has_read_stdin:
        return
    if different_inputs(search) > 1 and len(search.output_digests) == 1:
        raise Fault(INPUTS_UNUSED)


def note_repeats(search: Search) -> None:
    different, generated = different_inputs(search), search.generated
    if generated > 1 and different <= max(1, FEW_DIFFER * generated):
        fact = f"only {count(different, 'different input')} among the {generated} generated"
        note(f"{fact}; does the generator use its argument, the seed?")
