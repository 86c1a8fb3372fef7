"""Competitive Foraging: the shortest way to eat more food than a greedy rival.

This is the fast version. Learn from the plain one first: testcases/foraging/reference.py.

In:    rows of # wall, . floor, P player, O rival, F food.
Out:   the shortest winning moves; of those, the first in the order U, D, L, R, S.
Idea:  The rival never chooses, so search breadth first over the player's moves. Positions that
       differ only in the player's cell are moved together.
Cost:  at most C * C * 2^F * F/2 positions, for C open cells and F foods.

Glossary
  cell    The number of an open cell, counted from 0 in reading order.
  cells   A set of cells, as the bits of an integer: 0b101 holds cells 0 and 2.
  spare   How many more foods the rival may eat and still lose. It stands for the score.
  scene   All of a position but the player: the rival's cell, the food left, and spare.
  link    "In this scene, a step on any of these cells leads to that scene."
  reply   "If the player stands on any of these cells, the rival steps there."

Example: on the board O.PF the cells are 0 to 3. With one food, spare is 0.
  Search forward   The player can step on 1, 2 or 3, and each gets a link. On 1 or 2 the player
                   cuts the rival off, so it stays and the scene is the same: one link holds both.
                   On 3 the last food is eaten: that link leads to WON, and the search ends.
  Keep what wins   Only the link for cell 3 wins in one round.
  Pick the moves   U and D leave the board, L is not kept, and R steps on 3. The answer is R.
"""

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "S": (0, 0)}
MAX_WORK = 3000000  # steps of search, so that a huge board is refused before memory runs out


class Scene:
    __slots__ = ("food", "rival", "spare", "untried")

    def __init__(self, rival: int, food: int, spare: int) -> None:
        self.rival = rival
        self.food = food
        self.spare = spare
        self.untried = ~(1 << rival)  # the cells that the search has yet to step on in this scene


class Link:
    __slots__ = ("after", "before", "cells")

    def __init__(self, before: Scene, cells: int, after: Scene) -> None:
        self.before = before
        self.cells = cells
        self.after = after


WON = Scene(rival=0, food=0, spare=0)  # the food is gone, and the player has eaten more


def competitiveForaging(grid: "list[str]") -> str:
    game = Game(grid)
    rounds = search_forward(game)
    return pick_first_moves(game, keep_what_wins(game, rounds))


class Solution:
    def competitiveForaging(self, grid: "list[str]") -> str:
        return competitiveForaging(grid)


def search_forward(game: "Game") -> "list[list[Link]]":
    """The links of each round, up to the first round that can win."""
    rounds = []
    frontier = {game.start: 1 << game.player}  # in each scene, where the player may be now
    while WON not in frontier:
        links: "list[Link]" = []
        for scene, players in frontier.items():
            steps = game.around(players) & scene.untried  # the same step later gains nothing
            if steps:
                scene.untried ^= steps
                links += play_round(game, scene, steps)
                if game.work + len(links) > MAX_WORK:
                    raise ValueError(f"the search passed its limit of {MAX_WORK} steps")
        if not links:
            raise ValueError("the player cannot win on this board")
        game.work += len(links)
        rounds.append(links)
        frontier = {}
        for link in links:
            frontier[link.after] = frontier.get(link.after, 0) | link.cells
    return rounds


def play_round(game: "Game", scene: Scene, steps: int) -> "list[Link]":
    """The links for a step on each of these cells, but for those that let the rival win or draw."""
    links = []
    while steps:
        cells, food = steps, scene.food
        if steps & food:  # each food on its own, then all the floor at once
            cells = lowest_cell(steps & food)
            food ^= cells
        steps ^= cells
        if not food:
            links.append(Link(scene, cells, WON))
            continue
        for players, rival in game.replies(food)[scene.rival]:
            players &= cells
            if players:
                after = game.scene_after(rival, food, scene.spare)
                if after:
                    links.append(Link(scene, players, after))
    return links


def keep_what_wins(game: "Game", rounds: "list[list[Link]]") -> "list[list[Link]]":
    """Going backwards, keep only the steps from which the remaining rounds can win."""
    kept_rounds = []
    winning = {WON: game.everywhere}  # in each scene, where the player must be after this round
    for links in reversed(rounds):
        kept = [
            Link(link.before, link.cells & winning[link.after], link.after)
            for link in links
            if link.after in winning and link.cells & winning[link.after]
        ]
        kept_rounds.append(kept)
        winning = {}
        for link in kept:
            winning[link.before] = winning.get(link.before, 0) | game.around(link.cells)
    return kept_rounds[::-1]


