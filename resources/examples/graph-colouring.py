EDGES = [(0, 1), (0, 4), (1, 2), (1, 4), (2, 3), (2, 5), (3, 4), (3, 5), (0, 5)]
COLOURS = "RGB"
colour_of = [""] * 6


def find_solution(vertex):
    return vertex == len(colour_of)


def is_valid(vertex, colour):
    return all(colour_of[a + b - vertex] != colour for a, b in EDGES if vertex in (a, b))


def place(vertex, colour):
    colour_of[vertex] = colour


def remove(vertex):
    colour_of[vertex] = ""


def backtrack(vertex):
    if find_solution(vertex):
        print(*colour_of)
        return
    for colour in COLOURS:
        if is_valid(vertex, colour):
            place(vertex, colour)
            backtrack(vertex + 1)
            remove(vertex)


backtrack(0)
