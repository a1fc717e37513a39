#include "widgets/diff/patchhighlighter.h"

#include "widgets/theme.h"

namespace stet {

namespace {

/// The added line that replaces a removed one, or the other way round. Empty if there is none.
QString counterpartOf(QTextBlock block)
{
    constexpr int longestRun = 50;
    const QChar sign = block.text().at(0);
    // Added lines follow removed ones. This steps towards the opposite run of lines, or away from it.
    const auto advance
        = [sign](const QTextBlock &from, bool away) { return (sign == '-') != away ? from.next() : from.previous(); };
    // The two runs are taken to be equally long, so the counterpart is one run's length away.
    int length = 1;
    for (const bool away : {false, true}) {
        for (QTextBlock other = advance(block, away); length < longestRun && other.text().startsWith(sign);
             other = advance(other, away))
            ++length;
    }
    for (int step = 0; step < length; ++step)
        block = advance(block, false);
    return block.text().startsWith(sign == '-' ? '+' : '-') ? block.text() : QString();
}

} // namespace

void PatchHighlighter::highlightBlock(const QString &text)
{
    const Colours colours;
    QTextCharFormat style;
    const bool isHeader = text.startsWith("diff ") || text.startsWith("--- a/") || text.startsWith("+++ b/")
        || text.startsWith("@@") || text.startsWith("index ");
    if (isHeader) {
        style.setForeground(colours.faint);
        style.setFontWeight(text.startsWith("diff ") ? QFont::Bold : QFont::Normal);
        setFormat(0, int(text.size()), style);
        return;
    }
    if (!text.startsWith('-') && !text.startsWith('+'))
        return;
    const QColor hue = text.startsWith('+') ? colours.good : colours.bad;
    style.setBackground(Colours::tint(hue, 0.1F));
    setFormat(0, int(text.size()), style);
    const QString other = counterpartOf(currentBlock());
    if (other.isEmpty())
        return;
    // Find what lies between the common prefix and the common suffix, and widen it to whole words.
    qsizetype begin = std::mismatch(text.begin() + 1, text.end(), other.begin() + 1, other.end()).first - text.begin();
    qsizetype end = std::max<qsizetype>(
        begin, text.rend() - std::mismatch(text.rbegin(), text.rend(), other.rbegin(), other.rend()).first);
    while (begin > 1 && text[begin - 1].isLetter())
        --begin;
    while (end < text.size() && text[end].isLetter())
        ++end;
    style.setBackground(Colours::tint(hue, 0.35F));
    setFormat(int(begin), int(end - begin), style);
}

} // namespace stet
