#pragma once

#include "engine/spelling/wordinline.h"

// Code that stands inside comments and prose.
namespace stet {

/// Between backticks, or in a tag or template that does their job.
bool isInCodeSpan(const WordInLine &place);

/// In a code span of a comment that names something: `{@code name}`, or a dotted name in backticks. A lone word
/// in backticks may well be a misspelling that is being talked about.
bool isInQuotedName(const WordInLine &place);

/// In the words of a reST link that has its address after them.
bool isInLinkText(const WordInLine &place);

/// Inside a code example of a comment: a doctest, a fenced block, or one between code commands. A comment in the
/// example is no code.
bool isInCodeExample(std::string_view text, const Regions &regions, std::size_t offset);

} // namespace stet
