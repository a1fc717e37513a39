#pragma once

#include <QStringConverter>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace stet {

/// Replaces the bytes expected at an offset of a document's text.
struct Edit {
    std::size_t offset = 0;
    std::string expected;
    std::string replacement;

    auto operator<=>(const Edit &) const = default;
};

/// A file's bytes together with the text that Stet checks. The text has no byte order mark, and is converted to UTF-8
/// if the bytes are UTF-16. If the first line ends in a lone carriage return, the text has a line feed for each of
/// those.
///
/// Edits refer to the text but are spliced into the bytes, so everything outside them stays as it was.
class Document {
public:
    explicit Document(std::string bytes = {});

    const std::string &bytes() const { return m_bytes; }
    std::string_view text() const;
    bool isBinary() const;

    /// The file's bytes after the edits, which have to be in the order of their offsets. Throws Error if one overlaps
    /// another, or does not find the bytes that it expects.
    std::string spliced(const std::vector<Edit> &edits) const;

    /// Moves the bytes out, so that a reader can reuse their memory.
    std::string takeBytes() { return std::move(m_bytes); }

private:
    bool isUtf16() const;
    std::string encoded(std::string_view text) const;

    std::string m_bytes;
    /// The text, if it is not simply a part of the bytes.
    std::string m_decoded;
    /// The encoding that the byte order mark names, if there is one.
    std::optional<QStringConverter::Encoding> m_markedEncoding;
};

/// Gives a file's text by its path from the repository's root, or an empty one if it cannot be read.
using TextOfFile = std::function<std::string(std::string_view path)>;

/// Makes a TextOfFile that reads the work tree at this root.
TextOfFile textsBelow(std::string root);

} // namespace stet
