#include "engine/config/rules.h"
#include "engine/text/lines.h"

#include <span>

// Implements FileRules::coverage, which applies the rules that depend on the text around a word: patterns, whole lines,
// and allowed compounds.
namespace stet {

namespace {

bool isPartOfCompound(char c) { return isNameChar(c) || isOneOf(c, "-'.") || !isAscii(c); }

/// Whether the word at the place is part of a longer allowed word, such as `pre-emptive`, or `GitHub` in
/// `myGitHubName`. It tries each stretch around the place that begins and ends at a word boundary.
bool isInListedCompound(const RuleSet &set, std::string_view text, Range place)
{
    constexpr std::size_t reach = 32;
    // A word boundary lies next to anything but a letter, or at a capital as in `myName` and `HTTPServer`.
    const auto isWordBoundary = [text](std::size_t i) {
        const char before = at(text, i - 1);
        const char after = at(text, i);
        return !isLetter(before) || !isLetter(after)
            || (isUpper(after) && (isLower(before) || isLower(at(text, i + 1))));
    };
    std::vector<std::size_t> ends{place.end};
    std::size_t offset = place.end;
    while (offset < place.end + reach && isPartOfCompound(at(text, offset))) {
        ++offset;
        if (isWordBoundary(offset))
            ends.push_back(offset);
    }
    const auto isListed = [&](std::size_t begin) {
        return std::ranges::any_of(ends, [&](std::size_t end) {
            const std::string_view compound = slice(text, begin, end);
            return set.words.contains(lowered(compound)) || set.exactWords.contains(compound);
        });
    };
    for (std::size_t begin = place.begin; place.begin - begin < reach; --begin) {
        if ((begin == place.begin || isWordBoundary(begin)) && isListed(begin))
            return true;
        if (!isPartOfCompound(at(text, begin - 1)))
            break;
    }
    return false;
}

/// A text or one line of it, with the places in it. Its functions apply one kind of rule each, and write to `found`,
/// which has an entry for each place.
struct PlacesInText {
    /// Whether any of the matches overlaps the place.
    bool isTouched(const Pattern::Matches &matches, Range place) const
    {
        const auto next = std::ranges::upper_bound(matches.ranges, place.begin - base, {}, &Range::end);
        return next != matches.ranges.end() && next->begin < place.end - base;
    }

    /// Whether the search gave up before it had passed the place.
    bool isUnknown(const Pattern::Matches &matches, Range place) const
    {
        return place.end - base > matches.unknownFrom;
    }

    void exemptMatched(const std::vector<Pattern> &patterns) const
    {
        for (const Pattern &pattern : patterns) {
            if (std::ranges::all_of(found, &Coverage::isExempt))
                return;
            const Pattern::Matches matches = pattern.matchesIn(text);
            for (std::size_t i = 0; i < places.size(); ++i) {
                found[i].isExempt |= isTouched(matches, places[i]);
                if (isUnknown(matches, places[i]))
                    found[i].unapplied = pattern.origin();
            }
        }
    }

    /// Exempts the places that none of the patterns matches. With no patterns, it exempts nothing.
    void exemptUnmatched(const std::vector<Pattern> &patterns) const
    {
        std::vector<Pattern::Matches> all;
        all.reserve(patterns.size());
        for (const Pattern &pattern : patterns)
            all.push_back(pattern.matchesIn(text));
        for (std::size_t i = 0; i < places.size() && !all.empty(); ++i) {
            if (std::ranges::any_of(all, [&](const auto &matches) { return isTouched(matches, places[i]); }))
                continue;
            const auto unknown
                = std::ranges::find_if(all, [&](const auto &matches) { return isUnknown(matches, places[i]); });
            if (unknown == all.end())
                found[i].isExempt = true;
            else
                found[i].unapplied = patterns[std::size_t(unknown - all.begin())].origin();
        }
    }

    /// Applies the set's whole lines and line patterns to each line that has a place.
    void exemptByLine(const RuleSet &set) const
    {
        for (std::size_t first = 0; first < places.size();) {
            const Range range = lineAround(text, places[first].begin);
            const std::string_view line = range.in(text);
            const auto last = std::ranges::upper_bound(places, range.end, {}, &Range::begin);
            const std::size_t count = std::max<std::size_t>(std::size_t(last - places.begin()) - first, 1);
            const PlacesInText ofLine{line, places.subspan(first, count), found.subspan(first, count), range.begin};
            for (Coverage &coverage : ofLine.found)
                coverage.isExempt |= set.lines.contains(line.substr(0, skipBack(line, line.size(), isSpace)));
            ofLine.exemptMatched(set.linePatterns);
            first += count;
        }
    }

    std::string_view text;
    std::span<const Range> places;
    std::span<Coverage> found;
    /// The offset of `text` in the whole text. The places count from the start of the whole text, and matches from that
    /// of `text`.
    std::size_t base = 0;
};

/// Returns the "file:line" of a rule in the set that Stet cannot apply and that might exempt any word at all, or an
/// empty string.
QString unappliedIn(const RuleSet &set)
{
    for (const std::vector<Pattern> *patterns : {&set.wordPatterns, &set.namePatterns}) {
        const auto found = std::ranges::find(*patterns, Pattern::Status::UnsupportedByPcre, &Pattern::status);
        if (found != patterns->end())
            return found->origin();
    }
    return set.unapplied;
}

/// Returns the text with line feeds as its line ends, and shifts the places to match.
std::string withPlainLineEnds(std::string_view text, std::vector<Range> &places)
{
    std::string plain;
    auto place = places.begin();
    forEachLine(text, [&](Range line) {
        const std::size_t shift = line.begin - plain.size();
        for (; place != places.end() && place->begin <= line.end; ++place)
            *place = {place->begin - shift, place->end - shift};
        plain.append(line.in(text)).append(line.end < text.size() ? "\n" : "");
    });
    return plain;
}

} // namespace

std::vector<Coverage> FileRules::coverage(std::string_view text, std::vector<Range> places) const
{
    // Patterns run on a copy with plain line feeds, so that they mean the same in a file with CRLF.
    std::string plain;
    const auto hasPatterns
        = [](const RuleSet *set) { return !set->textPatterns.empty() || !set->includePatterns.empty(); };
    if (std::ranges::any_of(m_sets, hasPatterns) && text.contains("\r\n")) {
        plain = withPlainLineEnds(text, places);
        text = plain;
    }

    std::vector<Coverage> found(places.size());
    const PlacesInText whole{text, places, found};
    for (const RuleSet *set : m_sets) {
        const QString unapplied = unappliedIn(*set);
        const bool hasWords = !set->words.empty() || !set->exactWords.empty();
        for (std::size_t i = 0; i < places.size(); ++i) {
            found[i].isExempt |= hasWords && isInListedCompound(*set, text, places[i]);
            if (!unapplied.isEmpty())
                found[i].unapplied = unapplied;
        }
        if (!set->lines.empty() || !set->linePatterns.empty())
            whole.exemptByLine(*set);
        whole.exemptMatched(set->textPatterns);
        whole.exemptUnmatched(set->includePatterns);
    }
    return found;
}

} // namespace stet
