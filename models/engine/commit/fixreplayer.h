#pragma once

#include "engine/commit/relocation.h"
#include "engine/commit/scratchtree.h"
#include "engine/git/trees.h"
#include "engine/scan/scanner.h"
#include "engine/text/document.h"

namespace stet {

/// Makes accepted fixes on another tree than the one that they were accepted on. Works from the decisions and not
/// from a patch, so there is no conflict: each fix is made, falls away, or is held back with a reason.
class FixReplayer {
    Q_DECLARE_TR_FUNCTIONS(FixReplayer)

public:
    enum class Ground : std::uint8_t {
        /// The trees differ only by Stet's own fixes.
        Familiar,
        /// Others have changed the text, so it is scanned for warnings.
        New,
    };

    /// `all` is everything that will be placed.
    FixReplayer(const Repository &repository, ScratchTree &scratch, const Batch &all, Ground ground,
                const CommitOptions &options, const CommitObserver &observer);

    struct Result {
        /// What could be made, with its new places.
        Batch batch;
        ObjectId tree;
    };

    /// `origins` are the trees that the batch's paths stem from: before it, and after it.
    Result place(const Batch &batch, const std::array<ObjectId, 2> &origins, const ObjectId &tree);

    /// Where the fix's place is in the tree; its old place if it is not found.
    Place placeIn(const Fix &fix, const ObjectId &tree);

    /// One for each fix that was to be placed.
    const std::vector<CarriedFix> &carried() const { return m_carried; }
    /// The renames and links that the tree still has in their old spelling.
    const Batch &heldBack() const { return m_heldBack; }
    /// What the tree has no more use for.
    const Batch &fallenAway() const { return m_fallenAway; }

private:
    struct Moved;
    struct ScanIndex {
        /// By the line without the space around it.
        std::unordered_map<std::string_view, std::vector<const Finding *>> findingsByLine;
        /// By the old name and each of its files. A shared one also stands under the empty path.
        std::multimap<std::pair<std::string, std::string>, const Link *> renamesByNameAndPath;
    };

    Moved relocate(const Fix &fix);
    Moved findInOtherFile(const Fix &fix);
    void placeFix(const Fix &fix, Batch &made);
    QString whyHeldBack(const Fix &fix, const Moved &moved);
    void placeName(const AcceptedLink &accepted, Batch &made);
    void placeLink(const AcceptedLink &accepted, Batch &made);
    void adopt(const AcceptedLink &accepted, const Link &found, Batch &made);
    void note(CarriedFix::Fate fate, const AcceptedLink &accepted, const Place &place, const QString &reason = {});
    /// Whether the base has the new text at some end of a link whose old text it lacks.
    bool hasNewText(const AcceptedLink &accepted);
    ObjectId withFixes(const Batch &batch);
    ObjectId withWholeFiles(const Batch &batch, const ObjectId &tree);

    const ScanResult &scan();
    ScanIndex &scanIndex();
    const Finding *findingAt(const Place &place);
    std::string pathNow(const std::string &path);
    const Document &documentOf(const ObjectId &blob);
    const Document &documentAt(const std::string &path);

    const Repository &m_repository;
    ScratchTree &m_scratch;
    const CommitObserver &m_observer;
    Ground m_ground;
    ScanOptions m_scanOptions;
    std::optional<Scanner> m_scanner;
    std::map<ObjectId, Document> m_documents;
    std::map<std::pair<ObjectId, ObjectId>, Relocator> m_relocators;
    std::vector<CarriedFix> m_carried;
    Batch m_heldBack;
    Batch m_fallenAway;

    /// Of the call in progress.
    std::array<ObjectId, 2> m_origins;
    ObjectId m_tree;
    std::optional<ScanResult> m_scan;
    std::optional<ScanIndex> m_scanIndex;
    std::optional<Moves> m_moves;
    std::set<const Link *> m_adopted;
    std::set<std::int64_t> m_adoptedRecords;
};

} // namespace stet
