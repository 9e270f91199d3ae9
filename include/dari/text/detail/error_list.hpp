// Collects the errors of a list, so that a user can fix several at once.
#pragma once

#include <dari/error.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

class ErrorList {
public:
    /// Ignores every error after the tenth.
    void add(const Fault& fault, std::string_view excerpt) {
        if (errors_.size() < capacity) {
            errors_.emplace_back(fault, excerpt);
        }
    }

    /// Throws the first error, with the others linked through `next()`.
    void throw_if_any() const {
        if (errors_.empty()) {
            return;
        }
        Error chain = errors_.back();
        for (std::size_t index = errors_.size() - 1; index-- > 0;) {
            chain = Error{errors_[index].fault(), errors_[index].excerpt(), std::move(chain)};
        }
        throw Error{std::move(chain)};
    }

private:
    static constexpr std::size_t capacity = 10;
    std::vector<Error> errors_;
};

} // namespace dari::inline DARI_ABI::detail
