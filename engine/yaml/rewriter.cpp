#include "engine/yaml/rewriter.h"

#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "engine/model/layout.h"
#include "engine/text/names.h"
#include "engine/yaml/scenario_reader.h"
#include "engine/yaml/scenario_writer.h"

namespace scalelab {
namespace {

bool isSameTree(const YamlNode& a, const YamlNode& b) {
    const auto sameItem = [](const Yaml& x, const Yaml& y) { return isSameTree(*x, *y); };
    const auto sameEntry = [&](const auto& x, const auto& y) { return x.key == y.key && sameItem(x.value, y.value); };
    return a.type == b.type && a.text == b.text && std::ranges::equal(a.items, b.items, sameItem) &&
           std::ranges::equal(a.entries, b.entries, sameEntry);
}

/// One value as the user wrote it, as it was in canonical form, and as it is to be. Each may be missing.
struct Versions {
    const YamlNode* written;
    const YamlNode* before;
    const YamlNode* after;

    bool isUnchanged() const {
        return before == nullptr || after == nullptr ? before == after : isSameTree(*before, *after);
    }
    bool are(YamlNode::Type type) const {
        return written != nullptr && before != nullptr && written->type == type && before->type == type &&
               after->type == type;
    }

    /// Ids are matched exactly, and keys in any spelling.
    static const YamlNode::Entry* entryFor(const YamlNode& map, const std::string& key) {
        const auto exact = std::ranges::find(map.entries, key, &YamlNode::Entry::key);
        return exact != map.entries.end() ? &*exact : map.find(cleanName(key));
    }

    /// For maps: each key that was written, in its order, with the new ones where the canonical form has them.
    void forEachEntry(const std::function<void(const std::string&, const Versions&)>& visit) const {
        const auto valueIn = [](const YamlNode& map, const std::string& key) {
            const YamlNode::Entry* entry = entryFor(map, key);
            return entry != nullptr ? entry->value.get() : nullptr;
        };
        const YamlNode::Entry* next = after->entries.data();
        const auto addNewUpTo = [&](const YamlNode::Entry* end) {
            for (; next < end; ++next) {
                const Versions added{nullptr, valueIn(*before, next->key), next->value.get()};
                if (entryFor(*written, next->key) == nullptr && !added.isUnchanged()) visit(next->key, added);
            }
        };
        for (const YamlNode::Entry& entry : written->entries) {
            if (const YamlNode::Entry* kept = entryFor(*after, entry.key)) addNewUpTo(kept);
            visit(entry.key, {entry.value.get(), valueIn(*before, entry.key), valueIn(*after, entry.key)});
        }
        addNewUpTo(after->entries.data() + after->entries.size());
    }

    /// `after`, in the spellings of `written`.
    YamlNode merged() const {
        if (written != nullptr && isUnchanged()) return *written;
        if (!are(YamlNode::Type::Map)) return *after;
        YamlNode map = YamlNode::map(written->isFlow);
        forEachEntry([&](const std::string& key, const Versions& value) {
            if (value.after != nullptr || value.isUnchanged()) map.add(key, value.merged());
        });
        return map;
    }
};

/// The lines of a file, which can tell its comments from a # inside a value.
class Lines {
public:
    Lines(const std::string& text, const YamlNode& root) {
        boost::split(m_lines, text, boost::is_any_of("\n"));
        if (m_lines.back().empty()) m_lines.pop_back();
        collectValues(root);
    }

    std::size_t size() const { return m_lines.size(); }
    const std::string& operator[](std::size_t line) const { return m_lines.at(line); }
    std::size_t indentOf(std::size_t line) const { return m_lines.at(line).find_first_not_of(' '); }

    std::string commentOn(std::size_t number) const {
        const std::string line = boost::trim_right_copy(m_lines.at(number));
        for (std::size_t at = line.find('#'); at != std::string::npos; at = line.find('#', at + 1)) {
            if (at > 0 && line[at - 1] != ' ' && line[at - 1] != '\t' && line[at - 1] != '\0' &&
                line.substr(0, at) != "\xEF\xBB\xBF")
                continue;
            const std::string start = line.substr(at, line.find_first_of("\"'\\", at) - at);
            const auto holdsIt = [&](const std::string& value) { return value.find(start) != std::string::npos; };
            if (std::ranges::none_of(m_valuesWithHash, holdsIt)) return line.substr(at);
        }
        return {};
    }

