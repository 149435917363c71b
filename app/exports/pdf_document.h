#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "app/exports/picture.h"

namespace scalelab::app {

/// Vector pages of one size, whose text can be searched and copied.
class PdfDocument {
public:
    explicit PdfDocument(QSizeF points, const QString& title = {});

    /// Draws the picture now, as large as fits.
    void addPage(const Picture& picture);
    QByteArray finish();

private:
    QBuffer m_bytes;
    QPdfWriter m_writer{&m_bytes};
    QPainter m_painter;
    QSizeF m_points;
};

}  // namespace scalelab::app
