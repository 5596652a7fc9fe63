#include <algorithm>
#include <iostream>

int main() {
    long mine, theirs, remaining, max;
    while (std::cin >> mine >> theirs >> remaining >> max) {
        std::cout << std::min(remaining, max) << std::endl;
    }
}
