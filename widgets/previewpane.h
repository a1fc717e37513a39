#pragma once

#include "previewdiff.h"

#include <QWidget>

class QLabel;

namespace stet {

class DiffView;

/// The commit dialog's diff of what a commit, or one file of it, would hold.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    PreviewPane();
    ~PreviewPane() override;

    void showFiles(const std::vector<PreviewFile> &files);

Q_SIGNALS:
    /// The user wants this accepted item out of the batch.
    void takeOutRequested(std::int64_t recordId);

private:
    void takeOut(const DiffMark &mark);

    PreviewDiff m_source;
    DiffView *m_diff;
    QLabel *m_hint;
    /// The fix last taken out, after which reading goes on in the next preview.
    std::optional<PreviewDiff::Origin> m_takenOut;
};

} // namespace stet
