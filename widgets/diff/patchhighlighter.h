#pragma once

#include <QSyntaxHighlighter>

namespace stet {

/// Colours a unified diff as the side-by-side one is: a faint tint on the row, a strong one on what changes.
class PatchHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override;
};

} // namespace stet
