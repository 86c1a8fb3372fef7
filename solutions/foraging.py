"""Competitive Foraging: the shortest way to eat more food than a greedy rival.

This is the fast version. Learn from the plain one first: testcases/foraging/reference.py.

In:    rows of # wall, . floor, P player, O rival, F food.
Out:   the shortest winning moves; of those, the first in the order U, D, L, R, S.
Idea:  The rival never chooses, so search breadth first over the player's moves. Positions that
       differ only in the player's cell are moved together.
Cost:  at most C * C * 2^F * F/2 positions, for C open cells and F foods.

Glossary
  spare   How many more foods the rival may eat and still lose. It stands for the score.
  scene   All of a position but the player: the rival's cell, the food left, and spare.
  The shapes of the data are named at the top of the code.

Example: on the board O.PF the cells are 0 to 3. With one food, spare is 0.
  Search forward   The player can step on 1, 2 or 3, and each gets a link. On 1 or 2 the player
                   cuts the rival off, so it stays and the scene is the same: one link holds both.
                   On 3 the last food is eaten: that link leads to WON, and the search ends.
  Keep what wins   Only the link for cell 3 wins in one round.
  Pick the moves   U and D leave the board, L is not kept, and R steps on 3. The answer is R.
"""

TYPE_CHECKING = False  # these names are for the reader, and cost no time at the start
if TYPE_CHECKING:
    from typing import Any, Iterator

    Cell = int  # the number of an open cell, counted from 0 in reading order
    Cells = int  # a set of cells, as bits: 0b101 holds 0 and 2, and x & -x holds the lowest of x
    Reply = tuple[Cells, Cell]  # "If the player stands on any of these, the rival steps there."
    Replies = list[list[Reply]]  # for each cell of the rival
    Link = tuple["Scene", Cells, "Scene"]  # "Here, a step on any of these cells leads there."
    Rounds = list[list[Link]]  # the links of each round

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "S": (0, 0)}
MAX_WORK = 3000000  # far more than any contest board needs
CELLS_PER_STEP = 8  # joining this many cells' neighbours costs about as much as one link
ANYWHERE = ~0  # the set of all cells


class Scene:
    def __init__(self, rival: "Cell", food: "Cells", spare: int) -> None:
        self.rival = rival
        self.food = food
        self.spare = spare
        self.untried = ~(1 << rival)  # the cells that the search has yet to step on in this scene


WON = Scene(0, 0, 0)  # the food is gone, and the player has eaten more


def competitiveForaging(grid: "list[str]") -> str:
    game = Game(grid)
    return pick_first_moves(game, keep_what_wins(game, search_forward(game)))


class Solution:
    def competitiveForaging(self, grid: "list[str]") -> str:
        return competitiveForaging(grid)


def search_forward(game: "Game") -> "Rounds":
    """The links of each round, up to the first round that can win."""
    rounds = []
    frontier = {game.start: 1 << game.player}  # in each scene, where the player may be now
    while WON not in frontier:
        links = []
        for scene, players in frontier.items():
            steps = game.around(players) & scene.untried  # the same step later gains nothing
            if steps:
                scene.untried ^= steps
                links += play_round(game, scene, steps)
        if not links:
            raise ValueError("the player cannot win on this board")
        game.spend(len(links))
        rounds.append(links)
        frontier = {}
        for _, cells, after in links:
            frontier[after] = frontier.get(after, 0) | cells
    return rounds


def play_round(game: "Game", scene: Scene, steps: "Cells") -> "list[Link]":
    """The links for a step on each of these cells, but for those that let the rival win or draw."""
    links = []
    while steps:
        cells = steps
        food = scene.food
        meals = steps & food
        if meals:  # each food on its own, then all the floor at once
            cells = meals & -meals
            food ^= cells
        steps ^= cells
        if not food:
            links.append((scene, cells, WON))
            continue
        for players, rival in game.replies(food)[scene.rival]:
            players &= cells
            if players:
                after = game.scene_after(rival, food, scene.spare)
                if after:
                    links.append((scene, players, after))
    return links


