#pragma once

#include <QString>
#include <QStringList>
#include <string>
#include <vector>

#include "engine/model/scenario.h"

// These need no application object, and throw BadInput.

namespace scalelab {

inline const QStringList kScenarioFormats{"yaml", "yml"};
inline constexpr const char* kLessonFolder = ":/scenarios";
inline constexpr const char* kOpeningLesson = ":/scenarios/scale-out.yaml";

Scenario loadScenario(const QString& path, const std::vector<std::string>& overrides = {});

QByteArray readFile(const QString& path, qint64 mostBytes);
/// The ending of `path`, which must be one of `formats`, in a folder that exists.
QString formatOf(const QString& path, const QStringList& formats);
/// Replaces the file as a whole, or leaves it as it was.
void writeAtomically(const QString& path, const QByteArray& bytes);
void saveScenario(const QString& path, const Scenario& scenario);

/// With the folders above it. It may exist already.
void makeFolder(const QString& path);
/// Saves each of a run's databases as `folder/ID.sqlite`, and says how many there were.
std::size_t saveDatabases(const QString& folder, const World& world);

}  // namespace scalelab