def pick_first_moves(game: "Game", rounds: "list[list[Link]]") -> str:
    """Going forwards, take in each round the first move that was kept."""
    moves, player, scene = "", game.player, game.start
    for links in rounds:
        choices = [link for link in links if link.before is scene]
        for move in "UDLRS":
            cell = game.neighbour[move][player]
            fitting = [link for link in choices if link.cells & (1 << cell)]
            if fitting:
                moves, player, scene = moves + move, cell, fitting[0].after
                break
    return moves


def flood_from_food(game: "Game", food: int) -> "list[list[tuple[int, int]]]":
    """The replies of the rival from each of its cells, as (the player's cells, the rival's step).

    The player is a wall to the rival, so each cell of the player needs a flood of its own. They
    all run at once: a cell of the ring holds the player's cells whose flood has just reached it.
    """
    replies: "list[list[tuple[int, int]]]" = [[] for _ in game.all_but]
    ring = {cell: others for cell, others in enumerate(game.all_but) if food & (1 << cell)}
    unreached = [0 if cell in ring else others for cell, others in enumerate(game.all_but)]
    unreached.append(0)  # no flood enters a wall
    while ring:
        next_ring: "dict[int, int]" = {}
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


def lowest_cell(cells: int) -> int:
    """The set that holds only the lowest of these cells. Negating flips every bit above it."""
    return cells & -cells


