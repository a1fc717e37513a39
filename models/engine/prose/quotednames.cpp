#include "engine/prose/quotednames.h"

#include "engine/base/limits.h"
#include "engine/spelling/slip.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

/// In a shorter name, a change of one letter too often makes another real name.
constexpr std::size_t shortestName = 8;

std::vector<Range> wordRangesOf(std::string_view name)
{
    std::vector<Range> words;
    forEachWord(name, [&](Range word) { words.push_back(word); });
    return words;
}

/// Whether the code may have a name with this word at `index`: it uses the word, and has it beside the same neighbours.
bool suitsName(WordKey word, std::string_view name, std::span<const Range> words, std::size_t index,
               const Vocabulary &vocabulary)
{
    // The vocabulary counts a pair only if at most one byte separates its words.
    const auto touchesPrevious = [&](std::size_t second) {
        return second > 0 && second < words.size() && words[second].begin <= words[second - 1].end + 1;
    };
    return vocabulary.find(word).usesInCode > 0
        && (!touchesPrevious(index) || vocabulary.hasPair(keyOf(words[index - 1].in(name)), word))
        && (!touchesPrevious(index + 1) || vocabulary.hasPair(word, keyOf(words[index + 1].in(name))));
}

} // namespace

std::vector<QuotedName> quotedNamesIn(const SourceText &source)
{
    const std::string_view text = source.text;
    std::vector<QuotedName> names;
    for (std::size_t tick = text.find('`'); tick != npos; tick = text.find('`', tick + 1)) {
        // Each backtick is tried as a closing one. The name is the last part of `module.name()` or `Type::name`.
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
        std::vector<std::pair<float, std::string_view>> candidates;
        for (const LexiconEntry *entry : lexicon.near(typed, 1)) {
            const std::string_view meant = lexicon.textOf(*entry);
            // Between real words only a plausible confusion counts, since `get_size` is not a typo of `set_size`.
            const bool isSlip = isRealWord
                ? isConfusable(typed, meant) || meant == typed + 's' || typed == std::string(meant) + 's'
                : mayBeWithin(typed, meant, 1);
            if (meant != typed && isSlip && suitsName(keyOf(meant), name.text, words, i, vocabulary))
                candidates.emplace_back(slipBetween(typed, meant).cost, meant);
        }
        if (candidates.empty())
            continue;
        std::string corrected = name.text;
        corrected.replace(words[i].begin, words[i].size(),
                          inCaseOf(words[i].in(name.text), std::ranges::min(candidates).second));
        return ProseSlip{ProseSlip::UndefinedName, name.range, name.text, {std::move(corrected)}, Confidence::Likely};
    }
    return std::nullopt;
}

} // namespace stet
