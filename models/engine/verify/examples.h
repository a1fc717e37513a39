#pragma once

#include "engine/verify/markup.h"

namespace stet {

/// What a document has in backticks there, with them, or nothing. With a role or an underscore it would be a link.
std::string_view quotationAt(const ParsedText &source, std::size_t offset);

/// Whether the change only mends a slip in an example of a document: a bracket, the kind of a quotation mark, or a name
/// that becomes a near one or one that the document uses already. An example that a tool may run, or that a reader
/// pastes into a shell, has none.
bool mendsExample(const ChangedStretch &before, const ChangedStretch &after);

} // namespace stet
