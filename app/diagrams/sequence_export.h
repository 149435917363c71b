#pragma once

#include <QByteArray>
#include <QStringList>

#include "engine/diagrams/sequence.h"

namespace scalelab::app {

inline const QStringList kSequenceFormats{"svg", "pdf", "png", "mmd"};

/// The whole diagram under its title, in one of `kSequenceFormats`. `mmd` is Mermaid.
QByteArray encodeSequence(const diagrams::Sequence& sequence, const QString& format, bool withSql);

}  // namespace scalelab::app
