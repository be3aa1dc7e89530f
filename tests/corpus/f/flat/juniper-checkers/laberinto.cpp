#include <fstream>
#include <iostream>
#include <string>
using namespace std;

char lab[100][100];
int filas, columnas;

struct Nodo { int f, c; Nodo *sig; };
struct Lista {
    Nodo *cabeza = NULL, *cola = NULL;
    void agregar(int f, int c) {
        Nodo *n = new Nodo{f, c, NULL};
        if (cabeza == NULL) cabeza = n; else cola->sig = n;
        cola = n;
    }
    Nodo sacar() { Nodo n = *cabeza; delete cabeza; cabeza = n.sig; return n; }
};
struct Casilla { int f, c; Lista mov; };
struct Pila {
    Casilla datos[10001];
    int tope = -1;
    void apilar(Casilla x) { datos[++tope] = x; }
    void desapilar() { tope--; }
} pila;

void dibujar() {
    for (int i = 0; i < filas; i++) cout << "Fila " << i << ":\t" << string(lab[i], columnas) << endl;
}

void buscar(char (&l)[100][100], char letra, int &f, int &c) {
    for (int i = 0; i < filas; i++)
        for (int j = 0; j < columnas; j++)
            if (l[i][j] == letra) f = i, c = j;
}

void visitar(int f, int c) {
    // arriba, derecha, abajo, izquierda
    int df[4] = {-1, 0, 1, 0};
    int dc[4] = {0, -1, 0, 1};
    Casilla x{f, c, Lista()};
    cout << "Vamos a la casilla " << f << "," << c << " y desde aquí podemos ir a...";
    for (int k = 0; k < 4; k++) {
        int a = f + df[k], b = c + dc[k];
        if (a >= 0 && a < filas && b >= 0 && b < columnas && (lab[a][b] == ' ' || lab[a][b] == 't')) {
            x.mov.agregar(a, b);
            cout << " [" << a << "," << b << "]";
        }
    }
    cout << (x.mov.cabeza ? "" : " ¡ningún lado!") << endl;
    pila.apilar(x);
}

int main() {
    string nombre, linea;
    cout << "¡Hola! ¿Cómo se llama el archivo del laberinto? ";
    getline(cin, nombre);
    ifstream archivo(nombre);
    if (!(archivo >> filas >> columnas)) { cout << "Uy, no lo pude abrir." << endl; return 1; }
    getline(archivo, linea);
    for (int i = 0; i < filas; i++) {
        linea = "";
        getline(archivo, linea);
        for (int j = 0; j < columnas; j++) lab[i][j] = j < (int)linea.size() && linea[j] != '\r' ? linea[j] : ' ';
    }
    cout << "\nPerfecto, este es tu laberinto:" << endl;
    dibujar();
    int fs = 0, cs = 0, ft = 0, ct = 0;
    buscar(lab, 's', fs, cs);
    buscar(lab, 't', ft, ct);
    visitar(fs, cs);
    while (pila.tope >= 0) {
        Casilla &x = pila.datos[pila.tope];
        if (pila.tope > 0) lab[x.f][x.c] = x.mov.cabeza ? '.' : 'x';
        if (x.mov.cabeza == NULL) {
            cout << "Nos devolvemos, la " << x.f << "," << x.c << " no sirve" << endl;
            pila.desapilar();
        } else {
            Nodo n = x.mov.sacar();
            if (n.f == ft && n.c == ct) { cout << "¡¡Llegamos a la meta en " << ft << "," << ct << "!!" << endl; break; }
            visitar(n.f, n.c);
        }
    }
    if (pila.tope < 0) cout << "Lo siento, no tiene solución." << endl;
    cout << "Así quedó:" << endl;
    dibujar();
    cout << "Presione una tecla para continuar . . .";
    cin.get();
}
