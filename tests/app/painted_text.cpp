#include "app/painted_text.h"

#include <QFontInfo>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainterPath>
#include <QWidget>
#include <cmath>

#include "app/exports/picture.h"

namespace scalelab::test {
namespace {

/// Ink is measured to whole pixels of the font, so its rim may touch an edge or other ink.
QRectF coreOf(const PaintedText& text) {
    const double rim = std::min({text.pixels / 12, text.rect.width() / 3, text.rect.height() / 3});
    return text.rect.adjusted(rim, rim, -rim, -rim);
}

QPainterPath pathOf(const QRectF& rect) {
    QPainterPath path;
    path.addRect(rect);
    return path;
}

class TextRecorder final : public QPaintEngine {
public:
    explicit TextRecorder(const QRect& screen) : QPaintEngine(AllFeatures), m_screen(screen) {}

    std::vector<PaintedText> texts;

private:
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawImage(const QRectF&, const QImage&, const QRectF&, Qt::ImageConversionFlags) override {}
    void drawPath(const QPainterPath& path) override { cover(path); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (mode == PolylineMode) return;
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        cover(path);
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        if (item.text().trimmed().isEmpty() || state->opacity() == 0 || state->pen().color().alpha() == 0) return;
        const QFont font = item.font();
        const QTransform transform = state->transform();
        // A line's trailing spaces take no room, and its leading ones have no ink.
        const QFontMetricsF metrics(font);
        const QString words = item.text().trimmed();
        const double indent = metrics.horizontalAdvance(item.text().left(item.text().indexOf(words)));
        PaintedText text{words,
                         (font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize()) *
                             std::hypot(transform.m21(), transform.m22()),
                         transform.mapRect(metrics.tightBoundingRect(words).translated(origin + QPointF(indent, 0)))};
        text.isClipped = !visibleArea().contains(coreOf(text));
        texts.push_back(std::move(text));
    }

    QRectF visibleArea() const {
        QRectF area = m_screen;
        if (!systemClip().isEmpty()) area &= systemClip().boundingRect();
        if (painter()->hasClipping()) area &= state->transform().mapRect(painter()->clipBoundingRect());
        return area;
    }

    void cover(const QPainterPath& path) {
        if (!state->brush().isOpaque() || state->opacity() < 1) return;
        const QPainterPath shape = state->transform().map(path);
        const QRectF bounds = shape.boundingRect() & visibleArea();
        std::erase_if(texts, [&](PaintedText& text) {
            const QRectF core = coreOf(text);
            // A rule or a dot across a text leaves it legible.
            if (!bounds.intersects(core) || std::min(bounds.width(), bounds.height()) < text.pixels) return false;
            if (bounds.contains(core) && shape.contains(core)) return true;
            text.isCovered = text.isCovered || shape.intersects(pathOf(core & bounds));
            return false;
        });
    }

    QRect m_screen;
};

class RecordingDevice final : public QPaintDevice {
public:
    explicit RecordingDevice(const QWidget& widget) : m_widget(widget), m_recorder(widget.rect()) {}

    QPaintEngine* paintEngine() const override { return &m_recorder; }
    const std::vector<PaintedText>& texts() const { return m_recorder.texts; }

private:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
            case PdmWidth: return m_widget.width();
            case PdmHeight: return m_widget.height();
            case PdmDepth: return m_widget.depth();
            case PdmDpiX:
            case PdmDpiY:
            case PdmPhysicalDpiX:
            case PdmPhysicalDpiY: return m_widget.logicalDpiY();
            case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
            default: return 1;
        }
    }

    const QWidget& m_widget;
    mutable TextRecorder m_recorder;
};

QString describe(const PaintedText& text) {
    return QString("'%1' at %2,%3").arg(text.text).arg(qRound(text.rect.x())).arg(qRound(text.rect.y()));
}

}  // namespace

std::vector<PaintedText> paintedText(QWidget& widget) {
    RecordingDevice device(widget);
    QPainter painter(&device);
    app::Picture::ofWidgets({&widget}).paint(painter);
    painter.end();
    return device.texts();
}

QStringList textsOf(QWidget& widget) {
    QStringList texts;
    for (const PaintedText& each : paintedText(widget)) texts << each.text;
    return texts;
}

QStringList textFaults(QWidget& widget, double leastPixels) {
    constexpr double kRounding = 0.05;
    const std::vector<PaintedText> texts = paintedText(widget);
    QStringList faults;
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        if (text->pixels < leastPixels - kRounding)
            faults << QString("small: %1 has %2 px").arg(describe(*text), QString::number(text->pixels, 'f', 1));
        if (text->isClipped) faults << "clipped: " + describe(*text);
        if (text->text.contains(u'…')) faults << "elided: " + describe(*text);
        if (text->isCovered) faults << "covered: " + describe(*text);
        for (auto earlier = texts.begin(); earlier != text; ++earlier) {
            if (coreOf(*earlier).intersects(coreOf(*text)))
                faults << QString("overlaps: %1 and %2").arg(describe(*earlier), describe(*text));
        }
    }
    return faults;
}

}  // namespace scalelab::test
