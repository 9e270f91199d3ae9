#include <dari/json.hpp>

int main() {
    const dari::Record record = dari::draw_lots({dari::Participants{"a", "b"}}, dari::Seed{"s"});
    return dari::record_text(record).contains(R"("players": ["a", "b"])") ? 0 : 1;
}
