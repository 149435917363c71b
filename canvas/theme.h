#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <array>
#include <string_view>
#include <utility>

class QPainter;

// One accent, for what is normal. Trouble is told by shape as well as by its two colours.
namespace scalelab::theme {

enum class Scheme : std::uint8_t { Light, Dark, HighContrast };

using Colours = std::array<QColor, 16>;
const Colours& coloursOf(Scheme scheme);
/// The colours of the scheme in force. Only `Override` and `setScheme` change them.
extern Colours inForce;

inline const QColor& kPaper = inForce[0];
inline const QColor& kCard = inForce[1];
inline const QColor& kInk = inForce[2];
inline const QColor& kMuted = inForce[3];
inline const QColor& kFaint = inForce[4];
inline const QColor& kOutline = inForce[5];
inline const QColor& kLine = inForce[6];
inline const QColor& kAccent = inForce[7];
inline const QColor& kAccentSoft = inForce[8];
inline const QColor& kAccentMid = inForce[9];
inline const QColor& kAccentDeep = inForce[10];
inline const QColor& kWarning = inForce[11];
inline const QColor& kWarningMid = inForce[12];
inline const QColor& kWarningSoft = inForce[13];
inline const QColor& kDanger = inForce[14];
inline const QColor& kDangerSoft = inForce[15];

/// From this utilisation on, a node is shown as strained.
inline constexpr double kBusyShare = 0.85;

Scheme scheme();
/// Restyles the application and every widget.
void setScheme(Scheme scheme);
/// What has taken the place of a colour of any scheme. Any other colour stays as it is.
QColor current(const QColor& colour);
QColor translucent(QColor colour, double opacity);

/// While it lives, painting has another scheme's colours. No widget is restyled.
class Override {
public:
    explicit Override(Scheme scheme) : m_before(std::exchange(inForce, coloursOf(scheme))) {}
    Override(const Override&) = delete;
    ~Override() { inForce = m_before; }

private:
    Colours m_before;
};

QFont font(int pixels, QFont::Weight weight = QFont::Normal);

void setTextStyle(QPainter& painter, const QColor& colour, int pixels, QFont::Weight weight = QFont::Normal);
/// For shapes with no outline.
void setFill(QPainter& painter, const QBrush& brush);
void paintElided(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment side = Qt::AlignLeft);
/// `name` is a file of resources/icons.
void paintIcon(QPainter& painter, const QRectF& rect, std::string_view name, const QColor& colour);
/// It is sharp at any size, and follows the scheme.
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
