#pragma once

#include <QObject>
#include <memory>

// Each file TOPIC_test.cpp holds one Qt Test class. Several are compiled as one file and linked into one program, since
// their shared headers are most of the cost, so each keeps its names in a namespace TOPIC_test.

namespace scalelab::test {

/// Returns true, so that it can initialise a constant.
bool addTopic(const char* file, std::unique_ptr<QObject> (*create)());
/// Runs the topic that the first argument names, and hands the other arguments to Qt Test.
int runTopic(const QStringList& commandLine);

}  // namespace scalelab::test

#define SCALELAB_TEST(Class)               \
    [[maybe_unused]] const bool kIsAdded = \
        scalelab::test::addTopic(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
