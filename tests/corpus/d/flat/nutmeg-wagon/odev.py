# Veri Yapilari odevi - labirent
labirent = [
    ['#', '#', ' ', ' ', ' '],
    ['s', ' ', ' ', '#', ' '],
    ['#', ' ', '#', '#', '#'],
    ['#', ' ', ' ', ' ', 't'],
]


class Yigin:
    def __init__(self):
        self.kutu = [None] * 3000
        self.adet = 0

    def koy(self, eleman):
        self.kutu[self.adet] = eleman
        self.adet = self.adet + 1

    def al(self):
        self.adet = self.adet - 1
        self.kutu[self.adet] = None

    def tepe(self):
        return self.kutu[self.adet - 1]


class Durak:
    def __init__(self, satir, sutun):
        self.satir = satir
        self.sutun = sutun
        self.yollar = []
        if satir > 0:
            self.dene(satir - 1, sutun)
        if sutun < len(labirent[0]) - 1:
            self.dene(satir, sutun + 1)
        if satir < len(labirent) - 1:
            self.dene(satir + 1, sutun)
        if sutun > 0:
            self.dene(satir, sutun - 1)

    def dene(self, a, b):
        if labirent[a][b] == ' ' or labirent[a][b] == 't':
            self.yollar.append((a, b))

    def isaretle(self, harf):
        if labirent[self.satir][self.sutun] != 's':
            labirent[self.satir][self.sutun] = harf


def yazdir(baslik):
    print("-----", baslik, "-----")
    for s in labirent:
        print(" ".join(s))


def bul(harf):
    for a in range(len(labirent)):
        for b in range(len(labirent[a])):
            if labirent[a][b] == harf:
                return a, b


yazdir("SORU")
bas = bul('s')
hedef = bul('t')
print("Başlangıç:", bas, "Hedef:", hedef)
y = Yigin()
y.koy(Durak(bas[0], bas[1]))
adim = 0
while y.adet > 0:
    d = y.tepe()
    adim += 1
    if (d.satir, d.sutun) == hedef:
        print(str(adim) + ". adım:", hedef, "hedefe ulaşıldı, yaşasın!")
        break
    print(str(adim) + ". adım:", (d.satir, d.sutun), "seçenekler", d.yollar)
    if d.yollar != []:
        d.isaretle('.')
        a, b = d.yollar.pop(0)
        y.koy(Durak(a, b))
    else:
        d.isaretle('x')
        y.al()
        print("     çıkmaz sokak, geri dönüyorum:", (y.tepe().satir, y.tepe().sutun))
if y.adet == 0:
    print("Çözüm yok")
yazdir("SONUÇ")
