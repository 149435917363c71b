#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QTabBar>
#include <QToolButton>
#include <QTranslator>
#include <cmath>

#include "app/lecturer.h"
#include "app/lessons/built_in.h"
#include "app/panels/inspector.h"
#include "app/widgets/widgets.h"
#include "app/window/gallery.h"
#include "canvas/display.h"
#include "engine/editing/layout.h"
#include "engine/model/lesson_fields.h"
#include "support/runs.h"
#include "support/topics.h"

namespace look_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::canvas;
using namespace scalelab::editing;
using namespace scalelab::test;

namespace {

using theme::Scheme;
using Linear = std::array<double, 3>;

Linear linear(const QColor& colour) {
    Linear light{colour.redF(), colour.greenF(), colour.blueF()};
    for (double& part : light) part = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    return light;
}

/// WCAG 2's ratio.
double contrast(const QColor& one, const QColor& other) {
    const auto luminance = [](const Linear& rgb) { return 0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2] + 0.05; };
    const double ratio = luminance(linear(one)) / luminance(linear(other));
    return std::max(ratio, 1 / ratio);
}

/// Protanopia and deuteranopia at full severity, by Machado, Oliveira and Fernandes (2009).
constexpr std::array<std::array<Linear, 3>, 2> kDichromats{
    {{{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}}};

/// In gamma-encoded channels from 0 to 255.
double distance(const QColor& one, const QColor& other, const std::array<Linear, 3>& eye) {
    const auto seen = [](const QColor& colour, const Linear& row) {
        return 255 * std::pow(std::max(0.0, std::inner_product(row.begin(), row.end(), linear(colour).begin(), 0.0)),
                              1 / 2.2);
    };
    const auto gap = [&](const Linear& row) { return seen(one, row) - seen(other, row); };
    return std::hypot(gap(eye[0]), gap(eye[1]), gap(eye[2]));
}

void settle() {
    for (int round = 0; round < 3; ++round) QApplication::processEvents();
}

QString nameOf(const QWidget& widget) {
    return QString("%1 %2 '%3' in %4")
        .arg(widget.metaObject()->className(), widget.objectName(), widget.property("text").toString(),
             widget.parentWidget()->metaObject()->className());
}

/// Each label, button or tab bar that has less room than its text needs, and each that covers another.
QStringList clippedIn(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool hasText = label != nullptr || widget->inherits("QAbstractButton") || widget->inherits("QTabBar") ||
                             widget->inherits("QSpinBox");
        if (!widget->isVisible() || !hasText || widget->window() != &window) continue;
        const QSize needed =
            widget->hasHeightForWidth() ? QSize(0, widget->heightForWidth(widget->width())) : widget->sizeHint();
        const bool isEmpty = label != nullptr && label->text().isEmpty();
        if (!isEmpty && needed.expandedTo(widget->size()) != widget->size()) faults << "too small: " + nameOf(*widget);
        if (widget->objectName() == "qt_toolbar_ext_button") faults << "the toolbar overflows";
        QRect place = widget->rect();
        for (const QWidget* inner = widget; !inner->isWindow(); inner = inner->parentWidget()) {
            place.translate(inner->pos());
            const QWidget& outer = *inner->parentWidget();
            if (qobject_cast<QScrollArea*>(outer.parentWidget()) != nullptr) place = {place.x(), 0, place.width(), 1};
            if (!isEmpty && !outer.rect().contains(place)) faults << "cut off: " + nameOf(*widget);
        }
        for (const QWidget* other : widget->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (other != widget && other->isVisible() && widget->parentWidget()->layout() != nullptr &&
                !other->isWindow() && other->geometry().intersects(widget->geometry()))
                faults << "overlaps: " + nameOf(*widget);
        }
    }
    return faults;
}

