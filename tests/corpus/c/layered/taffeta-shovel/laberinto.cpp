#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int ancho, alto, pisos, n;
string mapa;
vector<vector<bool>> matriz;

void unir(int a, int b) {
    if (mapa[a] != 'X' && mapa[b] != 'X') matriz[a][b] = matriz[b][a] = true;
}

void cargar() {
    cout << "Profe, ingrese el ancho: "; cin >> ancho;
    cout << "Ahora el alto: "; cin >> alto;
    cout << "Y cuantos pisos: "; cin >> pisos;
    cout << "Ahora el laberinto porfa" << endl;
    mapa = "";
    for (int i = 0; i < alto * pisos; i++) { string fila; cin >> fila; mapa += fila; }
    n = mapa.size();
    matriz.assign(n, vector<bool>(n, false));
    int piso = ancho * alto;
    for (int i = 0; i < n; i++) {
        if (i % piso + 1 < piso) unir(i, i + 1);
        if (i % piso + ancho < piso) unir(i, i + ancho);
        if (i + piso < n) unir(i, i + piso);
    }
}

string rumbo(int salto) {
    if (abs(salto) == ancho * alto) return salto > 0 ? "Abajo" : "Arriba";
    if (abs(salto) == ancho) return salto > 0 ? "Sur" : "Norte";
    return salto > 0 ? "Este" : "Oeste";
}

void resolver() {
    int ini = mapa.find('S'), fin = mapa.find('E');
    vector<int> padre(n, -1);
    queue<int> cola;
    padre[ini] = ini;
    for (cola.push(ini); !cola.empty(); cola.pop())
        for (int j = 0; j < n; j++)
            if (matriz[cola.front()][j] && padre[j] == -1) { padre[j] = cola.front(); cola.push(j); }
    if (padre[fin] == -1) { cout << "No hay salida, lo siento mucho" << endl; return; }
    vector<string> pasos;
    for (int v = fin; v != ini; v = padre[v]) pasos.insert(pasos.begin(), rumbo(v - padre[v]));
    for (size_t i = 0; i < pasos.size(); i++) cout << "Paso " << i + 1 << ": " << pasos[i] << endl;
    cout << "Listo!! Se sale en " << pasos.size() << " pasos como minimo" << endl;
}

int main() {
    cargar();
    char op = 'T';
    do {
        cout << "[R]esolver  [O]tro laberinto  [T]erminar: ";
        if (!(cin >> op)) break;
        op = toupper(op);
        if (op == 'R') resolver();
        if (op == 'O') cargar();
    } while (op != 'T');
    cout << "Chau!" << endl;
}
