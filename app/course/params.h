#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/text/message.h"

namespace scalelab::course {

using Report = std::vector<Message>;

/// Fills in the phrase's `{place}`.
inline Message about(std::string_view place, Phrase phrase) {
    return Message(phrase).with("place", place);
}

Numeral numeral(double number);
Message outOfRange(std::string_view place, std::string_view setting, Numeral value, Numeral used);
/// The nearest value from `least` to `most`. A difference is reported.
double clamped(double given, double least, double most, std::string_view place, std::string_view setting,
               Report& report);
/// One line of printable text, cut to that many characters.
std::string printable(std::string_view text, std::size_t most);

/// The named values of one thing in an export. They remember being read, so the report can list those that never were.
class Params {
public:
    /// `std::monostate` stands for a null, a list or an object.
    using Scalar = std::variant<std::monostate, double, bool, std::string>;

    void add(std::string key, Scalar value) { m_entries[std::move(key)] = {std::move(value)}; }

    /// These three do not count as reading it.
    std::string text(std::string_view key) const;
    std::optional<double> signedNumber(std::string_view key) const;
    double peek(std::string_view key, double otherwise) const;

    double number(std::string_view key, double otherwise);
    bool flag(std::string_view key, bool otherwise = false);
    std::string_view choice(std::string_view key, std::string_view otherwise,
                            std::initializer_list<std::string_view> others);

    void review(std::string_view place, Report& report) const;

private:
    enum class Usage : std::uint8_t { Unread, Used, Invalid, Negative };
    struct Entry {
        Scalar value;
        Usage usage = Usage::Unread;
    };

    template <class T>
    const T* find(std::string_view key) const {
        const auto found = m_entries.find(key);
        return found != m_entries.end() ? std::get_if<T>(&found->second.value) : nullptr;
    }
    void mark(std::string_view key, Usage usage);

    std::map<std::string, Entry, std::less<>> m_entries;
};

}  // namespace scalelab::course
