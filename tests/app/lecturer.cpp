#include "app/lecturer.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSlider>
#include <QTest>

#include "app/panels/inspector.h"
#include "app/panels/overlays.h"
#include "app/panels/palette.h"

namespace scalelab::test {

using namespace app;
using namespace canvas;

namespace {

template <class Field>
Field& fieldOf(MainWindow& window, const char* setting) {
    return *window.findChild<Inspector*>()->findChild<SettingEditor*>(setting)->findChild<Field*>();
}

}  // namespace

Lecturer::Lecturer(Scenario scenario) : workspace{{std::move(scenario)}} {
    window.resize(1600, 900);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    session.run().waitForRun();
}

QString Lecturer::toast() const {
    const Toast* shown = window.findChild<Toast*>();
    return shown->isVisible() ? shown->text() : QString();
}

QString Lecturer::label(const char* name) const {
    const QList<QLabel*> labels = window.findChildren<QLabel*>(name);
    const auto shown = std::ranges::find_if(labels, &QWidget::isVisible);
    return (shown != labels.end() ? *shown : labels.front())->text();
}

// QDrag never drops on the offscreen platform, so the palette's data is delivered by hand.
void Lecturer::drop(const QString& kindTitle, QPointF point) {
    const auto* list = window.findChild<Palette*>()->findChild<QListWidget*>();
    const QModelIndex index =
        list->model()
            ->match(list->model()->index(0, 0), Qt::AccessibleTextRole, kindTitle, 1, Qt::MatchExactly)
            .front();
    const std::unique_ptr<QMimeData> data(list->model()->mimeData({index}));
    const QPoint pixel = canvas.mapFromScene(point);
    QDragEnterEvent enter(pixel, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDragMoveEvent move(pixel, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent dropped(pixel, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &dropped})
        QApplication::sendEvent(canvas.viewport(), event);
}

void Lecturer::mouse(QEvent::Type type, QPointF point, Qt::MouseButton button, Qt::MouseButtons held) {
    const QPoint pixel = canvas.mapFromScene(point);
    QMouseEvent event(type, pixel, canvas.viewport()->mapToGlobal(pixel), button, held, {});
    QApplication::sendEvent(canvas.viewport(), &event);
}

void Lecturer::press(QPointF point) {
    mouse(QEvent::MouseButtonPress, point, Qt::LeftButton, Qt::LeftButton);
}

void Lecturer::moveTo(QPointF point) {
    mouse(QEvent::MouseMove, point, Qt::NoButton, Qt::LeftButton);
}

void Lecturer::release(QPointF point) {
    mouse(QEvent::MouseButtonRelease, point, Qt::LeftButton, Qt::NoButton);
}

void Lecturer::click(const char* node, NodeItem::Part part) {
    const QPointF point = item(node).centreOf(part);
    press(point);
    release(point);
}

void Lecturer::drag(QPointF from, QPointF to) {
    press(from);
    moveTo((from + to) / 2);
    moveTo(to);
    release(to);
}

void Lecturer::wire(const char* from, const char* to) {
    drag(item(from).centreOf(NodeItem::Part::OutPort), item(to).centreOf(NodeItem::Part::InPort));
}

void Lecturer::pickFromMenuAt(QPointF point, const QString& entry) {
    const QPoint pixel = canvas.mapFromScene(point);
    QContextMenuEvent event(QContextMenuEvent::Mouse, pixel, canvas.viewport()->mapToGlobal(pixel));
    QApplication::sendEvent(canvas.viewport(), &event);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto action = std::ranges::find(actions, entry, &QAction::text);
    QVERIFY2(action != actions.end(), qPrintable(entry));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
}

void Lecturer::push(const char* name) {
    QApplication::processEvents();
    const QList<QAbstractButton*> buttons = window.findChildren<QAbstractButton*>(name);
    const auto button = std::ranges::find_if(buttons, &QWidget::isVisible);
    QVERIFY2(button != buttons.end() && (*button)->isEnabled(), name);
    (*button)->click();
}

void Lecturer::enter(const QString& text, const QWidget* dialog) {
    QTRY_VERIFY((dialog != nullptr ? dialog : &window)->isAncestorOf(QApplication::focusWidget()));
    QTest::keyClicks(QApplication::focusWidget(), text);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
}

void Lecturer::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QTest::keyClick(&canvas, key, modifiers);
}

void Lecturer::type(const char* setting, const QString& text) {
    auto& line = fieldOf<QLineEdit>(window, setting);
    line.setFocus();
    line.selectAll();
    QTest::keyClicks(&line, text);
    QTest::keyClick(&line, Qt::Key_Return);
}

void Lecturer::choose(const char* setting, const QString& label) {
    auto& box = fieldOf<QComboBox>(window, setting);
    for (int left = box.findText(label) - box.currentIndex(); left != 0; left += left > 0 ? -1 : 1) {
        QTest::keyClick(&box, left > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
}

void Lecturer::slide(const char* choice, int percent) {
    window.findChild<Inspector*>()->findChild<QSlider*>(choice)->setValue(percent);
}

void Lecturer::answerWith(const QString& button) {
    m_answerer.disconnect();
    QObject::connect(&m_answerer, &QTimer::timeout, &window, [this, button] {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box == nullptr) return;
        questions << box->text();
        for (QAbstractButton* each : box->buttons()) {
            if (each->text().remove('&') == button) each->click();
        }
    });
    m_answerer.start(5);
}

}  // namespace scalelab::test
