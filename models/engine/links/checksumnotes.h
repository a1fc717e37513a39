#pragma once

#include "engine/text/words.h"

#include <vector>

namespace stet {

/// What a file holds that may be the checksums of others. It is gathered from every file, and has to be quick.
struct ChecksumNotes {
    static ChecksumNotes of(std::string_view path, std::string_view text);

    /// Of each run of hexadecimal digits as long as a digest, and of each digest in Base64 after `sha256-` or the like.
    std::vector<WordKey> checksums;
    /// Of all that may be a file's name, if there are any checksums.
    std::vector<WordKey> fileNames;
};

} // namespace stet
