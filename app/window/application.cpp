#include "app/window/application.h"

#include <QApplication>
#include <QLocale>
#include <clocale>

#include "canvas/theme.h"

namespace scalelab {

void prepareApplication(QApplication& application) {
    QApplication::setApplicationName("ScaleLab");
    QApplication::setApplicationVersion(SCALELAB_VERSION);
    // QApplication takes the C locale from the environment, which would change how libraries read numbers.
    std::setlocale(LC_NUMERIC, "C");
    // Numbers follow the language of the text around them.
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    theme::apply(application);
}

}  // namespace scalelab
