# -*- coding: utf-8 -*-
# 数据结构作业：迷宫

ditu = [
    ['#', 's', '#', '#', '#'],
    ['#', ' ', ' ', ' ', '#'],
    ['#', ' ', '#', '#', '#'],
    ['#', ' ', ' ', 't', '#'],
    ['#', '#', '#', '#', '#'],
]


class Lian:
    """链表，栈也用它（只在头部操作）"""

    def __init__(self):
        self.tou = None

    def jia(self, v):
        self.tou = [v, self.tou]

    def qu(self):
        v, self.tou = self.tou
        return v

    def __str__(self):
        s, p = [], self.tou
        while p:
            s.append("（%d，%d）" % p[0])
            p = p[1]
        return "、".join(s) or "无"


def dayin(biaoti):
    print("【" + biaoti + "】")
    print("   " + " ".join(str(j % 10) for j in range(len(ditu[0]))))
    for i, hang in enumerate(ditu):
        print("%2d " % i + " ".join(hang))


def zhao(m, jieguo):
    for i, hang in enumerate(m):
        for z in "st":
            if z in hang:
                jieguo[z] = (i, hang.index(z))


def kezou(i, j):
    try:
        return ditu[i][j] in (' ', 't')
    except IndexError:
        return False


def ruzhan(zhan, p):
    i, j = p
    if ditu[i][j] == ' ':
        ditu[i][j] = '.'
    biao = Lian()
    for q in ((i, j - 1), (i + 1, j), (i, j + 1), (i - 1, j)):  # 头插法，所以倒着放
        if kezou(*q):
            biao.jia(q)
    zhan.jia((p, biao))
    print("访问（%d，%d）" % p, "可走：", biao)


dayin("题目")
wz = {}
zhao(ditu, wz)
z = Lian()
ruzhan(z, wz['s'])
while z.tou:
    (a, b), xuan = z.tou[0]
    if xuan.tou is None:
        z.qu()
        if ditu[a][b] == '.':
            ditu[a][b] = 'x'
        if z.tou:
            print("死路，退回（%d，%d）" % z.tou[0][0])
        continue
    a, b = xuan.qu()
    if ditu[a][b] == 't':
        print("访问（%d，%d） 到达终点！" % (a, b))
        break
    if kezou(a, b):
        ruzhan(z, (a, b))
else:
    print("栈空，此迷宫无解")
dayin("结果")
