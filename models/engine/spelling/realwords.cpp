#include "engine/spelling/realwords.h"

#include "engine/spelling/slip.h"
#include "engine/text/lettercase.h"

#include <QCoreApplication>

namespace stet {

namespace {

/// Whether a lower-case word begins with a vowel sound; nothing where speakers differ.
std::optional<bool> beginsWithVowelSound(std::string_view word)
{
    const auto beginsWithAny = [&](std::string_view prefixes) {
        return anyPart(prefixes, ' ', [&](auto prefix) { return word.starts_with(prefix); });
    };
    if (word[0] == 'h')
        return beginsWithAny("histor herb heur hier homage") ? std::nullopt
                                                             : std::optional(beginsWithAny("hour honest hono heir"));
    if (word[0] == 'u') {
        if (beginsWithAny("unin unim unid"))
            return true;
        return !beginsWithAny("uni unary unanim") && (word[1] == 'n' || !isVowel(word[2]));
    }
    return isVowel(word[0]) && !beginsWithAny("eu one once");
}

bool isRare(const LexiconEntry &entry) { return entry.sentenceFrequency < 7; }

} // namespace

QString RealWordSlip::reason() const
{
    switch (kind) {
    case Doubled:
        return QCoreApplication::translate("Reasons", "The word is written twice.");
    case Article:
        return QCoreApplication::translate("Reasons", "The article does not fit the sound of the next word.");
    case Apostrophe:
        return QCoreApplication::translate("Reasons", "A known misspelling of a contraction.");
    default:
        return QCoreApplication::translate("Reasons", "A real word, but “%1” fits its neighbours far better.")
            .arg(toQString(correction));
    }
}

void RealWordChecker::add(Range range, WordKey key, const LexiconEntry &entry)
{
    const bool isAdjacent = m_current.entry && range.begin == m_current.range.end + 1;
    const char gap = isAdjacent ? m_text[m_current.range.end] : '\0';
    Word next{range, key, &entry, gap == ' '};
    if (gap == '\'')
        checkApostrophe(next);
    if (next.follows) {
        const char first = toLower(m_text[m_current.range.begin]);
        if (key == m_current.key)
            checkDoubled(next);
        else if (first == 'a' && m_current.range.size() <= 2)
            checkArticle(next);
        else if (key == keyOf("then"))
            checkComparison(next);
    }
    // A rare word is doubtful even with one neighbour.
    if (m_current.entry && m_current.entry->lookalikes
        && ((m_current.follows && next.follows) || (isRare(*m_current.entry) && (m_current.follows || next.follows))))
        checkConfusion(next);
    m_previous = m_current;
    m_current = next;
}

const std::vector<RealWordSlip> &RealWordChecker::finish()
{
    // A word is weighed when the next one comes.
    add({}, 0, m_lexicon.find(WordKey()));
    return m_slips;
}

bool RealWordChecker::standsAlone(const Word &word) const
{
    const char after = at(m_text, word.range.end);
    return isOneOf(at(m_text, word.range.begin - 1), " \t\n\"(")
        && (isSpace(after) || after == '"'
            || (isOneOf(after, ".,;:!?)") && !isNameChar(at(m_text, word.range.end + 1))));
}

void RealWordChecker::checkDoubled(const Word &next)
{
    constexpr std::string_view neverDoubled
        = "the an of to for be is are was and or if we it by with from as at when will can not has have been than "
          "which this should must may would into but its they you use used all only also does then";
    const Range both{m_current.range.begin, next.range.end};
    const std::string_view word = next.range.in(m_text);
    const bool isThird = m_current.follows && m_previous.key == next.key;
    if (isThird || slice(m_text, both.end, npos).starts_with(' ' + std::string(word) + ' ') || !standsAlone({both})
        || letterCaseOf(word) != LetterCase::Lower || !next.entry->isEnglish())
        return;
    // After "@param" a name is followed by its description, which often begins with it.
    if (m_current.follows && isOneOf(at(m_text, m_previous.range.begin - 1), "@\\:"))
        return;
    const bool inMidSentence = m_current.follows && at(m_text, both.end) == ' ';
    if (isAmong(word, neverDoubled))
        m_slips.push_back({RealWordSlip::Doubled, both, std::string(m_current.range.in(m_text)), Confidence::Likely});
    else if (inMidSentence && isAmong(word, "a in on so no"))
        m_slips.push_back({RealWordSlip::Doubled, both, std::string(m_current.range.in(m_text)), Confidence::Possible});
}

void RealWordChecker::checkArticle(const Word &next)
{
    const std::string_view article = m_current.range.in(m_text);
    const std::string_view word = next.range.in(m_text);
    const bool isAn = article.size() == 2;
    // Short words, names and acronyms may be read letter by letter.
    if ((isAn && article[1] != 'n') || word.size() < 3 || isUpper(word[0]) || !next.entry->isEnglish()
        || next.entry->level > 50)
        return;
    const bool needsAn = beginsWithVowelSound(word).value_or(isAn);
    if (needsAn == isAn || !standsAlone(m_current) || !standsAlone(next) || (article == "A" && m_current.follows))
        return;
    // Where the other article is unheard of too, "a" is a variable, or "an" stands for "and".
    const std::string correction = inCaseOf(article.substr(0, 1), "a") + (needsAn ? "n" : "");
    const float fit = m_lexicon.pairFrequency(keyOf(correction), next.key);
    if (fit > m_lexicon.pairFrequency(m_current.key, next.key) + 2 && fit > next.entry->sentenceFrequency - 6.5F)
        m_slips.push_back({RealWordSlip::Article, m_current.range, correction, Confidence::Likely});
}

void RealWordChecker::checkApostrophe(const Word &next)
{
    const Range both{m_current.range.begin, next.range.end};
    const LexiconEntry &entry = m_lexicon.find(both.in(m_text));
    // A listed first half is found as a word of its own.
    if (entry.isListed() && !m_current.entry->isListed() && standsAlone({both})) {
        m_slips.push_back({RealWordSlip::Apostrophe, both, inCaseOf(both.in(m_text), m_lexicon.correctionsOf(entry)[0]),
                           Confidence::Likely});
    }
}

void RealWordChecker::checkComparison(const Word &next)
{
    // "If it is greater then stop" is right too, so what follows has to be an amount or a thing.
    const std::string_view rest = slice(m_text, next.range.end + 1, next.range.end + 9);
    const bool isAmount = isDigit(at(rest, 0))
        || isAmong(rest.substr(0, skipForward(rest, 0, isLetter)),
                   "a an the one once two zero that this or its expected");
    const std::string_view word = m_current.range.in(m_text);
    const bool compares = (word.ends_with("er") || isAmong(word, "more less worse"))
        && m_lexicon.pairFrequency(m_current.key, keyOf("than")) > m_lexicon.pairFrequency(m_current.key, next.key) + 2;
    if (compares && isAmount && next.range.in(m_text) == "then" && at(m_text, next.range.end) == ' ')
        m_slips.push_back({RealWordSlip::Comparison, next.range, "than", Confidence::Likely});
}

void RealWordChecker::checkConfusion(Word &next)
{
    // All in bits.
    constexpr float usual = 7;
    constexpr float likelyFrom = 9;
    constexpr float possibleFrom = 3;
    constexpr float oneSided = 6;
    if (m_current.follows && m_current.pairFrequency < 0)
        m_current.pairFrequency = m_lexicon.pairFrequency(m_previous.key, m_current.key);
    if (next.follows)
        next.pairFrequency = m_lexicon.pairFrequency(m_current.key, next.key);
    if (std::min(m_current.follows ? m_current.pairFrequency : usual, next.follows ? next.pairFrequency : usual)
        >= usual)
        return;

    // How much more often than by chance a word meets its neighbour.
    const auto affinity = [](const LexiconEntry &word, const Word &neighbour, float pairFrequency) {
        constexpr float corpusBits = 25;
        // A pair that the corpus lacks is rarer than any that it lists.
        constexpr float unlisted = 1.5F;
        const float byChance
            = std::max(word.sentenceFrequency + neighbour.entry->sentenceFrequency - corpusBits, -2.0F);
        return pairFrequency > 0 ? pairFrequency - byChance : std::min(0.0F, unlisted - byChance);
    };
    const auto fitOf = [&](const LexiconEntry &word, float left, float right) {
        return word.sentenceFrequency + (m_current.follows ? affinity(word, m_previous, left) : 0)
            + (next.follows ? affinity(word, next, right) : 0);
    };
    const float asTyped = fitOf(*m_current.entry, m_current.pairFrequency, next.pairFrequency);
    const std::string_view word = m_current.range.in(m_text);
    std::string_view best;
    float bestGain = possibleFrom;
    m_lexicon.forEachLookalike(*m_current.entry, [&](const LexiconEntry &other) {
        m_lexicon.prefetchPair(keyOfPair(m_previous.key, keyOf(m_lexicon.textOf(other))));
    });
    m_lexicon.forEachLookalike(*m_current.entry, [&](const LexiconEntry &other) {
        const std::string_view meant = m_lexicon.textOf(other);
        const WordKey key = keyOf(meant);
        const auto leadOver = [](float pairFrequency, float typed) { return pairFrequency > std::max(typed, 0.0F); };
        const float left = m_current.follows ? m_lexicon.pairFrequency(m_previous.key, key) : 0;
        if (!leadOver(left, m_current.pairFrequency) && !isRare(*m_current.entry))
            return;
        const float right = next.follows ? m_lexicon.pairFrequency(key, next.key) : 0;
        const int sides = int(leadOver(left, m_current.pairFrequency)) + int(leadOver(right, next.pairFrequency));
        // Among short words, nearly every slip of a key gives another word.
        const float gain
            = fitOf(other, left, right) - asTyped - (sides == 1 ? oneSided : 0) - (word.size() == 2 ? 3 : 0);
        if (sides < (isRare(*m_current.entry) ? 1 : 2) || gain <= bestGain)
            return;
        if (const float netGain = gain - (slipBetween(word, meant).cost - 5); netGain > bestGain) {
            best = meant;
            bestGain = netGain;
        }
    });
    if (!best.empty() && letterCaseOf(word) == LetterCase::Lower && standsAlone(m_current)
        && (!m_current.follows || standsAlone(m_previous)) && (!next.follows || standsAlone(next))) {
        m_slips.push_back({RealWordSlip::Confusion, m_current.range, std::string(best),
                           bestGain >= likelyFrom ? Confidence::Likely : Confidence::Possible});
    }
}

} // namespace stet
