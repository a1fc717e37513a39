#pragma once

#include "engine/commit/batch.h"
#include "engine/git/index.h"
#include "engine/links/usefinder.h"
#include "engine/text/document.h"

namespace stet {

/// Some consecutive parts of a batch, by index.
struct PartRange {
    std::size_t first = 0;
    std::size_t last = SIZE_MAX;

    bool contains(std::size_t part) const { return part >= first && part <= last; }
};

/// A file as HEAD, the index or the work tree has it, with the edits that fall on it there.
struct Version {
    struct PartEdit {
        Edit edit;
        std::size_t part = 0;
        /// The fix or link that it belongs to, if that was accepted without a warning.
        const void *unwarnedItem = nullptr;
    };

    /// Null if the file is absent there.
    std::shared_ptr<const Document> document;
    std::vector<PartEdit> edits;
    /// In columns; zero if the project sets none.
    int lineLimit = 0;

    std::string_view text() const { return document ? document->text() : std::string_view(); }
    /// The version must be there.
    std::string bytesAfter(std::string_view path, PartRange parts = {}) const;
};

struct PlacedFile {
    Entry headEntry;
    Entry indexEntry;
    Version head;
    Version index;
    /// In UTF-8 if git stores it so.
    Version work;
};

/// Maps the parts of a batch onto HEAD, the index and the work tree, each by itself. Writes no file.
class Placement {
    Q_DECLARE_TR_FUNCTIONS(Placement)

public:
    /// Throws Error if a rename is blocked, or Cancelled.
    Placement(const Repository &repository, std::vector<Batch> parts, bool usesCache, const std::stop_token &stop = {});

    const Head &head() const { return m_head; }
    const std::map<std::string, PlacedFile> &files() const { return m_files; }
    const std::vector<TrackedFile> &tracked() const { return m_tracked; }
    std::string pathAfter(const std::string &path, PartRange parts = {}) const;

    /// The parts, each with only what falls on HEAD.
    const std::vector<Batch> &partsInHead() const { return m_partsInHead; }
    /// Of those that are made, in HEAD or only in the work tree.
    std::size_t fixCount() const { return merged(m_parts).fixCount() - m_stale.size(); }
    /// Fixes that are left out because their line has changed since the scan.
    const std::vector<Fix> &staleFixes() const { return m_stale; }
    /// A sentence for each unwarned fix that is left out because the verifier finds it to change more than its word.
    const QStringList &reasonsHeldBack() const { return m_reasonsHeldBack; }
    /// Places that are fixed in the work tree alone, because their line is not in HEAD.
    const std::vector<Place> &uncommittedPlaces() const { return m_uncommitted; }
    /// The old names of the renames that have more uses than the scan saw.
    const std::set<std::string> &grownRenames() const { return m_grown; }

    /// HEAD's tree with the edits of these parts, and nothing else.
    ObjectId writeTree(const Repository &repository, PartRange parts) const;
    /// What it does to the work tree.
    std::string patch() const;
    /// Throws Error if a file that is to be written may not be.
    void checkWritable(const Repository &repository) const;

private:
    class NameUses;

    struct Located;

    void place(const Repository &repository, const std::stop_token &stop);
    /// Takes it out of the parts, and returns whether there was any.
    bool holdBackWhatFails(const std::stop_token &stop);
    void load(const Repository &repository, const std::set<std::string> &paths, const std::stop_token &stop);
    void addFixes(const Repository &repository, const std::stop_token &stop);
    /// They are the ends of one link, or a single fix. Returns whether they fall on HEAD.
    bool addTogether(std::span<const Located> fixes, std::size_t part, const void *unwarnedItem);
    void addRenames(const Repository &repository, const std::stop_token &stop);
    std::set<std::string> filesWithNames(const Repository &repository, const UseFinder::Changes &changes,
                                         const std::stop_token &stop) const;
    std::set<std::string> newFilesThatMove(const Repository &repository) const;
    void addRename(const AcceptedLink &accepted, std::size_t part, Version PlacedFile::*version, NameUses &uses);

    std::vector<Batch> m_parts;
    bool m_usesCache;
    std::vector<Batch> m_partsInHead;
    Head m_head;
    ObjectId m_headTree;
    std::vector<TrackedFile> m_tracked;
    std::map<std::string, PlacedFile> m_files;
    std::vector<Fix> m_stale;
    std::vector<Place> m_uncommitted;
    std::set<std::string> m_grown;
    QStringList m_reasonsHeldBack;
};

/// By path, the attribute working-tree-encoding of those of the files that have it.
std::map<std::string, std::string> workEncodings(const Repository &repository, const std::set<std::string> &paths);

} // namespace stet
