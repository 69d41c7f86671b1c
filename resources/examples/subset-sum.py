NUMBERS = [2, 3, 5, 6, 8, 10]
TARGET = 16
chosen = []
total = 0


def find_solution():
    return total == TARGET


def is_valid(number):
    return total + number <= TARGET


def place(number):
    global total
    chosen.append(number)
    total += number


def remove(number):
    global total
    chosen.pop()
    total -= number


def backtrack(start):
    if find_solution():
        print(*chosen, sep=" + ")
        return
    for number in NUMBERS[start:]:
        if is_valid(number):
            place(number)
            backtrack(NUMBERS.index(number) + 1)
            remove(number)


backtrack(0)
