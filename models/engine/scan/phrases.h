#pragma once

#include "engine/config/rules.h"

namespace stet {

/// A piece of text for which the configuration has a correction.
struct CorrectedPhrase {
    Range range;
    FileRules::Correction rule;
};

/// The longest phrase that begins with this word, goes on past it on the same line, and has a correction in the rules.
std::optional<CorrectedPhrase> phraseAt(std::string_view text, Range firstWord, const FileRules &rules);

} // namespace stet
