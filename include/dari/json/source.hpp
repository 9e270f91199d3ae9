// The input of the JSON loaders.
#pragma once

#include <dari/json/detail/fields.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <istream>
#include <string_view>
#include <type_traits>

namespace dari::inline DARI_ABI {

/// The parameter of every loader. An input stream or a string converts to it, which parses the
/// JSON.
///
/// A loader can throw a *JSON error*: `not_json`, `not_utf8`, `later_version`, or `bad_field` for a
/// field that is missing, repeated, too large or of the wrong type.
class JsonSource {
public:
    // NOLINTBEGIN(*-explicit-*,*-forwarding-reference-overload)
    /// Reads `stream` to its end. Throws a JSON error; `not_json` if the stream has already failed.
    template <typename Stream>
        requires std::convertible_to<std::remove_reference_t<Stream>*, std::istream*>
    JsonSource(Stream&& stream)
        : fields_{stream ? static_cast<std::istream&>(stream).rdbuf() : nullptr} {}

    /// Reads the JSON in `text`, which is not a file name. Throws a JSON error.
    JsonSource(const std::convertible_to<std::string_view> auto& text)
        : fields_{std::string_view{text}} {}
    // NOLINTEND(*-explicit-*,*-forwarding-reference-overload)

    /// Returns the parsed fields, for the loaders.
    [[nodiscard]] detail::Fields& fields() noexcept { return fields_; }

private:
    detail::Fields fields_;
};

} // namespace dari::inline DARI_ABI
