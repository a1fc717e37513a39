#pragma once

#include "engine/rename/rename.h"

namespace stet {

/// An accepted change in one place.
struct Fix {
    Place place;
    std::string expected;
    std::string replacement;
    Context context = Context::Comment;
    /// Set if the reviewer edited this finding's line freely.
    std::shared_ptr<const Finding> editedFrom;

    static Fix of(const Finding &finding, std::string replacement)
    {
        return {finding.place, finding.typo, std::move(replacement), finding.context};
    }

    /// The whole words in which a line differs from its edited form, and at least the typo.
    static Fix ofEditedLine(const Finding &finding, std::string_view newLine);
};

/// An accepted rename. Its uses are found again when it is applied.
struct AcceptedRename {
    Rename rename;
    /// Mentions that the reviewer took out.
    std::vector<Place> keptMentions;
};

/// What goes into one commit.
struct Batch {
    std::vector<Fix> fixes;
    std::vector<AcceptedRename> renames;
    /// Word lists and the like, to be committed as they stand in the work tree.
    std::vector<std::string> wholeFiles;
    /// The folder or kind that a split gave it.
    std::string label;
    QString message;

    bool isEmpty() const { return fixes.empty() && renames.empty() && wholeFiles.empty(); }
};

struct Split {
    enum Kind : std::uint8_t { None, ByFolder, ByKind, ByFileCount };

    Kind kind = None;
    /// The depth of folders, where zero is the first at which the paths differ; or files for each part.
    int amount = 0;
};

/// Parts that each stand alone: a rename is never divided.
std::vector<Batch> split(Batch batch, Split how);

} // namespace stet
