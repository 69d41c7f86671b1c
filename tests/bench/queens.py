"""N-Queens as students write it, for the benchmark of recording."""

n = int(input())
row = [0] * n
count = 0


def check(x):
    for i in range(x):
        if row[x] == row[i] or abs(row[x] - row[i]) == x - i:
            return False
    return True


def dfs(x):
    global count
    if x == n:
        count += 1
        return
    for i in range(n):
        row[x] = i
        if check(x):
            dfs(x + 1)


dfs(0)
print(count)
