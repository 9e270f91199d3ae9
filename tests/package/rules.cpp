#include <dari/dari.hpp>

static_assert(DARI_VERSION_MAJOR == 2);

int main() {
    const dari::Ladder ladder{4, {{0, 2}, {1}, {0}, {1}, {0, 2}}};
    return ladder.destination(dari::Position{1}).index() == 3 ? 0 : 1;
}
