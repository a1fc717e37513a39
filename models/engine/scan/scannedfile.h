#pragma once

#include "engine/files/workfiles.h"
#include "engine/links/finding.h"
#include "engine/links/occurrence.h"
#include "engine/links/usefinder.h"
#include "engine/scan/filewords.h"
#include "engine/spelling/wordcounts.h"

namespace stet {

/// What links have to know of a file that need not hold their word: its DefinitionHints and ChecksumHints.
struct FileHints {
    /// In rising order, each once.
    static std::vector<WordKey> keysOf(std::string_view path, std::string_view text);
    static FileHints of(std::span<const WordKey> sortedKeys);

    bool contains(WordKey hint) const;

    Bytes keys;
};

/// What the first pass learns from a file's path and text alone, and the cache keeps.
struct FileFacts {
    /// Zero until it has one.
    FileId id = 0;
    /// Zero if it cannot vouch for the text.
    std::uint64_t stamp = 0;
    /// A digest of how the file was to be read; zero if not at all.
    std::uint64_t treatment = 0;
    /// Of the text; zero if there is none.
    std::uint64_t digest = 0;
    std::size_t size = 0;
    /// For what it holds.
    std::optional<LeftOut::Reason> leftOut;
    /// Its words and hints are in the index.
    bool isIndexed = false;
    /// Its words are in the counts too.
    bool isCounted = false;
    /// A test or a fixture.
    bool isOfTests = false;
    /// By an inline comment.
    bool forbidsWords = false;
    std::vector<int> longLines;
    /// To take its words out again, a later scan needs this text: from git, or if git lacks it, from here.
    ObjectId blob;
    std::optional<Bytes> keptText;
    FileWords words;
    FileHints hints;
};

/// What a scan knows of one tracked file.
struct ScannedFile : WorkFile {
    /// A spell checker's own file, which excludes itself, and names words without using them.
    bool holdsSettings() const;
    /// Changelogs, licences, lock files and catalogues may keep an old name without harm.
    bool mayUseNames() const;
    /// Whether it may hold an end of a link, though it may be left out.
    bool isSearched() const;
    /// Whether the first pass reads it. The others are read only for the ends of links.
    bool isExamined() const;
    bool isLeftOutAs(std::same_as<LeftOut::Reason> auto... reasons) const
    {
        return leftOut && ((leftOut->reason == reasons) || ...);
    }

    /// Of its path, its text and how it is read, which every result about it has among its inputs.
    Digest digestOfInputs() const { return digestOf(path, mixBits(facts.digest, facts.treatment)); }
    /// Of what decides which ends of links it may hold.
    Digest digestOfStanding() const
    {
        return mixBits(leftOut ? leftOut->reason + 1U : 0, 2 * unsigned(isChangelog) + unsigned(holdsSettings()));
    }

    /// Neither its path nor the configuration leaves it out.
    bool isListedForChecking = !leftOut;
    FileFacts facts;
    /// Its packed ProseNotes, if this scan has made them in the first pass.
    std::optional<Bytes> notes;
    /// What locating has learned of it, for the search. Null if there is nothing.
    std::unique_ptr<const KnownRegions> regions;
    std::vector<Finding> findings;
};

/// Among the scanned files.
using FileIndex = std::uint32_t;
/// In rising order.
using FileIndexes = std::vector<FileIndex>;

/// Those of these files and of their folders whose names are to be checked, each once.
std::vector<std::string_view> namedPathsOf(const std::vector<ScannedFile> &files, const FileIndexes &indexes);
/// Visits each file and folder whose name is to be checked, once.
void forEachNamedPath(const std::vector<ScannedFile> &files, const std::function<void(std::string_view)> &visit);
/// The files and folders that have this token in their name.
std::vector<std::string> pathsNamed(std::string_view name, const std::vector<ScannedFile> &files);

} // namespace stet
