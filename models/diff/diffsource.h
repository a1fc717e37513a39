#pragma once

#include "models/diff/diffline.h"
#include "models/diff/filecache.h"

namespace stet {

/// The model behind a `DiffView`, which supplies the text and the marks of each line. `ReviewDiff` implements it for
/// the review, and `PreviewDiff` for a commit.
class DiffSource : public QObject {
    Q_OBJECT

public:
    /// Returns the function that reads a file. That function runs on another thread, and may outlive the source.
    virtual ShownFileReader reader() const = 0;
    /// `file` is null until it has been read. Returns nothing if the line is not known yet, or is past the end.
    virtual std::optional<DiffLine> lineAt(const std::string &path, int line, const ShownFile *file) const = 0;
    /// The file's path on the right side, which differs if the file is moved.
    virtual std::string pathAfter(const std::string &path) const = 0;

Q_SIGNALS:
    void linesChanged();
    /// The files that the view has read are out of date.
    void filesChanged();
};

} // namespace stet
