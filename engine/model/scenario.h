#pragma once

#include <vector>

#include <map>
#include "engine/model/action.h"
#include "engine/model/catalog.h"
#include "engine/model/expectation.h"
#include "engine/model/ids.h"

namespace scalelab {

/// The top-left corner of a node on the canvas. Inside a cell it counts from the corner of the cell's interior.
struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

struct Node {
    NodeId id;
    const Kind* kind = nullptr;
    Settings settings{};
    std::optional<Position> position{};
    /// For a cell or a node inside one: by a copy's number, the settings in which that copy differs. None is empty.
    std::map<int, Settings> overrides{};

    Settings settingsIn(int cellNumber) const;
    /// Null if that copy has the value that they all share.
    const Value* overrideOf(int cellNumber, std::string_view key) const;

    /// Its replicas, or a cell's copies.
    int size() const { return kind->size != nullptr ? settings.get(*kind->size) : 1; }
    int sizeIn(int cellNumber) const { return kind->size != nullptr ? settingsIn(cellNumber).get(*kind->size) : 1; }
    bool operator==(const Node&) const = default;
};

struct Wire {
    WireId id;
    Settings settings{};

    bool operator==(const Wire&) const = default;
};

/// A design, its load and what happens to it: all that a file holds. Nodes inside cells are listed with the rest.
struct Scenario {
    explicit Scenario(const Catalog& kinds) : catalog(&kinds) {}

    const Catalog* catalog;
    Settings settings;
    Settings domainSettings;
    std::vector<Node> nodes;
    std::vector<Wire> wires;
    /// In order of time.
    std::vector<TimelineEntry> timeline;
    std::vector<Expectation> expectations;

    const Node* findNode(const NodeId& id) const;
    Node* findNode(const NodeId& id);
    const Wire* findWire(const WireId& id) const;
    Wire* findWire(const WireId& id);
    std::vector<std::string> nodeNames() const;

    /// The owner that a SettingPath gives for the domain's settings.
    NodeId domainOwner() const { return {{}, std::string(catalog->domain.key)}; }

    /// These four throw BadInput for an owner or a key that does not exist.
    const std::vector<SettingSpec>& specsOf(const NodeId& owner) const;
    const SettingSpec& specOf(const SettingPath& path) const;
    const Value& valueOf(const SettingPath& path) const;
    /// Giving one cell the value that the rest share makes it follow them again.
    void apply(const ChangeSetting& change);

    bool isReplicaCount(const SettingPath& path) const;

    /// When arrivals stop: the `duration`, or else the end of the longest load profile.
    std::optional<Duration> length() const;

    /// Puts the nodes of each cell right after it, and the wires that leave them last: the order of a saved file.
    /// Runs depend on order, so a scenario must be in this one to give the same result after saving.
    void sortAsSaved();

    bool operator==(const Scenario&) const = default;

private:
    const Settings& settingsOf(const NodeId& owner) const;
};

}  // namespace scalelab
