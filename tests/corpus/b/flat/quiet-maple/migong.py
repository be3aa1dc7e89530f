# 迷宫求解：深度优先搜索
MAZES = {
    "small": ["#s##",
              "# # ",
              "t   ",
              "# # "],
    "closed": ["#s##",
               "# ##",
               "# ##",
               "###t"],
    "big": ["s#     ",
            " ## ## ",
            " ## ###",
            "       ",
            "### ###",
            "  #   #",
            "#   #  ",
            "t # ## "],
}


class Stack:
    def __init__(self):
        self.top = None

    def push(self, item):
        self.top = (item, self.top)

    def pop(self):
        item, self.top = self.top
        return item

    def peek(self):
        return self.top[0]


class Solver:
    def __init__(self, rows):
        self.m = [list(r) for r in rows]
        self.h, self.w = len(rows), len(rows[0])
        self.stack = Stack()

    def show(self, title):
        print("【" + title + "】")
        for row in self.m:
            print(" ".join(row))

    def locate(self, ch):
        return divmod(sum(self.m, []).index(ch), self.w)

    def visit(self, i, j):
        near = [(i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1)]  # 上右下左
        moves = [(a, b) for a, b in near if -1 < a < self.h and -1 < b < self.w and self.m[a][b] in " t"]
        self.stack.push((i, j, moves))
        print(f"访问（{i}，{j}），可走：" + ("、".join(f"（{a}，{b}）" for a, b in moves) or "无"))

    def run(self):
        s, t = self.locate("s"), self.locate("t")
        print("起点（%d，%d），终点（%d，%d）" % (s + t))
        self.visit(*s)
        while True:
            i, j, moves = self.stack.peek()
            if moves:
                a, b = moves.pop(0)
                if (a, b) == t:
                    return f"到达终点（{a}，{b}），成功！"
                if self.m[a][b] == " ":
                    self.m[a][b] = "."
                    self.visit(a, b)
            else:
                self.stack.pop()
                if self.stack.top is None:
                    return "栈已空，此迷宫无解。"
                self.m[i][j] = "x"
                print("无路可走，退回（%d，%d）" % self.stack.peek()[:2])


name = ""
while name not in MAZES:
    name = input("请选择迷宫（" + " / ".join(MAZES) + "）：").strip().lower()
solver = Solver(MAZES[name])
solver.show("题目")
print(solver.run())
solver.show("结果")
