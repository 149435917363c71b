#include "engine/text/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include "engine/text/controls.h"

namespace scalelab {

std::string Numeral::with(char decimalMark) const {
    std::string text = english;
    if (decimalMark == '.') return text;
    for (char& letter : text) letter = letter == '.' ? decimalMark : letter == ',' ? '.' : letter;
    return text;
}

Message Message::with(const char* name, std::string_view text) && {
    m_texts.emplace_back(name, text);
    return std::move(*this);
}

Message Message::with(const char* name, Numeral number) && {
    m_numbers.emplace_back(name, std::move(number));
    return std::move(*this);
}

Message Message::with(const char* name, Message nested) && {
    m_nestedNames.push_back(name);
    m_nested.push_back(std::move(nested));
    return std::move(*this);
}

std::string Message::render(const Translator& translate, char decimalMark) const {
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const auto& [name, text] : m_texts) arguments.push_back(fmt::arg(name, text));
    for (const auto& [name, number] : m_numbers) arguments.push_back(fmt::arg(name, number.with(decimalMark)));
    for (std::size_t i = 0; i < m_nested.size(); ++i)
        arguments.push_back(fmt::arg(m_nestedNames[i], m_nested[i].render(translate, decimalMark)));
    return withoutControls(fmt::vformat(translate(m_phrase), arguments));
}

std::string Message::english() const {
    return render([](Phrase phrase) { return phrase.english; });
}

}  // namespace scalelab
