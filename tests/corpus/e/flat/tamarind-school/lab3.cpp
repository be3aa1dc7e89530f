// Лабораторная работа 3. После каждого хода рисуется кадр, @ - текущая клетка.
#include <cstdio>
#include <string>
#include <vector>

struct Spisok {
    struct Uzel { int i, j; Uzel* sled; };
    Uzel* golova = nullptr;
    void dobavit(int i, int j) {
        Uzel** p = &golova;
        while (*p) p = &(*p)->sled;
        *p = new Uzel{i, j, nullptr};
    }
    void izvlech(int& i, int& j) { Uzel* u = golova; i = u->i; j = u->j; golova = u->sled; delete u; }
};
struct Zapis { int i, j; Spisok hody; };

class Labirint {
    std::vector<std::string> pole;
    std::vector<Zapis> stek;
    int kadr = 0;

    void risovat(int ti = -1, int tj = -1) {
        for (int i = 0; i < (int)pole.size(); i++) {
            std::string s = pole[i];
            if (i == ti) s[tj] = '@';
            printf("%s%s\n", ti < 0 ? "" : "        ", s.c_str());
        }
    }
    void shag(const char* chto) {
        Zapis& z = stek.back();
        printf("Кадр %d. %s (%d; %d). Ходы:", ++kadr, chto, z.i, z.j);
        for (auto u = z.hody.golova; u; u = u->sled) printf(" (%d; %d)", u->i, u->j);
        puts(z.hody.golova ? "" : " нет");
        risovat(z.i, z.j);
    }
    void nayti(char c, int& i, int& j) {
        for (i = 0; (j = (int)pole[i].find(c)) < 0; i++) {}
    }
    void voyti(int i, int j) {
        stek.push_back({i, j, {}});
        for (int k = 0, a = -1, b = 0; k < 4; k++) {
            int y = i + a, x = j + b;
            if (y >= 0 && x >= 0 && y < (int)pole.size() && x < (int)pole[0].size() && (pole[y][x] == ' ' || pole[y][x] == 't'))
                stek.back().hody.dobavit(y, x);
            int t = a; a = b; b = -t;  // поворот по часовой стрелке
        }
        if (pole[i][j] != 's') pole[i][j] = '.';
        shag("Идём в");
    }

public:
    explicit Labirint(std::vector<std::string> p) : pole(p) {}
    void reshit() {
        puts("Дано:");
        risovat();
        int i, j, ci, cj;
        nayti('s', i, j);
        nayti('t', ci, cj);
        voyti(i, j);
        while (!stek.empty()) {
            if (stek.back().hody.golova) {
                stek.back().hody.izvlech(i, j);
                if (i == ci && j == cj) { printf("Цель (%d; %d) достигнута.\n", i, j); break; }
                voyti(i, j);
            } else {
                if (stek.size() > 1) pole[stek.back().i][stek.back().j] = 'x';
                stek.pop_back();
                if (stek.empty()) puts("Решения не существует."); else shag("Возврат в");
            }
        }
        puts("Ответ:");
        risovat();
    }
};

int main() {
    Labirint({"# # #",
              "s    ",
              "## ##",
              "#t  #"}).reshit();
}
