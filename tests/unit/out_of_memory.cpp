// An edit that runs out of memory changes nothing. This program replaces the allocator.
#include <dari/dari.hpp>
#include <doctest/doctest.h>

#include <cstddef>
#include <cstdlib>
#include <new>

namespace {

int allocations_left = -1; // Below 0, there is no limit.

/// Fails each allocation of `edit` in turn, and returns the number of allocations.
int count_failing_allocations(const dari::Ladder& before, auto edit) {
    for (int allowed = 0;; ++allowed) {
        dari::Ladder ladder = before;
        try {
            allocations_left = allowed;
            edit(ladder);
            allocations_left = -1;
            CHECK(ladder != before);
            return allowed;
        } catch (const std::bad_alloc&) {
            CHECK(ladder == before);
        }
    }
}

} // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc)
[[gnu::noinline]] void* operator new(std::size_t size) {
    const bool should_fail = allocations_left == 0;
    allocations_left -= allocations_left >= 0 ? 1 : 0;
    if (void* const memory = should_fail ? nullptr : std::malloc(size + 1)) {
        return memory;
    }
    throw std::bad_alloc{};
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

TEST_CASE("An edit that runs out of memory changes nothing") {
    const dari::Ladder ladder{5, {{0}, {1}}};
    const dari::Row row{5, {1, 3}};
    CHECK(count_failing_allocations(ladder, [&](dari::Ladder& copy) { copy.insert(1, row); }) > 0);
    CHECK(count_failing_allocations(ladder,
                                    [](dari::Ladder& copy) { copy.add_or_insert({0, 1}); }) > 0);
}
