#pragma once

#include <QSyntaxHighlighter>

namespace stet {

/// Highlights a patch in a text area in the style of `DiffView`: a faint tint on each changed line, and a strong one on
/// the words that change. The commit dialog uses it for the output of hooks.
class PatchHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override;
};

} // namespace stet
