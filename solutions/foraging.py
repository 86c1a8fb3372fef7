"""Competitive Foraging: the shortest way to eat more food than a greedy rival.

In:    rows of # wall, . floor, P player, O rival, F food.
Out:   the shortest winning moves; of those, the first in the order U, D, L, R, S.
Idea:  The rival never chooses, so search breadth first over (player's cell, scene). A scene is
       (rival's cell, food left, spare): spare is how many more foods the rival may eat and lose.
       The player's cells that share a scene travel together, as the bits of one integer.
       A link (scene, cells, after) says: stepping on one of these cells leads to that scene.
Cost:  at most C * C * 2^F * F/2 states, for C open cells and F foods.
"""

import gc
import io
import os
import sys

TYPE_CHECKING = False  # importing typing would take longer than most boards do
if TYPE_CHECKING:
    Scene = tuple[int, int, int]
    Link = tuple[Scene, int, Scene]

MAX_INPUT, MAX_OPEN, MAX_FOOD, MAX_WORK = 1000000, 1000, 20, 3000000
MOVES = (("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1), ("S", 0, 0))
WON = (0, 0, 0)  # the scene once the food is gone and the player has more


def competitiveForaging(grid: "list[str]") -> str:
    game = Game(grid)
    frontier = {game.start: 1 << game.player}  # for each scene, where the player may now be
    untried: "dict[Scene, int]" = {}  # at first, every cell but the rival's
    rounds = []
    while WON not in frontier:
        links: "list[Link]" = []
        for scene, players in frontier.items():
            fresh = untried.get(scene, game.all_but[scene[0]])
            reach = fresh & (game.spreads.get(players) or game.spread(players))
            untried[scene] = fresh ^ reach
            game.play(scene, reach, links)
            if game.work + len(links) > MAX_WORK:
                raise ValueError(f"the search passed its limit of {MAX_WORK} steps")
        if not links:
            raise ValueError("the player cannot win on this board")
        game.work += len(links)
        rounds.append(links)
        frontier = {}
        for _, cells, after in links:
            frontier[after] = frontier.get(after, 0) | cells
    return first_win(game, rounds)


def first_win(game: "Game", rounds: "list[list[Link]]") -> str:
    """Go back to keep the links that win in time, then forward by the first move that fits."""
    winning = {WON: -1}  # -1 has every bit set
    for links in reversed(rounds):
        links[:] = [(a, cells & winning[b], b) for a, cells, b in links if b in winning]
        winning = {}
        for scene, cells, _ in links:
            if cells:
                winning[scene] = winning.get(scene, 0) | game.spread(cells)
    moves, player, scene = "", game.player, game.start
    for links in rounds:
        options = [(cells, after) for before, cells, after in links if before == scene]
        steps = [(move, game.to[move][player]) for move in "UDLRS"]
        move, player, scene = next((m, p, b) for m, p in steps for c, b in options if c >> p & 1)
        moves += move
    return moves


class Game:
    """The rules. Open cells are numbered 0 to n - 1, and n stands for every wall."""

    def __init__(self, grid: "list[str]") -> None:
        places = [(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x != "#"]
        number, n = {place: cell for cell, place in enumerate(places)}, len(places)
        marks = [grid[r][c] for r, c in places]
        food = sum(1 << cell for cell in range(n) if marks[cell] == "F")
        self.player = marks.index("P")
        self.start = (marks.index("O"), food, (marks.count("F") - 1) // 2)
        self.to = {m: [number.get((r + dr, c + dc), n) for r, c in places] for m, dr, dc in MOVES}
        self.near = [sum(1 << end for end in ends if end < n) for ends in zip(*self.to.values())]
        self.all_but = [(1 << n) - 1 - (1 << cell) for cell in range(n)]
        self.spreads: "dict[int, int]" = {}
        self.replies: "dict[int, list[list[tuple[int, int]]]]" = {}
        self.work = 0

    def spread(self, cells: int) -> int:
        """The cells within one move of these."""
        reach, rest = 0, cells
        while rest:
            cell = rest.bit_length() - 1
            reach, rest = reach | self.near[cell], rest ^ 1 << cell
        self.work += 1 + bin(cells).count("1") // 8
        return self.spreads.setdefault(cells, reach)

    def rival_steps(self, food: int) -> "list[list[tuple[int, int]]]":
        """For each cell of the rival, pairs of (cells of the player, the rival's step then)."""
        # Flood out from the food, for every cell that the player might block, all at once.
        steps: "list[list[tuple[int, int]]]" = [[] for _ in self.near]
        ring = {cell: rest for cell, rest in enumerate(self.all_but) if food >> cell & 1}
        cut_off = [0 if cell in ring else rest for cell, rest in enumerate(self.all_but)] + [0]
        backwards = [self.to[move] for move in "DURL"]  # so the rival prefers U, D, L, R
        while ring:
            wider: "dict[int, int]" = {}
            for back in backwards:
                for cell, players in ring.items():
                    rival = back[cell]
                    players &= cut_off[rival]
                    if players:
                        cut_off[rival] ^= players
                        steps[rival].append((players, cell))
                        wider[rival] = wider.get(rival, 0) | players
            ring = wider
        for rival, choices in enumerate(steps):
            if cut_off[rival]:
                choices.append((cut_off[rival], rival))  # with no food in reach, it stays
        self.work += sum(map(len, steps))
        return self.replies.setdefault(food, steps)

    def play(self, scene: "Scene", reach: int, links: "list[Link]") -> None:
        """Add the links for one round in which the player steps on a cell of reach."""
        rival, food, spare = scene
        while reach:
            meal = reach & food & -(reach & food)  # each food on its own, then all the floor
            cells, left = meal or reach, food ^ meal
            reach ^= cells
            if not left:
                links.append((scene, cells, WON))
                continue
            for players, step in (self.replies.get(left) or self.rival_steps(left))[rival]:
                players &= cells
                if players and not left >> step & 1:
                    links.append((scene, players, (step, left, spare)))
                elif players and spare:
                    rest = left ^ 1 << step
                    links.append((scene, players, (step, rest, spare - 1) if rest else WON))


class Solution:
    def competitiveForaging(self, grid: "list[str]") -> str:
        return competitiveForaging(grid)


def read_text() -> str:
    """Standard input, however it was saved. Lone bytes of Windows-1252 arrive as U+DCxx."""
    head = sys.stdin.buffer.peek(2)[:2]  # type: ignore[union-attr]
    wide = "utf-16-be" if head[:1] in b"\0\xfe" else "utf-16-le"
    codec = (wide, "replace") if b"\0" in head or head >= b"\xfe" else ("utf-8", "surrogateescape")
    text = io.TextIOWrapper(sys.stdin.buffer, *codec).read(MAX_INPUT + 1)
    if len(text) > MAX_INPUT:
        raise ValueError(f"the input is over the limit of {MAX_INPUT} characters")
    typed = dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a\udca0", " ")
    typed.update(dict.fromkeys("'\u2018\u2019\u201c\u201d", '"'), **{"\u2026": "..."})
    text = text.translate(str.maketrans(typed))
    if "\ufffd" in text or not "".join(text.split()).isprintable():
        raise ValueError("the input is not text")
    return text


def parse(text: str) -> "list[str]":
    """The rows, from plain lines or a list literal, perhaps after their number."""
    name, equals, literal = text.partition("=")
    text = literal if equals and '"' in literal and "#" not in name else text
    text = text.upper().replace("]" if text.count("[") > 1 else '"', "\n")
    lines = [x.split() for x in text.translate(str.maketrans('[]{},;"', " " * 7)).splitlines()]
    lines = [words for words in lines if words]
    size = [int(x) for x in lines.pop(0)] if lines and "".join(lines[0]).isdecimal() else []
    if not lines:
        raise ValueError("the input is empty: expected the rows of a board")
    grid = lines[0] if len(lines) == 1 and len(lines[0][0]) > 1 else list(map("".join, lines))
    for r, row in enumerate(grid, 1):
        if row.strip("#.POF"):
            raise ValueError(f"row {r} holds {row.strip('#.POF')[0]!a}, which is not # . P O or F")
        if len(row) != len(grid[0]):
            raise ValueError(f"row {r} has {len(row)} cells, but row 1 has {len(grid[0])}")
    if size not in ([], [len(grid)], [len(grid), len(grid[0])]):
        raise ValueError(f"the size line does not fit {len(grid)} rows of {len(grid[0])} cells")
    for mark, name, most in ("P", "player", 1), ("O", "rival", 1), ("F", "food", MAX_FOOD):
        rows = [r for r, row in enumerate(grid, 1) for _ in range(row.count(mark))]
        if not rows:
            raise ValueError(f"the board has no {name} ({mark})")
        if len(rows) > most:
            raise ValueError(f"row {rows[most]} has a {name} ({mark}) over the limit of {most}")
    return grid


def main() -> None:
    gc.disable()  # the search makes many tuples and no cycles
    try:
        grid = parse(read_text())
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
