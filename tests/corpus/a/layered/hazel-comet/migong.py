# 三维迷宫 邻接表 + 广度优先搜索
from collections import deque

FX = [("东", 1, 0, 0), ("南", 0, 1, 0), ("西", -1, 0, 0),
      ("北", 0, -1, 0), ("上", 0, 0, -1), ("下", 0, 0, 1)]


def bianhao(x, y, z):
    return (z * H + y) * W + x


W = int(input("请输入宽度:"))
H = int(input("请输入高度:"))
D = int(input("请输入层数:"))
print("请输入迷宫:")
ditu = []
for z in range(D):
    hang = input().strip()
    while hang == "":
        hang = input().strip()
    ditu.append(hang)
    for y in range(H - 1):
        ditu.append(input().strip())

biao = [[] for _ in range(W * H * D)]
for z in range(D):
    for y in range(H):
        for x in range(W):
            c = ditu[z * H + y][x]
            if c == "S":
                qi = bianhao(x, y, z)
            if c == "E":
                zhong = bianhao(x, y, z)
            for ming, dx, dy, dz in FX:
                a, b, k = x + dx, y + dy, z + dz
                if 0 <= a < W and 0 <= b < H and 0 <= k < D:
                    if c != "X" and ditu[k * H + b][a] != "X":
                        biao[bianhao(x, y, z)].append((bianhao(a, b, k), ming))

lu = [None] * len(biao)
lu[qi] = ""
dui = deque([qi])
while dui:
    u = dui.popleft()
    for v, ming in biao[u]:
        if lu[v] is None:
            lu[v] = lu[u] + ming
            dui.append(v)
if lu[zhong] is None:
    print("无法到达出口。")
else:
    print(f"最短步数:{len(lu[zhong])}")
    print("路径:" + " ".join(lu[zhong]))
