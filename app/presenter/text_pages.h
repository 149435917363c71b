#pragma once

#include <QStringList>
#include <functional>

namespace scalelab::app {

/// Cuts `text` into pages that each fit: between paragraphs where it can, else between sentences, else between words.
/// An empty text has one empty page.
QStringList splitIntoPages(const QString& text, const std::function<bool(const QString&)>& fits);

}  // namespace scalelab::app
