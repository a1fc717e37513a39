#pragma once

#include "engine/git/repository.h"
#include "engine/links/link.h"

namespace stet {

/// An accepted change in one place.
struct Fix {
    Place place;
    std::string expected;
    std::string replacement;
    Context context = Context::Comment;
    /// Set if the reviewer edited this finding's line freely.
    std::shared_ptr<const Finding> editedFrom;

    /// Right only in the sentence that the reviewer read, so not carried to a reworded line.
    bool needsReading = false;
    /// The id of the warning that it was accepted with.
    std::string warning;
    /// Of its decision in the store.
    std::int64_t recordId = 0;

    /// The version of the file that it was last placed in, and its line there.
    ObjectId blob;
    int lineInBlob = 0;

    static Fix of(const Finding &finding, std::string replacement);

    /// The whole words in which a line differs from its edited form, and at least the typo.
    static Fix ofEditedLine(const Finding &finding, std::string_view newLine);
};

/// An accepted link. The uses of a name are found again when it is applied.
struct AcceptedLink {
    Link link;
    /// Mentions that the reviewer took out.
    std::vector<Place> keptMentions;
    /// The reviewer has overruled the block of a probable bug.
    bool isForced = false;
    /// The id of the warning that it was accepted with.
    std::string warning = std::string(link.warning.id());

    /// Zero for the one that a new decision would get.
    std::int64_t recordId = 0;

    /// Of its decision in the store.
    std::int64_t storedId() const;

    /// A fix for each use.
    std::vector<Fix> ends() const;
    /// By which a batch is split: a name, a string, or else a comment.
    Context context() const;
};

/// What goes into one commit.
struct Batch {
    std::vector<Fix> fixes;
    std::vector<AcceptedLink> links;
    /// Word lists and the like, to be committed as they stand in the work tree.
    std::vector<std::string> wholeFiles;
    /// The folder or kind that a split gave it.
    std::string label;
    /// The user's own; if empty, Stet writes one.
    QString message;

    bool isEmpty() const { return fixes.empty() && links.empty() && wholeFiles.empty(); }
    /// The one number by which a batch is named everywhere. A rename, a link and an edited line are one fix each.
    std::size_t fixCount() const { return fixes.size() + links.size(); }
};

Batch merged(const std::vector<Batch> &batches);
/// How many places they change in each file.
std::map<std::string, std::size_t> placesByPath(const std::vector<Batch> &batches);

struct Split {
    enum Kind : std::uint8_t { None, ByFolder, ByKind, ByFileCount };

    Kind kind = None;
    /// The depth of folders, where zero is the first at which the paths differ; or files for each part.
    int amount = 0;
};

/// Parts that each stand alone: a rename is never divided.
std::vector<Batch> split(Batch batch, Split how);

} // namespace stet
