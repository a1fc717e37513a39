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

/// A file's bytes and their text: without a byte order mark, as UTF-8 if they are UTF-16, and with a line
/// feed for each carriage return if those alone end its lines.
/// Edits are spliced into the bytes, so everything outside them stays as it was.
class Document {
public:
    explicit Document(std::string bytes = {});

    const std::string &bytes() const { return m_bytes; }
    std::string_view text() const;
    bool isBinary() const;

    /// The bytes after the edits, which are in order. Throws if one overlaps or finds other bytes.
    std::string spliced(const std::vector<Edit> &edits) const;

    /// Gives up the bytes, so that a reader can use their memory again.
    std::string takeBytes() { return std::move(m_bytes); }

private:
    bool isUtf16() const;
    std::string encoded(std::string_view text) const;

    std::string m_bytes;
    std::string m_decoded;
    std::optional<QStringConverter::Encoding> m_marked;
};

/// By its path from the root. Empty if the file cannot be read.
using TextOfFile = std::function<std::string(std::string_view path)>;

/// Reads the files of a work tree.
TextOfFile textsBelow(std::string root);

} // namespace stet
