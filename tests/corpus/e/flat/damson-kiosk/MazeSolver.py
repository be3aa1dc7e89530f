maze1 = ["#s##", "# ##", "# ##", "#t##"]
maze2 = ["#s##", "#   ", "# ##", "###t"]


class Node:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.next = None
        self.head = None   # possible moves
        self.tail = None

    def add(self, node):
        if self.head is None:
            self.head = node
        else:
            self.tail.next = node
        self.tail = node

    def name(self):
        return "(" + str(self.row) + "," + str(self.col) + ")"

    def moves(self):
        s = "{ "
        n = self.head
        while n is not None:
            s = s + n.name() + (", " if n.next else " ")
            n = n.next
        return s + "}"


def print_maze(m):
    print("  " + "".join([str(i % 10) for i in range(len(m[0]))]))
    for i in range(len(m)):
        print(i, "".join(m[i]))


def find(m, letter):
    for i in range(len(m)):
        if letter in m[i]:
            return Node(i, m[i].index(letter))


def check(m, node, r, c):
    try:
        if m[r][c] == " " or m[r][c] == "t":
            node.add(Node(r, c))
    except IndexError:
        pass  # outside of the maze


def solve(question):
    m = [list(x) for x in question]
    print_maze(m)
    stack = [find(m, "s")]
    word = "Visit"
    while len(stack) > 0:
        cur = stack[-1]
        r, c = cur.row, cur.col
        if m[r][c] == "t":
            print("Visit", cur.name(), "=> Goal!")
            break
        if word == "Visit":
            check(m, cur, r - 1, c)
            check(m, cur, r, c + 1)
            check(m, cur, r + 1, c)
            check(m, cur, r, c - 1)
        print(word, cur.name(), "=>", cur.moves())
        if m[r][c] != "s":
            m[r][c] = "." if cur.head else "x"
        if cur.head:
            stack.append(cur.head)
            cur.head = cur.head.next
            print("Next move " + stack[-1].name() + ", updated list: " + cur.moves())
            word = "Visit"
        else:
            stack.pop()
            word = "Re-visit"
            if len(stack) > 0:
                print("No possible move, backtrack to", stack[-1].name())
            else:
                print("No possible move, cannot backtrack anymore")
                print("No solution")
    print_maze(m)


print("Test 1")
solve(maze1)
print("\nTest 2")
solve(maze2)
