#include "support/topics.h"

#include <QFileInfo>
#include <QMap>
#include <QTest>

namespace scalelab::test {
namespace {

auto& topics() {
    static QMap<QString, std::unique_ptr<QObject> (*)()> byName;
    return byName;
}

}  // namespace

bool addTopic(const char* file, std::unique_ptr<QObject> (*create)()) {
    topics().insert(QFileInfo(file).baseName().remove("_test"), create);
    return true;
}

int runTopic(const QStringList& commandLine) {
    const auto create = topics().value(commandLine.value(1));
    if (create == nullptr) {
        qCritical("The first argument is a topic: %s", qPrintable(topics().keys().join(", ")));
        return 2;
    }
    // Qt Test would end a function after five minutes. CTest alone limits the time.
    qputenv("QTEST_FUNCTION_TIMEOUT", "86400000");
    return QTest::qExec(create().get(), commandLine.mid(1));
}

}  // namespace scalelab::test
