#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace scalelab::postgres {

/// Numbers come last, each able to take those before it. `Unknown` is NULL or a quoted text, until its use gives it a
/// type. The two of NUMERIC are only for results, such as a sum of BIGINTs or 1.5, and not for columns.
enum class Type : std::uint8_t {
    Unknown,
    Boolean,
    Text,
    SmallInt,
    Integer,
    BigInt,
    WholeNumeric,
    Numeric,
    Real,
    Double
};

struct Column {
    std::string name;
    Type type = Type::Text;
    /// The most characters, or 0 for any number.
    std::int64_t length = 0;
    bool isNotNull = false;
    /// In SQLite's SQL.
    std::string defaultValue = "NULL";
    /// GENERATED ALWAYS AS IDENTITY.
    bool takesOnlyDefault = false;
};

struct UniqueKey {
    std::string name;
    std::vector<std::string> columns;
    bool isPrimary = false;
};

struct Table {
    std::string name;
    std::vector<Column> columns{};
    /// In the order in which they are tested.
    std::vector<UniqueKey> keys{};
    /// In SQLite's SQL.
    std::vector<std::string> checks{};
};

}  // namespace scalelab::postgres
