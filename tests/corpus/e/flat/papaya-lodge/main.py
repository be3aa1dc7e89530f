from jiegou import LianBiao, Zhan


def zuobiao(p):
    return "（" + str(p[0]) + "，" + str(p[1]) + "）"


def dayin(biaoti):
    print("【" + biaoti + "】")
    print("   " + "".join(str(j % 10) for j in range(n)))
    for i in range(m):
        print(str(i).rjust(2), "".join(mg[i]))


def zhao(ditu, zifu):
    for k in range(m * n):
        if ditu[k // n][k % n] == zifu:
            return divmod(k, n)


print("请输入行数和列数，然后逐行输入迷宫：")
m, n = map(int, input().split())
mg = []
for _ in range(m):
    try:
        hang = input()
    except EOFError:
        hang = ""
    mg.append(list((hang + " " * n)[:n]))
dayin("题目")
qi, zhong = zhao(mg, "s"), zhao(mg, "t")
print("起点" + zuobiao(qi) + "　终点" + zuobiao(zhong))
z = Zhan()
xin = qi  # 下一个要入栈的格子
bu = 0
while xin is not None or not z.kong():
    bu += 1
    print("第" + str(bu) + "步：", end="")
    if xin == zhong:
        print("访问" + zuobiao(xin) + "，到达终点！")
        break
    if xin is not None:
        lb = LianBiao()
        for dx, dy in zip([-1, 0, 1, 0], [0, 1, 0, -1]):  # 上右下左
            x, y = xin[0] + dx, xin[1] + dy
            if -1 < x < m and -1 < y < n and mg[x][y] not in "#.xs":
                lb.charu(4, (x, y))
        z.ruzhan((xin, lb))
        if xin != qi:
            mg[xin[0]][xin[1]] = "."
        print("访问" + zuobiao(xin) + "，可走：" + ("、".join(map(zuobiao, lb)) or "无"))
        xin = None
    elif z.ding()[1].kong():
        x, y = z.chuzhan()[0]
        if z.kong():
            print("栈已空，此迷宫无解。")
        else:
            mg[x][y] = "x"
            print("此路不通，退回" + zuobiao(z.ding()[0]))
    else:
        xin = z.ding()[1].shanchu()
        print("选择" + zuobiao(xin))
dayin("结果")
