#pragma once

#include "engine/verify/markup.h"

namespace stet {

// Decides whether a change to example code in a document is harmless.

/// The inline code at this offset of a document, with its backticks, or nothing. One that is a link, such as
/// reStructuredText's :ref:`name` or `name`_, does not count.
std::string_view quotationAt(const ParsedText &source, std::size_t offset);

/// Whether the change only mends a slip in an example: a bracket, the kind of a quotation mark, or a name that becomes
/// a similar one or one that the document uses already. It is false in any example that a tool may run, or that a
/// reader may paste into a shell.
bool mendsExample(const ChangedStretch &before, const ChangedStretch &after);

} // namespace stet
