from collections import deque

MENU = """1. Solve suboptimally
2. Estimate optimal solution cost
3. Solve optimally
4. Enter new puzzle
5. Quit"""


class Puzzle:
    def __init__(self):
        w = self.w = int(input("Enter width: "))
        h = self.h = int(input("Enter height: "))
        d = int(input("Enter depth: "))
        print("Enter maze below. Only rows of width %d will be accepted." % w)
        text = ""
        while len(text) < w * h * d:
            row = input().strip()
            if len(row) == w:
                text += row
        self.start, self.exit = text.index("S"), text.index("E")
        self.lists = [[] for _ in text]
        for i in range(len(text)):
            for at, size, jump, names in zip(self.where(i), (w, h, d), (1, w, w * h), ("EW", "SN", "DU")):
                if at + 1 < size and "X" not in (text[i], text[i + jump]):
                    self.lists[i].append((i + jump, names[0]))
                    self.lists[i + jump].append((i, names[1]))

    def where(self, i):
        return i % self.w, i // self.w % self.h, i // (self.w * self.h)

    def solve(self, title, take):
        print("Finding Solution...")
        bag, seen = deque([(self.start, "")]), {self.start}
        while bag:
            node, trail = take(bag)
            if node == self.exit:
                print(title, "Path Cost:", len(trail))
                print(title, "Path:")
                print(*trail)
                return
            for other, letter in self.lists[node]:
                if other not in seen:
                    seen.add(other)
                    bag.append((other, trail + letter))
        print("Exit not reachable.")


p = Puzzle()
choice = ""
while choice != "5":
    print(MENU)
    choice = input(":> ").strip()
    if choice == "1":
        p.solve("Suboptimal", deque.pop)
    elif choice == "2":
        print("Estimated Cost:", sum(abs(a - b) for a, b in zip(p.where(p.start), p.where(p.exit))))
    elif choice == "3":
        p.solve("Optimal", deque.popleft)
    elif choice == "4":
        p = Puzzle()
print("Goodbye!")
