#include "engine/scan/scannedfile.h"

#include "engine/links/checksumhints.h"
#include "engine/links/link.h"
#include "engine/syntax/hints.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

void forEachCheckedPathOf(std::ranges::range auto &&files, const auto &visit)
{
    std::string_view previous;
    for (const ScannedFile &file : files) {
        if (file.leftOut && file.leftOut->reason != LeftOut::Binary)
            continue;
        // The files are sorted, so a folder has been visited already just if it holds the previous file.
        for (std::string_view path = file.path; !isWithin(previous, path); path = folderOf(path))
            visit(path);
        previous = file.path;
    }
}

} // namespace

std::vector<WordKey> FileHints::keysOf(std::string_view path, std::string_view text)
{
    std::vector<WordKey> hints;
    DefinitionHints::add(languageOf(path, {}), text, hints);
    ChecksumHints::add(path, text, hints);
    std::ranges::sort(hints);
    hints.erase(std::ranges::unique(hints).begin(), hints.end());
    return hints;
}

FileHints FileHints::of(std::span<const WordKey> sortedKeys)
{
    return {Bytes(std::string_view(reinterpret_cast<const char *>(sortedKeys.data()), sortedKeys.size_bytes()))};
}

bool FileHints::contains(WordKey hint) const
{
    const std::string_view array = keys.view();
    return std::ranges::binary_search(std::views::iota(std::size_t(0), array.size() / sizeof hint), hint, {},
                                      [array](std::size_t i) { return elementAt<WordKey>(array, i); });
}

bool ScannedFile::isSpellCheckerConfig() const
{
    return leftOut && leftOut->reason == LeftOut::Configured && leftOut->detail == printable(path);
}

bool ScannedFile::mayUseNames() const
{
    if (isChangelog)
        return false;
    if (!leftOut)
        return true;
    using enum LeftOut::Reason;
    return std::ranges::contains(
        std::array{Vendored, Generated, Minified, Patch, Migration, Configured, Filtered, Absent}, leftOut->reason);
}

bool ScannedFile::isSearched() const
{
    using enum LeftOut::Reason;
    // A list of misspellings holds every typo, but nothing depends on them there.
    return !leftOut || !std::ranges::contains(std::array{WordList, Link, Submodule}, leftOut->reason);
}

bool ScannedFile::isReadInFirstPass() const { return !leftOut || (leftOut->canBeIncluded() && isSearched()); }

Digest ScannedFile::readSettings() const
{
    if (!isListedForChecking)
        return isReadInFirstPass() ? digestOf(encoding, std::uint64_t(mayUseNames())) : 0;
    // Each setting has one bit, and `listedBit` keeps the value apart from those of unlisted files.
    constexpr unsigned listedBit = 8;
    const unsigned flags = listedBit | unsigned(isIncluded) | unsigned(attributeOverrides.isOwn) << 1
        | unsigned(attributeOverrides.isHandWritten) << 2 | unsigned(isChangelog) << 4;
    return digestOf(encoding, flags);
}

std::vector<std::string_view> checkedPathsOf(const std::vector<ScannedFile> &files, const FileIndexes &indexes)
{
    std::vector<std::string_view> paths;
    const auto fileAt = [&](std::size_t index) -> const ScannedFile & { return files[index]; };
    forEachCheckedPathOf(indexes | std::views::transform(fileAt),
                         [&](std::string_view path) { paths.push_back(path); });
    return paths;
}

void forEachCheckedPath(const std::vector<ScannedFile> &files, const std::function<void(std::string_view)> &visit)
{
    forEachCheckedPathOf(files, visit);
}

std::vector<std::string> pathsNamed(std::string_view name, const std::vector<ScannedFile> &files)
{
    std::vector<std::string> paths;
    forEachCheckedPath(files, [&](std::string_view path) {
        if (withNameReplaced(stemOf(path), name, {}) != stemOf(path))
            paths.emplace_back(path);
    });
    return paths;
}

} // namespace stet
