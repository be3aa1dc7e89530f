# Tugas struktur data: labirin bertingkat pakai BFS
ARAH = [("Utara", 0, -1, 0), ("Timur", 0, 0, 1), ("Selatan", 0, 1, 0),
        ("Barat", 0, 0, -1), ("Naik", -1, 0, 0), ("Turun", 1, 0, 0)]


def masukan():
    lebar = int(input("Lebar   : "))
    tinggi = int(input("Tinggi  : "))
    lantai = int(input("Lantai  : "))
    print("Silakan ketik petanya kak")
    petak = {}
    n = 0
    while n < tinggi * lantai:
        baris = input().strip()
        if baris == "":
            continue
        for k in range(lebar):
            petak[(n // tinggi, n % tinggi, k)] = baris[k]
        n += 1
    tetangga = {}
    for p in petak:
        if petak[p] == "S":
            awal = p
        if petak[p] == "E":
            akhir = p
        if petak[p] != "X":
            tetangga[p] = []
            for nama, a, b, c in ARAH:
                q = (p[0] + a, p[1] + b, p[2] + c)
                if petak.get(q, "X") != "X":
                    tetangga[p].append((nama, q))
    return tetangga, awal, akhir


def cari(tetangga, awal, akhir):
    antrian = [(awal, [])]
    sudah = {awal}
    while antrian:
        p, rute = antrian.pop()
        if p == akhir:
            return rute
        for nama, q in tetangga[p]:
            if q not in sudah:
                sudah.add(q)
                antrian.append((q, rute + [nama]))
    return None


data = masukan()
while True:
    print("=========== MENU ===========")
    print("1) Peta baru\n2) Cari rute terpendek\n0) Selesai")
    pilih = input("Pilih : ").strip()
    if pilih == "1":
        data = masukan()
    if pilih == "2":
        hasil = cari(*data)
        if hasil is None:
            print("Maaf, jalan keluar tidak ditemukan")
        else:
            print("Rute terpendek :", " - ".join(hasil))
            print("Jumlah langkah :", len(hasil))
    if pilih == "0":
        print("Terima kasih!")
        break
