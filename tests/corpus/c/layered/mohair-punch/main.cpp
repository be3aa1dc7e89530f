#include <cstdlib>
#include <iostream>
#include <string>
#include "Netz.h"

int main() {
    int b, h, t;
    std::cout << "Breite, Höhe und Tiefe bitte: ";
    std::cin >> b >> h >> t;
    std::cout << "Grundrisse bitte (oberste Etage zuerst):\n";
    std::string plan, zeile;
    for (int i = 0; i < h * t && std::cin >> zeile; ++i) plan += zeile;
    Netz netz(b * h * t);
    for (int i = 0; i < b * h * t; ++i) {
        if (plan[i] == 'X') continue;
        if (i % b > 0 && plan[i - 1] != 'X') netz.verbinde(i, i - 1, "Westen", "Osten");
        if (i / b % h > 0 && plan[i - b] != 'X') netz.verbinde(i, i - b, "Norden", "Süden");
        if (i >= b * h && plan[i - b * h] != 'X') netz.verbinde(i, i - b * h, "oben", "unten");
    }
    const int s = plan.find('S'), e = plan.find('E');
    std::cout << "\nFLUCHTWEGPRÜFUNG\n§ 1 Schätzung ohne Wände: "
              << std::abs(s % b - e % b) + std::abs(s / b % h - e / b % h) + std::abs(s / b / h - e / b / h) << "\n";
    if (!netz.verbunden(s, e)) {
        std::cout << "§ 2 Ausgang erreichbar: nein\n";
        return 0;
    }
    auto weg = netz.weg(s, e);
    std::cout << "§ 2 Ausgang erreichbar: ja\n§ 3 Kürzester Weg: " << weg.size() << " Schritte\n§ 4 Verlauf:\n";
    for (const char *r : weg) std::cout << "    nach " << r << "\n";
}
