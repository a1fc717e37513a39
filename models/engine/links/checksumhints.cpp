#include "engine/links/checksumhints.h"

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
    constexpr std::array<std::size_t, 6> lengths{32, 40, 56, 64, 96, 128};
    std::vector<Range> checksums;
    // This loop sees every byte of the repository. It classifies 64 bytes at a time, with a bit for each, and looks
    // closer only where 16 aligned bytes are all hexadecimal digits. Even the shortest checksum covers one such
    // stretch.
    constexpr std::size_t stride = shortestChecksum / 2;
    std::size_t done = 0;
    for (std::size_t offset = 0; offset < text.size(); offset += 64) {
        const detail::Block block(text, offset);
        const std::uint64_t hex = block.between('0', '9') | block.between('a', 'f') | block.between('A', 'F');
        for (std::size_t i = 0; i < 64; i += stride) {
            if (std::uint16_t(hex >> i) != UINT16_MAX || offset + i < done)
                continue;
            const Range digits{skipBack(text, offset + i, isHexDigit), skipForward(text, offset + i, isHexDigit)};
            if (std::ranges::contains(lengths, digits.size()))
                checksums.push_back(digits);
            done = digits.end;
        }
    }
    ByteFinder<'-'> dashes(text);
    for (std::size_t dash = dashes.next(0); dash < text.size(); dash = dashes.next(dash + 1)) {
        if (isDigit(at(text, dash - 1)) && endsWithAny(text.substr(0, dash), "sha256 sha384 sha512"))
            checksums.push_back({dash + 1, skipForward(text, dash + 1, isBase64)});
    }
    std::erase_if(checksums, [](Range digits) { return digits.size() < shortestChecksum; });
    return checksums;
}

/// Adds a key for each word that may be a file's name. With `needsDot`, only those such as `a.txt` count.
void addFileNames(std::string_view text, bool needsDot, std::vector<WordKey> &names)
{
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = skipForward(text, begin, isInFileName);
        const std::string_view name = slice(text, begin, end);
        if (!name.empty() && (!needsDot || slice(name, 1, name.size() - 1).contains('.')))
            names.push_back(ChecksumHints::keyOfFileName(name));
        begin = end + 1;
    }
}

} // namespace

void ChecksumHints::add(std::string_view path, std::string_view text, std::vector<WordKey> &hints)
{
    constexpr std::size_t lineReach = 200;
    const std::vector<Range> checksums = checksumsIn(text);
    for (const Range checksum : checksums) {
        hints.insert(hints.end(), {keyOfChecksum(checksum.in(text)), keyOfLength(checksum.size())});
        addFileNames(lineAround(text, checksum.begin, lineReach).in(text), false, hints);
    }
    if (checksums.empty())
        return;
    addFileNames(text, true, hints);
    hints.push_back(keyOfFileName(stemOf(path)));
}

} // namespace stet
