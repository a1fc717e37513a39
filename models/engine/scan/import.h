#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace stet {

/// A typo that another spell checker reported.
struct ImportedTypo {
    /// Zero for a typo in the file's name.
    int line = 0;
    /// The offset within the line. codespell gives none.
    std::optional<std::size_t> byteOffset;
    std::string typo;
    std::vector<std::string> corrections;
    /// The typo is a real word that is wrong only in this sentence. Another text repeats it only if that has the same
    /// neighbouring words.
    bool isSlipInSentence = false;
};

/// The typos of each file, by its path.
using ImportedTypos = std::map<std::string, std::vector<ImportedTypo>>;

/// Reads the output of `typos --format json` or of codespell. Paths stay as the tool wrote them. Throws Error if the
/// input is not empty and no line of it is in either format.
ImportedTypos parseImport(std::string bytes);

} // namespace stet
