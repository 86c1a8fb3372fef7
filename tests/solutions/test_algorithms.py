"""Each solution against its literal reference, on seeded inputs."""

from collections import Counter
from itertools import pairwise, permutations, product
from random import Random

import pytest
from support import hook, sample, solution


def test_foraging_agrees_with_the_reference():
    ours, reference = solution("foraging"), hook("foraging", "reference")
    replay, rng, seen = hook("foraging", "checker").replay, Random(1), Counter()
    for _ in range(3000):
        height, width = rng.choice([(1, 9), (8, 1), (2, 6), (3, 3), (3, 5), (4, 4)])
        cells = list("PO" + "F" * rng.randint(1, 6))
        cells += rng.choices(
            ".#", (3, 1 if min(height, width) > 1 else 0.2), k=height * width - len(cells)
        )
        rng.shuffle(cells)
        grid = ["".join(cells[r * width : (r + 1) * width]) for r in range(height)]
        expected = reference.solve("\n".join(grid))
        if expected is None:
            seen["no win"] += 1
            with pytest.raises(ValueError, match="cannot win"):
                ours.competitiveForaging(grid)
            continue
        assert ours.competitiveForaging(grid) == expected, grid
        states, _ = replay("\n".join(grid), expected)
        seen["the rival ends it"] += states[-1].theirs > states[-2].theirs
        seen["a stay"] += "S" in expected
        if height == 1:
            cut_off = (a.rival == b.rival and b.food for a, b in pairwise(states))
            seen["blocked in a corridor"] += "#" not in grid[0] and any(cut_off)
    assert len(seen) == 4 and min(seen.values()) >= 30, seen


def test_foraging_agrees_on_contest_boards():
    ours, reference = solution("foraging"), hook("foraging", "reference")
    generate = hook("foraging", "generator").generate
    for seed in range(80):
        case = generate(Random(seed), seed / 80)
        assert ours.Solution().competitiveForaging(case.split()) == reference.solve(case), case


def test_the_worked_example_of_the_flood():
    foraging = solution("foraging")
    replies = foraging.flood_from_food(foraging.Game(["FP#", ".O."]), food=0b1)
    assert replies[3][:2] == [(0b10100, 1), (0b10, 2)]


def test_lucky_pick_agrees_with_the_reference():
    ours, reference = solution("lucky_pick"), hook("lucky_pick", "reference")
    generator = hook("lucky_pick", "generator")
    cases = [generator.generate(Random(seed), seed % 10 / 20) for seed in range(1000)]
    cases += [generator.write([x[:3], x[3:6], x[6:]]) for x in product((0, 1), repeat=9)]
    rng = Random(1)
    for n in range(1, 400):  # mostly flat, with a few pits
        side = range(n % 9 + 1)
        cases.append(generator.write([[int(rng.random() < 0.85) for _ in side] for _ in side]))
    for case in cases:
        rows = case.split()[1:]
        assert ours.amount_value(len(rows), rows) == reference.solve(case), case


@pytest.mark.parametrize("n", range(2, 7))
def test_princess_gets_closer_from_every_placement(n):
    ours, reference = solution("princess"), hook("princess", "board")
    for bot, princess in permutations(product(range(n), repeat=2), 2):
        grid = reference.write(n, bot, princess).split()[3:]
        assert ours.nextMove(n, *bot, grid) in reference.closer(bot, princess), grid


def test_princess_agrees_on_larger_boards():
    ours, reference = solution("princess"), hook("princess", "board")
    generate = hook("princess", "generator").generate
    for seed in range(300):
        case = generate(Random(seed), seed / 300)
        n, bot, princess = reference.read(case)
        rows = [list(row) for row in case.split()[3:]]  # some sites pass lists of characters
        assert ours.nextMove(n, *bot, rows) == reference.closer(bot, princess)[0]


@pytest.mark.parametrize("number", [1, 2])
def test_references_give_the_published_answers(number):
    answer = {name: sample(name, number, "ans").split() for name in ("foraging", "lucky_pick")}
    assert [hook("foraging", "reference").solve(sample("foraging", number))] == answer["foraging"]
    assert (
        hook("lucky_pick", "reference").solve(sample("lucky_pick", number)) == answer["lucky_pick"]
    )


def test_the_functions_keep_their_released_forms():
    rows, answer = sample("lucky_pick", 2).split()[1:], sample("lucky_pick", 2, "ans").split()
    for module in solution("lucky_pick"), hook("lucky_pick", "reference"):
        assert module.amount_value(rows) == module.amount_value(4, rows) == answer
    amount_value = solution("lucky_pick").amount_value
    assert amount_value(rows=[row.replace("#", ", ") for row in rows]) == answer
    with pytest.raises(ValueError):
        amount_value(["1#2", "3"])
    assert solution("princess").nextMove(2, 1, 0, ["pm", "--"]) == "LEFT"  # the drawing wins
