#include "engine/languages/datalexing.h"
#include "engine/languages/language.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// Whether the file only shares its extension with a language that Stet has a lexer for: Common Lisp with OpenCL, and
/// Qt's translations with TypeScript.
bool onlySharesExtension(std::string_view path, std::string_view text)
{
    const bool isLisp = extensionOf(path) == "cl" && linesBeginningWith(text, ";") > linesBeginningWith(text, "/");
    return isQtCatalogue(path, text) || isLisp;
}

} // namespace

/// The fallback for every language that Stet has no lexer for.
extern const Language otherLanguage{
    .claims = onlySharesExtension,
    .lex = [](std::string_view text) { return lexCommentLines(text, Region::Data); },
    .form = Language::Form::Data,
    .needsHighlighter = true,
};

} // namespace stet
