#pragma once

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>

#include <string_view>

namespace stet {

// Finds the KSyntaxHighlighting definition of a file, for the fallback lexer and for the colours of the diff.

/// Longer lines are not highlighted: some definitions take quadratic time.
constexpr std::size_t maxHighlightedLine = 2000;

/// The calling thread's own set of definitions. Sharing one between threads crashes.
KSyntaxHighlighting::Repository &syntaxRepository();

/// How many of the text's first lines begin with one of this language's marks for a comment.
int commentLinesIn(std::string_view text, const KSyntaxHighlighting::Definition &definition);

/// Finds the definition by the file's name in any letter case, or else by its `#!` line. If several languages share the
/// name, the one whose comment markers begin the most lines wins. The result is invalid if there is none.
KSyntaxHighlighting::Definition definitionFor(std::string_view path, std::string_view text);

} // namespace stet