def keep_what_wins(game: "Game", rounds: "Rounds") -> "Rounds":
    """Going backwards, keep only the steps from which the remaining rounds can win."""
    kept_rounds = []
    winning = {WON: ANYWHERE}  # in each scene, where the player must be after this round
    for links in reversed(rounds):
        kept = [
            (before, cells & winning[after], after)
            for before, cells, after in links
            if cells & winning.get(after, 0)
        ]
        kept_rounds.append(kept)
        winning = {}
        for before, cells, _ in kept:
            winning[before] = winning.get(before, 0) | game.around(cells)
    return kept_rounds[::-1]


def pick_first_moves(game: "Game", rounds: "Rounds") -> str:
    """Going forwards, take in each round the first move that was kept."""
    moves = ""
    player = game.player
    scene = game.start
    for links in rounds:
        move, player, scene = next(
            (move, ends[player], after)
            for move, ends in game.neighbour.items()  # in the order U, D, L, R, S
            for before, cells, after in links
            if before is scene and cells & (1 << ends[player])
        )
        moves += move
    return moves


def flood_from_food(game: "Game", food: "Cells") -> "Replies":
    """Where the rival steps, from each of its cells and for each cell of the player.

    For one cell of the player this is an ordinary flood: spread from the food, ring by ring, with
    the player as a wall. The rival then steps to the neighbour from which the flood first reached
    it. Here all those floods run at once. Each cell of the ring holds a set of the player's cells:
    those whose flood has just arrived. No flood enters the cell that it is named after.

    Example:  F.#   is the cells   0 1      The rival is on 3.
              .O.                  2 3 4
      Ring 0   Cell 0 holds {1, 2, 3, 4}.
      Ring 1   Cell 1 holds {2, 3, 4}, and cell 2 holds {1, 3, 4}.
      Ring 2   Down from 1, the floods {2, 4} reach cell 3. Reply: player on 2 or 4, step to 1.
               Right from 2 come {1, 4}, but 4 was there first. Reply: player on 1, step to 2.
    So a player on 4 blocks neither way, and the rival's preference for up settles the tie.
    """
    replies: "Replies" = [[] for _ in game.all_but]
    ring = {cell: others for cell, others in enumerate(game.all_but) if food & (1 << cell)}
    # For each cell, the floods that have yet to reach it. None enters a wall. One may come back to
    # a food cell, which does no harm: no rival stands there, and its neighbours are reached.
    unreached = [*game.all_but, 0]  # the last is for the wall
    while ring:
        next_ring: "dict[Cell, Cells]" = {}
        for direction in "DURL":  # the rival walks against the flood, so it prefers U, D, L, R
            neighbour = game.neighbour[direction]
            for cell, players in ring.items():
                rival = neighbour[cell]
                players &= unreached[rival]
                if players:
                    unreached[rival] ^= players
                    replies[rival].append((players, cell))
                    next_ring[rival] = next_ring.get(rival, 0) | players
        ring = next_ring
    for rival, players in enumerate(unreached):
        if players:
            replies[rival].append((players, rival))  # with no food in reach, it stays
    return replies


