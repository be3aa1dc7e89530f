# Bài tập đồ thị - tìm đường trong mê cung nhiều tầng
# Dùng danh sách kề, cập nhật khoảng cách cho đến khi không đổi (Bellman-Ford)
from itertools import groupby

VO_CUNG = 10 ** 9

rong = int(input("Nhập chiều rộng: "))
cao = int(input("Nhập chiều cao: "))
tang = int(input("Nhập số tầng: "))
print("Nhập mê cung:")
o = []
dem = 0
while dem < cao * tang:
    dong = input().strip()
    if len(dong) > 0:
        o += list(dong)
        dem = dem + 1

n = len(o)
ke = []
for i in range(n):
    ds = []
    t, du = divmod(i, rong * cao)
    h, c = divmod(du, rong)
    if c > 0:
        ds.append((i - 1, "Tây"))
    if c < rong - 1:
        ds.append((i + 1, "Đông"))
    if h > 0:
        ds.append((i - rong, "Bắc"))
    if h < cao - 1:
        ds.append((i + rong, "Nam"))
    if t > 0:
        ds.append((i - rong * cao, "Lên"))
    if t < tang - 1:
        ds.append((i + rong * cao, "Xuống"))
    ke.append([p for p in ds if o[p[0]] != "X" and o[i] != "X"])

kc = [VO_CUNG] * n
truoc = [None] * n
kc[o.index("S")] = 0
vua_doi = {o.index("S")}
while vua_doi:
    moi = set()
    for u in sorted(vua_doi):
        for v, huong in ke[u]:
            if kc[u] + 1 < kc[v]:
                kc[v] = kc[u] + 1
                truoc[v] = (u, huong)
                moi.add(v)
    vua_doi = moi

dich = o.index("E")
print("----- KẾT QUẢ -----")
if kc[dich] == VO_CUNG:
    print("Không có đường đi đến lối ra.")
else:
    print("Số bước ít nhất:", kc[dich])
    duong = []
    while truoc[dich] is not None:
        dich, huong = truoc[dich]
        duong.append(huong)
    for huong, nhom in groupby(reversed(duong)):
        print(" -", huong, "x" + str(len(list(nhom))))
