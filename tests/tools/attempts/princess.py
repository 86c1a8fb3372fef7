def nextMove(n, r, c, grid):
    for i in range(n):
        for j in range(n):
            if grid[i][j] == "p":
                y, x = i, j
    if y < r:
        return "UP"
    if y > r:
        return "DOWN"
    if x < c:
        return "LEFT"
    return "RIGHT"
