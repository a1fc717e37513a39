#pragma once

#include "engine/commit/scratchtree.h"
#include "engine/git/trees.h"
#include "engine/relocation/blobrelocators.h"
#include "engine/scan/scanner.h"
#include "engine/text/document.h"

namespace stet {

/// Makes accepted fixes on another tree than the one that they were accepted on, as a rebase replays commits. It works
/// from the decisions and not from a patch, so there is never a conflict. Each fix is made, or falls away because its
/// typo is gone, or is held back with a reason.
class FixReplayer {
    Q_DECLARE_TR_FUNCTIONS(FixReplayer)

public:
    /// Says how the tree that gets the fixes differs from the one that they were accepted on.
    enum class Base : std::uint8_t {
        /// The trees differ only by Stet's own fixes.
        Known,
        /// Others have changed the text, so it is scanned for new warnings and new uses.
        New,
    };

    /// `all` holds every fix that will be replayed, so that each scan can look for their words.
    FixReplayer(const Repository &repository, ScratchTree &scratch, const Batch &all, Base base,
                const CommitOptions &options, const CommitObserver &observer);

    struct Result {
        /// What could be made, with its new places.
        Batch batch;
        ObjectId tree;
    };

    /// The trees on which a batch was first made. Its paths are theirs.
    struct Origin {
        ObjectId before;
        ObjectId after;
    };
    Result replay(const Batch &batch, const Origin &origin, const ObjectId &tree);

    /// Returns the fix's place in the tree, or its old place if it is not found there.
    Place placeIn(const Fix &fix, const ObjectId &tree);

    /// Says what has become of each fix so far.
    const std::vector<CarriedFix> &carried() const { return m_carried; }
    /// The renames and links that the tree still has in their old spelling.
    const Batch &heldBack() const { return m_heldBack; }
    /// The fixes whose typo is gone from the tree, or has been fixed there.
    const Batch &fallenAway() const { return m_fallenAway; }

private:
    struct Relocated;
    struct ScanIndex {
        /// The key is the line's text without the white space around it.
        std::unordered_map<std::string_view, std::vector<const Finding *>> findingsByLine;
        /// A rename is listed under its old name with each of its files, and a shared one also with the empty path.
        std::multimap<std::pair<std::string, std::string>, const Link *> renamesByNameAndPath;
    };

    Relocated relocate(const Fix &fix);
    Relocated findInOtherFile(const Fix &fix);
    void placeFix(const Fix &fix, Batch &made);
    QString whyHeldBack(const Fix &fix, const Relocated &moved);
    void placeName(const AcceptedLink &accepted, Batch &made);
    void placeLink(const AcceptedLink &accepted, Batch &made);
    /// Makes the accepted link at the places that the scan of the new tree has found for it.
    void adopt(const AcceptedLink &accepted, const Link &found, Batch &made);
    void note(CarriedFix::Fate fate, const AcceptedLink &accepted, const Place &place, const QString &reason = {});
    /// Returns whether the tree has the new text at some end of a link whose old text it lacks.
    bool hasNewText(const AcceptedLink &accepted);
    ObjectId withFixes(const Batch &batch);
    ObjectId withWholeFiles(const Batch &batch, const ObjectId &tree);

    const ScanResult &scan();
    ScanIndex &scanIndex();
    const Finding *findingAt(const Place &place);
    std::string pathNow(const std::string &path);

    const Document &documentAt(const std::string &path);

    const Repository &m_repository;
    ScratchTree &m_scratch;
    const CommitObserver &m_observer;
    Base m_base;
    ScanOptions m_scanOptions;
    std::optional<Scanner> m_scanner;
    BlobRelocators m_blobs;
    std::vector<CarriedFix> m_carried;
    Batch m_heldBack;
    Batch m_fallenAway;

    // The members below belong to the replay in progress.
    Origin m_origin;
    ObjectId m_tree;
    std::optional<ScanResult> m_scan;
    std::optional<ScanIndex> m_scanIndex;
    std::optional<Moves> m_moves;
    std::set<const Link *> m_adopted;
    std::set<std::int64_t> m_adoptedRecords;
};

} // namespace stet
