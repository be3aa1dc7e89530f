// Tugas Struktur Data - Labirin
#include <iostream>
#include <list>
#include <string>
using namespace std;

struct Titik { int b, k; };
struct Tumpukan {
    struct Isi { Titik t; list<Titik> arah; Isi *bawah; } *atas = nullptr;
    void push(Titik t, list<Titik> a) { atas = new Isi{t, a, atas}; }
    void pop() { Isi *h = atas; atas = h->bawah; delete h; }
};

char peta[64][64];
int baris, kolom;

string tulis(Titik t) { return "baris " + to_string(t.b) + " kolom " + to_string(t.k); }

void cetak(string judul) {
    cout << "\n=== " << judul << " ===\n   ";
    for (int k = 0; k < kolom; k++) cout << ' ' << k % 10;
    cout << '\n';
    for (int b = 0; b < baris; b++) {
        cout << (b < 10 ? " " : "") << b << ")";
        for (int k = 0; k < kolom; k++) cout << ' ' << peta[b][k];
        cout << '\n';
    }
}

void kunjungi(Tumpukan &s, Titik t) {
    list<Titik> a;
    Titik calon[4] = {{t.b - 1, t.k}, {t.b, t.k + 1}, {t.b + 1, t.k}, {t.b, t.k - 1}};
    for (Titik c : calon)
        if (c.b >= 0 && c.k >= 0 && c.b < baris && c.k < kolom && (peta[c.b][c.k] == ' ' || peta[c.b][c.k] == 't'))
            a.push_back(c);
    if (peta[t.b][t.k] == ' ') {
        if (a.empty()) peta[t.b][t.k] = 'x';
        else peta[t.b][t.k] = '.';
    }
    s.push(t, a);
    cout << "- maju ke " << tulis(t) << ", ada " << a.size() << " pilihan\n";
}

int main() {
    cout << "Halo kak, masukkan jumlah baris dan kolom ya: ";
    cin >> baris >> kolom;
    cin.ignore(100, '\n');
    cout << "Sekarang ketik labirinnya:\n";
    Titik awal{}, akhir{};
    for (int b = 0; b < baris; b++) {
        string s;
        getline(cin, s);
        for (int k = 0; k < kolom; k++) {
            peta[b][k] = k < (int)s.size() ? s[k] : ' ';
            if (peta[b][k] == 's') awal = {b, k};
            if (peta[b][k] == 't') akhir = {b, k};
        }
    }
    cetak("SOAL");
    Tumpukan s;
    kunjungi(s, awal);
    while (s.atas && (s.atas->t.b != akhir.b || s.atas->t.k != akhir.k)) {
        if (s.atas->arah.empty()) {
            s.pop();
            if (s.atas) cout << "- buntu, mundur ke " << tulis(s.atas->t) << '\n';
        } else {
            Titik t = s.atas->arah.front();
            s.atas->arah.pop_front();
            kunjungi(s, t);
        }
    }
    cout << (s.atas ? "Hore, tujuan ketemu!\n" : "Yah, tidak ada jalan keluar.\n");
    cetak("HASIL");
    cout << "Terima kasih sudah mencoba :)\n";
}
