#ifndef GRAFO_H
#define GRAFO_H
#include <list>
#include <string>
#include <vector>

struct Arista { int destino; std::string rumbo; };

class Grafo {
    std::vector<std::list<Arista>> ady;
public:
    void reiniciar(int n) { ady.assign(n, {}); }
    void unir(int a, int b, std::string ida, std::string vuelta) {
        ady[a].push_back({b, ida});
        ady[b].push_back({a, vuelta});
    }
    // con una pila es en profundidad, con una cola es en anchura
    std::list<std::string> buscar(int ini, int fin, bool pila) const {
        std::vector<Arista> padre(ady.size(), Arista{-1, ""});
        std::list<int> pendientes{ini};
        padre[ini].destino = ini;
        while (!pendientes.empty()) {
            int u = pendientes.front();
            pendientes.pop_front();
            for (const Arista& a : ady[u]) {
                if (padre[a.destino].destino != -1) continue;
                padre[a.destino] = {u, a.rumbo};
                if (pila) pendientes.push_front(a.destino);
                else pendientes.push_back(a.destino);
            }
        }
        std::list<std::string> ruta;
        if (padre[fin].destino != -1)
            for (int v = fin; v != ini; v = padre[v].destino) ruta.push_front(padre[v].rumbo);
        return ruta;
    }
};
#endif