class Game:
    """The board, and a memory of what has been worked out on it."""

    def __init__(self, grid: "list[str]") -> None:
        self.work = 0
        places = [(r, c) for r, row in enumerate(grid) for c, mark in enumerate(row) if mark != "#"]
        marks = [grid[r][c] for r, c in places]
        cell_at = {place: cell for cell, place in enumerate(places)}
        wall = len(places)  # one more number, for every wall and all that is off the board
        self.neighbour = {
            move: [cell_at.get((r + down, c + right), wall) for r, c in places]
            for move, (down, right) in MOVES.items()
        }
        # For each cell, the set of all the others.
        self.all_but = [(1 << wall) - 1 - (1 << cell) for cell in range(wall)]
        self.player = marks.index("P")
        food = sum(1 << cell for cell, mark in enumerate(marks) if mark == "F")
        rival = marks.index("O")
        spare = (marks.count("F") - 1) // 2  # the rival loses with less than half of the food
        self.start = Scene(rival, food, spare)
        self.known_scenes = {(rival, food, spare): self.start}
        self.known_replies: "dict[Cells, Replies]" = {}
        self.known_around = {
            1 << cell: sum(1 << end for end in ends if end != wall)
            for cell, ends in enumerate(zip(*self.neighbour.values()))
        }

    def around(self, cells: "Cells") -> "Cells":
        """The cells within one move of these."""
        if cells not in self.known_around:
            reach = 0
            rest = cells
            while rest:
                cell = rest & -rest
                reach |= self.known_around[cell]
                rest ^= cell
            self.known_around[cells] = reach
            self.spend(bin(cells).count("1") // CELLS_PER_STEP)
        return self.known_around[cells]

    def replies(self, food: "Cells") -> "Replies":
        if food not in self.known_replies:
            self.known_replies[food] = flood_from_food(self, food)
            self.spend(sum(map(len, self.known_replies[food])))
        return self.known_replies[food]

    def scene_after(self, rival: "Cell", food: "Cells", spare: int) -> "Scene | None":
        """The scene once the rival has stepped on this cell, or None if the player cannot win."""
        if food & (1 << rival):
            if not spare:
                return None
            food ^= 1 << rival
            spare -= 1
            if not food:
                return WON
        key = rival, food, spare
        if key not in self.known_scenes:  # every route to a scene must find the same object
            self.known_scenes[key] = Scene(*key)
        return self.known_scenes[key]

    def spend(self, work: int) -> None:
        """Count what is stored, so that a huge board is refused before memory runs out."""
        self.work += work
        if self.work > MAX_WORK:
            raise ValueError(f"the search passed its limit of {MAX_WORK} steps")


# ---- Standard input and output. A box that calls the function needs only what is above. ----

import codecs
import gc
import os
import sys
from itertools import chain, takewhile

MAX_CHARACTERS = 1000000
MAX_OPEN = 1000
MAX_FOOD = 20
MAX_LINE = MAX_CHARACTERS  # characters
MAX_BLANK = 50000000  # characters of blank lines, one after another
PIECE = 65536  # read at a time
LOOKALIKES = {
    "\ufeff\u200b\u200e\u200f\u2060\x1a\udca0": " ",  # what does not show
    "'\u2018\u2019\u201c\u201d\udc91\udc92\udc93\udc94": '"',
    "\u2026\udc85": "...",
}
TRANSLATION = {ord(char): LOOKALIKES[chars] for chars in LOOKALIKES for char in chars}


def read_replacement(stream: "Any") -> "Iterator[str]":
    """The lines of whatever a contest template has put in place of standard input."""
    lines = stream
    if hasattr(stream, "readline"):
        lines = takewhile(bool, iter(stream.readline, None))
    elif hasattr(stream, "read"):
        lines = [stream.read()]
    for line in lines:
        yield line.decode() if isinstance(line, bytes) else line
        yield "\n"  # the line may lack it, and a blank line does no harm


def read_pieces(stream: "Any") -> "Iterator[str]":
    """The text as it arrives, however it was saved."""
    binary = getattr(stream, "buffer", stream)
    if not hasattr(type(binary), "peek"):  # only a real binary file's own class has it
        return read_replacement(stream)
    start = binary.read(4)  # a pipe may give even these one at a time
    encoding = "utf-8"  # in which a byte of Windows-1252, such as A0, becomes U+DCA0
    if b"\0" in start or start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        import json  # only now, since it doubles the time to start

        encoding = json.detect_encoding(start)
    pieces = chain([start], iter(lambda: binary.read1(PIECE), b""))
    return codecs.iterdecode(pieces, encoding, "surrogateescape")


def read_blocks(stream: "Any") -> "Iterator[str]":
    """The text in blocks of whole lines. A line that is too long is refused before it ends."""
    parts: "list[str]" = []  # of the line that has not ended yet
    length = 0
    for piece in read_pieces(stream):
        piece = piece.replace("\r", "\n")
        length += len(piece.partition("\n")[0])
        if length > MAX_LINE:
            raise ValueError(f"a line is over the limit of {MAX_LINE} characters")
        ended, line_end, started = piece.rpartition("\n")
        if line_end:
            yield "".join([*parts, ended, line_end])
            parts = []
            length = len(started)
        parts.append(started)
    yield "".join(parts)


def read_lines(stream: "Any") -> "Iterator[str]":
    """The lines that are not blank, with each lookalike character replaced."""
    number = 1  # of the next such line
    blank = 0  # characters since the last one
    try:
        for block in read_blocks(stream):
            text = block.translate(TRANSLATION).strip()
            blank = 0 if text else blank + len(block)
            if blank > MAX_BLANK:
                raise ValueError(f"blank lines run past the limit of {MAX_BLANK} characters")
            for line in text.split("\n"):
                if not line.strip():
                    continue
                if not "".join(line[:80].split()).isprintable():
                    raise ValueError(f"line {number} is not text")
                yield line
                number += 1
    except UnicodeDecodeError:
        raise ValueError(f"line {number}, or a later one, is cut short or is not text") from None


def parse(lines: "Iterator[str]") -> "list[str]":
    """The rows of a board, perhaps after their number."""
    rows = words_by_line(without_answer(joined(lines).upper()))
    has_size_line = rows and "".join(rows[0]).isdecimal()
    # Unlike int, float takes any number of digits.
    size = [float(word) for word in rows.pop(0)] if has_size_line else []
    if not rows:
        raise ValueError("the input is empty: expected the rows of a board")
    all_on_one_line = len(rows) == 1 and len(rows[0][0]) > 1
    grid = rows[0] if all_on_one_line else list(map("".join, rows))
    check_rows(grid)
    check_marks(grid)
    height, width = len(grid), len(grid[0])
    if size not in ([], [height], [height, width]):
        raise ValueError(f"the size line does not fit {height} rows of {width} cells")
    return grid


def joined(lines: "Iterator[str]") -> str:
    kept: "list[str]" = []
    length = 0
    for line in lines:
        line = line.strip()
        length += len(line)
        if length + len(kept) > MAX_CHARACTERS:  # with the line ends between them
            raise ValueError(f"the input is over the limit of {MAX_CHARACTERS} characters")
        kept.append(line)
    return "\n".join(kept)


def without_answer(text: str) -> str:
    """A statement's example goes on after its list, as in: grid = ["OPF"] return = "R"."""
    before, quote, rest = text.partition('"')
    for word in "RETURN", "OUTPUT", "EXPECTED":
        rest, _, _ = rest.partition(word)
    return before + quote + rest


def words_by_line(text: str) -> "list[list[str]]":
    """Plain lines stay as they are. A list literal gives a line for each of its items."""
    name, _, literal = text.partition("=")
    if '"' in literal and "#" not in name:
        text = literal
    end_of_row = "]" if text.count("[") > 1 else '"'
    text = text.replace(end_of_row, "\n")
    for punctuation in '[]{},;"':
        text = text.replace(punctuation, " ")
    return [line.split() for line in text.splitlines() if line.strip()]


def check_rows(grid: "list[str]") -> None:
    for number, row in enumerate(grid, 1):
        unknown = row.lstrip("#.POF")
        if unknown:
            raise ValueError(f"row {number} holds {unknown[0]!a}, not # . P O or F")
        if len(row) != len(grid[0]):
            raise ValueError(f"row {number} has {len(row)} cells, but row 1 has {len(grid[0])}")


def check_marks(grid: "list[str]") -> None:
    cells = "".join(grid)
    for mark, name, most in ("P", "player", 1), ("O", "rival", 1), ("F", "food", MAX_FOOD):
        if mark not in cells:
            raise ValueError(f"the board has no {name} ({mark})")
        if cells.count(mark) > most:
            number = cells.rindex(mark) // len(grid[0]) + 1
            raise ValueError(f"row {number} has a {name} over the limit of {most}")


def main() -> None:
    gc.disable()  # the search makes many objects and no cycles, so collecting only costs time
    try:
        grid = parse(read_lines(sys.stdin))
        cells = "".join(grid).replace("#", "")
        if len(cells) > MAX_OPEN:
            raise ValueError(f"{len(cells)} open cells are over the limit of {MAX_OPEN}")
        sys.stdout.write(competitiveForaging(grid) + "\n")  # a template may have replaced print
        sys.stdout.flush()
    except ValueError as error:
        sys.exit(f"error: {error}")
    except MemoryError:
        sys.exit("error: the input needs more memory than there is")
    except BrokenPipeError:
        os._exit(0)  # a normal exit would try the closed pipe again, and complain
    if len(grid) != 15 or len(grid[0]) != 15 or len(cells) > 30 or cells.count("F") > 6:
        sys.stderr.write("note: solved, though outside 15 by 15 with 30 open cells and 6 foods\n")


if __name__ == "__main__":
    main()
