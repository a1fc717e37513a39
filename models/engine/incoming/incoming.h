#pragma once

#include "engine/incoming/incomingbranch.h"
#include "engine/scan/scanner.h"
#include "engine/verify/difference.h"

// What somebody else's branch really changes. It is read from git's objects alone, and judged by the base's settings.
namespace stet {

/// A file that the branch changes, and the base's version of it, which may have moved on.
struct IncomingFile : FileComparison {
    /// Empty if the base has no such file.
    std::string basePath;
    /// With plain line feeds.
    std::string baseText;
};

/// One difference, or a few that belong together.
struct Change : Difference {
    enum class State : std::uint8_t {
        /// It has its place in the base.
        Open,
        /// The base has it already.
        Made,
        /// It concerns a whole file, or the base has changed its lines in another way.
        Unplaced,
    };

    bool needsReading() const { return kind == Class::Code || !warning.isEmpty(); }
    bool spansLines() const { return oldText.contains('\n') || newText.contains('\n'); }

    /// Among the files.
    std::size_t file = 0;
    /// In the branch.
    int line = 1;
    std::string oldText, newText;
    /// Every change of the class Code has one, which says why.
    Warning warning;

    State state = State::Unplaced;
    /// In the base, if it is open.
    Place place;
    std::size_t offset = 0;
    Context context = Context::Comment;
    /// Of a spelling fix, what Stet finds there.
    std::optional<Finding> finding;
    /// The index of the link that it is an end of, or -1.
    int link = -1;
};

/// As a scan would report it, with the branch's text as its first suggestion.
Finding findingOf(const Change &change);

/// Changes that stand or fall together: a rename, or a text and the places that repeat it.
struct IncomingLink : Link {
    /// Stands for it in a review.
    Finding finding;
    /// The comments and documents in which the branch leaves the old name.
    std::vector<Place> keptMentions;
    /// The branch has all the uses that it could know of. The base has gained others, which Stet can rename too.
    bool lacksOnlyNewUses = false;
};

struct Incoming {
    const std::string &pathOf(const Change &change) const { return files[change.file].path; }
    /// Null if the branch leaves it alone. The path is the base's, or the branch's for a file that the base lacks.
    const IncomingFile *fileAt(std::string_view path) const;
    /// Whether it is an open spelling fix or rename that needs no reading.
    bool isTakenUnread(const Change &change) const;

    IncomingBranch branch;
    std::vector<IncomingFile> files;
    /// In the order of paths and offsets.
    std::vector<Change> changes;
    std::vector<IncomingLink> links;
    /// The other places of the words whose spelling the branch corrects.
    std::vector<Finding> missed;
    /// By the path in the base.
    std::map<std::string, QStringList> authorsByPath;
    std::shared_ptr<const Config> config = std::make_shared<Config>();
};

/// Judges the changes as they would fall on the work tree, or on `options.commit` if that is given. Throws Error or
/// Cancelled.
Incoming verifyBranch(const Repository &repository, IncomingBranch branch, ScanOptions options,
                      const std::stop_token &stop = {}, const Scanner::Observer &observer = {});

} // namespace stet
