"""N-Queens with its conditions in line, for the benchmark of recording."""

n = int(input())
columns, rising, falling = [False] * n, [False] * 2 * n, [False] * 2 * n
count = 0


def dfs(x):
    global count
    if x == n:
        count += 1
        return
    for i in range(n):
        if not columns[i] and not rising[x + i] and not falling[x - i + n]:
            columns[i] = rising[x + i] = falling[x - i + n] = True
            dfs(x + 1)
            columns[i] = rising[x + i] = falling[x - i + n] = False


dfs(0)
print(count)
