#include <dari/lottery.hpp>

int main() { return dari::Participants::parse("Mina, bo").find("MINA") ? 0 : 1; }
