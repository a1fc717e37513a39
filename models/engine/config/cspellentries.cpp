#include "engine/config/cspellentries.h"

namespace stet {

void addCspellWord(std::string_view entry, bool isFlagged, RuleSet &rules)
{
    entry = trimmed(entry.substr(0, entry.find('#')));
    const bool isForbidden = entry.starts_with('!') != isFlagged;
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
    for (const std::string_view correction :
         split(slice(entry, wordEnd + (at(entry, wordEnd) == '-' ? 2 : 1), npos), ','))
        corrections.emplace_back(trimmed(correction));
}

CspellExpression cspellExpressionOf(std::string_view entry)
{
    // Its others, such as Base64 and UUID, name what Stet takes for no word anyway.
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
    return {std::string(entry), "im"};
}

} // namespace stet
