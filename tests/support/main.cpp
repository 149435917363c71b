#include <QCoreApplication>

#include "support/topics.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return scalelab::test::runTopic(QCoreApplication::arguments());
}
