#include "app/presenter/text_pages.h"

#include <QRegularExpression>

namespace scalelab::app {
namespace {

/// The length of the longest start of `text` that fits, and ends where `ending` matches. Zero if there is none.
qsizetype longestFittingStart(const QString& text, const QRegularExpression& ending,
                              const std::function<bool(const QString&)>& fits) {
    qsizetype longest = 0;
    for (const QRegularExpressionMatch& match : ending.globalMatch(text)) {
        if (!fits(text.first(match.capturedEnd()).trimmed())) break;
        longest = match.capturedEnd();
    }
    return longest;
}

}  // namespace

QStringList splitIntoPages(const QString& text, const std::function<bool(const QString&)>& fits) {
    static const QRegularExpression kBlankLines(R"(\s*\n\s*)");
    // The ends of a paragraph, a sentence, a word and a letter.
    static const QList kEndings{QRegularExpression(R"(\n|$)"), QRegularExpression(R"([.?!]["”)]? )"),
                                QRegularExpression(" "), QRegularExpression(R"(\X)")};
    QStringList pages;
    QString rest = text.trimmed().replace(kBlankLines, "\n");
    do {
        qsizetype length = 0;
        for (const QRegularExpression& ending : kEndings) {
            if (length == 0) length = longestFittingStart(rest, ending, fits);
        }
        if (length == 0) length = rest.size();
        pages << rest.first(length).trimmed();
        rest = rest.sliced(length).trimmed();
    } while (!rest.isEmpty());
    return pages;
}

}  // namespace scalelab::app
