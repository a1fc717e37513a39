#include "engine/config/cspellentries.h"

namespace stet {

void addCspellWord(std::string_view entry, bool isFlagged, RuleSet &rules)
{
    entry = trimmed(entry.substr(0, entry.find('#')));
    const bool isForbidden = entry.starts_with('!') != isFlagged;
    // In cspell's lists, "~" marks a word that matches in any letter case, and "*" and "+" mark where it may join a
    // compound. Stet drops these marks.
    entry.remove_prefix(skipForward(entry, 0, [](char c) { return isOneOf(c, "!~*+"); }));
    const std::size_t wordEnd = std::min({entry.find("->"), entry.find(':'), entry.size()});
    const std::string word
        = lowered(trimmed(entry.substr(0, skipBack(entry, wordEnd, [](char c) { return isOneOf(c, "*+"); }))));
    if (!isForbidden) {
        for (const std::string_view part : split(word, ' '))
            rules.words.emplace(part);
        return;
    }
    std::vector<std::string> &corrections = rules.corrections[word];
    const std::size_t separatorSize = at(entry, wordEnd) == '-' ? 2 : 1; // It is "->" or ":".
    for (const std::string_view correction : split(slice(entry, wordEnd + separatorSize, npos), ','))
        corrections.emplace_back(trimmed(correction));
}

CspellExpression cspellExpressionOf(std::string_view entry)
{
    // These stand in for cspell's predefined patterns. Its others, such as Base64 and UUID, match text that Stet does
    // not take for words anyway.
    static const std::map<std::string, std::string> builtIn{
        {"cstylecomment", R"(/\*[^]*?\*/|(?<!\w:)//.*)"},
        {"email", R"([\w.+-]+@\w+\.[\w.]+)"},
        {"everything", ".+"},
        {"href", R"(\bhref\s*=\s*"[^"\n]*")"},
        {"phpheredoc", R"(<<<\W?(\w+)[^]*?^\1;)"},
        {"string", R"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`)"},
        {"urls", R"((?:ftp|https?)://[^"\s]+)"},
    };
    entry = trimmed(entry);
    if (const auto found = builtIn.find(lowered(entry)); found != builtIn.end())
        return {found->second, "im"};
    const std::size_t flagsBegin = skipBack(entry, entry.size(), [](char c) { return isOneOf(c, "gimsuxy"); });
    if (entry.starts_with('/') && flagsBegin > 1 && entry[flagsBegin - 1] == '/')
        return {std::string(slice(entry, 1, flagsBegin - 1)), std::string(entry.substr(flagsBegin))};
    // cspell matches a bare expression in any letter case, and with ^ and $ at each line.
    return {std::string(entry), "im"};
}

} // namespace stet
