#pragma once

#include <fstream>
#include <sstream>
#include <string>

/// The bytes of a file under tests/data.
inline std::string read_data_file(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream{DARI_TEST_DATA "/" + name, std::ios::binary}.rdbuf();
    return bytes.str();
}
