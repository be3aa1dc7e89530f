// Tugas Struktur Data: matriks ketetanggaan + BFS
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Titik { int lantai, baris, kolom; };

int main() {
    int lebar, tinggi, dalam, awal = 0, akhir = 0;
    cout << "PROGRAM PENCARI JALAN LABIRIN\n-----------------------------\n";
    cout << "Masukkan lebar     = "; cin >> lebar;
    cout << "Masukkan tinggi    = "; cin >> tinggi;
    cout << "Masukkan kedalaman = "; cin >> dalam;
    cout << "Masukkan peta :\n";
    vector<Titik> t;
    for (int l = 0; l < dalam; l++)
        for (int b = 0; b < tinggi; b++) {
            string s;
            cin >> s;
            for (int k = 0; k < lebar; k++) {
                if (s[k] == 'S') awal = t.size();
                if (s[k] == 'E') akhir = t.size();
                if (s[k] != 'X') t.push_back({l, b, k});
            }
        }
    int n = t.size(), batas = lebar * tinggi; // tetangga paling jauh sejauh satu lantai
    vector<vector<bool>> matriks(n, vector<bool>(n));
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n && j <= i + batas; j++)
            if (abs(t[i].lantai - t[j].lantai) + abs(t[i].baris - t[j].baris) + abs(t[i].kolom - t[j].kolom) == 1)
                matriks[i][j] = matriks[j][i] = true;

    vector<int> jarak(n, -1), lanjut(n, -1);
    queue<int> antrian;
    antrian.push(akhir);
    jarak[akhir] = 0;
    while (!antrian.empty()) {
        int i = antrian.front();
        antrian.pop();
        for (int j = max(0, i - batas); j < n && j <= i + batas; j++)
            if (jarak[j] == -1 && matriks[i][j]) { jarak[j] = jarak[i] + 1; lanjut[j] = i; antrian.push(j); }
    }
    cout << "\nJumlah simpul  = " << n << endl;
    if (jarak[awal] == -1) {
        cout << "Maaf, jalan keluar tidak ditemukan.\n";
        return 0;
    }
    cout << "Jumlah langkah = " << jarak[awal] << endl;
    int no = 1;
    for (int i = awal; i != akhir; i = lanjut[i]) {
        Titik a = t[i], b = t[lanjut[i]];
        cout << no++ << ". " << (b.baris < a.baris ? "Utara" : b.baris > a.baris ? "Selatan" : b.kolom > a.kolom ? "Timur"
                               : b.kolom < a.kolom ? "Barat" : b.lantai < a.lantai ? "Naik" : "Turun") << endl;
    }
    cout << "Terima kasih\n";
}
