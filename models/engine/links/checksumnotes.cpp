#include "engine/links/checksumnotes.h"

#include "engine/text/ascii.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

constexpr std::size_t shortestChecksum = 32;

bool isHexDigit(char c) { return unsigned(c - '0') < 10 || unsigned((c | ' ') - 'a') < 6; }
bool isBase64(char c) { return isLetter(c) || isDigit(c) || c == '+' || c == '/'; }
bool isInFileName(char c) { return isWordByte(c) || isOneOf(c, ".-+"); }

/// Runs of hexadecimal digits as long as a digest, and Base64 after the name of an algorithm.
std::vector<Range> checksumsIn(std::string_view text)
{
    constexpr std::size_t probed = 4;
    constexpr std::array<std::size_t, 6> lengths{32, 40, 56, 64, 96, 128};
    std::vector<Range> checksums;
    // No checksum fits between two probes.
    for (std::size_t i = 0; i + probed <= text.size(); i += shortestChecksum - probed) {
        if (std::ranges::count_if(text.substr(i, probed), isHexDigit) < std::ptrdiff_t(probed))
            continue;
        const Range digits{skipBack(text, i, isHexDigit), skipForward(text, i, isHexDigit)};
        if (std::ranges::contains(lengths, digits.size()))
            checksums.push_back(digits);
        i = std::max(i, digits.end - std::min(digits.end, shortestChecksum - probed));
    }
    ByteFinder<'-'> dashes(text);
    for (std::size_t dash = dashes.next(0); dash < text.size(); dash = dashes.next(dash + 1)) {
        if (isDigit(at(text, dash - 1)) && endsWithAny(text.substr(0, dash), "sha256 sha384 sha512"))
            checksums.push_back({dash + 1, skipForward(text, dash + 1, isBase64)});
    }
    std::erase_if(checksums, [](Range digits) { return digits.size() < shortestChecksum; });
    return checksums;
}

void addFileNames(std::string_view text, bool needsDot, std::vector<WordKey> &names)
{
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = skipForward(text, begin, isInFileName);
        const std::string_view name = slice(text, begin, end);
        if (!name.empty() && (!needsDot || slice(name, 1, name.size() - 1).contains('.')))
            names.push_back(keyOf(name));
        begin = end + 1;
    }
}

} // namespace

ChecksumNotes ChecksumNotes::of(std::string_view path, std::string_view text)
{
    constexpr std::size_t lineReach = 200;
    ChecksumNotes notes;
    for (const Range checksum : checksumsIn(text)) {
        notes.checksums.push_back(keyOf(checksum.in(text)));
        addFileNames(lineAround(text, checksum.begin, lineReach).in(text), false, notes.fileNames);
    }
    if (notes.checksums.empty())
        return notes;
    addFileNames(text, true, notes.fileNames);
    notes.fileNames.push_back(keyOf(stemOf(path)));
    for (std::vector<WordKey> *keys : {&notes.checksums, &notes.fileNames}) {
        std::ranges::sort(*keys);
        keys->erase(std::ranges::unique(*keys).begin(), keys->end());
    }
    return notes;
}

} // namespace stet
