"""迷宫求解  用法: python3 migong.py 迷宫文件"""
import sys
from lianbiao import LianBiao, Zhan

FANGXIANG = (("上", -1, 0), ("右", 0, 1), ("下", 1, 0), ("左", 0, -1))


def duqu(lujing):
    with open(lujing, encoding="utf-8") as f:
        m, n = map(int, f.readline().split())
        return [list(f.readline().rstrip("\r\n").ljust(n)[:n]) for _ in range(m)]


def dayin(biaoti, tu):
    print(f"【{biaoti}】")
    for i, hang in enumerate(tu):
        print(f"第{i:02d}行｜{''.join(hang)}｜")


def chazhao(tu, jieguo):
    for i, hang in enumerate(tu):
        for j, ge in enumerate(hang):
            if ge in "st":
                jieguo[ge] = (i, j)


def zuobiao(p):
    return f"（{p[0]}，{p[1]}）"


def qiujie(tu, qidian, zhongdian):
    zhan = Zhan()
    xin = qidian
    while True:
        if xin is not None:
            if xin == zhongdian:
                print(f"访问{zuobiao(xin)}：到达终点！")
                return True
            biao = LianBiao()
            for ming, di, dj in FANGXIANG:
                i, j = xin[0] + di, xin[1] + dj
                if 0 <= i < len(tu) and 0 <= j < len(tu[0]) and tu[i][j] not in "#.xs":
                    biao.weicha((ming, (i, j)))
            zhan.ruzhan((xin, biao))
        dian, biao = zhan.zhanding()
        kexuan = "、".join(m + zuobiao(p) for m, p in biao.bianli()) or "无"
        print(f"{'访问' if xin else '回溯至'}{zuobiao(dian)}：可走 {kexuan}")
        if dian != qidian:
            tu[dian[0]][dian[1]] = "." if biao.tou else "x"
        if biao.tou:
            ming, xin = biao.toushan()
            print(f"　　向{ming}走")
        else:
            xin = None
            zhan.chuzhan()
            if zhan.kong():
                return False


if len(sys.argv) != 2:
    sys.exit(__doc__)
ditu = duqu(sys.argv[1])
weizhi = {}
chazhao(ditu, weizhi)
dayin("题目", ditu)
print("【过程】")
if not qiujie(ditu, weizhi["s"], weizhi["t"]):
    print("栈已空，此迷宫无解。")
dayin("结果", ditu)
