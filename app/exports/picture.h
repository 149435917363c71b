#pragma once

#include <QByteArray>
#include <QSize>
#include <QStringList>
#include <QWidgetList>
#include <functional>
#include <memory>

#include "engine/model/scenario.h"

class QPainter;

namespace scalelab::app {

/// Something that can be drawn at any sharpness. It needs an application object.
struct Picture {
    static inline const QStringList kFormats{"svg", "png", "pdf"};

    static constexpr int kDotsPerInch = 96;
    static constexpr int kPointsPerInch = 72;

    /// An outline is as the canvas shows it from far away.
    enum class Detail : std::uint8_t { Full, Outline };

    QSize size;
    std::function<void(QPainter&)> paint;

    /// As the canvas shows it before Play.
    static Picture ofDiagram(Scenario scenario, Detail detail = Detail::Full);
    /// Each at its place among the others. They must outlive the picture.
    static Picture ofWidgets(const QWidgetList& widgets);
    /// Of a chart that is in no window.
    static Picture ofChart(std::shared_ptr<QWidget> chart, QSize size);

    /// The same under a heading, unless that is empty.
    Picture titled(const QString& heading) const;
    /// In one of `kFormats`. A PNG has two pixels for each of its own, or as many as fit in 8,192 a side.
    QByteArray encode(const QString& format) const;
};

}  // namespace scalelab::app
