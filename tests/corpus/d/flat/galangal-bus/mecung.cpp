#include <fstream>
#include <iostream>
#include <string>
using namespace std;

struct Nut { int h, c; Nut* tiep; };
struct O { int h, c; Nut* ds; };
struct NganXep { O a[10005]; int n; } nx;
char goc[100][100], mc[100][100];
int H = 0, C = 0;

void day(O o) { nx.a[nx.n++] = o; }
void lay() { nx.n--; }
void themCuoi(Nut*& ds, int h, int c) {
    if (h < 0 || c < 0 || h >= H || c >= C || (mc[h][c] != ' ' && mc[h][c] != 't')) return;
    Nut** p = &ds;
    while (*p) p = &(*p)->tiep;
    *p = new Nut{h, c, NULL};
}

void xuat(char m[100][100]) {
    for (int i = 0; i < H; i++) {
        cout << "   ";
        for (int j = 0; j < C; j++) cout << m[i][j] << ' ';
        cout << endl;
    }
}

void docFile() {
    string ten, dong;
    cout << "Nhap ten file: ";
    cin >> ten;
    ifstream f(ten);
    if (!(f >> H >> C)) { H = 0; cout << "Khong mo duoc file a!\n"; return; }
    getline(f, dong);
    for (int i = 0; i < H; i++) {
        if (!getline(f, dong)) dong = "";
        dong.resize(C, ' ');
        dong.copy(goc[i], C);
    }
    cout << "Doc file xong.\n";
}

void tham(int h, int c) {
    O o = {h, c, NULL};
    themCuoi(o.ds, h - 1, c); themCuoi(o.ds, h, c + 1); themCuoi(o.ds, h + 1, c); themCuoi(o.ds, h, c - 1);
    if (mc[h][c] == ' ') mc[h][c] = '.';
    day(o);
    cout << "Tham o [" << h << "][" << c << "], di duoc:";
    for (Nut* p = o.ds; p; p = p->tiep) cout << " [" << p->h << "][" << p->c << "]";
    cout << (o.ds ? "\n" : " khong co\n");
}

void giai() {
    int sh = 0, sc = 0;
    for (int i = 0; i < H; i++)
        for (int j = 0; j < C; j++)
            if ((mc[i][j] = goc[i][j]) == 's') sh = i, sc = j;
    cout << "De bai:\n";
    xuat(mc);
    nx.n = 0;
    tham(sh, sc);
    while (nx.n) {
        O& o = nx.a[nx.n - 1];
        if (!o.ds) {
            lay();
            if (!nx.n) { cout << "Me cung vo nghiem.\n"; break; }
            mc[o.h][o.c] = 'x';
            cout << "Het duong, quay lui ve [" << nx.a[nx.n - 1].h << "][" << nx.a[nx.n - 1].c << "]\n";
            continue;
        }
        Nut k = *o.ds;
        delete o.ds;
        o.ds = k.tiep;
        if (mc[k.h][k.c] == 't') { cout << "Tham o [" << k.h << "][" << k.c << "], da den dich!\n"; break; }
        tham(k.h, k.c);
    }
    cout << "Ket qua:\n";
    xuat(mc);
}

int main() {
    int chon;
    do {
        cout << "+======== MENU ========+\n|| 1. Doc me cung     ||\n|| 2. Xem me cung     ||\n"
                "|| 3. Giai me cung    ||\n|| 4. Thoat           ||\n+======================+\nMoi ban chon: ";
        if (!(cin >> chon)) break;
        if (chon == 1) docFile();
        else if (chon != 4 && H == 0) cout << "Ban chua doc file!\n";
        else if (chon == 2) xuat(goc);
        else if (chon == 3) giai();
    } while (chon != 4);
}
