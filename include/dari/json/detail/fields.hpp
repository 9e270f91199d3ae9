// Parses dari's JSON with SAX, because the largest record, of 200 MB, is too large for a DOM.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/json/detail/byte_reader.hpp>
#include <dari/json/detail/schema.hpp>
#include <dari/ladder/size.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/seed_text.hpp>
#include <dari/version.hpp>
#include <nlohmann/json.hpp>
#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// A record has version 2 only with added rungs, 3 with a given ladder, and 4 with tickets or
/// exclusions. An older dari therefore rejects only what it cannot check.
inline constexpr std::uint64_t latest_version = 4;

inline constexpr std::size_t max_pairs = 1'000'000;

/// The values of one field, in the order of the file.
struct Field {
    std::vector<std::uint64_t> numbers;
    std::vector<std::string> texts;      ///< For assignments: each player, and then their result.
    std::vector<std::vector<bool>> rows; ///< Whether each gap has a rung, up to the row's last.
    bool is_used = false;
};

/// Extends `row` to a rung at `gap`, which must be at least `row.size()`.
inline void append_rung(std::vector<bool>& row, std::size_t gap) {
    while (row.size() <= gap) {
        row.push_back(row.size() == gap);
    }
}

/// The fields of one object, in any order. Unknown fields are skipped.
class Fields {
public:
    /// Parses a stream buffer or a string. Throws a JSON error. As a template, it instantiates the
    /// parser only in a translation unit that loads JSON.
    explicit Fields(OneOf<std::streambuf*, std::string_view> auto input) : input_{input} {
        nlohmann::json::sax_parse(ByteIterator{this}, ByteIterator{}, this);
        static_cast<void>(get_number("version"));
    }

    [[nodiscard]] bool has(const std::string& name) const { return fields_.contains(name); }
    [[nodiscard]] Field& operator[](const std::string& name) {
        if (!has(name)) {
            throw_error({ErrorCode::bad_field}, name);
        }
        fields_[name].is_used = true;
        return fields_[name];
    }
    /// Returns the printable names of up to ten fields that have not been read.
    [[nodiscard]] std::vector<std::string> list_unused() const {
        std::vector<std::string> names = unknown_;
        for (const auto& [name, field] : fields_) {
            if (!field.is_used && names.size() < max_unused_names) {
                names.push_back(name);
            }
        }
        return names;
    }
    [[nodiscard]] std::uint64_t get_number(const std::string& name) {
        return (*this)[name].numbers.at(0);
    }
    [[nodiscard]] const std::string& get_text(const std::string& name) {
        return (*this)[name].texts.at(0);
    }

    // The SAX interface of nlohmann/json.
    bool null() { return accept_token(Token::other); }
    bool boolean(bool /*value*/) { return accept_token(Token::other); }
    bool number_integer(std::int64_t /*negative*/) { return accept_token(Token::other); }
    bool number_float(double /*value*/, const std::string& /*text*/) {
        return accept_token(Token::other);
    }
    bool binary(nlohmann::json::binary_t& /*value*/) { return accept_token(Token::other); }

    bool number_unsigned(std::uint64_t value) {
        accept_token(Token::unsigned_number);
        if (type_ == FieldType::rows) {
            std::vector<bool>& row = field_->rows.back();
            expect(value >= row.size() && value < RailCount::most); // Gaps go from left to right.
            cell_count_ += static_cast<std::size_t>(value) + 1 - row.size();
            expect(cell_count_ <= max_cells);
            append_rung(row, static_cast<std::size_t>(value));
        } else if (field_ != nullptr) {
            expect(field_->numbers.size() < 2 * max_pairs);
            field_->numbers.push_back(value);
            require(name_ == "version"
                        ? check_range(ErrorCode::later_version, value, 1, latest_version)
                        : Verdict{});
        }
        return true;
    }

    bool string(std::string& value) {
        constexpr std::size_t max_label_bytes = 6400;
        accept_token(Token::string);
        if (type_ == FieldType::assignments) {
            expect(!value.empty() && value.size() <= max_label_bytes);
            *member_ = value;
        } else if (field_ != nullptr) {
            expect(field_->texts.size() < RailCount::most &&
                   (depth_ == 1 || value.size() <= max_label_bytes));
            field_->texts.push_back(value);
        }
        return true;
    }

