// 迷路課題（ボーナス：meiro.txt から読み込む）
#include <cstdio>
#include <fstream>
#include <string>

struct Masu { int gyo, retsu; Masu* tsugi; };

// 連結リスト。スタックも継承して作る
class Risuto {
protected:
    Masu* sento = nullptr;
public:
    bool kara() const { return sento == nullptr; }
    void tsuika(int g, int r) { Masu** p = &sento; while (*p) p = &(*p)->tsugi; *p = new Masu{g, r, nullptr}; }
    Masu toridasu() { Masu m = *sento; delete sento; sento = m.tsugi; return m; }
    void hyoji() const { for (Masu* p = sento; p; p = p->tsugi) std::printf("「%d行%d列」", p->gyo, p->retsu); }
};
class Sutakku : public Risuto {
public:
    void tsumu(int g, int r) { sento = new Masu{g, r, sento}; }
    Masu ue() const { return *sento; }
};

const int SAIDAI = 128;
char ban[SAIDAI][SAIDAI + 1];
Risuto koho[SAIDAI][SAIDAI];  // 各マスの移動候補
int tate, yoko;

void byoga(const char* midashi) {
    std::printf("■ %s\n", midashi);
    for (int g = 0; g < tate; g++) std::printf("%02d|%s|\n", g, ban[g]);
}

void sagasu(char (&b)[SAIDAI][SAIDAI + 1], Masu& s, Masu& t) {
    for (int g = 0; g < tate; g++)
        for (int r = 0; r < yoko; r++)
            if (b[g][r] == 's' || b[g][r] == 't') (b[g][r] == 's' ? s : t) = {g, r, nullptr};
}

bool toreru(int g, int r) { return 0 <= g && g < tate && 0 <= r && r < yoko && (ban[g][r] == ' ' || ban[g][r] == 't'); }

void susumu(Sutakku& st, int g, int r) {
    st.tsumu(g, r);
    std::printf("%d行%d列へ進む　", g, r);
    if (ban[g][r] == 't') { std::puts("ゴールです！"); return; }
    if (ban[g][r] == ' ') ban[g][r] = '.';
    for (int k = 0; k < 4; k++) {
        int ng = g + (k == 2) - (k == 0), nr = r + (k == 1) - (k == 3);  // 上右下左
        if (toreru(ng, nr)) koho[g][r].tsuika(ng, nr);
    }
    std::printf(koho[g][r].kara() ? "候補なし" : "候補：");
    koho[g][r].hyoji();
    std::puts("");
}

int main() {
    std::ifstream f("meiro.txt");
    std::string l;
    if (!(f >> tate >> yoko)) { std::puts("meiro.txt を開けません"); return 1; }
    std::getline(f, l);
    for (int g = 0; g < tate; g++) {
        if (!std::getline(f, l)) l = "";
        l = l.substr(0, l.find('\r')) + std::string(yoko, ' ');
        l.copy(ban[g], yoko);
    }
    byoga("問題");
    Masu s{}, t{};
    sagasu(ban, s, t);
    std::puts("■ 探索の手順");
    Sutakku st;
    susumu(st, s.gyo, s.retsu);
    for (Masu m = st.ue(); m.gyo != t.gyo || m.retsu != t.retsu; m = st.ue()) {
        if (!koho[m.gyo][m.retsu].kara()) {
            Masu n = koho[m.gyo][m.retsu].toridasu();
            if (toreru(n.gyo, n.retsu)) susumu(st, n.gyo, n.retsu);
            continue;
        }
        st.toridasu();
        if (st.kara()) { std::puts("もう戻れません。解なし。"); break; }
        ban[m.gyo][m.retsu] = 'x';
        std::printf("%d行%d列へ戻る\n", st.ue().gyo, st.ue().retsu);
    }
    byoga("結果");
}
