# 三维迷宫：像倒水一样一圈一圈标数字，再从终点倒着走回去
print("＊＊＊ 三维迷宫求解 ＊＊＊")
kuan = int(input("请输入宽度："))
gao = int(input("请输入高度："))
ceng = int(input("请输入层数："))
print("请输入地图：")

ditu = []
for z in range(ceng):
    yiceng = []
    while len(yiceng) < gao:
        hang = input().strip()
        if len(hang) == kuan:
            yiceng.append(list(hang))
    ditu.append(yiceng)

for z in range(ceng):
    for y in range(gao):
        for x in range(kuan):
            if ditu[z][y][x] == "S":
                qidian = (z, y, x)
            if ditu[z][y][x] == "E":
                zhongdian = (z, y, x)

fangxiang = [[0, 0, 1, "东"], [0, 1, 0, "南"], [0, 0, -1, "西"],
             [0, -1, 0, "北"], [-1, 0, 0, "上"], [1, 0, 0, "下"]]


def zai_limian(z, y, x):
    return 0 <= z < ceng and 0 <= y < gao and 0 <= x < kuan


ditu[qidian[0]][qidian[1]][qidian[2]] = 0
quan = [qidian]
bu = 0
while quan != []:
    bu += 1
    xin = []
    for z, y, x in quan:
        for a, b, c, _ in fangxiang:
            if zai_limian(z + a, y + b, x + c) and ditu[z + a][y + b][x + c] in ("O", "E"):
                ditu[z + a][y + b][x + c] = bu
                xin.append((z + a, y + b, x + c))
    quan = xin

z, y, x = zhongdian
zong = ditu[z][y][x]
if zong == "E":
    print("很遗憾，无法到达出口。")
else:
    lu = []
    for n in range(zong - 1, -1, -1):
        for a, b, c, ming in fangxiang:
            if zai_limian(z - a, y - b, x - c) and ditu[z - a][y - b][x - c] == n:
                lu.append(ming)
                z, y, x = z - a, y - b, x - c
                break
    lu.reverse()
    print("最少需要" + str(zong) + "步")
    print("走法：" + "、".join(lu))