    bool key(std::string& name) {
        if (depth_ == 1) {
            type_ = get_field_type(name);
            name_ = excerpt(escape_hidden(name), 40);
            expect(!has(name));
            pair_count_ = 0;
            field_ = type_ == FieldType::unknown ? nullptr : &fields_[name];
            if (field_ == nullptr && unknown_.size() < max_unused_names) {
                unknown_.push_back(name_);
            }
        } else if (field_ != nullptr) {
            member_ = &field_->texts[field_->texts.size() - (name == "player" ? 2 : 1)];
            expect((name == "player" || name == "result") && member_->empty());
        }
        return true;
    }

    bool start_object(std::size_t /*size*/) {
        open_bracket(Token::object);
        if (field_ != nullptr) {
            expect(field_->texts.size() < 2 * RailCount::most);
            field_->texts.resize(field_->texts.size() + 2);
        }
        return true;
    }
    bool end_object() { return close_bracket(); }

    bool start_array(std::size_t /*size*/) {
        open_bracket(Token::array);
        if (type_ == FieldType::rows && depth_ == 3) {
            expect(field_->rows.size() < LadderHeight::most);
            field_->rows.emplace_back();
        }
        return true;
    }
    bool end_array() {
        if (type_ == FieldType::pairs && depth_ == 3) {
            ++pair_count_;
            expect(field_->numbers.size() == 2 * pair_count_);
        }
        return close_bracket();
    }

    [[noreturn]] static bool parse_error(std::size_t position, const std::string& /*token*/,
                                         const nlohmann::json::exception& /*error*/) {
        throw_error({ErrorCode::not_json, saturate(position)});
    }

private:
    static constexpr std::size_t max_depth = 16;
    static constexpr std::size_t max_unused_names = 10;
    /// This limits nlohmann/json's buffer, which holds a whole token and the space before it.
    static constexpr std::size_t max_token_bytes = 8 * max_text_bytes;
    static constexpr std::size_t max_unknown_bytes = 16 * max_text_bytes;

    /// An iterator over the input, for nlohmann/json.
    struct ByteIterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        Fields* fields = nullptr;

        char operator*() const { return static_cast<char>(fields->input_.peek()); }
        ByteIterator& operator++() {
            fields->consume_byte();
            return *this;
        }
        bool operator==(const ByteIterator& /*end*/) const { return fields->input_.peek() < 0; }
    };

    void consume_byte() {
        const int byte = input_.get();
        ++offset_;
        if (offset_ <= 2 && (byte == 0 || byte >= 0xFE)) { // The start of UTF-16.
            throw_error({ErrorCode::not_utf8});
        }
        if (byte == 0) { // nlohmann/json would take a NUL for the end of the input.
            throw_error({ErrorCode::not_json, saturate(offset_)});
        }
        ++token_bytes_;
        if (field_ == nullptr) {
            ++unknown_bytes_;
        }
        expect(token_bytes_ <= max_token_bytes && unknown_bytes_ <= max_unknown_bytes);
    }

    void expect(bool condition) const {
        if (!condition) {
            throw_error(depth_ == 0 ? Fault{ErrorCode::not_json, 1} : Fault{ErrorCode::bad_field},
                        name_);
        }
    }

    /// Throws `bad_field` unless the type of the current field has `token` at the current depth.
    bool accept_token(Token token) {
        token_bytes_ = 0;
        expect(depth_ == 0 ? token == Token::object : allows_token(type_, depth_ - 1, token));
        return true;
    }
    void open_bracket(Token bracket) {
        accept_token(bracket);
        ++depth_;
        expect(depth_ <= max_depth);
    }
    bool close_bracket() noexcept {
        --depth_;
        return true;
    }

    ByteReader input_;
    std::map<std::string, Field> fields_;
    std::vector<std::string> unknown_;
    std::string name_;
    FieldType type_ = FieldType::unknown;
    Field* field_ = nullptr;        ///< Null while an unknown field is skipped.
    std::string* member_ = nullptr; ///< The destination of an assignment's next string.
    std::size_t depth_ = 0;         ///< It is 1 inside the whole object.
    std::size_t cell_count_ = 0;
    std::size_t pair_count_ = 0;
    std::size_t offset_ = 0;
    std::size_t token_bytes_ = 0;
    std::size_t unknown_bytes_ = 0;
};

} // namespace dari::inline DARI_ABI::detail
