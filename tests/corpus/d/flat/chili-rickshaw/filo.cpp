// Il filo: ricerca in profondita' ricorsiva, le mosse stanno in una lista concatenata
#include <cstdio>
#include <cstring>

char labirinto[][64] = {
    "t #   ",
    "# # # ",
    "#   #s",
    "### # ",
    "    ##",
};
const int RIGHE = sizeof labirinto / sizeof labirinto[0];
const int COLONNE = strlen(labirinto[0]);

class Mosse {
    struct Anello { int r, c; Anello* poi; };
    Anello* testa = nullptr;
    Anello** coda = &testa;
public:
    ~Mosse() { int r, c; while (estrai(r, c)) {} }
    void accoda(int r, int c) {
        if (r < 0 || r >= RIGHE || c < 0 || c >= COLONNE || strchr("#.xs", labirinto[r][c])) return;
        *coda = new Anello{r, c, nullptr};
        coda = &(*coda)->poi;
    }
    bool estrai(int& r, int& c) {
        if (!testa) return false;
        Anello* a = testa;
        r = a->r; c = a->c; testa = a->poi;
        delete a;
        return true;
    }
    void stampa() const {
        if (!testa) printf(" nessuna");
        for (Anello* a = testa; a; a = a->poi) printf(" (%d, %d)", a->r, a->c);
        puts("");
    }
};

void disegna(const char* titolo) {
    printf("\n~ %s ~\n", titolo);
    for (int r = 0; r < RIGHE; r++) printf("%s   <- riga %d\n", labirinto[r], r);
    puts("");
}

void trova(char cosa, int& r, int& c) {
    for (r = 0; r < RIGHE; r++)
        for (c = 0; c < COLONNE; c++)
            if (labirinto[r][c] == cosa) return;
}

bool srotola(int r, int c) {
    char& qui = labirinto[r][c];
    if (qui == 't') { printf("Srotolo il filo fino a (%d, %d): eccola, l'uscita!\n", r, c); return true; }
    if (qui != 's') qui = '.';
    Mosse m;
    m.accoda(r - 1, c); m.accoda(r, c + 1); m.accoda(r + 1, c); m.accoda(r, c - 1);
    printf("Srotolo il filo fino a (%d, %d); strade:", r, c);
    m.stampa();
    for (int nr, nc; m.estrai(nr, nc);) {
        if (srotola(nr, nc)) return true;
        printf("Riavvolgo fino a (%d, %d); strade:", r, c);
        m.stampa();
    }
    if (qui != 's') qui = 'x';
    return false;
}

int main() {
    int sr, sc, tr, tc;
    trova('s', sr, sc);
    trova('t', tr, tc);
    disegna("Prima");
    printf("Partenza (%d, %d), arrivo (%d, %d)\n", sr, sc, tr, tc);
    if (!srotola(sr, sc)) puts("Niente da fare: nessuna soluzione.");
    disegna("Dopo");
}