    std::vector<std::string> comments() const {
        std::vector<std::string> all;
        for (std::size_t line = 0; line < size(); ++line) {
            if (std::string comment = commentOn(line); !comment.empty()) all.push_back(std::move(comment));
        }
        return all;
    }

    /// Where the empty lines and the comments at the end of a stretch begin.
    std::size_t endOfContent(std::size_t first, std::size_t end) const {
        while (end > first + 1 && boost::trim_copy(m_lines.at(end - 1)) == commentOn(end - 1)) --end;
        return end;
    }

private:
    void collectValues(const YamlNode& node) {
        if (node.text.starts_with('#') || node.text.find(" #") != std::string::npos ||
            node.text.find("\n#") != std::string::npos)
            m_valuesWithHash.push_back(node.text);
        for (const Yaml& item : node.items) collectValues(*item);
        for (const YamlNode::Entry& entry : node.entries) collectValues(*entry.value);
    }

    std::vector<std::string> m_lines;
    std::vector<std::string> m_valuesWithHash;
};

/// Goes down the original a line at a time, and writes afresh only the smallest parts that have changed.
class Patcher {
public:
    explicit Patcher(const Lines& lines) : m_lines(lines), m_ending(lines[0].ends_with('\r') ? "\r\n" : "\n") {}

    std::optional<std::string> patch(const Versions& root) && {
        const std::vector<std::size_t> starts = startsOf(*root.written, 0, m_lines.size());
        if (starts.empty()) return std::nullopt;
        patchMap(root, starts);
        copyUpTo(m_lines.size());
        return std::move(m_text);
    }

private:
    /// The line of each part, and then `end`. None unless each has lines of its own between `first` and `end`.
    std::vector<std::size_t> startsOf(const YamlNode& node, std::size_t first, std::size_t end) const {
        std::vector<std::size_t> starts;
        for (const Yaml& item : node.items) starts.push_back(static_cast<std::size_t>(item->origin.line - 1));
        for (const YamlNode::Entry& entry : node.entries)
            starts.push_back(static_cast<std::size_t>(entry.origin.line - 1));
        if (node.isFlow || starts.empty() || starts.front() < first) return {};
        starts.push_back(end);
        return std::ranges::adjacent_find(starts, std::greater_equal()) == starts.end() ? starts
                                                                                        : std::vector<std::size_t>();
    }

    void copyUpTo(std::size_t end) {
        for (; m_next < end; ++m_next) m_text += m_lines[m_next] + '\n';
    }

    void write(const YamlNode& tree, std::size_t indent, const std::string& comment = {}) {
        std::vector<std::string> lines;
        boost::split(lines, emitYaml(tree), boost::is_any_of("\n"));
        lines.pop_back();
        if (!comment.empty()) lines.front() += "  " + comment;
        for (const std::string& line : lines) m_text += std::string(line.empty() ? 0 : indent, ' ') + line + m_ending;
    }

    void patchMap(const Versions& map, const std::vector<std::size_t>& starts) {
        const std::size_t indent = m_lines.indentOf(starts.front());
        std::size_t part = 0;
        copyUpTo(starts.front());
        map.forEachEntry([&](const std::string& key, const Versions& value) {
            std::string comment;
            if (value.written != nullptr) {
                const std::size_t first = starts[part++];
                const std::size_t end = m_lines.endOfContent(first, starts[part]);
                copyUpTo(first);
                if (value.isUnchanged()) return copyUpTo(end);
                if (value.after != nullptr && patchInside(key, value, startsOf(*value.written, first + 1, end))) return;
                comment = m_lines.commentOn(first);
                m_next = end;
            }
            if (value.after == nullptr) return;
            YamlNode entry = YamlNode::map();
            entry.add(key, value.merged());
            write(entry, indent, comment);
        });
    }

