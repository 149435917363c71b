#include "engine/model/assignments.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "engine/model/quantities.h"
#include "engine/text/names.h"
#include "engine/text/problem.h"

namespace scalelab {
namespace {

std::uint32_t parseTenant(std::string_view text) {
    const double number = parseAmount(text);
    if (number >= 0 && number < 1e9 && number == std::floor(number)) return static_cast<std::uint32_t>(number);
    throw BadInput(Message(SL_TEXT("'{text}' is not a tenant's number")).with("text", trimmed(text)));
}

Assignment parseRow(std::string_view text) {
    const std::size_t colon = text.find(':');
    const std::string_view tenants = trimmed(text.substr(0, colon));
    const std::string cell(colon != std::string_view::npos ? trimmed(text.substr(colon + 1)) : "");
    const bool isNumber = cell.find_first_not_of("0123456789") == std::string::npos;
    Assignment row;
    if (!cell.empty()) row.cell = MemberPath::parse(isNumber ? '#' + cell : cell);
    if (tenants.empty() || !row.cell.number || row.cell.node.isInner()) {
        throw BadInput(Message(SL_TEXT("'{text}' gives no tenants to one cell; write a row such as 0-9: shop#1"))
                           .with("text", trimmed(text)));
    }
    std::string_view first = tenants;
    std::string_view last = tenants;
    for (const std::string_view dash : {"-", "..", "–"}) {
        const std::size_t place = tenants.find(dash, 1);
        if (place == std::string_view::npos) continue;
        first = tenants.substr(0, place);
        last = tenants.substr(place + dash.size());
    }
    row.first = parseTenant(first);
    row.last = parseTenant(last);
    if (row.first <= row.last) return row;
    throw BadInput(Message(SL_TEXT("the range {text} runs backwards")).with("text", tenants));
}

}  // namespace

std::string Assignment::tenantsText() const {
    return first == last ? std::to_string(first) : fmt::format("{}-{}", first, last);
}

std::string Assignment::cellText() const {
    return cell.node.name.empty() ? std::to_string(cell.number.value_or(0)) : cell.text();
}

std::vector<Assignment> parseAssignments(std::string_view text) {
    std::vector<Assignment> rows;
    while (!trimmed(text).empty()) {
        // A comma before the colon is part of a number, for parseAmount to judge.
        const std::size_t end = std::min(text.find_first_of(",;", text.find(':')), text.size());
        rows.push_back(parseRow(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    std::ranges::stable_sort(rows, {}, &Assignment::first);
    const auto overlap =
        std::ranges::adjacent_find(rows, [](const Assignment& a, const Assignment& b) { return a.last >= b.first; });
    if (overlap == rows.end()) return rows;
    throw BadInput(
        Message(SL_TEXT("tenant {tenant} is in two rows; leave it in one")).with("tenant", overlap[1].first));
}

std::string formatAssignments(const std::vector<Assignment>& rows) {
    std::string text;
    for (const Assignment& row : rows)
        text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", row.tenantsText(), row.cellText());
    return text;
}

}  // namespace scalelab
