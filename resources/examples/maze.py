maze = [list(row) for row in [
    "  #    #",
    "# # ## #",
    "     #  ",
    " ### ## ",
    "   #  # ",
    "## ## ##",
    "    #   ",
]]
STEPS = {"↓": (1, 0), "→": (0, 1), "↑": (-1, 0), "←": (0, -1)}


def find_solution(row, column):
    return (row, column) == (len(maze) - 1, len(maze[0]) - 1)


def is_valid(row, column):
    return 0 <= row < len(maze) and 0 <= column < len(maze[0]) and maze[row][column] == " "


def place(row, column, arrow):
    maze[row][column] = arrow


def remove(row, column):
    maze[row][column] = " "


def backtrack(row, column):
    if find_solution(row, column):
        print("\n".join("".join(line) for line in maze))
        return True
    for arrow in STEPS:
        down, across = STEPS[arrow]
        if is_valid(row + down, column + across):
            place(row, column, arrow)
            if backtrack(row + down, column + across):
                return True
            remove(row, column)
    return False


backtrack(0, 0)
