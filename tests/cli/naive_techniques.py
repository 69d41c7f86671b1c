"""Each solving technique as its definition reads. It shares nothing with the product, and tries every combination.

A candidate is a pair of a cell and a digit. A technique yields one set of candidates for each pattern that it finds.
"""

from functools import partial
from itertools import combinations, permutations, product


class Position:
    """A Sudoku of up to 9 by 9 in Retrace's line form, less some candidates that were crossed out."""

    def __init__(self, line, crossed_out=()):
        clues, *settings = line.split(":")
        settings = dict(setting.split("=") for setting in settings)
        self.size = size = int(len(clues) ** 0.5)
        self.digits = range(1, size + 1)
        self.cells = cells = range(size * size)
        height = 3 if size == 9 else 2
        regions = settings.get("regions") or [(cell // size // height, cell % size * height // size) for cell in cells]
        self.rows = [{cell for cell in cells if cell // size == row} for row in range(size)]
        self.columns = [{cell for cell in cells if cell % size == column} for column in range(size)]
        self.boxes = [{cell for cell in cells if regions[cell] == region} for region in set(regions)]
        diagonals = [{i * (size + 1) for i in range(size)}, {(i + 1) * (size - 1) for i in range(size)}]
        self.lines = self.rows + self.columns + (diagonals if "diagonal" in settings else [])
        self.houses = self.lines + self.boxes
        cages = [cage.split("@") for cage in settings.get("cages", "").split(",") if cage]
        self.cages = [(set(map(int, members.split("+"))), int(total)) for total, members in cages]
        self.units = self.houses + [cage for cage, _ in self.cages]
        self.peers = [{peer for unit in self.units if cell in unit for peer in unit} - {cell} for cell in cells]
        self.filled = {cell: int(clue) for cell, clue in enumerate(clues) if clue != "."}
        self.marks = {cell: {digit for digit in self.fitting(cell) if (cell, digit) not in crossed_out}
                      for cell in cells if cell not in self.filled}
        self.candidates = {(cell, digit) for cell, digits in self.marks.items() for digit in digits}

    def fitting(self, cell):
        return set(self.digits) - {self.filled.get(peer) for peer in self.peers[cell]}

    def solve(self):
        """Yields every solution, with no regard to what was crossed out."""
        return self.complete(self.filled, {cell: self.fitting(cell) for cell in self.marks})

    def complete(self, filled, blanks):
        if any(cage <= filled.keys() and sum(map(filled.get, cage)) != total for cage, total in self.cages):
            return
        if not blanks:
            yield filled
            return
        cell = min(blanks, key=lambda blank: len(blanks[blank]))
        for digit in blanks[cell]:
            rest = {other: digits - {digit} if other in self.peers[cell] else digits
                    for other, digits in blanks.items() if other != cell}
            yield from self.complete(filled | {cell: digit}, rest)

    def places(self, unit, digit):
        return {cell for cell in unit if digit in self.marks.get(cell, ())}

    def conjugates(self, houses, digit):
        """The only two places for the digit in a house, each way round."""
        return [pair for house in houses if len(places := self.places(house, digit)) == 2
                for pair in permutations(places)]

    def cells_with(self, n_marks):
        return [cell for cell, digits in self.marks.items() if len(digits) == n_marks]

    def seeing(self, cells, digits):
        """The candidates for those digits that see all of those cells."""
        return set(product(set.intersection(*(self.peers[cell] for cell in cells)), digits)) & self.candidates

    def ruled_out_by(self, cell, digit):
        return self.seeing([cell], [digit]) | {(cell, other) for other in self.marks[cell] - {digit}}


def hidden_single(position):
    for house, digit in product(position.houses, position.digits):
        if len(places := position.places(house, digit)) == 1:
            yield set(product(places, [digit]))


def naked_single(position):
    for cell in position.cells_with(1):
        yield set(product([cell], position.marks[cell]))


def missing_the_sum(position, cells, total):
    blanks = [cell for cell in cells if cell in position.marks]
    total -= sum(position.filled.get(cell, 0) for cell in cells)
    ways = [way for way in product(*map(position.marks.get, blanks)) if sum(way) == total and len(set(way)) == len(way)]
    return set(product(blanks, position.digits)) - {pair for way in ways for pair in zip(blanks, way)}


def cage_sum(position):
    for cage, total in position.cages:
        yield missing_the_sum(position, cage, total)


def house_sum(position):
    for house in position.houses:
        if inside := [(cage, total) for cage, total in position.cages if cage <= house]:
            cages, totals = zip(*inside)
            yield missing_the_sum(position, house.difference(*cages), sum(position.digits) - sum(totals))


def intersection(position, bases):
    for base, cover, digit in product(bases, position.units, position.digits):
        if len(places := position.places(base, digit)) > 1 and places <= cover:
            yield set(product(cover - base, [digit]))


def naked_subset(order, position):
    for unit in position.units:
        for cells in combinations(unit & position.marks.keys(), order):
            if len(digits := set.union(*map(position.marks.get, cells))) == order:
                yield position.seeing(cells, digits)


def hidden_subset(order, position):
    for house, digits in product(position.houses, combinations(position.digits, order)):
        places = [position.places(house, digit) for digit in digits]
        if all(places) and len(cells := set.union(*places)) == order:
            yield set(product(cells, set(position.digits) - set(digits)))


def fish(order, position):
    for (lines, across), digit in product(permutations([position.rows, position.columns]), position.digits):
        for bases in combinations([line for line in lines if position.places(line, digit)], order):
            covers = [line for line in across if position.places(line & set.union(*bases), digit)]
            if len(covers) == order:
                yield set(product(set.union(*covers) - set.union(*bases), [digit]))


def skyscraper(position):
    for (lines, across), digit in product(permutations([position.rows, position.columns]), position.digits):
        for towers in combinations(position.conjugates(lines, digit), 2):
            feet, tops = map(set, zip(*towers))
            if any(feet <= line for line in across) and not any(tops <= line for line in across):
                yield position.seeing(tops, [digit])


def wing(has_z, position):
    for pivot in position.cells_with(2 + has_z):
        for tips in combinations(position.peers[pivot].intersection(position.cells_with(2)), 2):
            xz, yz = map(position.marks.get, tips)
            if len(xz & yz) == 1 and position.marks[pivot] == (xz | yz if has_z else xz ^ yz):
                yield position.seeing([*tips, pivot] if has_z else tips, xz & yz)


def w_wing(position):
    for tips in combinations(position.cells_with(2), 2):
        for digit in position.marks[tips[0]] if position.marks[tips[0]] == position.marks[tips[1]] else ():
            for ends in position.conjugates(position.houses, digit):
                if not set(ends) & set(tips) and all(end in position.peers[tip] for end, tip in zip(ends, tips)):
                    yield position.seeing(tips, position.marks[tips[0]] - {digit})


def simple_colouring(position):
    for digit in position.digits:
        links = position.conjugates(position.houses, digit)
        for start, _ in links:
            colours = {start}, set()
            for _, (cell, partner), colour in product(links, links, (0, 1)):
                if cell in colours[colour]:
                    colours[1 - colour].add(partner)
            seen = [{peer for cell in colour for peer in position.peers[cell]} for colour in colours]
            wrong = [colour for colour, peers in zip(colours, seen) if colour & peers]
            if sum(map(len, colours)) > 2:
                yield set(product(wrong[0] if wrong else seen[0] & seen[1], [digit]))


def chain(position):
    """Only the shortest chains count, and none of more than six strong links."""
    strong = [pair for cell in position.cells_with(2) for pair in permutations(product([cell], position.marks[cell]))]
    strong += [((cell, digit), (partner, digit)) for digit in position.digits
               for cell, partner in position.conjugates(position.houses, digit)]
    weak = {candidate: position.ruled_out_by(*candidate) for candidate in position.candidates}
    ends = set(strong)
    for _ in range(6):
        if found := [weak[start] & weak[end] for start, end in ends if weak[start] & weak[end]]:
            return found
        ends = {(start, on) for start, end in ends for off, on in strong if off in weak[end]}
    return []


def fails_by_singles(position, guess):
    held, forced = position.candidates, {guess}
    while forced:
        held = held - position.ruled_out_by(*forced.pop())
        groups = [set(product([cell], digits)) & held for cell, digits in position.marks.items()]
        groups += [set(product(house, [digit])) & held for house in position.houses for digit in position.digits
                   if digit not in map(position.filled.get, house)]
        if not all(groups):
            return True
        forced = {single for group in groups if len(group) == 1 for single in group
                  if position.ruled_out_by(*single) & held}
    return False


def trial(position):
    """Only the cells with the fewest candidates count, of those where a guess fails. Cages are not followed."""
    for n_marks in position.digits[1:]:
        guesses = [(cell, digit) for cell in position.cells_with(n_marks) for digit in position.marks[cell]]
        if found := [{guess} for guess in guesses if fails_by_singles(position, guess)]:
            return found
    return []


def deep_trial(position):
    cell = min(position.marks, key=lambda blank: len(position.marks[blank]))
    yield {(cell, next(position.solve())[cell])}


PLACING = {"hidden single": hidden_single, "naked single": naked_single, "deep trial": deep_trial}
ELIMINATING = {
    "cage sum": cage_sum, "house sum": house_sum,
    "pointing": lambda position: intersection(position, position.boxes),
    "claiming": lambda position: intersection(position, position.lines),
    **{f"naked {name}": partial(naked_subset, order) for order, name in enumerate(["pair", "triple", "quad"], 2)},
    **{f"hidden {name}": partial(hidden_subset, order) for order, name in enumerate(["pair", "triple", "quad"], 2)},
    **{name: partial(fish, order) for order, name in enumerate(["x-wing", "swordfish", "jellyfish"], 2)},
    "xy-wing": partial(wing, False), "xyz-wing": partial(wing, True), "w-wing": w_wing, "skyscraper": skyscraper,
    "simple colouring": simple_colouring, "chain": chain, "trial": trial,
}


def find_moves(technique, position):
    """Every different move, as a set of candidates to place or to eliminate."""
    patterns = (PLACING | ELIMINATING)[technique](position)
    return {frozenset(candidates & position.candidates) for candidates in patterns} - {frozenset()}


def format_moves(technique, position, moves):
    """As tests/puzzles/samples/techniques.tsv writes them."""
    sign = "=" if technique in PLACING else "-"
    return " | ".join(sorted(" ".join(f"r{cell // position.size + 1}c{cell % position.size + 1}{sign}{digit}"
                                      for cell, digit in sorted(move)) for move in moves))
