N = 5
JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]
board = [[0] * N for _ in range(N)]


def find_solution(move):
    return move == N * N


def is_valid(row, column):
    return 0 <= row < N and 0 <= column < N and board[row][column] == 0


def place(row, column, move):
    board[row][column] = move


def remove(row, column):
    board[row][column] = 0


def backtrack(row, column, move):
    if find_solution(move):
        for line in board:
            print(*line)
        return True
    for r, c in [(row + down, column + across) for down, across in JUMPS]:
        if is_valid(r, c):
            place(r, c, move + 1)
            if backtrack(r, c, move + 1):
                return True
            remove(r, c)
    return False


place(0, 0, 1)
backtrack(0, 0, 1)
