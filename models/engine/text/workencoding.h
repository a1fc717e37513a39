#pragma once

#include <string>

namespace stet {

/// A work file in UTF-8, as git stores it when the attribute working-tree-encoding names its encoding.
class DecodedFile {
public:
    /// Takes the bytes as they are if no encoding is named, or if Document reads them by their byte order mark.
    DecodedFile(std::string bytes, const std::string &encoding);

    std::string text;

    /// Another text, in this file's encoding. Throws Error if that cannot hold it.
    std::string encoded(std::string other) const;

private:
    std::string m_encoding;
};

} // namespace stet
