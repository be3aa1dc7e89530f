# 数据结构作业：三维迷宫
print("======== 三维迷宫 ========")
kuan = int(input("请输入宽度："))
gao = int(input("请输入高度："))
ceng = int(input("请输入层数："))
print("请输入地图：")
ditu = []
for i in range(ceng):
    yiceng = []
    while len(yiceng) != gao:
        s = input().strip()
        if s != "":
            yiceng.append(s)
    ditu.append(yiceng)

fangxiang = [["东", 0, 0, 1], ["南", 0, 1, 0], ["西", 0, 0, -1], ["北", 0, -1, 0], ["上", -1, 0, 0], ["下", 1, 0, 0]]

# 给每个格子编号
hao = [[[(i * gao + j) * kuan + k for k in range(kuan)] for j in range(gao)] for i in range(ceng)]
# 邻接表
biao = [[] for i in range(kuan * gao * ceng)]
for i in range(ceng):
    for j in range(gao):
        for k in range(kuan):
            if ditu[i][j][k] == "X":
                continue
            if ditu[i][j][k] == "S":
                qidian = hao[i][j][k]
            if ditu[i][j][k] == "E":
                zhongdian = hao[i][j][k]
            for f in fangxiang:
                try:
                    if ditu[i + f[1]][j + f[2]][k + f[3]] != "X":
                        biao[hao[i][j][k]].append((hao[i + f[1]][j + f[2]][k + f[3]], f[0]))
                except IndexError:
                    pass

# 广度优先搜索
lu = [None] * len(biao)
lu[qidian] = []
duilie = [qidian]
for a in duilie:
    for b, zi in biao[a]:
        if lu[b] is None:
            lu[b] = lu[a] + [zi]
            duilie.append(b)

if lu[zhongdian] is None:
    print("很遗憾，无法到达出口！")
else:
    print("最少需要" + str(len(lu[zhongdian])) + "步")
    print("走法：" + "→".join(lu[zhongdian]))
