#pragma once

#include "engine/git/repository.h"
#include "engine/links/link.h"

// What the reviewer has accepted, in the form in which it is handed over for committing.
namespace stet {

/// An accepted change in one place: the bytes `expected` there become `replacement`.
struct Fix {
    Place place;
    std::string expected;
    std::string replacement;
    Context context = Context::Comment;
    /// The original finding, if the reviewer edited its line freely instead of choosing a correction; otherwise null.
    std::shared_ptr<const Finding> editedFrom;

    /// The fix is right only in the sentence that the reviewer read, so it is not made again in a line that has been
    /// reworded since.
    bool needsReading = false;
    /// The id of the warning that it was accepted with.
    std::string warning;
    /// The id of its decision in the DecisionStore.
    std::int64_t recordId = 0;

    /// The version of the file that it was last placed in, and its line there.
    ObjectId blob;
    int lineInBlob = 0;

    static Fix of(const Finding &finding, std::string replacement);

    /// Makes a fix of a freely edited line. It covers the whole words from the first difference to the last, and always
    /// includes the finding's typo.
    static Fix ofEditedLine(const Finding &finding, std::string_view newLine);
};

/// An accepted link. The uses of a name are found again when it is applied.
struct AcceptedLink {
    Link link;
    /// The mentions of the name, in comments and documents, that the reviewer wants to keep in the old spelling.
    std::vector<Place> keptMentions;
    /// The link was blocked as a probable bug, and the reviewer has accepted it anyway.
    bool isForced = false;
    /// The id of the warning that it was accepted with.
    std::string warning = std::string(link.warning.id());

    /// The id of its decision in the DecisionStore, or zero if it has not been given one.
    std::int64_t recordId = 0;

    /// Returns `recordId`, or if that is zero, the id that a new decision on this link would get.
    std::int64_t storedId() const;

    /// Returns one fix for each of the link's places.
    std::vector<Fix> ends() const;
    /// Returns the context that the link counts as when a batch is split by kind: a name, a string, or else a comment.
    Context context() const;
};

/// What goes into one commit.
struct Batch {
    std::vector<Fix> fixes;
    std::vector<AcceptedLink> links;
    /// Word lists and the like, to be committed as they stand in the work tree.
    std::vector<std::string> wholeFiles;
    /// The folder, kind or number of this part, if it comes from a split.
    std::string label;
    /// The user's own commit message. If it is empty, Stet writes one.
    QString message;

    bool isEmpty() const { return fixes.empty() && links.empty() && wholeFiles.empty(); }
    /// The size of the batch as the user is told it everywhere. A rename, a link and an edited line count as one fix
    /// each.
    std::size_t fixCount() const { return fixes.size() + links.size(); }
};

/// Joins batches into one, which has the first one's label and no message.
Batch merged(const std::vector<Batch> &batches);
/// Returns how many places the batches change in each file.
std::map<std::string, std::size_t> placesByPath(const std::vector<Batch> &batches);

/// How to divide a batch into several commits.
struct Split {
    enum Kind : std::uint8_t { None, ByFolder, ByKind, ByFileCount };

    Kind kind = None;
    /// For ByFolder, the depth of the folders, where zero means the first depth at which the paths differ. For
    /// ByFileCount, the number of files in each part.
    int amount = 0;
};

/// Divides a batch into parts that can each be committed alone. A link is never divided: it goes with its first file.
std::vector<Batch> split(Batch batch, Split how);

} // namespace stet
