# 迷宫求解（深度优先）
maze = [
    list("#s##"),
    list("#   "),
    list("# ##"),
    list("#t##"),
]


class Node:
    def __init__(self, val, nxt):
        self.val = val
        self.nxt = nxt


class Stack:
    def __init__(self):
        self.items = []

    def push(self, x):
        self.items.append(x)

    def pop(self):
        return self.items.pop()

    def peek(self):
        return self.items[-1]

    def empty(self):
        return len(self.items) == 0


def dayin():
    for i in range(len(maze)):
        print("第%2d行 %s" % (i, "".join(maze[i])))


def zhao(ch):
    for i in range(len(maze)):
        for j in range(len(maze[i])):
            if maze[i][j] == ch:
                return i, j


def kezou(i, j):
    # 头插法，所以倒着放：左、下、右、上
    head = None
    for a, b in [(i, j - 1), (i + 1, j), (i, j + 1), (i - 1, j)]:
        try:
            if maze[a][b] == " " or maze[a][b] == "t":
                head = Node((a, b), head)
        except IndexError:
            pass
    return head


def wenzi(p):
    s = ""
    while p:
        s += "（%d，%d）" % p.val
        p = p.nxt
    return s or "无"


print("【题目】")
dayin()
start, end = zhao("s"), zhao("t")
print("【过程】")
st = Stack()
st.push([start, kezou(*start)])
while not st.empty():
    cur = st.peek()
    i, j = cur[0]
    if maze[i][j] == "t":
        print("到达终点（%d，%d），成功！" % end)
        break
    print("当前位置（%d，%d） 可走：%s" % (i, j, wenzi(cur[1])))
    if cur[0] != start:
        maze[i][j] = "." if cur[1] else "x"
    if cur[1]:
        p = cur[1].val
        cur[1] = cur[1].nxt
        st.push([p, kezou(*p)])
    else:
        print("死路，回退")
        st.pop()
else:
    print("此迷宫无解")
print("【结果】")
dayin()
