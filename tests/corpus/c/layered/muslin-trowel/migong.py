# 作业：三维迷宫。邻接矩阵的每一行用一个大整数保存，第 j 位为 1 表示有边。
kuan = int(input("请输入宽度："))
gao = int(input("请输入高度："))
ceng = int(input("请输入层数："))
print("请从最上层开始输入地图：")
ditu = ""
while len(ditu) < kuan * gao * ceng:
    ditu += input().strip()

n = len(ditu)
mian = kuan * gao
juzhen = [0] * n


def lian(a, b):
    if ditu[a] != "X" and ditu[b] != "X":
        juzhen[a] |= 1 << b
        juzhen[b] |= 1 << a


def fangxiang(a, b):
    if a // mian != b // mian:
        return "下楼" if b > a else "上楼"
    if a // kuan != b // kuan:
        return "向南" if b > a else "向北"
    return "向东" if b > a else "向西"


for i in range(n):
    if i % kuan != kuan - 1:
        lian(i, i + 1)
    if i % mian < mian - kuan:
        lian(i, i + kuan)
    if i + mian < n:
        lian(i, i + mian)

qi, zhong = ditu.find("S"), ditu.find("E")
# 从终点一圈一圈向外扩散
quan = [1 << zhong]
zouguo = quan[0]
while quan[-1] and not zouguo >> qi & 1:
    sheng, xin = quan[-1], 0
    while sheng:
        j = sheng.bit_length() - 1
        sheng ^= 1 << j
        xin |= juzhen[j]
    quan.append(xin & ~zouguo)
    zouguo |= xin

print("【计算结果】")
if zouguo >> qi & 1:
    luxian = []
    for q in quan[-2::-1]:
        xia = (juzhen[qi] & q).bit_length() - 1
        luxian.append(fangxiang(qi, xia))
        qi = xia
    print("最少需要走%d步" % len(luxian))
    print("走法：" + "，".join(luxian) + "。")
else:
    print("此路不通，走不到出口。")
print("老师辛苦了！")
