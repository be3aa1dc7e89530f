// labirent odevi. hocam her adimdan sonra haritayi da yazdirdim, boyle daha kolay anladim
#include <iostream>
#include <list>
#include <stack>
using namespace std;
#define SATIR 4
#define SUTUN 5

char harita[SATIR][SUTUN] = {
    {'t', ' ', '#', ' ', ' '},
    {'#', ' ', '#', ' ', '#'},
    {' ', ' ', ' ', 's', ' '},
    {'#', '#', ' ', '#', '#'}
};

class Kare {
public:
    int sat, sut;
    list<char> yonler;  // Y yukari, S saga, A asagi, L sola
};

void yazdir() {
    for (int i = 0; i < SATIR; i++) {
        for (int j = 0; j < SUTUN; j++) cout << "[" << harita[i][j] << "]";
        cout << "\n";
    }
    cout << "\n";
}

void bul(char (&h)[SATIR][SUTUN], Kare &bas, Kare &son) {
    for (int i = 0; i < SATIR; i++)
        for (int j = 0; j < SUTUN; j++) {
            if (h[i][j] == 's') { bas.sat = i; bas.sut = j; }
            if (h[i][j] == 't') { son.sat = i; son.sut = j; }
        }
}

bool bosmu(int i, int j) {
    if (i == -1 || j == -1 || i == SATIR || j == SUTUN) return false;
    return harita[i][j] == ' ' || harita[i][j] == 't';
}

void etrafaBak(Kare &k) {
    k.yonler.clear();
    if (bosmu(k.sat - 1, k.sut)) k.yonler.push_back('Y');
    if (bosmu(k.sat, k.sut + 1)) k.yonler.push_back('S');
    if (bosmu(k.sat + 1, k.sut)) k.yonler.push_back('A');
    if (bosmu(k.sat, k.sut - 1)) k.yonler.push_back('L');
}

int main() {
    Kare bas, son;
    stack<Kare> yigin;
    cout << "Merhaba! Çözülecek labirent:\n";
    yazdir();
    bul(harita, bas, son);
    yigin.push(bas);
    int adim = 0;
tekrar:
    Kare k = yigin.top();
    etrafaBak(k);
    cout << ++adim << ". adım: " << k.sat << ". satır " << k.sut << ". sütundayım, " << k.yonler.size() << " yol var, ";
    if (k.yonler.empty()) {
        yigin.pop();
        if (yigin.empty()) { cout << "dönecek yer de kalmadı.\nMAALESEF ÇÖZÜM YOK\n"; goto bitti; }
        harita[k.sat][k.sut] = 'x';
        cout << "geri dönüyorum\n";
    } else {
        switch (k.yonler.front()) {
            case 'Y': k.sat--; cout << "yukarı"; break;
            case 'S': k.sut++; cout << "sağa"; break;
            case 'A': k.sat++; cout << "aşağı"; break;
            case 'L': k.sut--; cout << "sola"; break;
        }
        cout << " gidiyorum\n";
        if (k.sat == son.sat && k.sut == son.sut) {
            cout << "HEDEF BULUNDU: " << k.sat << ". satır " << k.sut << ". sütun\n";
            goto bitti;
        }
        harita[k.sat][k.sut] = '.';
        yigin.push(k);
    }
    yazdir();
    goto tekrar;
bitti:
    cout << "Son durum:\n";
    yazdir();
    cout << "Çıkmak için Enter'a basın";
    cin.get();
}
