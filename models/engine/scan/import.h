#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace stet {

/// What another tool reported.
struct ImportedTypo {
    /// Zero for a typo in the file's name.
    int line = 0;
    /// Within the line; codespell gives none.
    std::optional<std::size_t> byteOffset;
    std::string typo;
    std::vector<std::string> corrections;
    /// A right word in the wrong place, which another text repeats only if it has the neighbours too.
    bool isSlipInSentence = false;
};

/// By path.
using ImportedTypos = std::map<std::string, std::vector<ImportedTypo>>;

/// Reads the output of `typos --format json` or of codespell. Paths stay as the tool wrote them.
/// Throws Error if there is text and none of it is either.
ImportedTypos parseImport(std::string bytes);

} // namespace stet
