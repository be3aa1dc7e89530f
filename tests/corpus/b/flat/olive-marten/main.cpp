#include <fstream>
#include <iostream>
#include <string>
#include "yapilar.h"
using namespace std;

struct Konum { int i, j; };
struct Adim { Konum k; Liste<Konum> yollar; };
char harita[100][100];
int satir = 0, sutun = 0;

string yazi(Konum k) { return "(" + to_string(k.i) + ", " + to_string(k.j) + ")"; }

void yukle() {
    string ad, s;
    cout << "Dosya adı: ";
    cin >> ad;
    ifstream f(ad);
    if (!(f >> satir >> sutun)) { satir = 0; cout << "Dosya açılamadı!\n"; return; }
    getline(f, s);
    for (int i = 0; i < satir; i++) {
        if (!getline(f, s)) s = "";
        for (int j = 0; j < sutun; j++) harita[i][j] = j < (int)s.size() && s[j] != '\r' ? s[j] : ' ';
    }
    cout << "Yüklendi.\n";
}

void ciz(const char* baslik) {
    cout << baslik << "\n";
    for (int i = 0; i < satir; i++) cout << i << "\t" << string(harita[i], sutun) << "\n";
}

void gir(Yigin<Adim>& y, Konum k) {
    Adim a{k, {}};
    cout << yazi(k) << " ziyaret edildi, seçenekler:";
    for (Konum n : {Konum{k.i - 1, k.j}, Konum{k.i, k.j + 1}, Konum{k.i + 1, k.j}, Konum{k.i, k.j - 1}}) {
        if (n.i < 0 || n.j < 0 || n.i >= satir || n.j >= sutun) continue;
        if (harita[n.i][n.j] == ' ' || harita[n.i][n.j] == 't') { a.yollar.ekle(n); cout << " " << yazi(n); }
    }
    cout << (a.yollar.bas ? "\n" : " yok\n");
    y.it(a);
}

void coz() {
    Konum s{}, t{};
    for (int i = 0; i < satir; i++)
        for (int j = 0; j < sutun; j++) {
            if (harita[i][j] == '.' || harita[i][j] == 'x') harita[i][j] = ' ';
            if (harita[i][j] == 's') s = {i, j};
            if (harita[i][j] == 't') t = {i, j};
        }
    ciz("SORU");
    cout << "Başlangıç " << yazi(s) << ", hedef " << yazi(t) << "\n";
    Yigin<Adim> y;
    gir(y, s);
    while (y.tepe) {
        Adim& a = y.tepe->veri;
        if (a.yollar.bas) {
            Konum k = a.yollar.al();
            if (k.i == t.i && k.j == t.j) { cout << yazi(k) << " hedef bulundu!\n"; break; }
            if (harita[k.i][k.j] == ' ') { harita[k.i][k.j] = '.'; gir(y, k); }
        } else {
            if (y.tepe->sonraki) harita[a.k.i][a.k.j] = 'x';
            y.cek();
            cout << (y.tepe ? "Çıkmaz, geri dönülüyor: " + yazi(y.tepe->veri.k) : "Çözüm yok.") << "\n";
        }
    }
    ciz("SONUÇ");
}

int main() {
    string secim;
    while (cout << "\n1 - Labirent yükle\n2 - Çöz\n3 - Çıkış\nSeçiminiz: ", cin >> secim && secim != "3") {
        if (secim == "1") yukle();
        else if (secim != "2") cout << "Geçersiz seçim.\n";
        else if (satir) coz();
        else cout << "Önce bir labirent yükleyin.\n";
    }
}
