"""Wrong: a move over the edge of a layer comes back in on the other side."""

from collections import defaultdict, deque

COMPASS = [("N", -1, 0), ("S", 1, 0), ("E", 0, 1), ("W", 0, -1)]


class World:
    def __init__(self, width: int, height: int, text: str) -> None:
        self.text = text
        self.links: defaultdict[int, dict[int, str]] = defaultdict(dict)
        plane = width * height
        for node in range(len(text)):
            row, col = divmod(node % plane, width)
            corner = node - node % plane
            for letter, d_row, d_col in COMPASS:
                new_row = (row + d_row) % height
                new_col = (col + d_col) % width
                self.link(node, corner + new_row * width + new_col, letter)
            self.link(node, node - plane, "U")
            self.link(node, node + plane, "D")

    def link(self, node: int, other: int, letter: str) -> None:
        if 0 <= other < len(self.text) and self.text[other] != "X":
            self.links[node].setdefault(other, letter)

    def fastest(self) -> str:
        trails = {self.text.index("S"): ""}
        line = deque(trails)
        while line:
            node = line.popleft()
            if self.text[node] == "E":
                return f"Cost: {len(trails[node])}\nMoves: {' '.join(trails[node])}"
            for other in sorted(self.links[node].keys() - trails.keys()):
                trails[other] = trails[node] + self.links[node][other]
                line.append(other)
        return "No path exists."


def ask_for_world() -> World:
    words: list[str] = []
    while len(words) < 3 or len(words) < 3 + int(words[1]) * int(words[2]):
        words += input().split()
    return World(int(words[0]), int(words[1]), "".join(words[3:]))


print("Give the width, the height, the depth and the map.")
print(ask_for_world().fastest())
