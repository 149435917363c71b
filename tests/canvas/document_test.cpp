#include "canvas/edits.h"
#include "engine/text/names.h"
#include "engine/yaml/scenario_writer.h"
#include "support/runs.h"

using namespace scalelab;
using namespace scalelab::test;

namespace {

NodeId id(const char* text) {
    return NodeId::parse(text);
}

Edit add(const Document& document, const char* node, const char* kind) {
    return Edits::addNode(id(node), *findByKey(document.scenario().catalog->kinds, kind), {});
}

Edit mix(double browse) {
    return Edits::changeSetting({SettingPath::parse("fans.mix"), Mix{{browse, 1 - browse}}});
}

}  // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void everyEditUndoesRedoesAndSaves() {
        Document document(
            read(kFleet, {"timeline=[{at: 1s, fault: kill, target: api#9}]", "expect=[nodes.lb.received > 0]"}));
        const std::vector<Edit> edits{
            add(document, "shop", "cell"),
            add(document, "shop/db", "database"),
            Edits::moveNodes({{id("api"), {"shop", {10, 20}}}}),
            Edits::addWire({id("shop/api"), id("shop/db")}),
            Edits::changeSetting({SettingPath::parse("shop/api.replicas"), std::int64_t{3}}),
            Edits::changeWire({id("fans"), id("lb")}, Setting<Duration>{.key = "latency"}, Duration(1ms)),
            Edits::remove({{id("lb")}, {{id("shop/api"), id("shop/db")}}}),
            Edits::remove({{id("shop")}, {}})};
        std::vector<Scenario> states{document.scenario()};
        for (const Edit& edit : edits) {
            QVERIFY2(!document.edit(edit), qPrintable(edit.name));
            QVERIFY(document.scenario() != states.back());
            QVERIFY2(read(writeScenario(document.scenario())) == document.scenario(), qPrintable(edit.name));
            states.push_back(document.scenario());
        }
        QCOMPARE(document.scenario().nodes.size(), 1);
        for (std::size_t i = edits.size(); i-- > 0;) {
            document.history().undo();
            QVERIFY(document.scenario() == states[i]);
        }
        for (std::size_t i = 1; i < states.size(); ++i) {
            document.history().redo();
            QVERIFY(document.scenario() == states[i]);
        }
    }

    void aNodeMovedIntoACellBecomesItsEntryAndKeepsItsCallersAndFaults() {
        Document document(read(kFleet, {"timeline=[{at: 1s, fault: kill, target: api#9}]"}));
        document.edit(add(document, "shop", "cell"));
        document.edit(Edits::moveNodes({{id("api"), {"shop", {}}}}));
        const Scenario& scenario = document.scenario();
        QVERIFY(scenario.valueOf(SettingPath::parse("shop.entry")) == Value("api"));
        QVERIFY(scenario.findWire({id("lb"), id("shop")}) != nullptr);
        QCOMPARE(std::get<Fault>(scenario.timeline.at(0).action).target.text(), "shop/api#9");
    }

    void aRefusedEditChangesNothing() {
        Document document(read(kFleet));
        document.edit(add(document, "shop", "cell"));
        const Scenario before = document.scenario();
        QVERIFY(document.edit(Edits::addWire({id("api"), id("fans")})));
        QVERIFY(document.edit(Edits::moveNodes({{id("fans"), {"shop", {}}}})));
        QVERIFY(document.edit(add(document, "shop/inner", "cell")));
        QVERIFY(document.edit(Edits::changeSetting({SettingPath::parse("warmup"), Duration(1h)})));
        QVERIFY(document.scenario() == before);
        QCOMPARE(document.history().count(), 1);
    }

    void whatAnEditDropsIsSaid() {
        Document document(
            read(kFleet, {"timeline=[{at: 1s, fault: kill, target: api}]", "expect=[nodes.api.received > 0]"}));
        QStringList notices;
        connect(&document, &Document::noticed, this, [&](const QString& notice) { notices << notice; });
        document.edit(Edits::remove({{id("api")}, {}}));
        QCOMPARE(notices.size(), 2);
        QVERIFY(document.scenario().timeline.empty() && document.scenario().expectations.empty());
    }

    void slidingMakesOneStepAndSlidingBackMakesNone() {
        Document document(read(kFleet));
        document.edit(mix(0.9));
        document.edit(mix(0.8));
        QCOMPARE(document.history().count(), 1);
        document.edit(mix(1));
        QCOMPARE(document.history().count(), 0);
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
