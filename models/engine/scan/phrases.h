#pragma once

#include "engine/config/rules.h"

namespace stet {

struct CorrectedPhrase {
    Range range;
    FileRules::Correction rule;
};

/// The longest run of words that begins here, stays on its line, and has a correction of its own.
std::optional<CorrectedPhrase> phraseAt(std::string_view text, Range firstWord, const FileRules &rules);

} // namespace stet
