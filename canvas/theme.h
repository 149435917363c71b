#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <string_view>

class QApplication;
class QPainter;

// One accent, for what is normal. Trouble is told by shape as well as by its two colours.
namespace scalelab::theme {

inline constexpr QColor kPaper{0xF2, 0xF4, 0xF8};
inline constexpr QColor kCard{0xFF, 0xFF, 0xFF};
inline constexpr QColor kInk{0x16, 0x1E, 0x2C};
inline constexpr QColor kMuted{0x56, 0x61, 0x73};
inline constexpr QColor kFaint{0x94, 0x9E, 0xAE};
inline constexpr QColor kOutline{0xC2, 0xC9, 0xD5};
inline constexpr QColor kLine{0xE0, 0xE4, 0xEC};
inline constexpr QColor kAccent{0x1A, 0x5F, 0xD4};
inline constexpr QColor kAccentSoft{0xDF, 0xEA, 0xFC};
inline constexpr QColor kAccentMid{0x74, 0xA8, 0xF4};
inline constexpr QColor kAccentDeep{0x12, 0x3F, 0x94};
inline constexpr QColor kWarning{0xA8, 0x5E, 0x00};
inline constexpr QColor kWarningMid{0xF2, 0xB1, 0x4C};
inline constexpr QColor kWarningSoft{0xFD, 0xEE, 0xD3};
inline constexpr QColor kDanger{0xCE, 0x2B, 0x1E};
inline constexpr QColor kDangerSoft{0xFD, 0xE9, 0xE6};

/// From this utilisation on, a node is shown as strained.
inline constexpr double kBusyShare = 0.85;

void apply(QApplication& application);

QFont font(int pixels, QFont::Weight weight = QFont::Normal);

/// `name` is a file of resources/icons.
void paintIcon(QPainter& painter, const QRectF& rect, std::string_view name, const QColor& colour);
QIcon icon(std::string_view name, const QColor& colour = kInk);

/// Gives a widget one of the looks that the style sheet defines.
template <class Widget>
Widget* withRole(Widget* widget, const char* role) {
    widget->setProperty("role", role);
    return widget;
}

/// Switches a property that the style sheet reads.
void setFlag(QWidget& widget, const char* name, bool on);

}  // namespace scalelab::theme
