#include "engine/prose/mnemonics.h"

#include "engine/spelling/slip.h"
#include "engine/spelling/verdict.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

/// The corrections from codespell's list, or else the English word that is one edit away, if there is exactly one.
std::vector<std::string_view> correctionsOfWhole(const std::string &word, const Lexicon &lexicon)
{
    const LexiconEntry &entry = lexicon.find(word);
    if (entry.isListed())
        return lexicon.correctionsOf(entry);
    std::vector<std::string_view> near;
    if (entry.level > 0 || entry.projects > 0 || word.size() < Verdict::longWord)
        return near;
    for (const LexiconEntry *other : lexicon.near(word, 1)) {
        if (other->isEnglish() && mayBeWithin(word, lexicon.textOf(*other), 1))
            near.push_back(lexicon.textOf(*other));
    }
    if (near.size() > 1)
        near.clear();
    return near;
}

/// Inserts the mark before the `key` letter that is nearest to `place`, so that the user's shortcut stays the same. If
/// the correction lacks that letter, the mark goes at `place`.
std::string withMark(std::string correction, std::string_view mark, std::size_t place, char key)
{
    const std::size_t after = correction.find(key, place);
    const std::size_t before = correction.rfind(key, place);
    const bool isAfterNearer = before == npos || (after != npos && after - place < place - before);
    const std::size_t nearest = isAfterNearer ? after : before;
    return correction.insert(nearest != npos ? nearest : std::min(place, correction.size() - 1), mark);
}

/// `mark` is the range of an underscore, an ampersand, or XML's entity for an ampersand.
std::optional<ProseSlip> checkWordAround(std::string_view label, Range mark, const Lexicon &lexicon)
{
    const Range word{skipBack(label, mark.begin, isLetter), skipForward(label, mark.end, isLetter)};
    const bool standsFree = isOneOf(at(label, word.begin - 1), " \"'>") && isOneOf(at(label, word.end), " \"'<:.\r\n");
    if (word.begin == mark.begin || word.end == mark.end || !standsFree)
        return std::nullopt;
    const std::string_view head = slice(label, word.begin, mark.begin);
    const std::string_view tail = slice(label, mark.end, word.end);
    const std::string whole = std::string(head).append(tail);
    // An underscore far more often joins the words of a name than it marks a mnemonic.
    const bool mayBeName = label[mark.begin] == '_'
        && (whole.size() < Verdict::longWord || !lexicon.find(whole).isListed() || lexicon.find(tail).isKnown());
    if (mayBeName || letterCaseOf(whole) == LetterCase::Mixed || whole.size() < 4)
        return std::nullopt;
    ProseSlip slip{ProseSlip::Mnemonic, word, std::string(word.in(label)), {}, Confidence::Likely};
    for (const std::string_view correction : correctionsOfWhole(lowered(whole), lexicon))
        slip.corrections.push_back(withMark(inCaseOf(whole, correction), mark.in(label), head.size(), tail[0]));
    return slip.corrections.empty() ? std::nullopt : std::optional(std::move(slip));
}

} // namespace

void checkWordsWithMnemonics(const SourceText &source, const Lexicon &lexicon, std::vector<ProseSlip> &slips)
{
    const std::vector<Regions::Span> &spans = source.regions.spans();
    for (std::size_t i = 0; i < spans.size(); ++i) {
        if (spans[i].region != Region::String && spans[i].region != Region::Setting && spans[i].region != Region::Data)
            continue;
        const std::string_view label
            = slice(source.text, spans[i].begin, i + 1 < spans.size() ? spans[i + 1].begin : npos);
        ByteFinder<'&', '_'> marks(label);
        for (std::size_t mark = marks.next(0); mark < label.size(); mark = marks.next(mark + 1)) {
            const std::size_t size = label.substr(mark).starts_with("&amp;") ? 5 : 1;
            std::optional<ProseSlip> slip = checkWordAround(label, {mark, mark + size}, lexicon);
            if (slip) {
                slip->range = {spans[i].begin + slip->range.begin, spans[i].begin + slip->range.end};
                slips.push_back(*std::move(slip));
            }
        }
    }
}

} // namespace stet
