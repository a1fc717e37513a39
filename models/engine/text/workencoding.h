#pragma once

#include <string>

namespace stet {

/// Converts a work file to UTF-8, as git does when the attribute `working-tree-encoding` names the file's encoding.
class DecodedFile {
public:
    /// The bytes stay as they are if no encoding is named, if they have a byte order mark, which Document handles, or
    /// if they could not be converted back exactly.
    DecodedFile(std::string bytes, const std::string &encoding);

    std::string text;

    /// Converts another text from UTF-8 to this file's encoding. Throws Error if a character cannot be encoded.
    std::string encoded(std::string other) const;

private:
    std::string m_encoding;
};

} // namespace stet
