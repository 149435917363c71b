#include <algorithm>
#include <map>
#include <set>

#include "engine/text/names.h"
#include "engine/yaml/reading.h"
#include "engine/yaml/versions.h"

namespace scalelab::yaml {
namespace {

using Ends = std::pair<std::string_view, std::string_view>;

bool isLongForm(const Yaml& item) {
    return item->type == YamlNode::Type::Map;
}

std::vector<Ends> wiresIn(const Yaml& item) {
    if (isLongForm(item))
        return {{trimmed(requiredField(*item, "from").text), trimmed(requiredField(*item, "to").text)}};
    const std::vector<std::string_view> names = splitChain(item->text);
    std::vector<Ends> wires;
    for (std::size_t i = 1; i < names.size(); ++i) wires.emplace_back(names[i - 1], names[i]);
    return wires;
}

/// A wire has its place from the first item that names it, and its settings from a long form anywhere in the list.
class WireMatcher {
public:
    explicit WireMatcher(const Versions& list) : m_written(list.written->items), m_wanted(list.after->items) {
        for (const Yaml& item : list.before->items) m_before.emplace(wiresIn(item).front(), item);
        for (const Yaml& item : m_wanted) m_places.emplace(wiresIn(item).front(), m_places.size());
        for (const Yaml& item : m_written) {
            if (isLongForm(item)) m_inLongForm.insert(wiresIn(item).front());
        }
    }

    std::vector<Versions> match() && {
        for (const Yaml& item : m_written) {
            const std::vector<Ends> wires = wiresIn(item);
            if (std::ranges::all_of(wires, [&](const Ends& wire) { return m_places.contains(wire); })) {
                keep(item, wires);
            } else {
                replace(item, wires);
            }
        }
        addUpTo(m_wanted.size());
        return std::move(m_parts);
    }

private:
    Yaml formerly(const Yaml& item, const Ends& wire) const {
        const auto found = m_before.find(wire);
        return isLongForm(item) && found != m_before.end() ? found->second : item;
    }

    /// True once, for a wire whose settings no item gives.
    bool takeSettings(const Ends& wire) {
        return isLongForm(m_wanted[m_places.at(wire)]) && m_inLongForm.insert(wire).second;
    }

    /// Wires that follow on from each other make one chain.
    void addUpTo(std::size_t end) {
        std::string_view tip;
        for (; m_next < end; ++m_next) {
            const Ends wire = wiresIn(m_wanted[m_next]).front();
            if (takeSettings(wire)) {
                m_parts.push_back({.after = m_wanted[m_next]});
                tip = {};
                continue;
            }
            if (wire.first != tip) m_parts.emplace_back();
            Yaml& chain = m_parts.back().after;
            const std::string start(chain ? chain->text : wire.first);
            chain = std::make_shared<YamlNode>(YamlNode::scalar(start + " -> " + std::string(wire.second)));
            tip = wire.second;
        }
    }

    void keep(const Yaml& item, const std::vector<Ends>& wires) {
        const auto firstNew =
            std::ranges::find_if(wires, [&](const Ends& wire) { return m_places.at(wire) >= m_next; });
        if (firstNew != wires.end()) addUpTo(m_places.at(*firstNew));
        const Ends& first = wires.front();
        const bool hasSettings = isLongForm(item) || (wires.size() == 1 && takeSettings(first));
        m_parts.push_back({item, formerly(item, first), hasSettings ? m_wanted[m_places.at(first)] : item});
        for (const Ends& wire : wires) {
            if (takeSettings(wire)) m_parts.push_back({.after = m_wanted[m_places.at(wire)]});
            m_next = std::max(m_next, m_places.at(wire) + 1);
        }
    }

    /// An item's remaining wires keep its place, with any new wire that replaces one of its own, as after a renaming.
    void replace(const Yaml& item, const std::vector<Ends>& wires) {
        std::size_t end = m_next;
        for (const Ends& wire : wires) {
            if (const auto kept = m_places.find(wire); kept != m_places.end()) {
                end = std::max(end, kept->second + 1);
            } else if (end < m_wanted.size()) {
                const Ends heir = wiresIn(m_wanted[end]).front();
                if (!m_before.contains(heir) && (heir.first == wire.first || heir.second == wire.second)) ++end;
            }
        }
        const std::size_t first = m_parts.size();
        addUpTo(end);
        if (m_parts.size() == first) m_parts.emplace_back();
        m_parts[first].written = item;
        m_parts[first].before = formerly(item, wires.front());
    }

    const std::vector<Yaml>& m_written;
    const std::vector<Yaml>& m_wanted;
    std::map<Ends, Yaml> m_before;
    std::map<Ends, std::size_t> m_places;
    std::set<Ends> m_inLongForm;
    std::size_t m_next = 0;
    std::vector<Versions> m_parts;
};

}  // namespace

std::vector<Versions> wireVersions(const Versions& list) {
    return WireMatcher(list).match();
}

}  // namespace scalelab::yaml
