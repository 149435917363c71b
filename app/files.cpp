#include "app/files.h"

#include <QFile>
#include <QSaveFile>

#include "components/catalog.h"
#include "engine/yaml/scenario_reader.h"
#include "engine/yaml/scenario_writer.h"
#include "engine/yaml/tree.h"

namespace scalelab {
namespace {

[[noreturn]] void fail(Phrase what, const QString& path, const QIODevice& file) {
    throw BadInput(Message(what).with("reason", file.errorString().toStdString()), {path.toStdString()});
}

}  // namespace

Scenario loadScenario(const QString& path, const std::vector<std::string>& overrides) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) fail(SL_TEXT("cannot be read: {reason}"), path, file);
    // One byte more than the limit is enough for the reader to refuse it.
    return readScenario(standardCatalog(), file.read(kMaxFileBytes + 1).toStdString(), path.toStdString(), overrides);
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        fail(SL_TEXT("cannot be written: {reason}"), path, file);
    }
}

void saveScenario(const QString& path, const Scenario& scenario) {
    writeAtomically(path, QByteArray::fromStdString(writeScenario(scenario)));
}

}  // namespace scalelab
