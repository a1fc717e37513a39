#pragma once

#include "engine/spelling/wordinline.h"

// Recognizes code that is quoted in comments and documents. Its words have to match some program, so they are not
// treated as prose.
namespace stet {

/// Whether the word is between backticks, or in a tag or template that serves the same purpose.
bool isInCodeSpan(const WordInLine &place);

/// Whether the word is in a comment's code span that plainly names something: a `{@code}` tag, or a dotted name in
/// backticks. A lone word in backticks may be a misspelling that the comment talks about.
bool isInQuotedName(const WordInLine &place);

/// Whether the word is in the visible text of a reST link, which is prose although it stands in backticks.
bool isInLinkText(const WordInLine &place);

/// Whether the offset is in a code example of a comment: a doctest, a fenced block, or a block between code commands. A
/// comment inside the example does not count as code.
bool isInCodeExample(std::string_view text, const Regions &regions, std::size_t offset);

} // namespace stet
