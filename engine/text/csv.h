#pragma once

#include <fmt/format.h>
#include <iomanip>
#include <optional>
#include <sstream>
#include <string>

#include "engine/text/controls.h"

namespace scalelab {

/// Writes a table as RFC 4180 text, in which no cell is a formula to a spreadsheet.
class Csv {
public:
    void addText(std::string_view text) {
        std::string cell = withoutControls(text);
        if (text.find_first_of("=+-@\t\r") == 0) cell.insert(cell.begin(), '\'');
        separate();
        if (cell.find_first_of(",;\"\r\n") == std::string::npos) {
            m_out << cell;
        } else {
            m_out << std::quoted(cell, '"', '"');
        }
    }

    void addNumber(std::optional<double> number) {
        separate();
        if (number) m_out << fmt::to_string(*number);
    }

    void endRow() {
        m_out << "\r\n";
        m_isRowBegun = false;
    }

    std::string text() const { return m_out.str(); }

private:
    void separate() {
        if (m_isRowBegun) m_out << ',';
        m_isRowBegun = true;
    }

    std::ostringstream m_out;
    bool m_isRowBegun = false;
};

}  // namespace scalelab
