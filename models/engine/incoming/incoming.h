#pragma once

#include "engine/incoming/incomingbranch.h"
#include "engine/scan/scanner.h"
#include "engine/verify/difference.h"

// Finds out what somebody else's branch really changes, and which of that is safe. The branch is read from git's
// objects alone, and judged by the base's settings.
//
// Three versions of a file matter. The old text is that of the fork, the commit where the branch left the base. The new
// text is that of the branch's tip. The base text is what the user has now, into which the changes are to be made.
namespace stet {

/// A file that the branch changes, and the base's version of it, which may have moved on.
struct IncomingFile : FileComparison {
    /// Empty if the base has no such file.
    std::string basePath;
    /// The base's text, with line feeds for line ends.
    std::string baseText;
};

/// One thing that the branch does, as a person would name it: one difference, or a few that belong together.
struct Change : Difference {
    enum class State : std::uint8_t {
        /// The base lacks it, and its place there is known, so Stet can make it.
        Open,
        /// The base has it already.
        Made,
        /// It concerns a whole file, or the base has changed its lines in another way.
        Unplaced,
    };

    bool needsReading() const { return kind == Class::Code || !warning.isEmpty(); }
    bool spansLines() const { return oldText.contains('\n') || newText.contains('\n'); }

    /// The index of its file in Incoming::files.
    std::size_t file = 0;
    /// The number of its line in the branch's version of the file.
    int line = 1;
    std::string oldText, newText;
    /// Why it needs a closer look. Every change of the class Code has a warning.
    Warning warning;

    State state = State::Unplaced;
    /// Its place, offset and context in the base's text. They are set only if it is open.
    Place place;
    std::size_t offset = 0;
    Context context = Context::Comment;
    /// For a spelling fix, Stet's own finding of the same mistake.
    std::optional<Finding> finding;
    /// The index in Incoming::links of the link that it belongs to, or -1.
    int link = -1;
};

/// Returns the change as a scan would report it, with the branch's text as its first suggestion.
Finding findingOf(const Change &change);

/// Changes that stand or fall together: a rename, or a text and the places that repeat it.
struct IncomingLink : Link {
    /// The finding that represents the link in a review.
    Finding finding;
    /// The comments and documents in which the branch leaves the old name.
    std::vector<Place> keptMentions;
    /// The branch has renamed all the uses that it could know of, and the only warning is that the base has gained
    /// others since. Stet can rename those too.
    bool lacksOnlyNewUses = false;
};

/// The result of verifyBranch.
struct Incoming {
    const std::string &pathOf(const Change &change) const { return files[change.file].path; }
    /// Returns null if the branch does not change the file. The path is the base's, or the branch's for a file that the
    /// base lacks.
    const IncomingFile *fileAt(std::string_view path) const;
    /// Whether the change may be taken without review: it is an open spelling fix or rename, with no warning that
    /// matters.
    bool isTakenUnread(const Change &change) const;

    IncomingBranch branch;
    std::vector<IncomingFile> files;
    /// In the order of paths and offsets.
    std::vector<Change> changes;
    std::vector<IncomingLink> links;
    /// The places where a misspelling that the branch corrects elsewhere still stands.
    std::vector<Finding> missed;
    /// Who has changed each file on the branch, by its path in the base.
    std::map<std::string, QStringList> authorsByPath;
    std::shared_ptr<const Config> config = std::make_shared<Config>();
};

/// Judges the branch's changes as they would apply to the work tree, or to `options.commit` if that is given. Throws
/// Error or Cancelled.
Incoming verifyBranch(const Repository &repository, IncomingBranch branch, ScanOptions options,
                      const std::stop_token &stop = {}, const Scanner::Observer &observer = {});

} // namespace stet
