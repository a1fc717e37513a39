#pragma once

#include "engine/text/words.h"

// Finds the explicit signs that some text is not English, for `TextClassifier`.
namespace stet {

/// Whether the path has a language code, as `README.fr.md`, `docs/de/index.md` and `values-pt-rBR/strings.xml` do. Only
/// languages in Latin letters count. In any other script an English word stands out, and is checked.
bool pathNamesOtherLanguage(std::string_view path);

/// Whether the word is in an element with `lang="fr"` on its line, or in a table's column that is headed "French".
bool isMarkedAsOtherLanguage(std::string_view text, Range line, Range word);

/// Whether the line mentions a language, as in "The French word is …".
bool namesOtherLanguage(std::string_view line);

} // namespace stet
