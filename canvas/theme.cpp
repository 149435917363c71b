#include "canvas/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QStyle>
#include <QSvgRenderer>
#include <QWidget>
#include <map>

#include "canvas/display.h"

namespace scalelab::theme {
namespace {

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPalette lightPalette() {
    QPalette palette(kCard, kPaper);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, kInk);
        palette.setColor(QPalette::Disabled, role, kFaint);
    }
    palette.setColor(QPalette::Base, kCard);
    palette.setColor(QPalette::PlaceholderText, kMuted);
    palette.setColor(QPalette::Highlight, kAccent);
    palette.setColor(QPalette::HighlightedText, kCard);
    return palette;
}

}  // namespace

void apply(QApplication& application) {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(lightPalette());
    QApplication::setFont(font(14));
    QApplication::setWindowIcon(icon("scalelab", kAccent));

    QString sheet = QString::fromUtf8(resource(":/light.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@paper", kPaper},           {"@card", kCard},       {"@ink", kInk},
        {"@muted", kMuted},           {"@outline", kOutline}, {"@line", kLine},
        {"@accentSoft", kAccentSoft}, {"@accent", kAccent},   {"@warning", kWarning},
        {"@dangerSoft", kDangerSoft}, {"@danger", kDanger}};
    for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());
    application.setStyleSheet(sheet);
}

QFont font(int pixels, QFont::Weight weight) {
    QFont face(QStringList{"Inter", "Noto Sans", "DejaVu Sans"});
    face.setPixelSize(pixels);
    face.setWeight(weight);
    return face;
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
    const auto render = [&](int side, const QColor& ink) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paintIcon(painter, pixmap.rect(), name, ink);
        return pixmap;
    };
    QIcon result;
    for (const int side : {22, 44, 88}) {
        const QPixmap normal = render(side, colour);
        result.addPixmap(normal);
        result.addPixmap(normal, QIcon::Selected);
        result.addPixmap(render(side, kOutline), QIcon::Disabled);
    }
    return result;
}

void setFlag(QWidget& widget, const char* name, bool on) {
    if (widget.property(name).toBool() == on) return;
    widget.setProperty(name, on);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

}  // namespace scalelab::theme
