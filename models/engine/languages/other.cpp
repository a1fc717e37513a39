#include "engine/languages/datalexing.h"
#include "engine/languages/language.h"

namespace stet {

/// Every language that Stet has no lexer for.
extern const Language otherLanguage{
    // Qt's translation catalogues share TypeScript's extension.
    .claims = [](std::string_view path,
                 std::string_view text) { return text.starts_with("<?xml") && lowered(path).ends_with(".ts"); },
    .lex = [](std::string_view text) { return lexCommentLines(text, Region::Data); },
    .form = Language::Form::Data,
    .needsHighlighter = true,
};

} // namespace stet
