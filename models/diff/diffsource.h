#pragma once

#include "models/diff/diffline.h"
#include "models/diff/filecache.h"

namespace stet {

/// What a diff view shows. The review and the commit preview are each one.
class DiffSource : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, and may outlive the source.
    virtual ShownFileReader reader() const = 0;
    /// The file is null until it has been read. Nothing if the line is not known, or is past the end.
    virtual std::optional<DiffLine> lineAt(const std::string &path, int line, const ShownFile *file) const = 0;
    virtual std::string pathAfter(const std::string &path) const = 0;

Q_SIGNALS:
    void linesChanged();
    /// What has been read is out of date.
    void filesChanged();
};

} // namespace stet
