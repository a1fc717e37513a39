#pragma once

#include "engine/config/rules.h"

// Parses the words and patterns of cspell, which are written the same way in its files and in its inline comments.
namespace stet {

/// Adds an entry of a cspell word list to the rules. A plain word is allowed. It is forbidden instead if it begins with
/// "!" or if `isFlagged` says that it comes from `flagWords`; the two together allow it again. A forbidden word may
/// name its corrections, as in "word->fix" or "word: fix, other".
void addCspellWord(std::string_view entry, bool isFlagged, RuleSet &rules);

/// A JavaScript regular expression and its flags, such as "im".
struct CspellExpression {
    std::string expression;
    std::string flags;
};

/// Parses "/expression/flags", a bare expression, or the name of one of cspell's predefined patterns, such as "Urls".
CspellExpression cspellExpressionOf(std::string_view entry);

} // namespace stet
