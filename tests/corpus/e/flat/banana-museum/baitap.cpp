#include <bits/stdc++.h>
using namespace std;
#define FOR(i, n) for (int i = 0; i < (n); i++)

// Bai tap lon: tim duong trong me cung
struct Nut { int h, c; Nut *sau; };
struct PhanTu { int h, c; Nut *dau; };
struct NganXep {
    PhanTu a[10005];
    int n;
    void day(PhanTu p) { a[n++] = p; }
    PhanTu lay() { return a[--n]; }
    PhanTu &dinh() { return a[n - 1]; }
} nx;
char goc[100][100], mc[100][100];
int H = 0, C = 0, dh[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

void themCuoi(Nut *&p, int h, int c) { if (p) themCuoi(p->sau, h, c); else p = new Nut{h, c, NULL}; }
void in(char m[][100]) { FOR(i, H) { cout << "\t"; FOR(j, C) cout << m[i][j]; cout << "\n"; } }
void tim(char (&m)[100][100], char k, int &h, int &c) { FOR(i, H) FOR(j, C) if (m[i][j] == k) h = i, c = j; }

void docFile() {
    string ten, d;
    cout << "Nhap ten file: ";
    cin >> ten;
    ifstream f(ten);
    if (!(f >> H >> C)) { H = 0; cout << "Khong mo duoc file!\n"; return; }
    getline(f, d);
    FOR(i, H) {
        if (!getline(f, d)) d = "";
        if (d.size() && d.back() == '\r') d.pop_back();
        d.resize(C, ' ');
        FOR(j, C) goc[i][j] = d[j];
    }
    cout << "Da doc xong me cung " << H << " x " << C << "\n";
}

void giai() {
    memcpy(mc, goc, sizeof mc);
    int h, c, th, tc;
    tim(mc, 's', h, c);
    tim(mc, 't', th, tc);
    cout << "De bai:\n";
    in(mc);
    nx.n = 0;
    while (h != th || c != tc) {
        if (nx.n) mc[h][c] = '.';
        nx.day({h, c, NULL});
        cout << "Tham o (" << h << ", " << c << ") | co the di:";
        FOR(k, 4) {
            int u = h + dh[k], v = c + dc[k];
            if (u < 0 || v < 0 || u >= H || v >= C || strchr("#.xs", mc[u][v])) continue;
            themCuoi(nx.dinh().dau, u, v);
            cout << " (" << u << ", " << v << ")";
        }
        cout << (nx.dinh().dau ? "\n" : " khong co\n");
        while (nx.n && !nx.dinh().dau) {
            PhanTu p = nx.lay();
            if (nx.n) mc[p.h][p.c] = 'x', cout << "Quay lui ve (" << nx.dinh().h << ", " << nx.dinh().c << ")\n";
        }
        if (!nx.n) break;
        Nut *p = nx.dinh().dau;
        h = p->h, c = p->c, nx.dinh().dau = p->sau;
        delete p;
    }
    if (nx.n) cout << "Tham o (" << h << ", " << c << ") | DA DEN DICH\n";
    else cout << "KHONG CO DUONG DI\n";
    cout << "Ket qua:\n";
    in(mc);
}

int main() {
    string chon;
    while (cout << "\n======= MENU =======\n1. Giai me cung\n2. Xem me cung\n3. Doc tu file\n4. Thoat\nChon: ", cin >> chon && chon != "4") {
        if (chon == "3") docFile();
        else if (chon != "1" && chon != "2") cout << "Chon sai!\n";
        else if (!H) cout << "Chua co du lieu, hay chon 3 truoc.\n";
        else if (chon == "1") giai();
        else in(goc);
    }
}
