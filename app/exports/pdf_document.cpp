#include "app/exports/pdf_document.h"

#include <algorithm>

#include "canvas/theme.h"

namespace scalelab::app {

PdfDocument::PdfDocument(QSizeF points, const QString& title) : m_points(points) {
    m_bytes.open(QIODevice::WriteOnly);
    // A font that is sized in points then has the pixels that it has on a screen.
    m_writer.setResolution(Picture::kDotsPerInch);
    m_writer.setPageSize(QPageSize(points, QPageSize::Point, {}, QPageSize::ExactMatch));
    m_writer.setPageMargins({});
    m_writer.setTitle(title);
    m_writer.setCreator("ScaleLab");
}

void PdfDocument::addPage(const Picture& picture) {
    m_painter.isActive() ? m_writer.newPage() : m_painter.begin(&m_writer);
    const QSizeF page = m_points * Picture::kDotsPerInch / Picture::kPointsPerInch;
    const double scale = std::min(page.width() / picture.size.width(), page.height() / picture.size.height());
    m_painter.save();
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    m_painter.fillRect(QRectF({}, page), theme::kCard);
    m_painter.scale(scale, scale);
    picture.paint(m_painter);
    m_painter.restore();
}

QByteArray PdfDocument::finish() {
    m_painter.end();
    return m_bytes.data();
}

}  // namespace scalelab::app
