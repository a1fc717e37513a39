#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>

#include <QColor>

#include <vector>

namespace stet {

/// A stretch of a line in one syntax colour, in bytes.
struct ColourRun {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    QRgb colour = 0;
};

/// Colours a file's lines, given from the top. Comments, which are what is read here, keep the colour of text.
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
