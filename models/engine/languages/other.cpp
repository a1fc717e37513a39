#include "engine/languages/datalexing.h"
#include "engine/languages/language.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// Whether the file only shares its ending with a language that Stet has a lexer for.
bool borrowsEnding(std::string_view path, std::string_view text)
{
    const bool isLisp = extensionOf(path) == "cl" && linesBeginningWith(text, ";") > linesBeginningWith(text, "/");
    return isQtCatalogue(path, text) || isLisp;
}

} // namespace

/// Every language that Stet has no lexer for.
extern const Language otherLanguage{
    .claims = borrowsEnding,
    .lex = [](std::string_view text) { return lexCommentLines(text, Region::Data); },
    .form = Language::Form::Data,
    .needsHighlighter = true,
};

} // namespace stet
