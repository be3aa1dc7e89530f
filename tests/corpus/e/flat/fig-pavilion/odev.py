# Veri Yapıları ödevi - labirent
KOLAY = [list("s #"),
         list("# #"),
         list("t  ")]
ZOR = [list("s#     "),
       list(" ## ## "),
       list(" ## ###"),
       list("       "),
       list("### ###"),
       list("  #   #"),
       list("#   #  "),
       list("t # ## ")]


class Dugum:
    def __init__(self, deger, sonraki):
        self.deger, self.sonraki = deger, sonraki


class Liste:
    bas = None

    def basa_ekle(self, deger):
        self.bas = Dugum(deger, self.bas)

    def bastan_al(self):
        deger, self.bas = self.bas.deger, self.bas.sonraki
        return deger

    def yazi(self):
        d, y = self.bas, ""
        while d:
            y, d = y + "%d/%d->" % d.deger, d.sonraki
        return y + "YOK"


class Yigin:
    def __init__(self, boyut):
        self.dizi, self.ust = [None] * boyut, -1

    def it(self, e):
        self.ust += 1
        self.dizi[self.ust] = e

    def cek(self):
        self.ust -= 1
        return self.dizi[self.ust + 1]


def coz(lab):
    sat, sut = len(lab), len(lab[0])
    once = ["".join(s) for s in lab]
    s, t = [divmod("".join(once).index(h), sut) for h in "st"]
    yigin, tablo, yer, liste = Yigin(sat * sut), [], s, None
    while yer != t:
        islem = "geri dön"
        if liste is None:
            islem, liste = "ziyaret", Liste()
            # başa eklediğim için ters sırayla bakıyorum
            for a, b in (0, -1), (1, 0), (0, 1), (-1, 0):
                i, j = yer[0] + a, yer[1] + b
                if 0 <= i < sat and 0 <= j < sut and lab[i][j] in " t":
                    liste.basa_ekle((i, j))
        tablo.append((islem, "%d/%d" % yer, liste.yazi()))
        if yer != s:
            lab[yer[0]][yer[1]] = "." if liste.bas else "x"
        if liste.bas:
            yigin.it((yer, liste))
            yer, liste = liste.bastan_al(), None
        elif yigin.ust >= 0:
            yer, liste = yigin.cek()
        else:
            break
    else:
        tablo.append(("hedef", "%d/%d" % t, "-"))
    print("\nSORU:", *once, sep="\n")
    print("\n{:<5}{:<10}{:<13}{}".format("No", "İşlem", "Satır/Sütun", "Hamleler"))
    for no, satir in enumerate(tablo, 1):
        print("{:<5}{:<10}{:<13}{}".format(no, *satir))
    print("\nSONUÇ:", "yol bulundu" if yer == t else "çözüm yok")
    for satir in lab:
        print(*satir, sep="")


secim = ""
while secim not in ("k", "z", "q"):
    secim = input("(Q) çıkış   (Z) zor labirent   (K) kolay labirent\nSeçiminiz: ").strip().lower()
if secim != "q":
    coz(KOLAY if secim == "k" else ZOR)
