// Veri Yapilari odevi. Hocam bonus kismini da yaptim.
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

struct Dugum { int sat; int sut; Dugum* sonraki; };

char labirent[100][100];
int satirSayisi, sutunSayisi;
// yigin icin uc tane dizi kullandim
int yiginSat[10000];
int yiginSut[10000];
Dugum* yiginListe[10000];
int tepe = -1;

void yazdir() {
    for (int i = 0; i < satirSayisi; i++) {
        for (int j = 0; j < sutunSayisi; j++) cout << labirent[i][j] << " ";
        cout << "  <- " << i << endl;
    }
}

void bul(char (&l)[100][100], char harf, int& a, int& b) {
    for (int i = 0; i < satirSayisi; i++)
        for (int j = 0; j < sutunSayisi; j++)
            if (l[i][j] == harf) { a = i; b = j; }
}

void sonaEkle(int a, int b) {
    if (a == -1 || b == -1 || a == satirSayisi || b == sutunSayisi) return;
    if (labirent[a][b] != ' ' && labirent[a][b] != 't') return;
    Dugum* yeni = new Dugum{a, b, NULL};
    if (yiginListe[tepe] == NULL) { yiginListe[tepe] = yeni; return; }
    Dugum* gecici = yiginListe[tepe];
    while (gecici->sonraki != NULL) gecici = gecici->sonraki;
    gecici->sonraki = yeni;
}

void push(int a, int b) {
    tepe = tepe + 1;
    yiginSat[tepe] = a;
    yiginSut[tepe] = b;
    yiginListe[tepe] = NULL;
    if (labirent[a][b] == ' ') labirent[a][b] = '.';
    sonaEkle(a - 1, b);
    sonaEkle(a, b + 1);
    sonaEkle(a + 1, b);
    sonaEkle(a, b - 1);
    cout << a << ". satir " << b << ". sutuna geldim" << endl;
}

int main() {
    string ad, yazi;
    cout << "Merhaba! Lutfen dosya adini giriniz: ";
    getline(cin, ad);
    ifstream dosya(ad.c_str());
    if (!dosya) { cout << "Dosya acilamadi, kusura bakmayin" << endl; return 1; }
    dosya >> satirSayisi >> sutunSayisi;
    getline(dosya, yazi);
    for (int i = 0; i < satirSayisi; i++) {
        yazi = "";
        getline(dosya, yazi);
        for (int j = 0; j < sutunSayisi; j++) {
            if (j < (int)yazi.length() && yazi[j] != '\r') labirent[i][j] = yazi[j];
            else labirent[i][j] = ' ';
        }
    }
    cout << endl << "Labirentin ilk hali:" << endl;
    yazdir();
    int s1 = 0, s2 = 0, t1 = 0, t2 = 0;
    bul(labirent, 's', s1, s2);
    bul(labirent, 't', t1, t2);
    push(s1, s2);
tekrar:
    if (yiginSat[tepe] == t1 && yiginSut[tepe] == t2) {
        cout << "Tebrikler, hedef bulundu!!" << endl;
    } else if (yiginListe[tepe] != NULL) {
        Dugum* ilk = yiginListe[tepe];
        yiginListe[tepe] = ilk->sonraki;
        if (labirent[ilk->sat][ilk->sut] != 'x') push(ilk->sat, ilk->sut);
        delete ilk;
        goto tekrar;
    } else if (tepe > 0) {
        labirent[yiginSat[tepe]][yiginSut[tepe]] = 'x';
        tepe = tepe - 1; // pop
        cout << "cikmaz sokak, " << yiginSat[tepe] << ". satir " << yiginSut[tepe] << ". sutuna geri dondum" << endl;
        goto tekrar;
    } else {
        cout << "Maalesef cozum yok." << endl;
    }
    cout << "Labirentin son hali:" << endl;
    yazdir();
    return 0;
}
