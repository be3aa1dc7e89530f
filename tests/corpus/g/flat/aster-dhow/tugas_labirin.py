# Tugas struktur data - labirin
# ini pertama kali saya pakai class, mohon maaf kalau berantakan

baris0 = "s#     "
baris1 = " ## ## "
baris2 = " ## ###"
baris3 = "       "
baris4 = "### ###"
baris5 = "  #   #"
baris6 = "#   #  "
baris7 = "t # ## "
labirin = [list(baris0), list(baris1), list(baris2), list(baris3),
           list(baris4), list(baris5), list(baris6), list(baris7)]


class Simpul:
    def __init__(self, b, k):
        self.b = b
        self.k = k
        self.lanjut = None


def gambar():
    for i in range(0, len(labirin)):
        tulisan = ""
        for j in range(0, len(labirin[i])):
            tulisan = tulisan + labirin[i][j]
        print("|" + tulisan + "|")


def cari(lab, awal, akhir):
    for i in range(0, len(lab)):
        for j in range(0, len(lab[i])):
            if lab[i][j] == "s":
                awal.b = i
                awal.k = j
            if lab[i][j] == "t":
                akhir.b = i
                akhir.k = j


def boleh(b, k):
    if b < 0 or k < 0:
        return False
    if b > len(labirin) - 1 or k > len(labirin[0]) - 1:
        return False
    if labirin[b][k] == " " or labirin[b][k] == "t":
        return True
    return False


def datangi(b, k):
    # simpul pertama = posisi sekarang, sisanya = pilihan
    kepala = Simpul(b, k)
    tumpukan.append(kepala)
    print("Sekarang kita ada di baris", b, "kolom", k)
    if labirin[b][k] == "t":
        return True
    if labirin[b][k] != "s":
        labirin[b][k] = "."
    ekor = kepala
    for calon in [Simpul(b - 1, k), Simpul(b, k + 1), Simpul(b + 1, k), Simpul(b, k - 1)]:
        if boleh(calon.b, calon.k) == True:
            ekor.lanjut = calon
            ekor = calon
            print("    bisa ke baris", calon.b, "kolom", calon.k)
    return False


print("Halo! Selamat datang di program saya :)")
print("Ini soalnya:")
gambar()
S = Simpul(0, 0)
T = Simpul(0, 0)
cari(labirin, S, T)
print("Mulai dari baris", S.b, "kolom", S.k, "dan tujuannya baris", T.b, "kolom", T.k)
tumpukan = []
ketemu = datangi(S.b, S.k)
while ketemu == False and len(tumpukan) != 0:
    atas = tumpukan[len(tumpukan) - 1]
    if atas.lanjut != None:
        p = atas.lanjut
        atas.lanjut = p.lanjut
        if boleh(p.b, p.k):
            ketemu = datangi(p.b, p.k)
    else:
        if labirin[atas.b][atas.k] != "s":
            labirin[atas.b][atas.k] = "x"
        tumpukan.pop()
        if len(tumpukan) != 0:
            print("Aduh buntu, mundur ke baris", tumpukan[-1].b, "kolom", tumpukan[-1].k)
if ketemu:
    print("HOREEE sampai tujuan!!!")
else:
    print("Yah... tidak ada jalan keluarnya :(")
print("Hasil akhirnya:")
gambar()
print("Terima kasih sudah mencoba")
