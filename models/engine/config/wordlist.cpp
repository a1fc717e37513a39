#include "engine/config/wordlist.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

bool isWord(std::string_view entry)
{
    return std::ranges::all_of(entry, [](char c) { return isWordByte(c) || isOneOf(c, "-'."); });
}

/// Returns the entry in lower case, with spaces in place of semicolons, tabs and double quotes.
std::string withSpacesAsSeparators(std::string_view entry)
{
    std::string plain = lowered(entry);
    std::ranges::replace_if(plain, [](char c) { return isOneOf(c, ";\t\""); }, ' ');
    return plain;
}

std::string_view withoutSingleQuotes(std::string_view word)
{
    return word.size() > 2 && word.front() == '\'' && word.back() == '\'' ? word.substr(1, word.size() - 2) : word;
}

} // namespace

QStringList allowListedWords(const std::vector<Node> &lines, RuleSet &rules)
{
    QStringList notices;
    for (const Node &line : lines) {
        const std::string entries = withSpacesAsSeparators(slice(line.text, 0, line.text.find('#')));
        for (const std::string_view entry : split(entries, ',')) {
            const std::vector<std::string_view> words = split(entry, ' ');
            if (!std::ranges::all_of(words, isWord)) {
                notices << QCoreApplication::translate("ConfigFolder", "%1: “%2” is not a word, and is ignored.")
                               .arg(line.origin, printable(trimmed(entry)));
                continue;
            }
            // The phrase is allowed as a whole too, which silences a finding that spans several words.
            if (words.size() > 1)
                rules.words.emplace(trimmed(entry));
            for (const std::string_view word : words)
                rules.words.emplace(withoutSingleQuotes(word));
        }
    }
    return notices;
}

} // namespace stet
