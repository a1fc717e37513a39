#pragma once

#include "engine/text/words.h"

// Where a file says in so many words that some of its text is not English.
namespace stet {

/// `README.fr.md`, `docs/de/index.md`, `values-pt-rBR/strings.xml`. Only for languages in Latin letters: an English
/// word stands out in any other, and is checked.
bool pathNamesOtherLanguage(std::string_view path);

/// In an element with `lang="fr"` on its line, or in a table's column that is headed "French".
bool isMarkedAsOtherLanguage(std::string_view text, Range line, Range word);

/// "The French word is …"
bool namesOtherLanguage(std::string_view line);

} // namespace stet
