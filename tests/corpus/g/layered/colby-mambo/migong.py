# -*- coding: utf-8 -*-
# 数据结构作业：三维迷宫（邻接表 + 广度优先）
from collections import deque

fangxiang = [("东", 0, 0, 1), ("南", 0, 1, 0), ("西", 0, 0, -1),
             ("北", 0, -1, 0), ("上", -1, 0, 0), ("下", 1, 0, 0)]


def duru():
    int(input("请输入宽度："))
    gao = int(input("请输入高度："))
    ceng = int(input("请输入层数："))
    print("请输入迷宫：")
    bianhao, zifu = [], []
    for _ in range(ceng):
        yiceng = []
        while len(yiceng) < gao:
            s = input().strip()
            if s:
                yiceng.append(list(range(len(zifu), len(zifu) + len(s))))
                zifu.extend(s)
        bianhao.append(yiceng)
    biao = [[] for _ in zifu]
    for k in range(ceng):
        for i in range(gao):
            for j, u in enumerate(bianhao[k][i]):
                for ming, a, b, c in fangxiang:
                    try:
                        v = bianhao[k + a][i + b][j + c]
                    except IndexError:  # 越界
                        continue
                    if zifu[u] != "X" and zifu[v] != "X":
                        biao[u].append((v, ming))
    return biao, zifu.index("S"), zifu.index("E")


def qiujie(biao, qi, zhong):
    lu = [None] * len(biao)
    lu[qi] = ""
    q = deque([qi])
    while q:
        u = q.popleft()
        for v, ming in biao[u]:
            if lu[v] is None:
                lu[v] = lu[u] + ming
                q.append(v)
    if lu[zhong] is None:
        print("无法到达出口！")
    else:
        print("最短步数：%d" % len(lu[zhong]))
        print("路线：" + " ".join(lu[zhong]))


tu = duru()
while True:
    xuan = input("【1】求最短路径  【2】重新输入  【0】退出\n请选择：").strip()
    if xuan == "1":
        qiujie(*tu)
    elif xuan == "2":
        tu = duru()
    elif xuan == "0":
        break
