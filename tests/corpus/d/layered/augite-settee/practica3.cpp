#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int ancho, alto, pisos;
vector<vector<char>> matriz; // 0 si no hay arista, si la hay guarda la direccion

int nodo(int p, int f, int c) { return p * ancho * alto + f * alto + c; }

void unir(int a, int b, char ida, char vuelta) {
    matriz.at(a).at(b) = ida;
    matriz.at(b).at(a) = vuelta;
}

int main() {
    cout << "¡Hola! Vamos a resolver tu laberinto.\n¿Ancho? ";
    cin >> ancho;
    cout << "¿Alto? ";
    cin >> alto;
    cout << "¿Pisos? ";
    cin >> pisos;
    cout << "Dale, escribe el mapa:\n";
    int total = ancho * alto * pisos, inicio = 0, salida = 0;
    matriz.assign(total, vector<char>(total, 0));
    vector<vector<string>> mapa(pisos, vector<string>(alto));
    for (int p = 0; p < pisos; p++)
        for (int f = 0; f < alto; f++) {
            cin >> mapa[p][f];
            for (int c = 0; c < ancho; c++) {
                char letra = mapa[p][f][c];
                if (letra == 'X') continue;
                int yo = nodo(p, f, c);
                if (letra == 'S') inicio = yo;
                if (letra == 'E') salida = yo;
                if (c > 0 && mapa[p][f][c - 1] != 'X') unir(yo, nodo(p, f, c - 1), 'O', 'E');
                if (f > 0 && mapa[p][f - 1][c] != 'X') unir(yo, nodo(p, f - 1, c), 'N', 'S');
                if (p > 0 && mapa[p - 1][f][c] != 'X') unir(yo, nodo(p - 1, f, c), 'A', 'B');
            }
        }
    vector<string> camino(total);
    vector<bool> visto(total, false);
    deque<int> cola(1, inicio);
    visto[inicio] = true;
    while (!cola.empty()) {
        int u = cola.front();
        cola.pop_front();
        for (int v = 0; v < total; v++)
            if (matriz[u][v] && !visto[v]) {
                visto[v] = true;
                camino[v] = camino[u] + matriz[u][v];
                cola.push_back(v);
            }
    }
    if (!visto[salida]) {
        cout << "Lo siento, no existe camino.\n";
        return 0;
    }
    cout << "Camino más corto (O = oeste, A = arriba, B = abajo):\n";
    for (char c : camino[salida]) cout << c << ' ';
    cout << "\nCoste: " << camino[salida].size() << " pasos\n";
}
