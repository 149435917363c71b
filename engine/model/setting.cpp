#include "engine/model/setting.h"

#include <numeric>

namespace scalelab {

double Mix::total() const {
    return std::accumulate(weights.begin(), weights.end(), 0.0);
}

const Value& Settings::valueOf(const SettingSpec& spec) const {
    const Value* value = find(spec.key);
    return value != nullptr ? *value : spec.initial;
}

const Value* Settings::find(std::string_view key) const {
    const auto found = m_values.find(key);
    return found != m_values.end() ? &found->second : nullptr;
}

Settings& Settings::set(std::string_view key, Value value) {
    m_values.insert_or_assign(std::string(key), std::move(value));
    return *this;
}

Settings Settings::with(const Settings& stronger) const {
    Settings both = stronger;
    both.m_values.insert(m_values.begin(), m_values.end());
    return both;
}

}  // namespace scalelab
