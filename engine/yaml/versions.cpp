#include "engine/yaml/versions.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "engine/model/quantities.h"
#include "engine/text/lists.h"
#include "engine/text/names.h"

namespace scalelab::yaml {
namespace {

bool isSameTree(const Yaml& a, const Yaml& b) {
    if (a == b || !a || !b) return a == b;
    const auto isSameEntry = [](const YamlNode::Entry& x, const YamlNode::Entry& y) {
        return x.key == y.key && isSameTree(x.value, y.value);
    };
    return a->type == b->type && a->text == b->text && std::ranges::equal(a->items, b->items, isSameTree) &&
           std::ranges::equal(a->entries, b->entries, isSameEntry);
}

/// Finds ids exactly, and other keys in any spelling.
class EntryIndex {
public:
    EntryIndex(const YamlNode& map, bool hasIds) : m_hasIds(hasIds) {
        for (const YamlNode::Entry& entry : map.entries) m_entries.emplace(formOf(entry.key), &entry);
    }

    const YamlNode::Entry* find(std::string_view key) const {
        const auto found = m_entries.find(formOf(key));
        return found != m_entries.end() ? found->second : nullptr;
    }
    Yaml valueOf(std::string_view key) const {
        const YamlNode::Entry* entry = find(key);
        return entry != nullptr ? entry->value : nullptr;
    }

private:
    // In a setting's path, all before the last dot is ids.
    std::string formOf(std::string_view key) const {
        const std::size_t ids = m_hasIds ? key.size() : key.rfind('.') + 1;
        return std::string(trimmed(key.substr(0, ids))) + cleanName(key.substr(ids));
    }

    bool m_hasIds;
    std::map<std::string, const YamlNode::Entry*> m_entries;
};

std::vector<Versions> entryVersions(const Versions& map) {
    const bool hasIds = cleanName(map.key) == "nodes";
    const EntryIndex written(*map.written, hasIds);
    const EntryIndex before(*map.before, hasIds);
    const EntryIndex after(*map.after, hasIds);

    std::vector<Versions> parts;
    const YamlNode::Entry* next = map.after->entries.data();
    const YamlNode::Entry* const end = next + map.after->entries.size();
    const auto addNewUpTo = [&](const YamlNode::Entry* limit) {
        for (; next < limit; ++next) {
            Versions added{nullptr, before.valueOf(next->key), next->value, next->key};
            if (written.find(next->key) == nullptr && !added.isUnchanged()) parts.push_back(std::move(added));
        }
    };
    for (const YamlNode::Entry& entry : map.written->entries) {
        Versions part{entry.value, before.valueOf(entry.key), nullptr, entry.key};
        if (const YamlNode::Entry* kept = after.find(entry.key)) {
            addNewUpTo(kept);
            next = std::max(next, kept + 1);
            part.after = kept->value;
        } else if (hasIds && next < end && before.find(next->key) == nullptr && isSameTree(part.before, next->value)) {
            part = {entry.value, part.before, next->value, next->key, true};
            ++next;
        }
        parts.push_back(std::move(part));
    }
    addNewUpTo(end);
    return parts;
}

/// The places of a list's items, in the order of their canonical forms.
std::vector<std::size_t> canonicalOrder(const std::vector<Yaml>& items, bool isTimeline) {
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    if (!isTimeline) return order;
    const auto times =
        transformed(items, [](const Yaml& item) { return parseDuration(item->find("at")->value->text); });
    std::ranges::stable_sort(order, {}, [&](std::size_t place) { return times[place]; });
    return order;
}

std::vector<Versions> itemVersions(const Versions& list) {
    const bool isTimeline = cleanName(list.key) == "timeline";
    const std::vector<Yaml>& written = list.written->items;
    const std::vector<Yaml>& before = list.before->items;
    const std::vector<Yaml>& after = list.after->items;

    // By written item, what takes its place. The last has what follows them all.
    std::vector<std::vector<Versions>> places(written.size() + 1);
    auto meant = before.begin();
    auto next = after.begin();
    for (const std::size_t place : canonicalOrder(written, isTimeline)) {
        const Yaml& item = written[place];
        std::vector<Versions>& parts = places[place];
        // A `set` stands for an entry of the timeline for each of its settings.
        const YamlNode::Entry* set = isTimeline ? item->find("set") : nullptr;
        const std::ptrdiff_t count =
            std::min(set != nullptr ? std::ssize(set->value->entries) : 1, before.end() - meant);
        const auto first = std::exchange(meant, meant + count);
        if (const auto found = std::search(next, after.end(), first, meant, isSameTree); found != after.end()) {
            for (; next != found; ++next) parts.push_back({.after = *next});
            parts.push_back({item, item, item});
            next += count;
            continue;
        }
        const auto isStillToCome = [&](const Yaml& wanted) {
            return std::any_of(meant, before.end(), [&](const Yaml& old) { return isSameTree(old, wanted); });
        };
        while (std::ssize(parts) < count && next != after.end() && !isStillToCome(*next))
            parts.push_back({.after = *next++});
        if (parts.empty()) parts.push_back({.before = item});
        parts.front().written = item;
        if (count == 1) parts.front().before = *first;
    }
    for (; next != after.end(); ++next) places.back().push_back({.after = *next});

    std::vector<Versions> all;
    for (std::vector<Versions>& parts : places) std::ranges::move(parts, std::back_inserter(all));
    return all;
}

}  // namespace

bool Versions::isUnchanged() const {
    return !isRenamed && isSameTree(before, after);
}

bool Versions::hasParts() const {
    if (!written || !before || !after || written->type != after->type || before->type != after->type) return false;
    return after->type == YamlNode::Type::Map || after->type == YamlNode::Type::List;
}

std::vector<Versions> Versions::parts() const {
    if (after->type == YamlNode::Type::Map) return entryVersions(*this);
    return cleanName(key) == "wires" ? wireVersions(*this) : itemVersions(*this);
}

YamlNode Versions::merged() const {
    if (written && isSameTree(before, after)) return *written;
    if (!hasParts()) return *after;
    YamlNode whole{.type = after->type, .isFlow = written->isFlow};
    for (const Versions& part : parts()) {
        if (part.isGone()) continue;
        if (whole.type == YamlNode::Type::Map) {
            whole.add(part.key, part.merged());
        } else {
            whole.append(part.merged());
        }
    }
    return whole;
}

}  // namespace scalelab::yaml
