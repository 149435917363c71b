#include "components/postgres/parse_tree.h"

#include <pg_query.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <nlohmann/json.hpp>

#include "components/sql/sql_tokens.h"

namespace scalelab::postgres {
namespace {

constexpr std::size_t kLongestText = 32'000;

int lineAt(std::string_view source, std::size_t offset) {
    return static_cast<int>(std::ranges::count(source.substr(0, offset), '\n'));
}

/// The parser counts characters, from 1.
std::size_t offsetOfCharacter(std::string_view source, int number) {
    const auto isIt = [&](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80 && --number <= 0; };
    return static_cast<std::size_t>(std::ranges::find_if(source, isIt) - source.begin());
}

/// Names the subquery whose bracket opens at `offset`. PostgreSQL needs that only up to version 15.
bool addAlias(std::string& source, std::size_t offset) {
    const std::vector<sql::Token> tokens = sql::tokensOf(std::string_view(source).substr(offset));
    const std::size_t close = sql::findOutside(tokens, {")"});
    if (close == tokens.size()) return false;
    const auto end = static_cast<std::size_t>(tokens[close].text.data() + 1 - source.data());
    source.insert(end, " AS subquery_" + std::to_string(offset) + ' ');
    return true;
}

std::string_view wordsFor(std::string_view field) {
    static const std::map<std::string_view, std::string_view> kWords{{"agg_order", "ORDER BY in an aggregate"},
                                                                     {"arrayBounds", "[]"},
                                                                     {"chain", "AND CHAIN"},
                                                                     {"collClause", "COLLATE"},
                                                                     {"deferrable", "DEFERRABLE"},
                                                                     {"indirection", "[]"},
                                                                     {"inhRelations", "INHERITS"},
                                                                     {"intoClause", "INTO"},
                                                                     {"isNatural", "NATURAL JOIN"},
                                                                     {"lateral", "LATERAL"},
                                                                     {"over", "OVER"},
                                                                     {"recursive", "WITH RECURSIVE"},
                                                                     {"nulls_not_distinct", "NULLS NOT DISTINCT"},
                                                                     {"schemaname", "SCHEMA"},
                                                                     {"whereClause", "WHERE"},
                                                                     {"windowClause", "WINDOW"}};
    const auto found = kWords.find(field);
    return found != kWords.end() ? found->second : field;
}

}  // namespace

Syntax::Syntax(const nlohmann::json& json, std::string_view source, std::size_t offset)
    : m_json(&json), m_source(source), m_offset(offset) {
    if (json.is_object() && json.size() == 1 && std::isupper(json.begin().key().front()) != 0) {
        m_kind = json.begin().key();
        m_json = &json.front();
    }
    if (m_json->is_object() && m_json->value("location", -1) >= 0) m_offset = m_json->at("location").get<std::size_t>();
}

Syntax Syntax::operator[](const char* field) const {
    return m_json != nullptr && m_json->contains(field) ? Syntax(m_json->at(field), m_source, m_offset) : Syntax();
}

std::vector<Syntax> Syntax::items() const {
    const Syntax list = m_kind == "List" ? (*this)["items"] : *this;
    std::vector<Syntax> all;
    if (!list) return all;
    for (const nlohmann::json& item : *list.m_json) all.emplace_back(item, m_source, m_offset);
    return all;
}

std::string Syntax::text() const {
    const Syntax value = m_kind == "String" ? (*this)["sval"] : *this;
    return value && value.m_json->is_string() ? value.m_json->get<std::string>() : std::string();
}

// The library leaves out a value that is not above zero, so that is read from the text.
std::int64_t Syntax::integer() const {
    if (const Syntax value = (*this)["ival"]["ival"]) return value.m_json->get<std::int64_t>();
    std::int64_t size = 0;
    for (const sql::Token& token : sql::tokensOf(m_source.substr(m_offset))) {
        if (token.isAny({"-", "("})) continue;
        std::from_chars(token.text.data(), token.text.data() + token.text.size(), size);
        break;
    }
    return -size;
}

int Syntax::line() const {
    return lineAt(m_source, m_offset);
}

void Syntax::fail(sql::SqlState state, Message cause) const {
    throw SqlError(state, std::move(cause), line());
}

void Syntax::refuse(std::string_view what) const {
    const std::vector<sql::Token> rest = sql::tokensOf(m_source.substr(m_offset));
    if (what.empty()) what = rest.empty() ? m_kind : rest.front().text;
    fail(sql::SqlState::FeatureNotSupported, Message(SL_TEXT("{what} is not supported here")).with("what", what));
}

void Syntax::allowOnly(std::initializer_list<std::string_view> fields) const {
    if (m_json == nullptr) return;
    for (auto each = m_json->begin(); each != m_json->end(); ++each) {
        if (each.key() != "location" && std::ranges::count(fields, each.key()) == 0) refuse(wordsFor(each.key()));
    }
}

ParseTree::ParseTree(std::string source) : m_source(std::move(source)) {
    if (m_source.size() > kLongestText || m_source.find('\0') != std::string::npos)
        throw SqlError(sql::SqlState::FeatureNotSupported, SL_TEXT("SQL must be text of at most 32,000 bytes"), 0);
    while (!m_root) {
        const PgQueryParseResult parsed = pg_query_parse(m_source.c_str());
        const bool isWrong = parsed.error != nullptr;
        const std::string said = isWrong ? parsed.error->message : parsed.parse_tree;
        const std::size_t offset = isWrong ? offsetOfCharacter(m_source, parsed.error->cursorpos) : 0;
        pg_query_free_parse_result(parsed);
        if (!isWrong) {
            m_root = std::make_shared<const nlohmann::json>(nlohmann::json::parse(said));
        } else if (!said.ends_with("in FROM must have an alias") || !addAlias(m_source, offset)) {
            throw SqlError(sql::SqlState::SyntaxError, Message(Phrase{"{words}"}).with("words", said),
                           lineAt(m_source, offset), true);
        }
    }
}

std::vector<Syntax> ParseTree::statements() const {
    std::vector<Syntax> all;
    for (const nlohmann::json& each : m_root->at("stmts")) {
        // Its place is just after the statement before it.
        const std::string_view rest = std::string_view(m_source).substr(each.value("stmt_location", std::size_t{0}));
        const std::vector<sql::Token> tokens = sql::tokensOf(rest);
        const char* start = tokens.empty() ? rest.data() : tokens.front().text.data();
        all.emplace_back(each.at("stmt"), m_source, static_cast<std::size_t>(start - m_source.data()));
    }
    return all;
}

}  // namespace scalelab::postgres
