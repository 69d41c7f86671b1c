# Fill in the four small functions to define a problem. As it stands, it lists the orders of 1, 2 and 3.
CHOICES = [1, 2, 3]
path = []


def find_solution():
    """Is the path a whole solution?"""
    return len(path) == len(CHOICES)


def is_valid(choice):
    """May this choice come next?"""
    return choice not in path


def place(choice):
    path.append(choice)


def remove(choice):
    path.pop()


def backtrack():
    if find_solution():
        print(*path)
        return
    for choice in CHOICES:
        if is_valid(choice):
            place(choice)
            backtrack()
            remove(choice)


backtrack()
