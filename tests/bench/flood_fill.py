"""A flood fill of an empty square, for the benchmark of recording."""

import sys

sys.setrecursionlimit(10**6)
n = int(input())
seen = [[False] * n for _ in range(n)]


def fill(row, column):
    seen[row][column] = True
    for down, across in (1, 0), (0, 1), (-1, 0), (0, -1):
        r, c = row + down, column + across
        if 0 <= r < n and 0 <= c < n and not seen[r][c]:
            fill(r, c)


fill(0, 0)
print(sum(map(sum, seen)))