/// Shows every panel, and every node and wire in the inspector, of designs that have every kind.
void tour(QSize size, const std::function<void(const MainWindow&)>& look) {
    for (const auto& [name, design] : stages()) {
        Lecturer lecturer(design);
        lecturer.window.setUpdatesEnabled(false);
        lecturer.window.resize(size);
        lecturer.session.run().fastForward(kStart + 100ms);
        const auto stop = [&] {
            settle();
            look(lecturer.window);
        };
        for (const char* panel :
             {"charts", "seats", "cells", "sql", "timeline", "sweep", "compare", "trace", "advice", "inspector"}) {
            lecturer.window.showPanel(panel);
            stop();
        }
        const auto inspect = [&](const Selection& selection) {
            lecturer.canvas.design().select(selection);
            for (QToolButton* group : lecturer.window.findChild<Inspector*>()->widget()->findChildren<QToolButton*>()) {
                if (group->property("role") == "group" && group->accessibleDescription().isEmpty()) group->click();
            }
            stop();
        };
        for (const Node& node : design.nodes) inspect({{node.id}, {}});
        inspect({{}, {design.wires.back().id}});
    }
}

/// Marks whatever passes through it, so that what does not stands out.
class Marker final : public QTranslator {
    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int) const override {
        return *source == 0 || QByteArrayView(source).startsWith("QT_") ? QString() : "«" + QString(source) + "»";
    }
};

QStringList textsIn(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        texts << widget->accessibleName() << widget->toolTip() << widget->property("placeholderText").toString();
        if (widget->inherits("QLabel") || widget->inherits("QAbstractButton"))
            texts << widget->property("text").toString();
        if (const auto* box = qobject_cast<const QComboBox*>(widget)) texts << box->currentText();
        const auto* tabs = qobject_cast<const QTabBar*>(widget);
        for (int i = 0; tabs != nullptr && i < tabs->count(); ++i) texts << tabs->tabText(i);
        for (const QAction* action : widget->actions()) texts << action->text();
    }
    return texts;
}

