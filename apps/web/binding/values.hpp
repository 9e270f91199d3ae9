// Converts C++ values to JavaScript's.
#pragma once

#include <dari/text.hpp>

#include <emscripten/val.h>

#include <concepts>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace web {

using emscripten::val;

inline val make_object(std::initializer_list<std::pair<const char*, val>> members) {
    val result = val::object();
    for (const auto& [name, value] : members) {
        result.set(name, value);
    }
    return result;
}

/// Returns a Uint32Array. It is passed in one piece, because a call for each item would be slow.
val to_uint32_array(const auto& items, auto get_number) {
    std::vector<unsigned> all;
    all.reserve(items.size());
    for (const auto& item : items) {
        all.push_back(static_cast<unsigned>(std::invoke(get_number, item)));
    }
    return val{emscripten::typed_memory_view(all.size(), all.data())}.call<val>("slice");
}

/// Returns a view of the bytes of `text`. It is valid until WebAssembly's memory next grows.
inline val make_memory_view(std::string_view text) {
    const auto* const data = reinterpret_cast<const unsigned char*>(text.data());
    return val{emscripten::typed_memory_view(text.size(), data)};
}

/// This and the next leave UTF-8 to the browser. embind's own loops are slow on a long list.
inline val from_text(std::string_view text) {
    static const val decoder = val::global("TextDecoder").new_();
    return decoder.call<val>("decode", make_memory_view(text));
}

inline std::string to_text(const val& string) {
    static const val encoder = val::global("TextEncoder").new_();
    const val encoded = encoder.call<val>("encode", string);
    std::string text(encoded["length"].as<std::size_t>(), '\0');
    make_memory_view(text).call<void>("set", encoded);
    return text;
}

/// Returns an array of strings, none of which has a line break.
val to_string_array(const auto& items, auto get_text) {
    std::string all;
    for (const auto& item : items) {
        all.append(std::invoke(get_text, item)) += '\n';
    }
    return from_text(all).call<val>("split", val{"\n"}, items.size());
}

val to_label_array(const auto& list) {
    return to_string_array(
        list, [](const dari::Label& label) -> const std::string& { return label.text(); });
}

/// Returns a copy as bytes, because a JavaScript string would lose the CSV's byte order mark.
inline val to_uint8_array(std::string_view text) {
    return make_memory_view(text).call<val>("slice");
}

/// Returns a sentence in each language, so that switching needs no second call.
val localize(std::invocable<const dari::Messages&> auto format) {
    return make_object({{"ko", val{format(dari::korean)}}, {"en", val{format(dari::english)}}});
}

inline val describe_error(const dari::Error& error) {
    return make_object({{"code", val{std::string{name_of(error.code())}}},
                        {"message", localize([&](const dari::Messages& words) {
                             return words.describe(error);
                         })}});
}

/// Returns `{value}` with what `action` returns, or `{error}` if it throws.
val to_result(std::invocable auto action) {
    try {
        return make_object({{"value", val{action()}}});
    } catch (const dari::Error& error) {
        return make_object({{"error", describe_error(error)}});
    }
}

/// Returns the labels of a stored line.
inline dari::ExecuteResults decode_results(std::string_view line) {
    return dari::ExecuteResults{dari::decode_labels(line)};
}

/// Returns a string member of the object, or "" if it is missing.
inline std::string get_string(const val& fields, const char* name) {
    return fields[name].isUndefined() ? "" : to_text(fields[name]);
}

} // namespace web
