from collections import deque

DIRS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
OPTIONS = [("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1), ("S", 0, 0)]


class Solution:
    def competitiveForaging(self, grid):
        foods, memo = [], {}
        for i, line in enumerate(grid):
            for j, ch in enumerate(line):
                if ch == "P":
                    me = (i, j)
                elif ch == "O":
                    foe = (i, j)
                elif ch == "F":
                    foods.append((i, j))

        def free(i, j):
            return 0 <= i < 15 and 0 <= j < 15 and grid[i][j] != "#"

        def walk(start, wall, targets):
            todo, seen = deque([(start, 0)]), {start, wall}
            while todo:
                (i, j), steps = todo.popleft()
                if (i, j) in targets:
                    return steps
                for di, dj in DIRS:
                    if free(i + di, j + dj) and (i + di, j + dj) not in seen:
                        seen.add((i + di, j + dj))
                        todo.append(((i + di, j + dj), steps + 1))
            return None

        def reply(foe, me, left):
            if (foe, me, left) not in memo:
                best, choice = 10**9, foe
                for di, dj in DIRS:
                    to = (foe[0] + di, foe[1] + dj)
                    if free(*to) and to != me:
                        steps = walk(to, me, left)
                        if steps is not None and steps < best:
                            best, choice = steps, to
                memo[foe, me, left] = choice
            return memo[foe, me, left]

        todo, seen = deque([(me, foe, tuple(foods), 0, 0, "")]), set()
        while todo:
            me, foe, left, mine, theirs, path = todo.popleft()
            for letter, di, dj in OPTIONS:
                to = (me[0] + di, me[1] + dj)
                if not free(*to) or to == foe:
                    continue
                rest, a, b, after = tuple(f for f in left if f != to), mine, theirs, foe
                a += to in left
                if rest:
                    after = reply(foe, to, rest)
                    b += after in rest
                    rest = tuple(f for f in rest if f != after)
                if not rest and a > b:
                    return path + letter
                key = (to, after, rest, a)
                if rest and key not in seen:
                    seen.add(key)
                    todo.append((to, after, rest, a, b, path + letter))
        return "IMPOSSIBLE"
