#include "engine/links/repetition.h"

namespace stet {

namespace {

/// Two sentences with this many neighbours in common count as the same.
constexpr int sameSentence = 3;

bool isLiteralText(const Occurrence &occurrence)
{
    using enum Occurrence::Kind;
    return occurrence.kind == Shown || occurrence.kind == Translated || occurrence.kind == Text;
}

/// Whether a program may output this string. A test's string of unknown purpose may only be what that test expects.
bool producesText(const Occurrence &occurrence)
{
    return isLiteralText(occurrence) && (occurrence.kind != Occurrence::Kind::Text || !occurrence.isInTest);
}

/// Whether a program may hold this against a text that comes from elsewhere.
bool readsText(const Occurrence &occurrence)
{
    using enum Occurrence::Kind;
    return occurrence.kind == Matched || occurrence.kind == Expected || occurrence.kind == Text
        || occurrence.kind == Program;
}

/// A generated file repeats the comment or the string that it was made from.
bool isCopyOf(const Occurrence &copy, const Occurrence &original, int agreement)
{
    const bool isWhole = agreement >= sameSentence || (agreement >= 2 && copy.phrase == original.phrase);
    return copy.access == Occurrence::Access::Generated && original.access == Occurrence::Access::Editable && isWhole;
}

/// The rules for a comment or a manual's sentence, such as a docstring that a test of the help text repeats.
Repetition repetitionOfRemark(const Occurrence &remark, const Occurrence &other, int agreement)
{
    using enum Occurrence::Kind;
    // A manual may quote a program's message, and a test's comment may quote the output that it expects.
    const bool mayQuote = remark.use.context == Context::Prose || remark.isInTest;
    const int neededForQuotation = remark.isInTest ? sameSentence : sameSentence + 1;
    const bool isMessage = other.kind == Shown && other.use.context == Context::String && !other.isInTest;
    if (mayQuote && isMessage && agreement >= neededForQuotation && other.use.language->form == Language::Form::Program)
        return other.access == Occurrence::Access::Editable ? Repetition::Possible : Repetition::None;
    if (other.access != Occurrence::Access::Editable || !other.isInTest)
        return Repetition::None;
    if (readsText(other) && agreement >= sameSentence && !remark.isInTest)
        return Repetition::OfSource;
    // A test's own docstring, or a short one, may be where the test's text comes from, but that is not certain.
    const bool isAlike = agreement >= 2 || (agreement == 1 && remark.phrase == other.phrase);
    return other.kind == Matched && isAlike ? Repetition::Possible : Repetition::None;
}

/// The rules for two occurrences that share only the typo. That is weak evidence, yet a test may be looking for the
/// word.
Repetition repetitionOfBareWord(const Occurrence &text, const Occurrence &other)
{
    using enum Occurrence::Kind;
    if (!other.isInTest || other.access != Occurrence::Access::Editable || !producesText(text))
        return Repetition::None;
    if (text.phrase.isBare() && other.phrase.isBare() && other.kind == Expected)
        return Repetition::OfSource;
    const bool mayLookForIt
        = (text.phrase.isBare() && readsText(other)) || (other.phrase.isBare() && other.kind == Matched);
    return mayLookForIt ? Repetition::Possible : Repetition::None;
}

} // namespace

Repetition repetitionOf(const Occurrence &text, const Occurrence &other, bool isOfRealWords)
{
    using enum Occurrence::Kind;
    const std::optional<int> agreement = text.phrase.agreementWith(other.phrase);
    if (!agreement || text.access != Occurrence::Access::Editable)
        return Repetition::None;
    if (isCopyOf(other, text, *agreement))
        return Repetition::OfSource;
    if (other.kind == Catalogue) {
        const bool isItsEntry = isLiteralText(text) && (*agreement > 0 || text.phrase == other.phrase);
        return isItsEntry ? Repetition::OfSource : Repetition::None;
    }
    if (other.kind == Marker)
        return text.kind != Marker && *agreement > 0 ? Repetition::OfSource : Repetition::None;
    if (text.kind == Remark)
        return repetitionOfRemark(text, other, *agreement);
    if (!isLiteralText(text) || other.kind == Remark || other.kind == Key)
        return Repetition::None;
    if (*agreement == 0)
        return repetitionOfBareWord(text, other);
    // Two real words stand together in many texts, so one neighbour is enough only in a comparison or an equal phrase.
    if (isOfRealWords && *agreement == 1 && other.kind != Matched && text.phrase != other.phrase)
        return Repetition::None;
    const Repetition repetition = producesText(text) ? Repetition::OfSource : Repetition::Possible;
    if (other.access != Occurrence::Access::Editable) {
        const bool isEvident = *agreement >= sameSentence || other.kind == Matched || other.kind == Expected;
        return isEvident ? repetition : Repetition::None;
    }
    // Two log lines may read the same and have nothing to do with each other.
    if (other.kind == Shown || other.kind == Translated)
        return other.isInTest && !text.isInTest && *agreement >= 2 ? repetition : Repetition::None;
    return repetition;
}

} // namespace stet
