#include <QApplication>

#include "support/topics.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    return scalelab::test::runTopic(QApplication::arguments());
}
