// summer school task. sorry my english, comment some is bahasa
#include <iostream>
using namespace std;

char peta[14][64][64];
int nomor[14][64][64];      // 0 = tembok / di luar
int tetangga[50000][6];     // adjacency list pakai array
char arah[50000][6];
int banyak[50000], antri[50000], asal[50000];
char lewat[50000], hasil[50000];

void sambung(int a, int b, char c) {
    if (b == 0) return;
    tetangga[a][banyak[a]] = b;
    arah[a][banyak[a]] = c;
    banyak[a] = banyak[a] + 1;
}

int main() {
    int l, p, t, n, awal, akhir, depan, belakang, pilih, i, j, k;
ulang:
    cout << "Welcome in my maze program, friend" << endl;
    cout << "Please input the wide   = "; cin >> l;
    cout << "Please input the height = "; cin >> p;
    cout << "Please input the deep   = "; cin >> t;
    cout << "Please input the maze   = " << endl;
    for (i = 0; i < 14; i++) for (j = 0; j < 64; j++) for (k = 0; k < 64; k++) nomor[i][j][k] = 0;
    n = 0;
    for (i = 1; i <= t; i++) for (j = 1; j <= p; j++) for (k = 1; k <= l; k++) {
        cin >> peta[i][j][k];
        if (peta[i][j][k] != 'X') { n++; nomor[i][j][k] = n; banyak[n] = 0; asal[n] = 0; }
        if (peta[i][j][k] == 'S') awal = n;
        if (peta[i][j][k] == 'E') akhir = n;
    }
    for (i = 1; i <= t; i++) for (j = 1; j <= p; j++) for (k = 1; k <= l; k++) {
        if (nomor[i][j][k] == 0) continue;
        sambung(nomor[i][j][k], nomor[i - 1][j][k], 'U');
        sambung(nomor[i][j][k], nomor[i + 1][j][k], 'D');
        sambung(nomor[i][j][k], nomor[i][j][k + 1], 'E');
        sambung(nomor[i][j][k], nomor[i][j][k - 1], 'W');
        sambung(nomor[i][j][k], nomor[i][j - 1][k], 'N');
        sambung(nomor[i][j][k], nomor[i][j + 1][k], 'S');
    }
menu:
    cout << "+==========================+" << endl;
    cout << "| [1] Change the maze      |" << endl;
    cout << "| [2] Search fastest road  |" << endl;
    cout << "| [9] Close program        |" << endl;
    cout << "+==========================+" << endl;
    cout << "Your choose = ";
    pilih = 9;
    cin >> pilih;
    if (pilih == 1) goto ulang;
    if (pilih != 2) goto selesai;
    depan = 0; belakang = 1; antri[0] = awal; asal[awal] = awal;
    while (depan < belakang) {
        i = antri[depan]; depan++;
        for (j = 0; j < banyak[i]; j++) {
            k = tetangga[i][j];
            if (asal[k] == 0) { asal[k] = i; lewat[k] = arah[i][j]; antri[belakang] = k; belakang++; }
        }
    }
    if (asal[akhir] == 0) { cout << "So sorry, the exit is cannot be reach" << endl; goto menu; }
    j = 0;
    for (i = akhir; i != awal; i = asal[i]) { hasil[j] = lewat[i]; j++; }
    cout << "The road is = ";
    for (i = j - 1; i >= 0; i--) { cout << hasil[i]; if (i > 0) cout << "-"; }
    cout << endl << "You need walking " << j << " step" << endl;
    goto menu;
selesai:
    cout << "Thank you already using my program ^_^" << endl;
}
