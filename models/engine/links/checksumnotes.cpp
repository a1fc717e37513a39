#include "engine/links/checksumnotes.h"

#include "engine/text/ascii.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

constexpr std::size_t shortestChecksum = 32;

bool isHexDigit(char c) { return isDigit(c) || (toLower(c) >= 'a' && toLower(c) <= 'f'); }
bool isBase64(char c) { return isLetter(c) || isDigit(c) || c == '+' || c == '/'; }
bool isInFileName(char c) { return isWordByte(c) || isOneOf(c, ".-+"); }

/// The checksum that covers this offset, or an empty range.
Range checksumAt(std::string_view text, std::size_t offset, std::size_t &end)
{
    const Range run{skipBack(text, offset, isBase64), skipForward(text, offset, isBase64)};
    end = run.end;
    if (run.size() < shortestChecksum)
        return {};
    if (endsWithAny(text.substr(0, run.begin), "sha1- sha256- sha384- sha512- sha256="))
        return run;
    const Range digits{skipBack(text, offset, isHexDigit), skipForward(text, offset, isHexDigit)};
    return std::ranges::contains(std::array<std::size_t, 6>{32, 40, 56, 64, 96, 128}, digits.size()) ? digits : Range();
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
    // No checksum fits between two of these steps.
    for (std::size_t i = 0; i < text.size(); i += shortestChecksum) {
        if (!isBase64(text[i]) || (!isBase64(at(text, i + shortestChecksum / 2)) && !isBase64(at(text, i - shortestChecksum / 2))))
            continue;
        std::size_t end = 0;
        if (const Range checksum = checksumAt(text, i, end); checksum.size() > 0) {
            notes.checksums.push_back(keyOf(checksum.in(text)));
            addFileNames(lineAround(text, checksum.begin, lineReach).in(text), false, notes.fileNames);
        }
        i = std::max(i, end - std::min(end, shortestChecksum - 1));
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
