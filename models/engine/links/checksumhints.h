#pragma once

#include "engine/text/words.h"

#include <vector>

namespace stet {

/// Index keys for the checksums in a file, and for the names of the files that they may belong to. warnOfChecksums
/// finds files by them. The scan calls `add` on every file, so it has to be quick.
struct ChecksumHints {
    static void add(std::string_view path, std::string_view text, std::vector<WordKey> &hints);

    // The numbers 10 to 12 only keep the sorts of keys apart.
    /// The file has this checksum, in hexadecimal digits or in Base64 after `sha256-` or the like.
    static WordKey keyOfChecksum(std::string_view checksum) { return keyOfPair(keyOf(checksum), 10); }
    /// The file has a checksum of this many characters.
    static WordKey keyOfLength(std::size_t length) { return keyOfPair(length, 11); }
    /// The file has a checksum, and either mentions this file name or is named after it, as `a.txt.sha256` is.
    static WordKey keyOfFileName(std::string_view name) { return keyOfPair(keyOf(name), 12); }
};

} // namespace stet
