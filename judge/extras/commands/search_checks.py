"""Whether a search that found no failure has really checked the program."""

from ...problem import Fault
from ...terminal import count, note
from .search import Search

FEW_DIFFER = 0.2  # of the generated inputs
TOO_MANY_ALIKE = 10  # fewer generated inputs may all be the same by chance
INPUTS_UNUSED = """\
the program seems to read no standard input, and printed the same on every case.
If it uses files, as with freopen, give --files IN OUT.
If it opens /dev/stdin, the generated inputs may vary too little."""


def check_search(search: Search) -> None:
    check_inputs_differed(search)
    check_inputs_were_used(search)


def check_inputs_differed(search: Search) -> None:
    if search.generated >= TOO_MANY_ALIKE and len(search.input_hashes) == 1:
        fact = f"all {search.generated} generated inputs were the same"
        raise Fault(f"{fact}:\n{search.generator.how_to_vary}")


def check_inputs_were_used(search: Search) -> None:
    """If the program and the reference both use files of their own, their outputs always agree."""
    files = search.grader.problem.files
    has_input_file = files and files.reads
    if has_input_file or search.has_read_stdin:
        return
    if len(search.input_hashes) > 1 and len(search.output_digests) == 1:
        raise Fault(INPUTS_UNUSED)


def note_repeats(different: int, generated: int) -> None:
    if generated > 1 and different <= max(1, FEW_DIFFER * generated):
        fact = f"only {count(different, 'different input')} among the {generated} generated"
        note(f"{fact}; does the generator use its argument, the seed?")
