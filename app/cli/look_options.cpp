#include "app/cli/look_options.h"

#include <algorithm>

#include "engine/text/names.h"
#include "engine/text/problem.h"

namespace scalelab::app {

Preferences withOptions(Preferences preferences, const Options& options) {
    const auto choose = [](auto& value, const char* option, std::span<const Choice> choices,
                           const std::optional<std::string>& text) {
        if (!text) return;
        const auto isIt = [&](const Choice& choice) { return cleanName(choice.key) == cleanName(*text); };
        const auto found = std::ranges::find_if(choices, isIt);
        if (found == choices.end()) throw BadInput(unknownName(SL_TEXT("choice"), *text, keysOf(choices)), {option});
        value = static_cast<std::remove_reference_t<decltype(value)>>(found - choices.begin());
    };
    choose(preferences.scheme, "--theme", kSchemes, options.theme);
    choose(preferences.language, "--language", kLanguages, options.language);
    return preferences;
}

}  // namespace scalelab::app