void addSizesAndLanguages() {
    QTest::addColumn<QSize>("size");
    QTest::addColumn<bool>("isPortuguese");
    QTest::newRow("a projector") << QSize(1'280, 720) << false;
    QTest::newRow("a projector, in Portuguese") << QSize(1'280, 720) << true;
    QTest::newRow("4K, in Portuguese") << QSize(3'840, 2'160) << true;
}

/// Switches to the language of the current one of those rows, and gives its size.
QSize enterRow() {
    QFETCH(QSize, size);
    QFETCH(bool, isPortuguese);
    Preferences{.language = isPortuguese ? Language::Portuguese : Language::English}.apply();
    return size;
}

}  // namespace

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }
    void cleanup() { Preferences().apply(); }

    void textStandsOutInEveryTheme() {
        using namespace theme;
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark, Scheme::HighContrast}) {
            const Override colours(scheme);
            const double least = scheme == Scheme::HighContrast ? 7 : 4.5;
            for (const QColor& text : {kInk, kMuted, kAccent, kWarning, kDanger}) {
                for (const QColor& ground : {kCard, kPaper}) VERIFY_BETWEEN(contrast(text, ground), least, 21.1);
            }
            VERIFY_BETWEEN(contrast(kInk, kAccentSoft), least, 21.1);
            VERIFY_BETWEEN(contrast(kDanger, kDangerSoft), 4.5, 21.1);
        }
    }

    void theColoursOfStatesDifferForTheColourBlind() {
        using namespace theme;
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark, Scheme::HighContrast}) {
            const Override colours(scheme);
            for (const auto& eye : kDichromats) {
                VERIFY_BETWEEN(distance(kAccent, kWarning, eye), 50, 442);
                VERIFY_BETWEEN(distance(kAccent, kDanger, eye), 50, 442);
                VERIFY_BETWEEN(distance(kWarning, kDanger, eye), 50, 442);
            }
        }
    }

    void aThemeReachesAWindowThatIsOpen() {
        Lecturer lecturer(read(kFleet));
        lecturer.session.run().fastForward(kStart + 3s);
        const auto brightShare = [&] {
            const QImage image = lecturer.window.grab().toImage().convertToFormat(QImage::Format_Grayscale8);
            return static_cast<double>(std::ranges::count_if(std::span(image.bits(), image.sizeInBytes()),
                                                             [](uchar grey) { return grey > 220; })) /
                   static_cast<double>(image.sizeInBytes());
        };
        VERIFY_BETWEEN(brightShare(), 0.9, 1);
        Preferences{Scheme::Dark}.apply();
        settle();
        VERIFY_BETWEEN(brightShare(), 0, 0.01);
    }

    void aFigureKeepsItsSizeWhenItTurnsRed() {
        const std::unique_ptr<QLabel> figure(makeLabel("goal", "1"));
        figure->show();
        figure->setFont(theme::font(42));
        theme::setFlag(*figure, "alarm", true);
        QCOMPARE(figure->font().pixelSize(), 42);
    }

    void everyControlHasAnAccessibleName() {
        QStringList nameless;
        tour({1'600, 900}, [&](const MainWindow& window) {
            for (QWidget* widget : window.findChildren<QWidget*>()) {
                if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
                    widget->focusProxy() != nullptr)
                    continue;
                if (widget->accessibleName().isEmpty() &&
                    (widget->inherits("QComboBox") ||
                     QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()))
                    nameless << nameOf(*widget);
            }
        });
        nameless.removeDuplicates();
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }

    void everyTextInTheWindowPassesThroughTheTranslator() {
        Marker marker;
        QApplication::installTranslator(&marker);
        QStringList unmarked;
        tour({1'600, 900}, [&](const MainWindow& window) {
            unmarked << textsIn(window);
            unmarked.removeDuplicates();
        });
        // The files' own names, such as those of nodes and settings, are in lower case.
        unmarked.removeIf([](const QString& text) {
            static const QRegularExpression kProse(R"([A-Z][a-z]|[a-z]{2} [a-z]{2})");
            return text.contains(u'«') || !text.contains(kProse) || text == "English" || text == "Português (Brasil)";
        });
        QVERIFY2(unmarked.isEmpty(), qPrintable(unmarked.join('\n')));
    }

    void aFileAndItsResultAreTheSameInPortuguese() {
        const auto saved = [] {
            Lecturer lecturer(loadScenario(kOpeningLesson, {"duration=2s"}));
            lecturer.click("api");
            lecturer.type("cores", "12");
            lecturer.window.files().saveTo(lecturer.folder.filePath("saved.yaml"));
            const std::string text = readScenarioBytes(lecturer.folder.filePath("saved.yaml"));
            return QStringList{toQt(text), jsonOf(simulate(text)), lecturer.window.navigator().titleOf(1),
                               lecturer.label("seatsLeft")};
        };
        const QStringList english = saved();
        Preferences{.language = Language::Portuguese}.apply();
        QCOMPARE(saved(), english.first(2) + QStringList({"Duas réplicas", "60.000"}));
    }

    void nothingInTheWindowIsClipped_data() { addSizesAndLanguages(); }
    void nothingInTheWindowIsClipped() {
        const QSize size = enterRow();
        QStringList faults;
        tour(size, [&](const MainWindow& window) {
            faults << clippedIn(window);
            if (window.size() != size)
                faults << QString("the window grew to %1x%2").arg(window.width()).arg(window.height());
        });
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theLabelsOfEveryLessonsWiresAreInTheClear_data() { addSizesAndLanguages(); }
    void theLabelsOfEveryLessonsWiresAreInTheClear() {
        const QSize size = enterRow();
        QStringList faults;
        int labels = 0;
        for (auto [name, path, scenario] : builtInLessons()) {
            layOut(scenario);
            Viewport view;
            view.resize(size);
            view.show();
            view.showDesign(scenario);
            view.fit();
            for (const Wire& wire : scenario.wires) {
                const QRectF label = view.design().wireItem(wire.id)->labelFrame();
                if (label.isNull()) continue;
                ++labels;
                const auto isCard = [&](const NodeItem* item) {
                    return !item->isCell() && item->frame().intersects(label);
                };
                const auto isWire = [&](const Wire& other) {
                    const WireItem& item = *view.design().wireItem(other.id);
                    return item.shape().intersects(label) ||
                           (other.id != wire.id && item.labelFrame().intersects(label));
                };
                if (std::ranges::any_of(view.design().nodeItems(), isCard) ||
                    std::ranges::any_of(scenario.wires, isWire) || !view.visibleArea().contains(label))
                    faults << name + ": " + WireItem::labelFor(wire.settings).simplified();
            }
        }
        QVERIFY(labels > 10);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

SCALELAB_TEST(LookTest);

}  // namespace look_test

#include "look_test.moc"
