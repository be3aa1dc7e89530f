from jiegou import LianBiao, Zhan


def duqu():
    with open("maze.txt", encoding="utf-8") as f:
        m, n = [int(v) for v in f.readline().split()]
        return [list(f.readline().strip().ljust(n)) for _ in range(m)]


def dayin(mg):
    for i in range(len(mg)):
        print("第%2d行 %s" % (i, "".join(mg[i])))


def linju(mg, i, j):
    lb = LianBiao()
    for a, b in [(i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1)]:
        if 0 <= a < len(mg) and 0 <= b < len(mg[0]) and mg[a][b] in " t":
            lb.weicha((a, b))
    return lb


def qiujie(mg):
    z = Zhan()
    for i in range(len(mg)):
        for j in range(len(mg[0])):
            if mg[i][j] == "s":
                print("起点（%d，%d）" % (i, j))
                z.ruzhan((i, j, linju(mg, i, j)))
            elif mg[i][j] == "t":
                print("终点（%d，%d）" % (i, j))
    while not z.kong():
        i, j, lb = z.zhanding()
        print("当前（%d，%d） 可走：%s" % (i, j, lb))
        if mg[i][j] != "s":
            mg[i][j] = "x" if lb.kong() else "."
        if lb.kong():
            print("  死路，出栈回溯")
            z.qutou()
        else:
            a, b = lb.qutou()
            print("  前进到（%d，%d）" % (a, b))
            if mg[a][b] == "t":
                return "到达终点！"
            z.ruzhan((a, b, linju(mg, a, b)))
    return "此迷宫无解"


while True:
    xz = input("【1】查看迷宫 【2】开始求解 【0】退出\n请选择：").strip()
    if xz == "0":
        break
    if xz in ("1", "2"):
        migong = duqu()
        print("题目：")
        dayin(migong)
        if xz == "2":
            print(qiujie(migong))
            print("结果：")
            dayin(migong)
    else:
        print("输入有误")
