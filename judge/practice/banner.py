"""A source file in two parts: what a site's box holds, and the input and output below it."""

import re
from typing import NamedTuple

BANNER = r"(?m)^(#|//) -{4} Standard input and output\b.*\n"
ENDINGS = {"python": ".py", "cpp": ".cpp", "java": ".java"}


class Halves(NamedTuple):
    box: str
    driver: str


def halves_of(text: str) -> Halves | None:
    banner = re.search(BANNER, text)
    if not banner:
        return None
    return Halves(text[: banner.start()].rstrip() + "\n", text[banner.end() :])
