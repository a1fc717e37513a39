#pragma once

#include <QString>

#include <optional>
#include <string>

// A commit's names and message are in the encoding that it names, or in UTF-8 if it names none.
namespace stet {

/// Bytes that do not fit the encoding are read as Latin-1, as git reads them.
QString fromCommitEncoding(std::string_view bytes, const QString &encoding);

/// Returns nothing if the encoding cannot represent the text.
std::optional<std::string> inCommitEncoding(const QString &text, const QString &encoding);

} // namespace stet