    bool patchInside(const std::string& key, const Versions& value, const std::vector<std::size_t>& starts) {
        if (starts.empty()) return false;
        if (!value.are(YamlNode::Type::Map)) return value.are(YamlNode::Type::List) && patchList(key, value, starts);
        patchMap(value, starts);
        return true;
    }

    /// A chain stands for several wires, and a `set` for several entries of the timeline.
    static std::ptrdiff_t canonicalItemsIn(const std::string& list, const YamlNode& item) {
        if (cleanName(list) == "wires") return std::max<std::ptrdiff_t>(1, std::ranges::count(item.text, '>'));
        const YamlNode::Entry* set = cleanName(list) == "timeline" ? item.find("set") : nullptr;
        return set != nullptr ? std::ssize(set->value->entries) : 1;
    }

    bool patchList(const std::string& key, const Versions& list, const std::vector<std::size_t>& starts) {
        std::ptrdiff_t total = 0;
        for (const Yaml& item : list.written->items) total += canonicalItemsIn(key, *item);
        if (total != std::ssize(list.before->items)) return false;

        const std::vector<Yaml>& wanted = list.after->items;
        auto next = wanted.begin();
        const auto addNewUpTo = [&](std::vector<Yaml>::const_iterator end) {
            YamlNode added = YamlNode::list();
            added.items.assign(std::exchange(next, end), end);
            if (!added.items.empty()) write(added, m_lines.indentOf(starts.front()));
        };
        copyUpTo(starts.front());
        auto meant = list.before->items.begin();
        for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
            const auto from = std::exchange(meant, meant + canonicalItemsIn(key, *list.written->items[i]));
            const auto found = std::search(next, wanted.end(), from, meant,
                                           [](const Yaml& a, const Yaml& b) { return isSameTree(*a, *b); });
            const std::size_t end = m_lines.endOfContent(starts[i], starts[i + 1]);
            if (found != wanted.end()) addNewUpTo(found);
            copyUpTo(found != wanted.end() ? end : starts[i]);
            if (found != wanted.end()) next += meant - from;
            m_next = end;
        }
        addNewUpTo(wanted.end());
        return true;
    }

    const Lines& m_lines;
    std::string m_ending;
    std::size_t m_next = 0;
    std::string m_text;
};

Scenario laidOut(Scenario scenario) {
    layOut(scenario);
    return scenario;
}

// Anchors, merges and UTF-16 can each defeat a patch, so every one is read back before it is believed.
std::optional<std::string> patched(const Lines& lines, const YamlNode& written, const Scenario& before,
                                   const Scenario& after) {
    const YamlNode was = treeOf(before);
    const YamlNode wanted = treeOf(after);
    try {
        std::optional<std::string> text = Patcher(lines).patch({&written, &was, &wanted});
        if (text && laidOut(readScenario(*after.catalog, *text, {})) == laidOut(after)) return text;
    } catch (const BadInput&) {
        return std::nullopt;
    }
    return std::nullopt;
}

}  // namespace

Rewritten rewriteScenario(const std::string& original, const Scenario& scenario) {
    const Yaml written = parseYaml(original, {});
    const Lines lines(original, *written);
    const Scenario before = readScenario(*scenario.catalog, original, {});
    // Positions that the layout gave stay unwritten, for as long as it would give the same ones again.
    std::optional<std::string> text = patched(lines, *written, laidOut(before), scenario);
    if (!text) text = patched(lines, *written, before, scenario);
    Rewritten rewritten{text ? *text : writeScenario(scenario), {}};

    std::vector<std::string> kept = Lines(rewritten.text, *parseYaml(rewritten.text, {})).comments();
    for (std::string& comment : lines.comments()) {
        if (const auto found = std::ranges::find(kept, comment); found != kept.end()) {
            kept.erase(found);
        } else {
            std::erase(comment, '\0');
            rewritten.lostComments.push_back(std::move(comment));
        }
    }
    return rewritten;
}

}  // namespace scalelab
