// The Locator's rules for one place. A hit comes from a correction in the configuration, from the regional spelling
// that is asked for, from the verdict on a word, or from a slip in a sentence.

#include "engine/links/placewarnings.h"
#include "engine/prose/corrections.h"
#include "engine/scan/locator.h"
#include "engine/scan/phrases.h"
#include "engine/spelling/notwords.h"
#include "engine/spelling/usage.h"

namespace stet {

namespace {

/// Where hits overlap, the one that comes first here is kept.
enum Precedence : std::uint8_t {
    AskedFor,
    MovedSpace,
    SureWord,
    NameOrSpace,
    LikelyWord,
    LikelySlip,
    LikelyTag,
    PossibleWord,
    PossibleSlip
};

/// A misplaced space beats even a sure word: the halves of `th enext` are not misspellings of their own.
Precedence precedenceOf(const ProseSlip &slip, Confidence confidence)
{
    if (confidence == Confidence::Possible)
        return PossibleSlip;
    if (slip.tag)
        return LikelyTag;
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
    if (kind == ProseSlip::Misspelling || kind == ProseSlip::MisspelledName || kind == ProseSlip::Mnemonic)
        return Mistake::Misspelling;
    return kind == ProseSlip::StaleName || kind == ProseSlip::UndefinedName ? Mistake::StaleName : Mistake::Sentence;
}

/// The best tier that a finding can have in this kind of text, or nothing if none is reported there.
std::optional<Confidence> ceilingIn(TextKind kind)
{
    using enum Confidence;
    return std::array<std::optional<Confidence>, 4>{Sure, Likely, Possible, std::nullopt}[std::size_t(kind)];
}

/// Quoted code may come from any program, so only a listed misspelling that this repository's code does not use is
/// reported there. It also has to be part of a name, of an example or of a phrase, because a lone word in backticks is
/// often a misspelling that the text talks about.
bool isWorthReportingInQuotedCode(const WordInLine &place, const Verdict &verdict, const Language &language)
{
    const bool isInExample
        = !isInCodeSpan(place) && (place.region == Region::Comment || language.form == Language::Form::Manual);
    const bool isAmongWords = place.beforeToken() == ' ' && isLetter(place.beforeToken(2)) && place.afterToken() == ' '
        && isLetter(place.afterToken(2));
    return verdict.trustsList() && !verdict.isUsedInCode && (place.word != place.token || isInExample || isAmongWords);
}

} // namespace

std::optional<Locator::Hit> Locator::judgeSite(const Site &site, const FileRules &rules) const
{
    const auto &[text, word, region, file, source, classifier] = site;
    Usage usage = examine(text, word, region, m_lexicon);
    usage.file = file;
    const std::string_view token
        = (region == Region::Code ? tokenAround(text, word) : tokenInText(text, word)).in(text);
    if (!usage.isWord && !usage.isQuotedCode)
        return std::nullopt;
    if (region == Region::Comment && isInCodeExample(text, source->regions, word.begin)) {
        usage.isWord = usage.inSentence = false;
        usage.isQuotedCode = usage.inCode = true;
    }
    const std::optional<CorrectedPhrase> phrase = usage.inCode ? std::nullopt : phraseAt(text, word, rules);
    if (phrase && source && phrase->range.end <= source->regions.rangeAt(word.begin).end)
        return judgeByRule(text, phrase->range, region, usage, phrase->rule);
    if (rules.allows(word.in(text), token))
        return std::nullopt;
    const FileRules::Correction rule = rules.correctionOf(word.in(text), token);
    if (usage.isWord && (rule.words || rule.name))
        return judgeByRule(text, rule.name ? tokenAround(text, word) : word, region, usage, rule);

    std::optional<Hit> hit = usage.isWord ? judgeVariant(text, word, region, usage, rules.locale()) : std::nullopt;
    const Verdict *verdict = m_suspects.verdictOf(keyOf(word.in(text)));
    if (!hit && verdict && !isAllowedCompound(word.in(text), rules, m_lexicon))
        hit = judgeMisspelling(site, usage, *verdict);
    if (!hit || usage.isForeign)
        return std::nullopt;
    const TextKind textKind
        = source ? classifier->kindAt(word, region) : kindOfName(text, word, m_lexicon, m_vocabulary);
    const std::optional<Confidence> ceiling = ceilingIn(textKind);
    if (!ceiling)
        return std::nullopt;
    hit->finding.confidence = std::max(hit->finding.confidence, *ceiling);
    hit->precedence = precedenceOf(hit->finding.confidence);
    return hit;
}

std::optional<Locator::Hit> Locator::judgeMisspelling(const Site &site, const Usage &usage,
                                                      const Verdict &verdict) const
{
    // Most places of a short word are ruled out here, before the costly choice of a correction.
    const std::optional<Confidence> atBest = verdict.confidenceAt(usage, site.region, CorrectionFit::perfect());
    const WordInLine place(site.text, site.word, site.region);
    if (!atBest || *atBest > m_lowest)
        return std::nullopt;
    if (!usage.isWord && !isWorthReportingInQuotedCode(place, verdict, site.source->language))
        return std::nullopt;
    const CorrectionChooser chooser(place.text(), usage, verdict, m_lexicon, m_vocabulary);
    const bool isInText = !usage.inCode && usage.isWholeToken && !usage.beforeApostrophe;
    const Corrections corrections = isInText ? chooser.inText(*site.source, site.word) : chooser.inName();
    const std::optional<Confidence> confidence = verdict.confidenceAt(usage, site.region, corrections.fit);
    if (!confidence || *confidence > m_lowest || isQuotedOnPurpose(place, corrections.words[0]))
        return std::nullopt;
    Hit hit = makeHit(site.text, site.word, site.region, usage, corrections.words);
    // In `the teh value`, the fix would leave a doubled word, so it is at best `likely`.
    const auto isNeighbour
        = [&usage](std::string_view word) { return keyOf(word) == usage.before || keyOf(word) == usage.after; };
    const bool wouldDouble = isInText && (isNeighbour(corrections.words[0]) || isNeighbour(place.text()));
    hit.finding.confidence = wouldDouble ? std::max(*confidence, Confidence::Likely) : *confidence;
    hit.finding.reason = corrections.reason;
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
    // A rule that changes only letter case is about a name, such as "GitHub", which is the same in every language.
    if (!hit.finding.suggestions.empty() && lowered(hit.finding.suggestions[0]) == lowered(hit.finding.typo))
        hit.usage.isForeign = false;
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
    const auto unwanted = locale == Locale::American ? LexiconEntry::British : LexiconEntry::American;
    if (locale == Locale::Any || !entry.has(unwanted))
        return std::nullopt;
    Hit hit = makeHit(text, word, region, usage, {std::string(m_lexicon.counterpartOf(entry))});
    // Most names come from libraries, which keep their own spelling.
    if (usage.inCode || !usage.isWholeToken)
        hit.finding.confidence = Confidence::Possible;
    else if (usage.inSentence && !usage.mayBeName)
        hit.finding.confidence = Confidence::Sure;
    else
        hit.finding.confidence = Confidence::Likely;
    hit.finding.kind = Mistake::Variant;
    hit.finding.reason = locale == Locale::American ? tr("The British spelling, where the American one is asked for.")
                                                    : tr("The American spelling, where the British one is asked for.");
    return hit;
}

std::optional<Locator::Hit> Locator::judgeSlip(const SourceText &source, const ProseSlip &slip, const FileRules &rules,
                                               TextClassifier &classifier) const
{
    const std::string_view text = source.text;
    const Range range = slip.range;
    const Region region = source.regions.at(range.begin);
    const bool isRareWord = slip.kind == ProseSlip::Misspelling
        || (slip.kind == ProseSlip::Spacing && !slip.typed.contains(' ') && !m_lexicon.find(slip.typed).isEnglish());
    const bool spansRegions = region != source.regions.at(range.end - 1);
    if (spansRegions || rules.allows(slip.typed, slip.typed))
        return std::nullopt;
    if (isRareWord && (m_suspects.isInDictionary(slip.typed) || isAllowedCompound(slip.typed, rules, m_lexicon)))
        return std::nullopt;

    // For the tagger's slips, the apostrophe belongs to the word. Otherwise the "it" of "it's" would look like a piece
    // of a longer word.
    const auto isOfWord = [&slip](char c) { return isLetter(c) || (slip.tag && c == '\''); };
    const Range firstWord{range.begin, skipForward(text, range.begin, isOfWord)};
    const bool isName = slip.kind == ProseSlip::StaleName || slip.kind == ProseSlip::MisspelledName
        || slip.kind == ProseSlip::UndefinedName;
    const Usage usage = isName || slip.kind == ProseSlip::Mnemonic ? Usage{.isWord = true}
                                                                   : examine(text, firstWord, region, m_lexicon);
    const bool isQuoted = at(text, range.begin - 1) == '"' && at(text, range.end) == '"' && region != Region::String
        && region != Region::Setting;
    // The first pass may have taken for text what the parser knows to be code.
    if (!isName && (region == Region::Code || !usage.isEnglishWord() || usage.isQuotedCode || isQuoted))
        return std::nullopt;
    if (isRareWord && (usage.mayBeName || isQuotedOnPurpose(WordInLine(text, range, region), slip.corrections[0])))
        return std::nullopt;
    const std::optional<Confidence> ceiling
        = ceilingIn(isName ? TextKind::English : classifier.kindAt(firstWord, region));
    if (!ceiling || (region == Region::Comment && isInCodeExample(text, source.regions, range.begin)))
        return std::nullopt;

    Hit hit = makeHit(text, range, region, usage, {});
    hit.finding.suggestions = slip.corrections;
    hit.finding.confidence = std::max(slip.confidence, *ceiling);
    hit.finding.kind = mistakeOf(slip.kind);
    hit.finding.reason = slip.reason();
    // This warning is provisional. Linking searches the code for the name, and decides then.
    if (slip.kind == ProseSlip::UndefinedName)
        hit.finding.warning = partOfNameKind;
    hit.precedence = precedenceOf(slip, hit.finding.confidence);
    hit.isTagged = slip.tag.has_value();
    return hit;
}

void Locator::removeOverlaps(std::vector<Hit> &hits)
{
    std::ranges::stable_sort(hits, {}, [](const Hit &hit) { return hit.range.begin; });
    std::vector<Hit> kept;
    for (Hit &hit : hits) {
        if (kept.empty() || hit.range.begin >= kept.back().range.end)
            kept.push_back(std::move(hit));
        else if (hit.precedence < kept.back().precedence)
            kept.back() = std::move(hit);
    }

    hits = std::move(kept);
}

} // namespace stet
