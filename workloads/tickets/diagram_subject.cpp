#include "workloads/tickets/diagram_subject.h"

#include <algorithm>
#include <charconv>
#include <string>

#include "engine/text/problem.h"

namespace scalelab::tickets {
namespace {

/// Zero unless all of `text` is a number.
template <class Number>
Number numberIn(std::string_view text) {
    Number number = 0;
    return std::from_chars(text.begin(), text.end(), number).ptr == text.end() ? number : 0;
}

}  // namespace

DiagramSubject parseDiagramSubject(std::string_view text) {
    const std::size_t space = text.find(' ');
    const std::string word(text.substr(0, space));
    const std::size_t next = text.find_first_not_of(' ', space);
    const std::string_view rest = next != std::string_view::npos ? text.substr(next) : "1";
    if (word == "request" && rest.starts_with('p')) {
        const auto percent = numberIn<double>(rest.substr(1));
        if (percent > 0 && percent <= 100) return PercentileSubject{percent / 100};
    }
    if (const auto number = numberIn<std::int64_t>(rest); number > 0) {
        const auto place = static_cast<std::size_t>(number - 1);
        if (word == "request") return RequestSubject{number};
        if (word == "failover") return FailoverSubject{place};
        const auto* name = std::ranges::find(kViolations, "audit." + word, &ViolationName::field);
        if (name != kViolations.end()) return FindingSubject{static_cast<Violation>(name - kViolations.begin()), place};
    }
    throw BadInput(Message(SL_TEXT("there is no diagram of \"{subject}\"; try double_sold, lost_writes 2, failover, "
                                   "request 120 or request p99"))
                       .with("subject", text));
}

}  // namespace scalelab::tickets