class Game:
    """The board, and a memory of what has been worked out on it."""

    def __init__(self, grid: "list[str]") -> None:
        places = [(r, c) for r, row in enumerate(grid) for c, mark in enumerate(row) if mark != "#"]
        marks = [grid[r][c] for r, c in places]
        cell_at = {place: cell for cell, place in enumerate(places)}
        wall = len(places)  # one more number, for every wall and all that is off the board
        self.neighbour = {
            move: [cell_at.get((r + down, c + right), wall) for r, c in places]
            for move, (down, right) in MOVES.items()
        }
        self.everywhere = (1 << wall) - 1
        self.all_but = [self.everywhere ^ (1 << cell) for cell in range(wall)]
        self.player = marks.index("P")
        food = sum(1 << cell for cell, mark in enumerate(marks) if mark == "F")
        self.start = Scene(marks.index("O"), food, spare=(marks.count("F") - 1) // 2)
        self.work = 0
        self.known_scenes = {(self.start.rival, food, self.start.spare): self.start}
        self.known_replies: "dict[int, list[list[tuple[int, int]]]]" = {}
        self.known_around = {
            1 << cell: sum(1 << end for end in ends if end != wall)
            for cell, ends in enumerate(zip(*self.neighbour.values()))
        }

    def around(self, cells: int) -> int:
        """The cells within one move of these."""
        if cells not in self.known_around:
            reach, rest = 0, cells
            while rest:
                cell = 1 << (rest.bit_length() - 1)  # the highest cell
                reach |= self.known_around[cell]
                rest ^= cell
            self.known_around[cells] = reach
            self.work += 1 + bin(cells).count("1") // 8
        return self.known_around[cells]

    def replies(self, food: int) -> "list[list[tuple[int, int]]]":
        if food not in self.known_replies:
            self.known_replies[food] = flood_from_food(self, food)
            self.work += sum(map(len, self.known_replies[food]))
        return self.known_replies[food]

    def scene_after(self, rival: int, food: int, spare: int) -> "Scene | None":
        """The scene once the rival has stepped on this cell, or None if the player cannot win."""
        if food & (1 << rival):
            if not spare:
                return None
            food, spare = food ^ (1 << rival), spare - 1
            if not food:
                return WON
        key = (rival, food, spare)
        scene = self.known_scenes.get(key)
        if not scene:  # every route to a scene must find the same object
            scene = self.known_scenes[key] = Scene(rival, food, spare)
        return scene


# ---- Standard input and output. A box that calls the function needs only what is above. ----

import codecs
import gc
import io
import os
import sys

TYPE_CHECKING = False  # importing typing would take longer than most boards do
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TextIO

MAX_LINE = MAX_INPUT = 1000000  # characters
MAX_OPEN, MAX_FOOD = 1000, 20
LOOKALIKES = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a\udca0"), " ")
LOOKALIKES.update(dict.fromkeys(map(ord, "'\u2018\u2019\u201c\u201d"), '"'))
LOOKALIKES[ord("\u2026")] = "..."


def encoding_of(start: bytes) -> str:
    """The encoding of a text that starts with these two bytes."""
    if start == codecs.BOM_UTF16_BE or start.startswith(b"\0"):
        return "utf-16-be"
    if start == codecs.BOM_UTF16_LE or start.endswith(b"\0"):
        return "utf-16-le"
    return "utf-8"


def read_lines(stream: "TextIO") -> "Iterator[str]":
    """The lines that are not blank, however they were saved. The stream stays open."""
    text = stream
    binary = getattr(stream, "buffer", None)
    if isinstance(binary, io.BufferedReader):
        encoding = encoding_of(binary.peek(2)[:2])
        # A stray byte of Windows-1252, such as A0, arrives as the character U+DCA0.
        errors = "surrogateescape" if encoding == "utf-8" else "replace"
        text = io.TextIOWrapper(binary, encoding, errors)
    try:
        for line in iter(lambda: text.readline(MAX_LINE + 1), ""):
            if len(line) > MAX_LINE:
                raise ValueError(f"a line is over the limit of {MAX_LINE} characters")
            line = line.translate(LOOKALIKES)
            if "\ufffd" in line or not "".join(line[:80].split()).isprintable():
                raise ValueError("the input is not text")
            yield from filter(None, map(str.strip, line.split("\r")))
    finally:
        if text is not stream and isinstance(text, io.TextIOWrapper):
            text.detach()


def parse(lines: "Iterator[str]") -> "list[str]":
    """The rows of a board, perhaps after their number."""
    text = ""
    for line in lines:
        text += line + "\n"
        if len(text) > MAX_INPUT + 1:
            raise ValueError(f"the input is over the limit of {MAX_INPUT} characters")
    rows = words_by_line(text)
    size = []
    if rows and "".join(rows[0]).isdecimal():
        size = [int(word) for word in rows.pop(0)]
    if not rows:
        raise ValueError("the input is empty: expected the rows of a board")
    all_on_one_line = len(rows) == 1 and len(rows[0][0]) > 1
    grid = rows[0] if all_on_one_line else ["".join(words) for words in rows]
    check_rows(grid)
    if size not in ([], [len(grid)], [len(grid), len(grid[0])]):
        raise ValueError(f"the size line does not fit {len(grid)} rows of {len(grid[0])} cells")
    check_marks(grid)
    return grid


def words_by_line(text: str) -> "list[list[str]]":
    """Plain lines stay as they are. A list literal gives a line for each of its items."""
    name, equals, literal = text.partition("=")
    if equals and '"' in literal and "#" not in name:
        text = literal
    end_of_row = "]" if text.count("[") > 1 else '"'
    text = text.upper().replace(end_of_row, "\n")
    for punctuation in '[]{},;"':
        text = text.replace(punctuation, " ")
    return [line.split() for line in text.splitlines() if line.strip()]


def check_rows(grid: "list[str]") -> None:
    for number, row in enumerate(grid, 1):
        unknown = row.lstrip("#.POF")
        if unknown:
            raise ValueError(f"row {number} holds {unknown[0]!a}, which is not # . P O or F")
        if len(row) != len(grid[0]):
            raise ValueError(f"row {number} has {len(row)} cells, but row 1 has {len(grid[0])}")


def check_marks(grid: "list[str]") -> None:
    for mark, name, most in ("P", "player", 1), ("O", "rival", 1), ("F", "food", MAX_FOOD):
        found = 0
        for number, row in enumerate(grid, 1):
            found += row.count(mark)
            if found > most:
                raise ValueError(f"row {number} has a {name} ({mark}) over the limit of {most}")
        if not found:
            raise ValueError(f"the board has no {name} ({mark})")


def main() -> None:
    gc.disable()  # the search makes many objects and no cycles, so collecting only costs time
    try:
        grid = parse(read_lines(sys.stdin))
        cells = "".join(grid).replace("#", "")
        if len(cells) > MAX_OPEN:
            raise ValueError(f"{len(cells)} open cells are over the limit of {MAX_OPEN}")
        print(competitiveForaging(grid), flush=True)
    except ValueError as error:
        sys.exit(f"error: {error}")
    except BrokenPipeError:
        os._exit(0)  # a normal exit would try the closed pipe again, and complain
    if (len(grid), len(grid[0])) != (15, 15) or len(cells) > 30 or cells.count("F") > 6:
        sys.stderr.write("note: solved, though outside 15 by 15 with 30 open cells and 6 foods\n")


if __name__ == "__main__":
    main()
