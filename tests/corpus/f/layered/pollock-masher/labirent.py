# Katmanlı labirent - genişlik öncelikli arama
from queue import Queue


class Labirent:
    def __init__(self):
        self.g = int(input("Genişlik giriniz: "))
        self.y = int(input("Yükseklik giriniz: "))
        self.d = int(input("Derinlik giriniz: "))
        print("Haritayı giriniz:")
        self.harita = ""
        while len(self.harita) < self.g * self.y * self.d:
            self.harita += input().strip()
        self.komsular = [self.komsu_bul(i) for i in range(len(self.harita))]

    def konum(self, i):
        return i % self.g, i // self.g % self.y, i // (self.g * self.y)

    def komsu_bul(self, i):
        if self.harita[i] == "X":
            return []
        x, y, z = self.konum(i)
        kat = self.g * self.y
        adaylar = [(y > 0, i - self.g, "Kuzey"), (y < self.y - 1, i + self.g, "Güney"),
                   (x < self.g - 1, i + 1, "Doğu"), (x > 0, i - 1, "Batı"),
                   (z > 0, i - kat, "Yukarı"), (z < self.d - 1, i + kat, "Aşağı")]
        return [(j, ad) for uygun, j, ad in adaylar if uygun and self.harita[j] != "X"]

    def coz(self):
        bas, son = self.harita.index("S"), self.harita.index("E")
        ata, yon = {bas: None}, {}
        kuyruk = Queue()
        kuyruk.put(bas)
        while not kuyruk.empty():
            i = kuyruk.get()
            for j, ad in self.komsular[i]:
                if j not in ata:
                    ata[j], yon[j] = i, ad
                    kuyruk.put(j)
        if son not in ata:
            print("Çıkışa giden yol yok!")
            return
        yol = []
        while ata[son]:
            yol.insert(0, yon[son])
            son = ata[son]
        print("En kısa yol:", ", ".join(yol))
        print("Adım sayısı:", len(yol))


lab = Labirent()
secim = ""
while secim != "3":
    secim = input("1-) Çöz   2-) Yeni harita   3-) Çıkış\nSeçiminiz: ").strip()
    if secim == "1":
        lab.coz()
    elif secim == "2":
        lab = Labirent()
print("Görüşmek üzere.")
