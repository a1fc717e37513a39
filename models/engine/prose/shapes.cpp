#include "engine/prose/shapes.h"

namespace stet {

namespace {

constexpr std::string_view nounEndings = "ion ment ity ness er or ism ance ence";
constexpr std::string_view adjectiveEndings = "ble al ive ous ic less ful";

} // namespace

Shape shapeOfWord(std::string_view word)
{
    if (word.ends_with("'s"))
        return Shape::Possessive;
    if (isUpper(word[0]))
        return Shape::Capitalised;
    if (word.ends_with("ed"))
        return Shape::WordInEd;
    if (word.ends_with("ing"))
        return Shape::WordInIng;
    if (word.ends_with("ly"))
        return Shape::WordInLy;
    if (endsWithAny(word, adjectiveEndings))
        return Shape::DerivedAdjective;
    if (endsWithAny(word, nounEndings))
        return Shape::DerivedNoun;
    if (word.ends_with('s') && !word.ends_with("ss"))
        return Shape::WordInS;
    return word.contains('-') ? Shape::Compound : Shape::Word;
}

Shape shapeOfNonWord(std::string_view chunk)
{
    if (std::ranges::none_of(chunk, isNameChar))
        return isAmong(chunk, "- -- – —") ? Shape::Dash : Shape::Symbol;
    if (isDigit(chunk[0]) || (chunk[0] == '-' && isDigit(at(chunk, 1))))
        return Shape::Number;
    if (chunk.ends_with("'s"))
        return Shape::Possessive;
    const std::size_t capitals = skipForward(chunk, 0, [](char c) { return isUpper(c) || isDigit(c); });
    // The plural of an acronym, such as "CPUs", acts like any other plural.
    if (capitals > 1 && chunk.substr(capitals) == "s")
        return Shape::WordInS;
    return capitals == chunk.size() ? Shape::Acronym : Shape::Name;
}

} // namespace stet
