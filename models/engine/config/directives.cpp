#include "engine/config/directives.h"

#include "engine/scan/limits.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

std::set<std::string> wordsIn(std::string_view list)
{
    std::set<std::string> words;
    forEachToken(list, [&](Range token) { words.insert(lowered(token.in(list))); });
    return words;
}

} // namespace

Directives::Directives(std::string_view text)
{
    // The names of the tools end in these letters, which rules out most colons at a glance.
    for (std::size_t colon = text.find(':'); colon != npos; colon = text.find(':', colon + 1)) {
        const std::string ending = lowered(slice(text, colon - 3, colon));
        if (ending == "ell" || ending == "ker" || ending == "tet")
            read(text, colon);
    }
    std::ranges::stable_sort(m_lines, {}, [](const Exemption &line) { return line.range.begin; });
}

void Directives::read(std::string_view text, std::size_t colon)
{
    const auto isPart = [](char c) { return isLetter(c) || c == '-'; };
    const std::string tool = lowered(slice(text, skipBack(text, colon, isPart), colon));
    const bool isCspell = isAmong(tool, "cspell spell-checker spellchecker");
    if (!isCspell && tool != "codespell" && tool != "stet")
        return;
    const Range line = lineAround(text, colon, maxLineLength);
    const std::size_t verbBegin = skipForward(text, colon + 1, [](char c) { return isBlank(c) || c == ':'; });
    const std::size_t verbEnd = skipForward(text, verbBegin, isPart);
    const std::string verb = lowered(slice(text, verbBegin, verbEnd));
    constexpr std::size_t longestList = 1000;
    std::string_view list = trimmed(slice(text, verbEnd, std::min(line.end, verbEnd + longestList)));
    if (!isCspell)
        list = list.substr(0, skipForward(list, 0, [](char c) { return isNameChar(c) || c == ','; }));
    const std::size_t nextBegin = std::min(findOrEnd(text.substr(0, line.end + 2), '\n', line.end) + 1, text.size());
    const Range nextLine = lineAround(text, nextBegin, maxLineLength);
    const bool isDisabled = !m_disabled.empty() && m_disabled.back().end == npos;

    if (isCspell ? verb == "disable-line" : verb == "ignore") {
        m_lines.push_back({line, isCspell ? std::set<std::string>() : wordsIn(list)});
    } else if (isCspell ? isAmong(verb, "disable-next-line disable-next") : verb == "ignore-next-line") {
        m_lines.push_back({{colon, nextLine.end}, isCspell ? std::set<std::string>() : wordsIn(list)});
    } else if (isCspell && isAmong(verb, "ignore ignoreword ignorewords ignore-words word words")) {
        m_fileWords.merge(wordsIn(list));
    } else if (verb == "disable" && !isDisabled) {
        m_disabled.push_back({colon, npos});
    } else if (verb == "enable" && isDisabled) {
        m_disabled.back().end = colon;
    }
}

bool Directives::ignores(std::size_t offset, std::string_view word, std::string_view token) const
{
    const auto isNamedIn = [&](const std::set<std::string> &words) {
        return words.contains(lowered(word)) || words.contains(lowered(token));
    };
    const auto disabled = std::ranges::upper_bound(m_disabled, offset, {}, &Range::end);
    if (isNamedIn(m_fileWords) || (disabled != m_disabled.end() && disabled->begin <= offset))
        return true;
    // An exemption spans two lines at most, so only the last few can reach this far.
    constexpr int nearest = 4;
    auto line = std::ranges::upper_bound(m_lines, offset, {}, [](const Exemption &each) { return each.range.begin; });
    for (int tried = 0; tried < nearest && line != m_lines.begin(); ++tried) {
        --line;
        if (offset < line->range.end && (line->words.empty() || isNamedIn(line->words)))
            return true;
    }
    return false;
}

} // namespace stet
