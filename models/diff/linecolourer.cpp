#include "models/diff/linecolourer.h"

#include "engine/languages/definitions.h"
#include "engine/text/ascii.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Theme>

namespace stet {

LineColourer::LineColourer(std::string_view path, std::string_view text, bool isDark)
{
    // Unlike the default themes, these do not draw strings in the red of a removal.
    setTheme(syntaxRepository().theme(isDark ? "GitHub Dark" : "GitHub Light"));
    setDefinition(definitionFor(path, text));
}

std::vector<ColourRun> LineColourer::coloursOf(std::string_view line)
{
    if (line.size() > maxHighlightedLine)
        return {};
    const QString text = toQString(line);
    m_state = highlightLine(text, m_state);
    // The highlighter counts in UTF-16 units, which differ from bytes unless the line is ASCII.
    if (std::size_t(text.size()) != line.size()) {
        for (ColourRun &run : m_runs) {
            for (std::uint32_t *end : {&run.begin, &run.end})
                *end = std::uint32_t(QStringView(text).left(*end).toUtf8().size());
        }
    }
    return std::exchange(m_runs, {});
}

void LineColourer::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    using KSyntaxHighlighting::Theme;
    // The themes draw these styles in grey. `Information` is the style of code within Markdown.
    constexpr std::array dimmed{Theme::Comment, Theme::Documentation, Theme::CommentVar, Theme::Information};
    if (length > 0 && !std::ranges::contains(dimmed, format.textStyle()) && format.hasTextColor(theme()))
        m_runs.push_back({std::uint32_t(offset), std::uint32_t(offset + length), format.textColor(theme()).rgb()});
}

} // namespace stet
