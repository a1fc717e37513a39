#include "engine/prose/quotednames.h"

#include "engine/base/limits.h"
#include "engine/spelling/slip.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

/// In a shorter name, one letter more or less too often makes another name.
constexpr std::size_t shortestName = 8;

std::vector<Range> wordRangesOf(std::string_view name)
{
    std::vector<Range> words;
    forEachWord(name, [&](Range word) { words.push_back(word); });
    return words;
}

/// Whether the code may have this word in that place of the name.
bool suitsName(WordKey word, std::string_view name, std::span<const Range> words, std::size_t index,
               const Vocabulary &vocabulary)
{
    // Pairs are counted across one byte at most.
    const auto touch = [&](std::size_t second) {
        return second > 0 && second < words.size() && words[second].begin <= words[second - 1].end + 1;
    };
    return vocabulary.find(word).usesInCode > 0
        && (!touch(index) || vocabulary.hasPair(keyOf(words[index - 1].in(name)), word))
        && (!touch(index + 1) || vocabulary.hasPair(word, keyOf(words[index + 1].in(name))));
}

} // namespace

std::vector<QuotedName> quotedNamesIn(const SourceText &source)
{
    const std::string_view text = source.text;
    std::vector<QuotedName> names;
    for (std::size_t tick = text.find('`'); tick != npos; tick = text.find('`', tick + 1)) {
        // The last part of `module.name()` or `Type::name`.
        const std::size_t end = slice(text, 0, tick).ends_with("()") ? tick - 2 : tick;
        const Range name{skipBack(text, end, isNameChar), end};
        const std::size_t begin = skipBack(text, name.begin, [](char c) { return isNameChar(c) || isOneOf(c, ".:~"); });
        if (name.size() < shortestName || name.size() > maxWordLength || at(text, begin - 1) != '`'
            || isDigit(text[name.begin]))
            continue;
        const Region region = source.regions.at(name.begin);
        if ((region == Region::Verbatim || region == Region::Comment) && wordRangesOf(name.in(text)).size() > 1)
            names.emplace_back(name, std::string(name.in(text)));
    }
    return names;
}

std::optional<ProseSlip> nearMissOf(const QuotedName &name, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    const std::vector<Range> words = wordRangesOf(name.text);
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string typed = lowered(words[i].in(name.text));
        if (typed.size() < 3 || suitsName(keyOf(typed), name.text, words, i, vocabulary))
            continue;
        const bool isRealWord = lexicon.find(typed).isKnown();
        std::vector<std::pair<float, std::string_view>> meanings;
        for (const LexiconEntry *entry : lexicon.near(typed, 1)) {
            const std::string_view meant = lexicon.textOf(*entry);
            // `get_size` is no slip for `set_size`.
            const bool isSlip = isRealWord
                ? isConfusable(typed, meant) || meant == typed + 's' || typed == std::string(meant) + 's'
                : mayBeWithin(typed, meant, 1);
            if (meant != typed && isSlip && suitsName(keyOf(meant), name.text, words, i, vocabulary))
                meanings.emplace_back(slipBetween(typed, meant).cost, meant);
        }
        if (meanings.empty())
            continue;
        std::string corrected = name.text;
        corrected.replace(words[i].begin, words[i].size(),
                          inCaseOf(words[i].in(name.text), std::ranges::min(meanings).second));
        return ProseSlip{ProseSlip::UndefinedName, name.range, name.text, {std::move(corrected)}, Confidence::Likely};
    }
    return std::nullopt;
}

} // namespace stet
