#pragma once

#include "engine/text/words.h"

#include <vector>

namespace stet {

/// Keys for what a file holds that may be the checksums of others. They are gathered from every file, so it has to be
/// quick.
struct ChecksumHints {
    static void add(std::string_view path, std::string_view text, std::vector<WordKey> &hints);

    /// A run of hexadecimal digits as long as a digest, or a digest in Base64 after `sha256-` or the like.
    static WordKey keyOfChecksum(std::string_view checksum) { return keyOfPair(keyOf(checksum), 10); }
    /// The file has a checksum of so many characters.
    static WordKey keyOfLength(std::size_t length) { return keyOfPair(length, 11); }
    /// What may be a file's name, in a file that has any checksum.
    static WordKey keyOfFileName(std::string_view name) { return keyOfPair(keyOf(name), 12); }
};

} // namespace stet
