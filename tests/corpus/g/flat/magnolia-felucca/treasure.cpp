// Treasure hunt edition
#include <forward_list>
#include <iostream>
#include <string>
#include <vector>

using Chart = std::vector<std::string>;
struct Spot { int r, c; };
struct Camp { Spot spot; std::forward_list<Spot> leads; };

Chart island(int number) {
    switch (number) {
    case 1: return {"#s##", "# ##", "# ##", "#t##"};
    case 2: return {"s   #", "# # #", "# ###", "#   t"};
    case 3: return {"#s##", "# ##", "# ##", "###t"};
    }
    return {};
}

std::string say(Spot s) { return "<" + std::to_string(s.r) + ", " + std::to_string(s.c) + ">"; }

void survey(const Chart& chart, Spot& ship, Spot& gold) {
    for (int r = 0; r < (int)chart.size(); ++r)
        for (int c = 0; c < (int)chart[r].size(); ++c)
            if (chart[r][c] == 's') ship = {r, c};
            else if (chart[r][c] == 't') gold = {r, c};
}

void unroll(const Chart& chart) {
    std::string edge = "  +" + std::string(chart[0].size(), '-') + "+\n";
    std::cout << edge;
    for (auto& row : chart) std::cout << "  |" << row << "|\n";
    std::cout << edge;
}

Camp pitch(Chart& chart, Spot s) {
    Camp camp{s, {}};
    auto last = camp.leads.before_begin();
    for (Spot n : {Spot{s.r - 1, s.c}, Spot{s.r, s.c + 1}, Spot{s.r + 1, s.c}, Spot{s.r, s.c - 1}}) {
        if (n.r < 0 || n.c < 0 || n.r >= (int)chart.size() || n.c >= (int)chart[0].size()) continue;
        if (chart[n.r][n.c] == 't') { camp.leads = {n}; break; }
        if (chart[n.r][n.c] == ' ') last = camp.leads.insert_after(last, n);
    }
    if (chart[s.r][s.c] == ' ') chart[s.r][s.c] = '.';
    std::cout << "We march to " << say(s) << "\n";
    return camp;
}

int main() {
    int number = 0;
    std::cout << "Ahoy! Which island be we raidin' (1-3)? ";
    std::cin >> number;
    Chart chart = island(number);
    if (chart.empty()) { std::cout << "No such island, matey.\n"; return 0; }
    std::cout << "\nThe chart:\n";
    unroll(chart);
    Spot ship{}, gold{};
    survey(chart, ship, gold);
    std::vector<Camp> log{pitch(chart, ship)};
    while (!log.empty()) {
        Camp& now = log.back();
        if (now.spot.r == gold.r && now.spot.c == gold.c) break;
        if (now.leads.empty()) {
            if (log.size() > 1) {
                chart[now.spot.r][now.spot.c] = 'x';
                std::cout << "Blast, a dead end! Back to " << say(log[log.size() - 2].spot) << "\n";
            }
            log.pop_back();
        } else {
            Spot n = now.leads.front();
            now.leads.pop_front();
            if (chart[n.r][n.c] != 'x') log.push_back(pitch(chart, n));
        }
    }
    std::cout << (log.empty() ? "Arr, there be no way to the treasure.\n" : "Treasure found, yo ho!\n");
    unroll(chart);
}
