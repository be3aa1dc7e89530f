# Labirent ödevi - A* algoritması
from queue import PriorityQueue

YONLER = [("Kuzey", 0, -1, 0), ("Güney", 0, 1, 0), ("Doğu", 1, 0, 0),
          ("Batı", -1, 0, 0), ("Yukarı", 0, 0, -1), ("Aşağı", 0, 0, 1)]


def uzaklik(p, q):
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 + (p[2] - q[2]) ** 2


def oku():
    en = int(input("Genişlik giriniz: "))
    boy = int(input("Yükseklik giriniz: "))
    kat = int(input("Kat sayısı giriniz: "))
    print("Haritayı giriniz:")
    komsu, ozel = {}, {}
    for z in range(kat):
        for y in range(boy):
            satir = ""
            while not satir:
                satir = input().strip()
            for x in range(en):
                if satir[x] != "X":
                    komsu[x, y, z] = []
                    ozel[satir[x]] = (x, y, z)
    for x, y, z in komsu:
        for ad, a, b, c in YONLER:
            if (x + a, y + b, z + c) in komsu:
                komsu[x, y, z].append((ad, (x + a, y + b, z + c)))
    return komsu, ozel["S"], ozel["E"]


def coz(komsu, bas, son):
    sira = PriorityQueue()
    sira.put((0, bas))
    yol = {bas: []}
    while not sira.empty():
        p = sira.get()[1]
        if p == son:
            return yol[p]
        for ad, q in komsu[p]:
            if q not in yol or len(yol[p]) + 1 < len(yol[q]):
                yol[q] = yol[p] + [ad]
                sira.put((len(yol[q]) + uzaklik(q, son), q))
    return None


devam = "e"
while devam == "e":
    sonuc = coz(*oku())
    if sonuc is None:
        print("Maalesef çıkışa giden bir yol yok.")
    else:
        print("En kısa yol", len(sonuc), "adım:")
        print(" > ".join(sonuc))
    devam = input("Başka labirent var mı? (e/h) ").strip().lower()
print("İyi akşamlar.")
