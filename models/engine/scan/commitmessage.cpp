#include "engine/scan/commitmessage.h"

#include "engine/text/document.h"
#include "engine/text/words.h"

#include <QRegularExpression>

#include <set>

namespace stet {

namespace {

std::string commentMarkOf(std::string_view message, const Repository &repository)
{
    std::string mark = repository.setting("core.commentString").toStdString();
    if (mark.empty())
        mark = repository.setting("core.commentChar").toStdString();
    if (lowered(mark) != "auto")
        return mark.empty() ? "#" : mark;
    // Git has chosen a character that begins no line of the message. Its comment has a line with only that character.
    for (const char candidate : std::string_view("#;@!$%^&|:")) {
        if (message.contains(std::string{'\n', candidate, '\n'}))
            return {candidate};
    }
    return "#";
}

/// Whether the line quotes another commit's subject or a branch's name, or is a trailer such as `Signed-off-by:`.
bool isGeneratedOrTrailer(std::string_view line)
{
    static const QRegularExpression start(
        R"(^(?:(?:fixup|squash|amend)! |Re(?:vert|apply) "|Merge (?:branch|tag|remote-tracking|pull request) )"
        R"(|(?i:[\w-]+-by|cc|author): |Fixes: [0-9a-f]{7}))");
    return start.match(toQString(line)).hasMatch();
}

} // namespace

std::string authoredTextOf(std::string_view message, const Repository &repository)
{
    const Document document{std::string(message)};
    const std::string_view text = document.text();
    const std::string mark = commentMarkOf(text, repository);
    std::string kept;
    bool isCutOff = false;
    forEachLine(text, [&](Range range) {
        const std::string_view line = range.in(text);
        isCutOff = isCutOff || line == mark + " ------------------------ >8 ------------------------";
        if (isCutOff)
            return;
        if (!line.starts_with(mark) && !isGeneratedOrTrailer(line))
            kept += line;
        kept += '\n';
    });
    return kept;
}

void dropNamedWithCorrection(std::vector<Finding> &findings, std::string_view message)
{
    // Each word in lower case, with the offset of its line.
    std::set<std::pair<std::string, std::size_t>> wordsOnLines;
    forEachLine(message, [&](Range range) {
        const std::string_view line = range.in(message);
        forEachWord(line, [&](Range word) { wordsOnLines.emplace(lowered(word.in(line)), range.begin); });
    });
    std::erase_if(findings, [&](const Finding &finding) {
        const std::string typo = lowered(finding.typo);
        const std::ranges::subrange uses(wordsOnLines.lower_bound({typo, 0}), wordsOnLines.upper_bound({typo, npos}));
        return !finding.needsReading() && std::ranges::any_of(uses, [&](const auto &use) {
            return std::ranges::any_of(finding.suggestions, [&](const std::string &right) {
                return wordsOnLines.contains({lowered(right), use.second});
            });
        });
    });
}

} // namespace stet
