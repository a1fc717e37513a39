#pragma once

#include "engine/commit/batch.h"
#include "engine/git/index.h"
#include "engine/links/usefinder.h"
#include "engine/text/document.h"

namespace stet {

/// A batch may be split into parts, one for each commit. These are the indexes of some consecutive parts.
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
        /// Identifies the Fix or AcceptedLink that it belongs to, if that was accepted without a warning. The verifier
        /// checks only those edits.
        const void *unwarnedItem = nullptr;
    };

    /// This is null if the file is absent there.
    std::shared_ptr<const Document> document;
    std::vector<PartEdit> edits;
    /// The project's limit in columns, or zero if it sets none.
    int lineLimit = 0;

    std::string_view text() const { return document ? document->text() : std::string_view(); }
    /// Returns the bytes with the edits of these parts. `document` must not be null.
    std::string bytesAfter(std::string_view path, PartRange parts = {}) const;
};

struct PlacedFile {
    Entry headEntry;
    Entry indexEntry;
    Version head;
    Version index;
    /// If git converts this file by its working-tree-encoding, the text is in UTF-8 here too.
    Version work;
};

/// Turns accepted fixes into edits of HEAD, the index and the work tree. Each of the three gets edits of its own, so
/// that the commit holds only the fixes and the user's uncommitted work stays uncommitted. It writes no file.
class Placement {
    Q_DECLARE_TR_FUNCTIONS(Placement)

public:
    /// Throws Error if a rename is blocked, or Cancelled.
    Placement(const Repository &repository, std::vector<Batch> parts, bool usesCache, const std::stop_token &stop = {});

    const Head &head() const { return m_head; }
    const std::map<std::string, PlacedFile> &files() const { return m_files; }
    const std::vector<TrackedFile> &tracked() const { return m_tracked; }
    std::string pathAfter(const std::string &path, PartRange parts = {}) const;

    /// Returns the parts, each with only those fixes whose lines HEAD has.
    const std::vector<Batch> &partsInHead() const { return m_partsInHead; }
    /// Counts the fixes that are made, whether in HEAD or only in the work tree.
    std::size_t fixCount() const;
    /// Fixes that are left out because their line has changed since the scan.
    const std::vector<Fix> &staleFixes() const { return m_stale; }
    /// A sentence for each unwarned fix that is left out because the verifier finds it to change more than its word.
    const QStringList &reasonsHeldBack() const { return m_reasonsHeldBack; }
    /// Places that are fixed in the work tree alone, because their line is not in HEAD.
    const std::vector<Place> &uncommittedPlaces() const { return m_uncommitted; }
    /// The old names of the renames that have more uses than the scan saw.
    const std::set<std::string> &grownRenames() const { return m_grown; }

    /// Writes HEAD's tree with the edits of these parts, and nothing else.
    ObjectId writeTree(const Repository &repository, PartRange parts) const;
    /// Returns the edits of the work tree as a patch.
    std::string patch() const;
    /// Throws Error if a file that is to be written may not be.
    void checkWritable(const Repository &repository) const;

private:
    class NameUses;

    struct Located;

    void place(const Repository &repository, const std::stop_token &stop);
    /// Takes each fix that the verifier objects to out of its part, and returns whether there was any.
    bool holdBackWhatFails(const std::stop_token &stop);
    void load(const Repository &repository, const std::set<std::string> &paths, const std::stop_token &stop);
    void addFixes(const Repository &repository, const std::stop_token &stop);
    /// Adds a single fix or all ends of one link, to each version that has all of them. Returns whether HEAD has.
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

/// Returns the attribute working-tree-encoding, by path, of those of the files that have it.
std::map<std::string, std::string> workEncodings(const Repository &repository, const std::set<std::string> &paths);

} // namespace stet
