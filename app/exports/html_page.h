#pragma once

#include <QStringList>

#include "app/exports/picture.h"
#include "engine/text/controls.h"

namespace scalelab::app {

/// Builds a page that needs no other file, loads nothing and runs nothing. Whatever it is given stays text.
class HtmlPage {
public:
    explicit HtmlPage(const QString& title) : m_html(kHead) {
        add("title", title);
        add("h1", title);
    }

    void addHeading(const QString& text) { add("h2", text); }
    void addParagraph(const QString& text) { add("p", text); }

    void addPicture(const Picture& picture, const QString& description) {
        m_html += QString("<img alt=\"%1\" src=\"%2\">\n")
                      .arg(description.toHtmlEscaped(), dataUrl("image/svg+xml", picture.encode("svg")));
    }

    /// The first row is its heading.
    void addTable(const QList<QStringList>& rows) {
        m_html += "<table>\n";
        for (const QStringList& row : rows) {
            m_html += "<tr>\n";
            for (const QString& cell : row) add(&row == &rows.front() ? "th" : "td", cell);
        }
        m_html += "</table>\n";
    }

    /// Shows the file, under a link that saves it.
    void addFile(const QString& name, const QString& link, const QString& contents) {
        m_html += QString("<p><a download=\"%1\" href=\"%2\">%3</a></p>\n")
                      .arg(name.toHtmlEscaped(), dataUrl("text/plain;charset=utf-8", contents.toUtf8()),
                           link.toHtmlEscaped());
        add("pre", contents);
    }

    QByteArray bytes() const { return QByteArray::fromStdString(withoutControls(m_html.toStdString())); }

private:
    static constexpr const char* kHead = R"(<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<style>
body { font: 17px/1.45 Inter, system-ui, sans-serif; color: #161e2c; max-width: 960px; margin: 2em auto; padding: 0 1em }
p { white-space: pre-line }
img { display: block; max-width: 100%; height: auto }
table { margin: 1em 0; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25em .8em; border-bottom: 1px solid #e0e4ec; text-align: right }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
pre { background: #f2f4f8; padding: 1em; overflow: auto; font-size: 14px }
</style>
)";

    static QString dataUrl(const char* type, const QByteArray& bytes) {
        return QString("data:%1;base64,%2").arg(type, bytes.toBase64());
    }

    void add(const QString& tag, const QString& text) {
        m_html += QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
    }

    QString m_html;
};

}  // namespace scalelab::app
