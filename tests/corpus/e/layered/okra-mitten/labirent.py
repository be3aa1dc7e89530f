import heapq

YONLER = {"Kuzey": (0, -1, 0), "Güney": (0, 1, 0), "Doğu": (0, 0, 1),
          "Batı": (0, 0, -1), "Yukarı": (-1, 0, 0), "Aşağı": (1, 0, 0)}


class Dugum:
    def __init__(self, harf):
        self.harf = harf
        self.komsular = []  # komşuluk listesi


def oku():
    en = int(input("Genişlik: "))
    boy = int(input("Yükseklik: "))
    kat = int(input("Kat sayısı: "))
    print("Haritayı giriniz:")
    dugumler = {}
    sayac = 0
    while sayac < boy * kat:
        satir = input().strip()
        if len(satir) != en:
            continue
        for s, harf in enumerate(satir):
            if harf != "X":
                dugumler[sayac // boy, sayac % boy, s] = Dugum(harf)
        sayac += 1
    for (k, r, s), d in dugumler.items():
        for ad, (a, b, c) in YONLER.items():
            if (k + a, r + b, s + c) in dugumler:
                d.komsular.append((dugumler[k + a, r + b, s + c], ad))
    return [d for d in dugumler.values() if d.harf == "S"][0]


def dijkstra(bas):
    yigin = [(0, 0, bas, "")]
    bitti = set()
    sira = 0
    while yigin:
        uzaklik, _, d, yol = heapq.heappop(yigin)
        if d in bitti:
            continue
        bitti.add(d)
        if d.harf == "E":
            return uzaklik, yol.split()
        for komsu, ad in d.komsular:
            sira += 1
            heapq.heappush(yigin, (uzaklik + 1, sira, komsu, yol + " " + ad))
    return None


bas = oku()
while True:
    secim = input("\n[b] En kısa yolu bul   [y] Yeni harita   [k] Kapat\nSeçiminiz: ").strip().lower()
    if secim == "b":
        sonuc = dijkstra(bas)
        if sonuc is None:
            print("Çıkışa ulaşılamıyor.")
        else:
            print("Rota:", " > ".join(sonuc[1]))
            print("Toplam", sonuc[0], "adım")
    elif secim == "y":
        bas = oku()
    elif secim == "k":
        print("Hoşça kalın")
        break
    else:
        print("Geçersiz seçim")
