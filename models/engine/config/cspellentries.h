#pragma once

#include "engine/config/rules.h"

// How cspell writes a word and a pattern, in its files and in inline comments alike.
namespace stet {

/// A word to allow; or with "!" before it, or as a flag word, one to forbid: "word->fix" or "word: fix, other".
void addCspellWord(std::string_view entry, bool isFlagged, RuleSet &rules);

struct CspellExpression {
    std::string expression;
    std::string flags;
};

/// From "/expression/flags", a bare expression, or the name of one of cspell's own patterns.
CspellExpression cspellExpressionOf(std::string_view entry);

} // namespace stet
