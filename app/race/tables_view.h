#pragma once

#include <QWidget>

#include "app/race/race_lab.h"

namespace scalelab::app {

/// The committed rows, and under each table the rows that an open transaction sees otherwise.
class RaceTablesView final : public QWidget {
    Q_OBJECT

public:
    explicit RaceTablesView(RaceLab& lab);

private:
    struct Line {
        enum class Type : std::uint8_t { Title, Remark, Names, Row, ChangedRow, SeenRow, UnseenRow };

        Type type;
        std::size_t table;
        /// One for each of the table's columns, from `Names` on.
        QStringList cells;
    };

    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    void collectLines();
    void addRows(std::size_t table, const std::vector<std::pair<Line::Type, const race::Row*>>& rows);
    void addView(std::size_t table, const QString& connection, const race::Rows& seen);
    std::vector<double> columnWidths(std::size_t table, int pixels) const;

    RaceLab& m_lab;
    std::vector<Line> m_lines;
    std::size_t m_firstLine = 0;
};

}  // namespace scalelab::app
