// Wrong: every Re-visit line shows an empty list, whatever moves remain.
#include <forward_list>
#include <iostream>
#include <limits>
#include <sstream>
#include <string>

namespace {

int numRows, numCols;
std::string field;  // all the rows, end to end

struct Record {
    int index;
    std::forward_list<int> pending;
};

std::string coord(int index) {
    std::ostringstream s;
    s << "(" << index / numCols << "," << index % numCols << ")";
    return s.str();
}

std::string listing(const std::forward_list<int>& indices = {}) {
    std::string s;
    for (int index : indices) s.append(", ").append(coord(index));
    return "{" + s.erase(0, 1) + " }";
}

Record lookAround(int index) {
    Record record{index, {}};
    auto offer = [&](bool exists, int other) {
        if (exists && (field[other] == 't' || field[other] == ' ')) record.pending.push_front(other);
    };
    // Each goes on the front, so the last to be tried is offered first.
    offer(index % numCols != 0, index - 1);
    offer(index + numCols < numRows * numCols, index + numCols);
    offer((index + 1) % numCols != 0, index + 1);
    offer(index - numCols >= 0, index - numCols);
    return record;
}

void dump() {
    std::cout << "   ";
    for (int i = 0; i < numCols; ++i) std::cout << i % 10;
    for (int i = 0; i < numRows; ++i)
        std::cout << (i > 9 ? "\n" : "\n ") << i << " " << field.substr(i * numCols, numCols);
    std::cout << "\n\n";
}

bool run(const int start, const int target) {
    std::forward_list<Record> stack;
    int index = start;
    do {
        stack.push_front(lookAround(index));
        std::cout << "Visit " << coord(index) << " => " << listing(stack.front().pending) << "\n";
        while (stack.front().pending.empty()) {
            if (index == start) return false;
            field[index] = 'x';
            stack.pop_front();
            index = stack.front().index;
            std::cout << "No possible move, backtrack to " << coord(index) << "\n";
            std::cout << "Re-visit " << coord(index) << " => " << listing() << "\n";
        }
        if (index != start) field[index] = '.';
        auto& pending = stack.front().pending;
        index = pending.front();
        pending.pop_front();
        std::cout << "Next move " << coord(index) << ", updated list: " << listing(pending) << "\n";
    } while (index != target);
    return true;
}

}  // namespace

int main() {
    std::cin >> numRows >> numCols;
    std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    std::string row;
    for (int read = 1; read <= numRows && std::getline(std::cin, row); ++read)
        field.append(row).resize(read * numCols, ' ');
    dump();
    const int target = field.find('t');
    if (run(field.find('s'), target))
        std::cout << "Visit " << coord(target) << " => Goal!\n\n";
    else
        std::cout << "No possible move, cannot backtrack anymore\nNo solution\n\n";
    dump();
}
