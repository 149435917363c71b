#include "engine/model/ids.h"

#include "engine/text/digits.h"
#include "engine/text/names.h"
#include "engine/text/problem.h"

namespace scalelab {
namespace {

/// Cuts "#2" off the end of `name`.
std::optional<int> takeNumber(std::string& name, std::string_view path) {
    const std::size_t hash = name.find('#');
    if (hash == std::string::npos) return std::nullopt;
    const std::optional<int> number = parseExactly<int>(std::string_view(name).substr(hash + 1));
    if (!number || *number < 1) {
        throw BadInput(Message(SL_TEXT("'{path}' names no member: a number from 1 up must follow the #, as in api#2"))
                           .with("path", path));
    }
    name = std::string(trimmed(std::string_view(name).substr(0, hash)));
    return number;
}

std::string numbered(const std::string& name, std::optional<int> number) {
    return number ? name + '#' + std::to_string(*number) : name;
}

}  // namespace

NodeId NodeId::parse(std::string_view text) {
    // A slash in front says that the path starts outside every cell.
    for (text = trimmed(text); text.starts_with('/');) text = trimmed(text.substr(1));
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) return {{}, std::string(trimmed(text))};
    return {std::string(trimmed(text.substr(0, slash))), std::string(trimmed(text.substr(slash + 1)))};
}

MemberPath MemberPath::parse(std::string_view text) {
    MemberPath path{NodeId::parse(text)};
    path.cellNumber = takeNumber(path.node.cell, text);
    path.number = takeNumber(path.node.name, text);
    return path;
}

std::string MemberPath::text() const {
    return NodeId{numbered(node.cell, cellNumber), numbered(node.name, number)}.text();
}

FaultTarget FaultTarget::parse(std::string_view text) {
    constexpr std::string_view kArrow = "->";
    const std::size_t arrow = text.find(kArrow);
    if (arrow == std::string_view::npos) return MemberPath::parse(text);
    return {MemberPath::parse(text.substr(0, arrow)), MemberPath::parse(text.substr(arrow + kArrow.size()))};
}

SettingPath SettingPath::parse(std::string_view text) {
    const std::size_t dot = text.rfind('.');
    if (dot == std::string_view::npos) return {{}, cleanName(text)};
    const MemberPath owner = MemberPath::parse(text.substr(0, dot));
    const bool lacksNode = owner.node.name.empty() && (owner.node.isInner() || owner.number);
    if (lacksNode || (owner.cellNumber && !owner.node.isInner())) {
        throw BadInput(Message(SL_TEXT("'{path}' lacks a name; write a setting such as api.cores or shop#1/api.cores"))
                           .with("path", text));
    }
    if (owner.node.isInner() && owner.number) throw BadInput(SL_TEXT("a node's replicas all have the same settings"));
    return {owner.node, cleanName(text.substr(dot + 1)), owner.node.isInner() ? owner.cellNumber : owner.number};
}

std::string SettingPath::ownerText() const {
    return (owner.isInner() ? MemberPath{owner, cellNumber} : MemberPath{owner, std::nullopt, cellNumber}).text();
}

}  // namespace scalelab
