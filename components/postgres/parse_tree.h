#pragma once

#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "components/postgres/sql_error.h"

namespace scalelab::postgres {

/// A part of what PostgreSQL's own parser makes of a text. It may be absent, and then so are its fields.
class Syntax {
public:
    Syntax() = default;
    /// `offset` serves if it has no place of its own in `source`.
    Syntax(const nlohmann::json& json, std::string_view source, std::size_t offset);

    explicit operator bool() const { return m_json != nullptr; }
    /// The name of PostgreSQL's struct, such as "A_Expr".
    std::string_view kind() const { return m_kind; }
    Syntax operator[](const char* field) const;
    /// Of a list.
    std::vector<Syntax> items() const;
    std::string text() const;
    /// Of an integer constant.
    std::int64_t integer() const;
    /// From 0.
    int line() const;

    [[noreturn]] void fail(sql::SqlState state, Message cause) const;
    /// `what` is in SQL's words. Without it, it is the word at which this part begins.
    [[noreturn]] void refuse(std::string_view what = {}) const;
    /// Refuses it if it has any field but these, so that no clause can go unheeded.
    void allowOnly(std::initializer_list<std::string_view> fields) const;

private:
    const nlohmann::json* m_json = nullptr;
    std::string_view m_kind;
    std::string_view m_source;
    std::size_t m_offset = 0;
};

class ParseTree {
public:
    /// Throws SqlError.
    explicit ParseTree(std::string source);
    ParseTree(const ParseTree&) = delete;

    /// They last as long as the tree.
    std::vector<Syntax> statements() const;

private:
    std::string m_source;
    std::shared_ptr<const nlohmann::json> m_root;
};

}  // namespace scalelab::postgres
