CHOICES = [1, 2, 3]
path = []


def find_solution():
    return len(path) == len(CHOICES)


def is_valid(choice):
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
