#pragma once

#include <QRectF>
#include <QTextLayout>
#include <memory>
#include <optional>
#include <vector>

#include "engine/diagrams/sequence.h"

class QPainter;

namespace scalelab::app {

/// Wrapped text at its place.
struct TextBlock {
    /// The part from `boldFrom` on is bold. It is as narrow as its longest line.
    static TextBlock of(const QString& text, const QFont& font, double mostWidth, qsizetype boldFrom = -1);
    void paint(QPainter& painter, const QColor& colour) const;

    std::shared_ptr<QTextLayout> lines{};
    QRectF rect{};
};

/// Where the parts of a sequence diagram go. It never shrinks or cuts a text: with too little room it leaves out the
/// steps, and then the lanes, that are furthest from the current step.
struct SequenceLayout {
    struct Options {
        double width = 0;
        /// With none it has every step.
        std::optional<double> height{};
        /// It is drawn larger.
        std::optional<std::size_t> current{};
        bool hidesLaterSteps = false;
        bool showsSql = false;
    };

    struct Head {
        std::size_t lane;
        double x;
        QRectF box;
        TextBlock name;
        /// What it stores at the current step, or with no current step at first.
        std::optional<TextBlock> value{};
        diagrams::Party owner{};
    };

    struct Group {
        QRectF span;
        TextBlock name;
    };

    struct Pill {
        std::size_t lane;
        QRectF box;
        TextBlock text;
        diagrams::Party owner;
    };

    struct Row {
        std::size_t step;
        QRectF band;
        /// Of its arrow or its marks.
        double y = 0;
        TextBlock text{};
        std::optional<TextBlock> time{};
        std::optional<TextBlock> sql{};
        std::vector<Pill> pills{};

        void moveDown(double distance);
    };

    static SequenceLayout of(const diagrams::Sequence& sequence, const Options& options);
    /// At which every lane has room.
    static double comfortableWidth(const diagrams::Sequence& sequence);

    /// Null if the lane is left out.
    const Head* headOf(std::size_t lane) const;
    const Row* rowOf(std::size_t step) const;

    Options options;
    /// Between the column of times and the right margin.
    double left = 0;
    double right = 0;
    /// Where the heads end, and where the lanes do.
    double top = 0;
    double bottom = 0;
    std::vector<Group> groups{};
    std::vector<Head> heads{};
    std::vector<Row> rows{};
};

}  // namespace scalelab::app
