#include "engine/prose/confusions.h"

#include "engine/spelling/lexicon.h"
#include "engine/spelling/slip.h"

#include <cmath>
#include <unordered_map>

namespace stet {

namespace {

/// Hand-written confusions of one kind and one cost.
struct ConfusionFamily {
    Confusion confusion;
    float cost;
    /// Groups of words that get mixed up. Spaces separate the groups, and slashes separate the words of a group.
    std::string_view groups;
};

constexpr std::array families{
    ConfusionFamily{Confusion::Article, 7, "a/an"},
    ConfusionFamily{
        Confusion::Sound, 6,
        "their/there/they're your/you're whose/who's to/too then/than affect/effect affects/effects "
        "affected/effected accept/except/expect accepts/excepts/expects accepted/excepted/expected lose/loose "
        "loses/looses losing/loosing whether/weather where/were right/write principal/principle piece/peace "
        "break/brake past/passed choose/chose advice/advise extend/extent intend/intent cite/site/sight "
        "whole/hole weak/week wait/weight through/threw/though/thought no/know new/knew by/buy here/hear "
        "roll/role route/root cease/seize precede/proceed preceding/proceeding complement/compliment "
        "discrete/discreet ensure/insure bear/bare plain/plane peek/peak sync/sink cache/cash later/latter "
        "quiet/quite descent/decent led/lead build/built no/not"},
    // People finish a common word as another out of habit, even where the keys are far apart.
    ConfusionFamily{Confusion::Typing, 7,
                    "that/than you/your an/and of/or the/then the/they is/it is/in is/if it/if on/one be/by"},
    ConfusionFamily{
        Confusion::Agreement, 6,
        "is/are was/were has/have does/do doesn't/don't isn't/aren't hasn't/haven't wasn't/weren't this/these"},
    ConfusionFamily{Confusion::Number, 7,
                    "child/children index/indices vertex/vertices matrix/matrices leaf/leaves half/halves "
                    "parenthesis/parentheses axis/axes criterion/criteria"},
    ConfusionFamily{
        Confusion::Tense, 6,
        "be/been send/sent spend/spent run/ran write/wrote/written break/broke/broken choose/chosen chose/chosen "
        "take/took/taken give/gave/given know/known show/shown throw/threw/thrown draw/drew/drawn grow/grew/grown "
        "see/saw/seen do/did/done go/went/gone come/came become/became begin/began/begun find/found bind/bound "
        "hold/held keep/kept leave/left lose/lost make/made mean/meant get/got hide/hid/hidden forget/forgot/forgotten "
        "override/overrode/overridden overwrite/overwrote/overwritten rewrite/rewrote/rewritten rebuild/rebuilt "
        "catch/caught bring/brought think/thought tell/told say/said pay/paid lay/laid feed/fed meet/met "
        "fall/fell/fallen freeze/froze/frozen shrink/shrank/shrunk stick/stuck hang/hung deal/dealt "
        "understand/understood wake/woke/woken steal/stole/stolen drive/drove/driven sleep/slept spin/spun"},
};

/// Function words that get added or left out by mistake, at one cost.
struct SmallWords {
    float cost;
    std::string_view words;
};

constexpr std::array<SmallWords, 2> extraWords{
    {{9.5F, "the a an to is be"},
     {10.5F,
      "of in for it are we that this and with on by as will can has have been from if at or not you its when do"}}};

constexpr std::array<SmallWords, 3> missingWords{
    {{5.5F, "be to"},
     {6.5F, "of is it been"},
     {7, "the a an in for on by as with are we have has if at that and from not this you will can"}}};

/// An inflectional ending that gets added or left out by mistake.
struct Suffix {
    Confusion confusion;
    float cost;
    std::string_view letters;
};

constexpr std::array<Suffix, 4> endings{{{Confusion::Number, 6.5F, "s"},
                                         {Confusion::Tense, 6.5F, "ed"},
                                         {Confusion::Gerund, 8, "ing"},
                                         {Confusion::Adverb, 7, "ly"}}};

/// The ways in which English may spell a word with an ending. Some are not words, and the caller skips those.
std::vector<std::string> spellingsOf(const std::string &word, std::string_view ending)
{
    const std::string suffix(ending);
    const std::string withoutLast = word.substr(0, word.size() - 1);
    const char last = word.back();
    if (last == 'y' && !isVowel(withoutLast.back()) && ending != "ing")
        return {withoutLast + (ending == "s" ? "ie" : "i") + suffix};
    if (ending == "s")
        return {word + (isOneOf(last, "sxzo") || word.ends_with("ch") || word.ends_with("sh") ? "es" : "s")};
    if (ending == "ly")
        return {word + suffix, word.ends_with("le") ? withoutLast + 'y' : word + "ally"};
    if (last == 'e')
        return {withoutLast + suffix};
    return {word + suffix, word + last + suffix};
}

/// Builds the confusion sets from the tables above, from regular inflections, and from words that are one edit apart.
class ConfusionFinder {
public:
    explicit ConfusionFinder(const std::vector<std::string> &words) : m_words(words), m_found(words.size())
    {
        for (std::size_t i = 1; i < words.size(); ++i) {
            if (isLower(words[i][0]))
                m_indexes[words[i]] = std::uint16_t(i);
        }
    }

