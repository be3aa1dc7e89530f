# 立体迷路 (隣接行列の各行を整数のビット列で持つ)
from itertools import groupby

MENU = """┌──────────────────┐
│ 1 : 最短経路     │
│ 2 : コスト推定   │
│ 3 : 迷路を再入力 │
│ 0 : 終了         │
└──────────────────┘"""
HOUKOU = {(0, -1, 0): "北", (0, 1, 0): "南", (0, 0, 1): "東",
          (0, 0, -1): "西", (-1, 0, 0): "上", (1, 0, 0): "下"}


def nyuuryoku():
    w, h, d = [int(input(s + "を入力: ")) for s in ("幅", "高さ", "階数")]
    print("迷路を入力してください")
    ten, moji = [], ""
    for z in range(d):
        for y in range(h):
            s = ""
            while not s:
                s = input().strip()
            ten += [(z, y, x) for x in range(w) if s[x] != "X"]
            moji += s.replace("X", "")
    bangou = {p: i for i, p in enumerate(ten)}
    gyouretsu = [0] * len(ten)
    for i, (z, y, x) in enumerate(ten):
        for a, b, c in HOUKOU:
            j = bangou.get((z + a, y + b, x + c))
            if j is not None:
                gyouretsu[i] |= 1 << j
    return ten, gyouretsu, moji.index("S"), moji.index("E")


def toku(ten, m, s, e):
    # ゴール側から波を広げる
    nami, zumi = [1 << e], 1 << e
    while not zumi >> s & 1:
        ima, tsugi = nami[-1], 0
        while ima:
            i = ima.bit_length() - 1
            ima ^= 1 << i
            tsugi |= m[i]
        tsugi &= ~zumi
        if tsugi == 0:
            print("出口に到達できません。")
            return
        nami.append(tsugi)
        zumi |= tsugi
    michi = []
    for n in reversed(nami[:-1]):
        t = (m[s] & n).bit_length() - 1
        michi.append(HOUKOU[tuple(q - p for p, q in zip(ten[s], ten[t]))])
        s = t
    print(f"最短歩数: {len(michi)}歩")
    print("経路: " + "、".join(f"{k}へ{len(list(g))}歩" for k, g in groupby(michi)))


data = nyuuryoku()
while True:
    print(MENU)
    k = input("番号> ").strip()
    if k == "0":
        break
    if k == "1":
        toku(*data)
    if k == "2":
        p, q = data[0][data[2]], data[0][data[3]]
        print("推定値:", sum(abs(a - b) for a, b in zip(p, q)))
    if k == "3":
        data = nyuuryoku()
