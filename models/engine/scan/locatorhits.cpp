// What the locator holds against one place: a rule of the project's, a verdict, or a slip in its sentence.

#include "engine/prose/readings.h"
#include "engine/scan/locator.h"
#include "engine/scan/phrases.h"
#include "engine/spelling/notwords.h"
#include "engine/spelling/usage.h"

namespace stet {

namespace {

/// The precedence of hits, first to last.
enum Precedence : std::uint8_t {
    AskedFor,
    MovedSpace,
    SureWord,
    NameOrSpace,
    LikelyWord,
    LikelySlip,
    PossibleWord,
    PossibleSlip
};

/// The halves of `th enext` are no misspellings of their own, whatever they are close to.
Precedence precedenceOf(const ProseSlip &slip)
{
    if (slip.confidence == Confidence::Possible)
        return PossibleSlip;
    if (slip.kind == ProseSlip::Spacing)
        return slip.typed.contains(' ') ? MovedSpace : NameOrSpace;
    return slip.kind == ProseSlip::StaleName ? NameOrSpace : LikelySlip;
}

Precedence precedenceOf(Confidence ofWord)
{
    return std::array{SureWord, LikelyWord, PossibleWord}[std::size_t(ofWord)];
}

bool isAllowedCompound(std::string_view word, const FileRules &rules, const Lexicon &lexicon)
{
    // cspell's English dictionary is close to SCOWL, with its rare words, names and abbreviations.
    return rules.allowsAsCompound(word, [&lexicon](std::string_view part) { return lexicon.find(part).level > 0; });
}

Mistake mistakeOf(ProseSlip::Kind kind)
{
    if (kind == ProseSlip::Misspelling || kind == ProseSlip::MisspelledName)
        return Mistake::Misspelling;
    return kind == ProseSlip::StaleName ? Mistake::StaleName : Mistake::Sentence;
}

} // namespace

std::optional<Locator::Hit> Locator::judgePlace(std::string_view text, Range word, Region region, std::uint32_t file,
                                                const FileRules &rules, const SourceText *source) const
{
    Usage usage = examine(text, word, region, m_lexicon);
    usage.file = file;
    const WordInLine place(text, word, region);
    const std::string_view token = place.token.in(place.line);
    if (!usage.isWord)
        return std::nullopt;
    const std::optional<CorrectedPhrase> phrase = usage.inCode ? std::nullopt : phraseAt(text, word, rules);
    if (phrase && source && phrase->range.end <= source->regions.rangeAt(word.begin).end)
        return judgeByRule(text, phrase->range, region, usage, phrase->rule);
    if (rules.allows(word.in(text), token))
        return std::nullopt;
    if (const FileRules::Correction rule = rules.correctionOf(word.in(text), token); rule.words || rule.name)
        return judgeByRule(text, rule.name ? tokenAround(text, word) : word, region, usage, rule);
    if (std::optional<Hit> variant = judgeVariant(text, word, region, usage, rules.locale()))
        return variant;

    const Verdict *everywhere = m_suspects.verdictOf(keyOf(word.in(text)));
    if (!everywhere || isAllowedCompound(word.in(text), rules, m_lexicon))
        return std::nullopt;
    Verdict verdict = m_judge.judgeAt(*everywhere, usage);
    std::optional<Confidence> confidence = verdict.confidenceAt(usage, m_lexicon);
    if (!confidence || *confidence > m_lowest || isQuotedOnPurpose(place, verdict.corrections[0]))
        return std::nullopt;
    if (source && usage.inSentence && addOtherReadings(*source, word, verdict.corrections, m_lexicon))
        confidence = std::max(*confidence, Confidence::Likely);
    Hit hit = makeHit(text, word, region, usage, verdict.corrections);
    hit.finding.confidence = *confidence;
    hit.finding.reason = verdict.reason;
    hit.precedence = precedenceOf(*confidence);
    return hit.finding.suggestions.empty() ? std::nullopt : std::optional(std::move(hit));
}

std::optional<Locator::Hit> Locator::judgeByRule(std::string_view text, Range range, Region region, const Usage &usage,
                                                 const FileRules::Correction &rule)
{
    Hit hit = makeHit(text, range, region, usage, rule.words ? *rule.words : std::vector<std::string>());
    if (rule.name && !rule.name->empty())
        hit.finding.suggestions = {*rule.name};
    if (rule.words && !rule.words->empty() && hit.finding.suggestions.empty())
        return std::nullopt;
    hit.finding.confidence = rule.remark ? Confidence::Likely : Confidence::Sure;
    hit.finding.kind = Mistake::Custom;
    hit.finding.reason = rule.source.empty() ? tr("You asked for this correction.")
                                             : tr("%1 asks for this correction.").arg(printable(rule.source));
    if (rule.remark && !rule.remark->empty())
        hit.finding.reason += " (" + printable(*rule.remark) + ')';
    hit.precedence = AskedFor;
    return hit;
}

std::optional<Locator::Hit> Locator::judgeVariant(std::string_view text, Range word, Region region, const Usage &usage,
                                                  Locale locale) const
{
    const LexiconEntry &entry = m_lexicon.find(word.in(text));
    if (locale == Locale::Any
        || !entry.has(locale == Locale::American ? LexiconEntry::British : LexiconEntry::American))
        return std::nullopt;
    Hit hit = makeHit(text, word, region, usage, {std::string(m_lexicon.counterpartOf(entry))});
    // Most names come from libraries, which keep their own spelling.
    hit.finding.confidence = usage.inCode || !usage.isWholeToken ? Confidence::Possible
        : usage.inSentence && !usage.mayBeName                   ? Confidence::Sure
                                                                 : Confidence::Likely;
    hit.finding.kind = Mistake::Variant;
    hit.finding.reason = locale == Locale::American ? tr("The British spelling, where the American one is asked for.")
                                                    : tr("The American spelling, where the British one is asked for.");
    hit.precedence = precedenceOf(hit.finding.confidence);
    return hit;
}

std::optional<Locator::Hit> Locator::judgeSlip(const SourceText &source, const ProseSlip &slip,
                                               const FileRules &rules) const
{
    const std::string_view text = source.text;
    const Range range = slip.range;
    const Region region = source.regions.at(range.begin);
    const auto isAllowed = [&](std::string_view word) { return rules.allows(word, word); };
    const bool isRareWord
        = slip.kind == ProseSlip::Misspelling || (slip.kind == ProseSlip::Spacing && !slip.typed.contains(' '));
    if (region != source.regions.at(range.end - 1) || isAllowed(slip.typed)
        || (isRareWord && (m_suspects.isInDictionary(slip.typed) || isAllowedCompound(slip.typed, rules, m_lexicon))))
        return std::nullopt;

    const Range firstWord{range.begin, skipForward(text, range.begin, isLetter)};
    const bool isName = slip.kind == ProseSlip::StaleName || slip.kind == ProseSlip::MisspelledName;
    const Usage usage = isName ? Usage{.isWord = true} : examine(text, firstWord, region, m_lexicon);
    const bool isQuoted = at(text, range.begin - 1) == '"' && at(text, range.end) == '"' && region != Region::String;
    if (!isName && (!usage.isWord || usage.isQuotedCode || isQuoted))
        return std::nullopt;
    if (isRareWord && (usage.mayBeName || isQuotedOnPurpose(WordInLine(text, range, region), slip.corrections[0])))
        return std::nullopt;

    Hit hit = makeHit(text, range, region, usage, {});
    hit.finding.suggestions = slip.corrections;
    hit.finding.confidence = slip.confidence;
    hit.finding.kind = mistakeOf(slip.kind);
    hit.finding.reason = slip.reason();
    hit.precedence = precedenceOf(slip);
    return hit;
}

void Locator::keepBest(std::vector<Hit> &hits) const
{
    std::ranges::stable_sort(hits, {}, [](const Hit &hit) { return hit.range.begin; });
    std::vector<Hit> kept;
    for (Hit &hit : hits) {
        if (kept.empty() || hit.range.begin >= kept.back().range.end)
            kept.push_back(std::move(hit));
        else if (hit.precedence < kept.back().precedence)
            kept.back() = std::move(hit);
    }
    std::erase_if(kept, [this](const Hit &hit) { return hit.finding.confidence > m_lowest; });
    hits = std::move(kept);
}

} // namespace stet
