#include <iostream>
#include "grafo.h"
using namespace std;

Grafo g;
int inicio, salida;

void leer() {
    int an, al, pr;
    cout << "Ancho: "; cin >> an;
    cout << "Alto: "; cin >> al;
    cout << "Pisos: "; cin >> pr;
    cout << "Escribe el laberinto:\n";
    vector<char> m(an * al * pr);
    g.reiniciar(m.size());
    int i = 0;
    for (int p = 0; p < pr; p++)
        for (int f = 0; f < al; f++)
            for (int c = 0; c < an; c++, i++) {
                cin >> m[i];
                if (m[i] == 'X') continue;
                if (m[i] == 'S') inicio = i;
                if (m[i] == 'E') salida = i;
                if (c && m[i - 1] != 'X') g.unir(i, i - 1, "O", "E");
                if (f && m[i - an] != 'X') g.unir(i, i - an, "N", "S");
                if (p && m[i - an * al] != 'X') g.unir(i, i - an * al, "Subir", "Bajar");
            }
}

int main() {
    leer();
    char op;
    while (cout << "\na) Un camino cualquiera\nb) El camino más corto\nc) Otro laberinto\nd) Salir\n¿Qué deseas hacer? " && cin >> op && op != 'd') {
        if (op == 'c') leer();
        else if (op == 'a' || op == 'b') {
            auto ruta = g.buscar(inicio, salida, op == 'a');
            if (ruta.empty()) { cout << "¡El laberinto no tiene solución!\n"; continue; }
            cout << "Camino de " << ruta.size() << " pasos:";
            for (auto& r : ruta) cout << ' ' << r;
            cout << '\n';
        } else cout << "Opción no válida\n";
    }
    cout << "¡Hasta luego!\n";
}