    /// If two rules confuse the same pair of words, the rule that runs first decides the kind and the cost.
    std::vector<std::vector<Alternative>> find()
    {
        addSmallWords();
        addFamilies();
        for (const std::string &word : m_words) {
            addWithoutApostrophe(word);
            addForms(word);
        }
        addTypingErrors();
        for (std::vector<Alternative> &alternatives : m_found) {
            // Keep the likeliest. By Zipf's law, a word's probability falls in proportion to its rank.
            std::ranges::stable_sort(alternatives, {},
                                     [](auto &each) { return each.cost + std::log(1.0F + each.word); });
            alternatives.resize(std::min(alternatives.size(), mostAlternatives));
        }
        return std::move(m_found);
    }

private:
    void add(std::string_view typed, std::string_view meant, Confusion confusion, float cost)
    {
        const auto from = m_indexes.find(typed);
        const auto to = m_indexes.find(meant);
        if (from == m_indexes.end() || to == m_indexes.end() || from == to)
            return;
        std::vector<Alternative> &alternatives = m_found[from->second];
        if (!std::ranges::contains(alternatives, to->second, &Alternative::word))
            alternatives.push_back({to->second, confusion, cost});
    }

    void addBothWays(std::string_view one, std::string_view other, Confusion confusion, float cost)
    {
        add(one, other, confusion, cost);
        add(other, one, confusion, cost);
    }

    void addSmallWords()
    {
        for (const auto &[cost, words] : extraWords) {
            for (const std::string_view word : split(words, ' '))
                m_found[m_indexes.at(word)].push_back({0, Confusion::ExtraWord, cost});
        }
        for (const auto &[cost, words] : missingWords) {
            for (const std::string_view word : split(words, ' '))
                m_found[0].push_back({m_indexes.at(word),
                                      isAmong(word, "the a an") ? Confusion::MissingArticle : Confusion::MissingWord,
                                      cost});
        }
    }

    void addFamilies()
    {
        for (const auto &[confusion, cost, groups] : families) {
            for (const std::string_view group : split(groups, ' ')) {
                for (const std::string_view typed : split(group, '/')) {
                    for (const std::string_view meant : split(group, '/'))
                        add(typed, meant, confusion, cost);
                }
            }
        }
    }

    void addWithoutApostrophe(const std::string &word)
    {
        std::string bare = word;
        if (std::erase(bare, '\'') > 0)
            addBothWays(word, bare, Confusion::Apostrophe, costOfApostrophe);
    }

    void addForms(const std::string &word)
    {
        constexpr float costOfWrongEnding = 9;
        if (word.size() < 3 || !isLower(word[0]))
            return;
        for (const auto &[confusion, cost, letters] : endings) {
            for (const std::string &form : spellingsOf(word, letters))
                addBothWays(word, form, confusion, cost);
        }
        // Two inflected forms get confused too, as in "uses" for "used".
        for (const std::string &past : spellingsOf(word, "ed")) {
            addBothWays(spellingsOf(word, "s")[0], past, Confusion::Tense, costOfWrongEnding);
            for (const std::string &gerund : spellingsOf(word, "ing"))
                addBothWays(gerund, past, Confusion::Gerund, costOfWrongEnding);
        }
    }

    /// Pairs the words that are one edit apart. Such words become equal once at most one letter is deleted from each.
    void addTypingErrors()
    {
        std::unordered_map<WordKey, std::vector<std::string_view>> byDeletion;
        for (const std::string &word : m_words) {
            if (std::ranges::all_of(word, isLower) && (word.size() > 1 || word == "a"))
                forEachDeletion(word, 1, [&](WordKey key) { byDeletion[key].push_back(word); });
        }
        for (const std::string &typed : m_words) {
            forEachDeletion(typed, typed.size() > 1 ? 1 : 0, [&](WordKey key) {
                for (const std::string_view meant : byDeletion[key]) {
                    if (isLower(typed[0]) && slipBetween(typed, meant).count == 1 && !mayBeRegional(typed, meant))
                        add(typed, meant, Confusion::Typing, costOfTyping(typed, meant));
                }
            });
        }
    }

    const std::vector<std::string> &m_words;
    std::unordered_map<std::string_view, std::uint16_t> m_indexes;
    std::vector<std::vector<Alternative>> m_found;
};

} // namespace

float costOfTyping(std::string_view typed, std::string_view meant)
{
    const Slip slip = slipBetween(typed, meant);
    return 3.5F + 2 * float(slip.count) + 0.4F * slip.cost;
}

std::vector<std::vector<Alternative>> alternativesAmong(const std::vector<std::string> &words)
{
    return ConfusionFinder(words).find();
}

} // namespace stet
