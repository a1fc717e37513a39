#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>

#include <QColor>

#include <vector>

namespace stet {

/// A byte range of a line that has one syntax colour.
struct ColourRun {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    QRgb colour = 0;
};

/// Highlights the syntax of a file's lines, which have to be passed in order from the first. Comments keep the normal
/// text colour, since they are what the reviewer has to read.
class LineColourer : public KSyntaxHighlighting::AbstractHighlighter {
public:
    LineColourer(std::string_view path, std::string_view text, bool isDark);

    std::vector<ColourRun> coloursOf(std::string_view line);

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;

    KSyntaxHighlighting::State m_state;
    std::vector<ColourRun> m_runs;
};

} // namespace stet
