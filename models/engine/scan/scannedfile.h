#pragma once

#include "engine/files/workfiles.h"
#include "engine/links/finding.h"
#include "engine/links/occurrence.h"
#include "engine/links/usefinder.h"
#include "engine/scan/filewords.h"
#include "engine/spelling/wordcounts.h"

namespace stet {

/// The keys of a file's DefinitionHints and ChecksumHints. They are indexed as words are, so that linking can find the
/// files that may define a type, say, without reading them all.
struct FileHints {
    /// The keys are sorted, and have no duplicates.
    static std::vector<WordKey> keysOf(std::string_view path, std::string_view text);
    static FileHints of(std::span<const WordKey> sortedKeys);

    bool contains(WordKey hint) const;

    Bytes keys;
};

/// What the first pass learns from a file's path and text alone. The cache keeps it.
struct FileFacts {
    /// Is zero until Indexer assigns one.
    FileId id = 0;
    /// The file's FileStamp when it was read. If it is zero, the next scan has to read the file again.
    std::uint64_t stamp = 0;
    /// What ScannedFile::readSettings gave when the file was read.
    std::uint64_t readSettings = 0;
    /// The digest of the text, or zero if there is none.
    std::uint64_t digest = 0;
    std::size_t size = 0;
    /// Is set if reading the file showed that it has to be left out.
    std::optional<LeftOut::Reason> leftOut;
    /// Its words and hints are in the index.
    bool isIndexed = false;
    /// Its words are in the counts too.
    bool isCounted = false;
    bool isTestOrFixture = false;
    /// It has an inline comment that forbids some words.
    bool forbidsWords = false;
    /// The numbers of the lines that are too long to be checked.
    std::vector<int> longLines;
    /// When the file changes, a later scan needs this text to subtract its words from the counts. It looks for it in
    /// this blob, which is the file's entry in git's index, or in `keptText` if the blob has another text.
    ObjectId blob;
    std::optional<Bytes> keptText;
    FileWords words;
    FileHints hints;
};

/// What a scan knows of one tracked file.
struct ScannedFile : WorkFile {
    /// Whether it is a spell checker's configuration or word list. Such a file excludes itself, and lists words without
    /// using them.
    bool isSpellCheckerConfig() const;
    /// Whether a name in this file counts as a use. Changelogs, licences, lock files and catalogues may keep an old
    /// name without harm.
    bool mayUseNames() const;
    /// Whether it is searched for the ends of links, as most left-out files are too.
    bool isSearched() const;
    /// Whether the first pass reads and indexes it. Any other file is read only when links are searched for.
    bool isReadInFirstPass() const;
    bool isLeftOutAs(std::same_as<LeftOut::Reason> auto... reasons) const
    {
        return leftOut && ((leftOut->reason == reasons) || ...);
    }

    /// A digest of the settings that affect how the first pass reads it, or zero if that does not read it.
    Digest readSettings() const;
    /// A digest of its path, its text and its read settings. The cache key of every result about it includes this.
    Digest cacheKey() const { return digestOf(path, mixBits(facts.digest, facts.readSettings)); }
    /// What a search's cache key needs besides: the properties that decide which ends of links the file may hold.
    Digest searchCacheKey() const
    {
        const unsigned reason = leftOut ? leftOut->reason + 1U : 0;
        const unsigned flags = (isChangelog ? 2U : 0U) | (isSpellCheckerConfig() ? 1U : 0U);
        return mixBits(reason, flags);
    }

    /// Neither its path nor the configuration leaves it out, though its content still may.
    bool isListedForChecking = !leftOut;
    FileFacts facts;
    /// Its packed ProseNotes, if this scan has made them in the first pass.
    std::optional<Bytes> notes;
    /// The regions that were found when its findings were located, which the search can use again. It may be null.
    std::unique_ptr<const KnownRegions> regions;
    std::vector<Finding> findings;
};

/// An index into the scanned files, which are sorted by path. Unlike a FileId, it is valid for one scan only.
using FileIndex = std::uint32_t;
/// These are sorted, and have no duplicates.
using FileIndexes = std::vector<FileIndex>;

/// The paths whose names are checked for typos, among these files and the folders above them. Each comes once.
std::vector<std::string_view> checkedPathsOf(const std::vector<ScannedFile> &files, const FileIndexes &indexes);
/// Visits the same for all files.
void forEachCheckedPath(const std::vector<ScannedFile> &files, const std::function<void(std::string_view)> &visit);
/// The files and folders that have this token in their name.
std::vector<std::string> pathsNamed(std::string_view name, const std::vector<ScannedFile> &files);

} // namespace stet
