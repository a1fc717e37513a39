#include "engine/spelling/people.h"

namespace stet {

namespace {

constexpr std::string_view marksOfCredit = "(c) © -by:";
constexpr std::string_view wordsOfCredit
    = "copyright copyrights copyrighted author authors authored coauthor coauthors "
      "maintainer maintainers thanks credit credits credited contributed";
constexpr std::string_view wordsBeforePerson = "by mr. mrs. ms. dr. prof.";

/// Whether the word could be part of a person's name: it is unknown, or is a name that is no everyday word.
bool isPersonal(WordKey key, const Lexicon &lexicon)
{
    constexpr float everydayWord = 9;
    const LexiconEntry &entry = lexicon.find(key);
    return key != 0 && !entry.isListed()
        && (entry.has(LexiconEntry::Name) ? entry.sentenceFrequency < everydayWord : !entry.isKnown());
}

/// Matches either half of "Ada Lovelace", and the surname in "Lovelace, Ada" or "Lovelace, A.".
bool standsBesideName(const WordInLine &place, const Usage &usage, const Lexicon &lexicon)
{
    const std::size_t previousEnd = skipBack(place.line, place.token.begin, isBlank);
    const bool afterCapital
        = isUpper(at(place.line, skipBack(place.line, previousEnd, isLetter))) && previousEnd < place.token.begin;
    const bool beforeCapital = place.afterToken() == ' ' && isUpper(place.afterToken(2));
    const bool precedesOtherName = place.afterToken() == ',' && place.afterToken(2) == ' '
        && isUpper(place.afterToken(3)) && (isLower(place.afterToken(4)) || place.afterToken(4) == '.');
    const bool beforeInitial
        = beforeCapital && isOneOf(place.afterToken(3), ". ") && !isOneOf(place.afterToken(2), "AI");
    return precedesOtherName || beforeInitial || (afterCapital && isPersonal(usage.before, lexicon))
        || (beforeCapital && isPersonal(usage.after, lexicon));
}

/// The full stop after an initial or an abbreviation ends no sentence, as in "A. Lovelace" and "Phys. Lett.".
bool followsShortForm(const WordInLine &place)
{
    const std::size_t stop = skipBack(place.line, place.token.begin, isBlank) - 1;
    if (at(place.line, stop) != '.')
        return false;
    const std::string_view previous = slice(place.line, skipBack(place.line, stop, isNameChar), stop);
    const bool isShortForm = previous.size() <= 6 && isLower(at(previous, 1)) && isOneOf(place.afterToken(), ".,");
    return isUpper(at(previous, 0)) && (previous.size() == 1 || isShortForm);
}

/// Whether a URL later in the line contains the word, as in "[Flickr](https://example.org/flickr)".
bool namesAddress(const WordInLine &place)
{
    const std::size_t scheme = place.line.find("://", place.token.end);
    const auto isInAddress = [](char c) { return !isSpace(c) && c != ')'; };
    return scheme != npos
        && hasWordAmong(slice(place.line, scheme, skipForward(place.line, scheme, isInAddress)), lowered(place.text()));
}

/// Whether the word begins its line, or follows a punctuation mark other than a comma, or a command such as `@brief`.
bool beginsSentence(const WordInLine &place)
{
    const std::size_t previousEnd = skipBack(place.line, place.token.begin, isBlank);
    const char previous = at(place.line, previousEnd - 1);
    return !(isLetter(previous) || previous == ',')
        || isOneOf(at(place.line, skipBack(place.line, previousEnd, isLetter) - 1), "@\\");
}

/// Only whole words count, since "authorization" is no credit and "set all" cites nobody.
bool hasWordsOfCredit(std::string_view line)
{
    bool hasAny = false;
    std::string previous;
    forEachWord(line, [&](Range range) {
        std::string word = lowered(range.in(line));
        const bool isCitation = previous == "et" && word == "al";
        hasAny = hasAny || isCitation || isAmong(word, wordsOfCredit);
        previous = std::move(word);
    });
    return hasAny;
}

} // namespace

bool isCredit(const WordInLine &place)
{
    const std::string line = lowered(place.line);
    const bool holdsMailAddress = line.contains('<') && line.contains('@');
    return containsAny(line, marksOfCredit) || hasWordsOfCredit(place.line) || holdsMailAddress
        || isAmong(lastChunkOf(slice(line, 0, place.token.begin)), wordsBeforePerson);
}

bool isInListOfNames(const WordInLine &place, const WordMix &others)
{
    const std::string_view rest = trimmed(place.line.substr(place.token.end));
    const bool isLastItem = trimmed(place.upToToken()).ends_with(" and") && (rest.empty() || rest.starts_with('.'));
    const bool endsItem = (place.afterToken() == ',' || isLastItem) && place.upToToken().contains(", ");
    const int nonWords = others.words() - others.known;
    const bool isMostlyNonWords = nonWords >= 3 && nonWords > 2 * others.known;
    // Many first names are English words too, so capitals count as well.
    const bool hasOnlyNames = nonWords >= 2 && others.capitalised >= 3 && others.lowerCase <= others.unknownLowerCase;
    return endsItem && (isMostlyNonWords || hasOnlyNames);
}

bool isNameByNeighbours(const WordInLine &place, const Usage &usage, const Lexicon &lexicon)
{
    return standsBesideName(place, usage, lexicon) || followsShortForm(place) || namesAddress(place);
}

bool mayBeName(const WordInLine &place, const Usage &usage, const WordMix &others, const Lexicon &lexicon)
{
    // A comment has few titles, so its run of capitalised words is more likely an institution or a place.
    const bool beginsRunOfCapitals = place.region == Region::Comment && others.isTitle() && others.capitalised >= 2
        && place.afterToken() == ' ' && isUpper(place.afterToken(2));
    return beginsRunOfCapitals || isNameByNeighbours(place, usage, lexicon)
        || (!beginsSentence(place) && !others.isTitle());
}

} // namespace stet
