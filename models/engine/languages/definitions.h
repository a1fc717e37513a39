#pragma once

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>

#include <string_view>

namespace stet {

/// Longer lines are not highlighted: some definitions take quadratic time.
constexpr std::size_t maxHighlightedLine = 2000;

/// This thread's own: sharing one between threads crashes.
KSyntaxHighlighting::Repository &syntaxRepository();

/// How many of the text's first lines begin with one of this language's marks for a comment.
int commentLinesIn(std::string_view text, const KSyntaxHighlighting::Definition &definition);

/// By the file's name in any letter case, or else by its `#!` line. Where languages share the name, its comments tell
/// which.
KSyntaxHighlighting::Definition definitionFor(std::string_view path, std::string_view text);

} // namespace stet
