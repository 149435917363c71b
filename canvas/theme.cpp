#include "canvas/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QStyle>
#include <QSvgRenderer>
#include <QWidget>
#include <algorithm>
#include <map>

#include "canvas/display.h"

namespace scalelab::theme {
namespace {

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Scheme schemeInForce = Scheme::Light;

QPalette widgetPalette() {
    QPalette palette(kCard, kPaper);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, kInk);
        palette.setColor(QPalette::Disabled, role, kFaint);
    }
    palette.setColor(QPalette::Base, kCard);
    palette.setColor(QPalette::AlternateBase, kPaper);
    palette.setColor(QPalette::PlaceholderText, kMuted);
    palette.setColor(QPalette::Highlight, kAccent);
    palette.setColor(QPalette::HighlightedText, kCard);
    return palette;
}

class IconEngine final : public QIconEngine {
public:
    IconEngine(std::string_view name, const QColor& colour) : m_name(name), m_colour(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        const int side = std::min(rect.width(), rect.height());
        QRectF square(0, 0, side, side);
        square.moveCenter(QRectF(rect).center());
        paintIcon(*painter, square, m_name, mode == QIcon::Disabled ? translucent(kFaint, 0.6) : current(m_colour));
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }
    QIconEngine* clone() const override { return new IconEngine(m_name, m_colour); }

private:
    std::string m_name;
    QColor m_colour;
};

}  // namespace

// In the order of the names in theme.h. No value is there twice, so that `current` can tell what a colour is for.
const Colours& coloursOf(Scheme scheme) {
    static const std::array kColours{
        Colours{0xF2F4F8, 0xFFFFFF, 0x161E2C, 0x566173, 0x8590A2, 0xC2C9D5, 0xE0E4EC, 0x1A5FD4, 0xDFEAFC, 0x74A8F4,
                0x123F94, 0x995C00, 0xF2B14C, 0xFDEED3, 0xB8104C, 0xFDE7EC},
        Colours{0x11151C, 0x1C222D, 0xEDF0F6, 0xA6B0C1, 0x788498, 0x465063, 0x2E3644, 0x6FADFF, 0x22385B, 0x2F66B8,
                0xBBD7FF, 0xF5B93F, 0x8F6314, 0x443413, 0xFF6F91, 0x4A1C2A},
        Colours{0xFEFEFE, 0xFFFFFE, 0x000000U, 0x1E2229, 0x3C424D, 0x101318, 0xC4C9D2, 0x0036B8, 0xCFE0FF, 0x6BA2FA,
                0x001A5C, 0x7A4E00, 0xFFB000, 0xFFE9B8, 0x9E003F, 0xFFD9E3}};
    return kColours[static_cast<std::size_t>(scheme)];
}

Colours inForce = coloursOf(Scheme::Light);

Scheme scheme() {
    return schemeInForce;
}

void setScheme(Scheme scheme) {
    inForce = coloursOf(schemeInForce = scheme);
    QApplication::setPalette(widgetPalette());
    QString sheet = QString::fromUtf8(resource(":/widgets.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"@paper", kPaper},
                                                                        {"@card", kCard},
                                                                        {"@ink", kInk},
                                                                        {"@muted", kMuted},
                                                                        {"@outline", kOutline},
                                                                        {"@line", kLine},
                                                                        {"@accentSoft", kAccentSoft},
                                                                        {"@accent", kAccent},
                                                                        {"@warningSoft", kWarningSoft},
                                                                        {"@warning", kWarning},
                                                                        {"@dangerSoft", kDangerSoft},
                                                                        {"@danger", kDanger}};
    for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());
    qApp->setStyleSheet(sheet);
}

QColor current(const QColor& colour) {
    for (const Scheme each : {Scheme::Light, Scheme::Dark, Scheme::HighContrast}) {
        const Colours& colours = coloursOf(each);
        if (const auto* found = std::ranges::find(colours, colour); found != colours.end())
            return inForce[static_cast<std::size_t>(found - colours.begin())];
    }
    return colour;
}

QColor translucent(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QFont font(int pixels, QFont::Weight weight) {
    QFont face(QStringList{"Inter", "Noto Sans", "DejaVu Sans"});
    face.setPixelSize(pixels);
    face.setWeight(weight);
    // Shaping gives "A-12" and "00:15" other glyphs, which in a PDF stand for no character.
    face.setStyleStrategy(QFont::PreferNoShaping);
    return face;
}

void setTextStyle(QPainter& painter, const QColor& colour, int pixels, QFont::Weight weight) {
    painter.setFont(font(pixels, weight));
    painter.setPen(colour);
}

void setFill(QPainter& painter, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
}

void paintElided(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment side) {
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width())));
}

void paintIcon(QPainter& painter, const QRectF& rect, std::string_view name, const QColor& colour) {
    static std::map<std::pair<std::string, QRgb>, QSvgRenderer> renderers;
    const auto [entry, isNew] = renderers.try_emplace({std::string(name), colour.rgb()});
    if (isNew)
        entry->second.load(
            resource(":/icons/" + toQt(name) + ".svg").replace("currentColor", colour.name().toLatin1()));
    entry->second.render(&painter, rect);
}

QIcon icon(std::string_view name, const QColor& colour) {
    return QIcon(new IconEngine(name, colour));
}

void setFlag(QWidget& widget, const char* name, bool on) {
    if (widget.property(name).toBool() == on) return;
    widget.setProperty(name, on);
    // Polishing brings back the font that the widget had when it was first shown.
    const QFont face = widget.font();
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    if (widget.font().pixelSize() != face.pixelSize()) widget.setFont(face);
}

}  // namespace scalelab::theme
