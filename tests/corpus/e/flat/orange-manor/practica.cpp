// Practica 2. Profe, el archivo se tiene que llamar laberinto.txt si no no funciona
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

struct nodo { char letra; nodo *sig; };
struct plato { int f; int c; nodo *lista; plato *abajo; };

char lab[60][60];
int filas, columnas;
plato *pila = NULL;

void agregar(char letra) {
    nodo *nuevo = new nodo;
    nuevo->letra = letra;
    nuevo->sig = NULL;
    if (pila->lista == NULL) {
        pila->lista = nuevo;
    } else {
        nodo *aux = pila->lista;
        while (aux->sig != NULL) aux = aux->sig;
        aux->sig = nuevo;
    }
}

void apilar(int f, int c) {
    plato *p = new plato;
    p->f = f; p->c = c; p->lista = NULL; p->abajo = pila;
    pila = p;
    if (lab[f][c] == ' ') lab[f][c] = '.';
    // como empiezo en 1 el borde queda vacio y no me salgo
    if (lab[f - 1][c] == ' ' || lab[f - 1][c] == 't') agregar('N');
    if (lab[f][c + 1] == ' ' || lab[f][c + 1] == 't') agregar('E');
    if (lab[f + 1][c] == ' ' || lab[f + 1][c] == 't') agregar('S');
    if (lab[f][c - 1] == ' ' || lab[f][c - 1] == 't') agregar('O');
}

void desapilar() { plato *p = pila; pila = pila->abajo; delete p; }

void dibujar() {
    for (int i = 1; i <= filas; i++) {
        for (int j = 1; j <= columnas; j++) cout << lab[i][j];
        cout << "   <- fila " << i << endl;
    }
}

void buscar(char (&m)[60][60], char letra, int &f, int &c) {
    for (int i = 1; i <= filas; i++)
        for (int j = 1; j <= columnas; j++)
            if (m[i][j] == letra) { f = i; c = j; }
}

int main() {
    ifstream archivo("laberinto.txt");
    if (!archivo) { cout << "No encuentro laberinto.txt :(" << endl; return 1; }
    string basura;
    archivo >> filas >> columnas;
    getline(archivo, basura);
    for (int i = 1; i <= filas; i++) {
        string linea;
        getline(archivo, linea);
        while ((int)linea.length() < columnas) linea = linea + " ";
        for (int j = 1; j <= columnas; j++) lab[i][j] = linea[j - 1];
    }
    cout << "¡Buenas! Este es el laberinto (cuento filas y columnas desde 1):" << endl;
    dibujar();
    int f, c, f2, c2;
    buscar(lab, 's', f, c);
    buscar(lab, 't', f2, c2);
    cout << "Empiezo en la fila " << f << ", columna " << c << endl;
    apilar(f, c);
    while (pila != NULL) {
        f = pila->f;
        c = pila->c;
        if (f == f2 && c == c2) { cout << "¡¡Llegué a la meta!!" << endl; break; }
        if (pila->lista == NULL) {
            if (lab[f][c] != 's') lab[f][c] = 'x';
            desapilar();
            if (pila == NULL) cout << "Lo siento, no hay salida." << endl;
            else cout << "Por aquí no es, me regreso a la fila " << pila->f << ", columna " << pila->c << endl;
        } else {
            nodo *n = pila->lista;
            pila->lista = n->sig;
            string texto;
            switch (n->letra) {
                case 'N': f--; texto = "Subo"; break;
                case 'E': c++; texto = "Voy a la derecha"; break;
                case 'S': f++; texto = "Bajo"; break;
                case 'O': c--; texto = "Voy a la izquierda"; break;
            }
            delete n;
            if (lab[f][c] == 'x') continue;
            cout << texto << " y quedo en la fila " << f << ", columna " << c << endl;
            apilar(f, c);
        }
    }
    cout << "Así quedó:" << endl;
    dibujar();
    return 0;
}
