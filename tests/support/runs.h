#pragma once

#include <QString>
#include <QTest>
#include <string>
#include <vector>

#include <map>
#include "engine/model/result.h"
#include "engine/model/scenario.h"

namespace scalelab::test {

using Overrides = std::vector<std::string>;

/// The first lesson's design, with nine replicas.
extern const char* const kFleet;
/// Ten cells of an app and a database behind a modulo router, with 100 tenants each.
extern const char* const kCells;

/// The text of a file in scenarios/, by its name with no extension.
std::string lesson(const char* name);
std::vector<std::string> lessonNames();
/// The text of a file in tests/scenarios/, likewise.
std::string fixture(const char* name);

/// By file name: small, busy designs in which, taken together, every setting has something to do.
std::map<QString, Scenario> stages();

Scenario read(std::string_view yaml, const Overrides& overrides = {});
Result simulate(std::string_view yaml, const Overrides& overrides = {});
QString jsonOf(const Result& result);
/// What reading it says, or nothing if it is accepted.
QString complaintAbout(std::string_view yaml, const Overrides& overrides = {});
QString warningsAbout(std::string_view yaml, const Overrides& overrides = {});

/// The event log of the whole run, as lines of "12.5 text" with the time in seconds.
QString eventsOf(std::string_view yaml, const Overrides& overrides = {});

/// NaN where there is no number, so that every comparison with it fails.
double at(const Result& result, const std::string& path);
/// A field of `series`, added up over the time from `fromSecond` to `toSecond`.
double sumOfSeries(const Result& result, const std::string& field, std::size_t fromSecond, std::size_t toSecond);

QByteArray describeMiss(const char* expression, double actual, double low, double high);

/// `first` and then `second`, whose values win.
Overrides operator+(Overrides first, const Overrides& second);

}  // namespace scalelab::test

#define VERIFY_BETWEEN(expression, low, high)                                                    \
    do {                                                                                         \
        const double actual_ = (expression);                                                     \
        QVERIFY2(actual_ >= (low) && actual_ <= (high),                                          \
                 scalelab::test::describeMiss(#expression, actual_, (low), (high)).constData()); \
    } while (false)

/// Within `percent` of `expected`.
#define VERIFY_NEAR(expression, expected, percent) \
    VERIFY_BETWEEN(expression, (expected) * (1 - (percent) / 100.0), (expected) * (1 + (percent) / 100.0))

#define VERIFY_CONTAINS(text, part)                                     \
    do {                                                                \
        const QString& actual_ = (text);                                \
        QVERIFY2(actual_.contains(part), qPrintable("in: " + actual_)); \
    } while (false)
