#pragma once

#include "engine/text/ascii.h"

#include <array>

// The letters in which British and American spellings differ. The build pairs the two spellings of a word by these, and
// `Judge` recognizes the British form of jargon.
namespace stet {

struct RegionalLetters {
    std::string_view british, american;
};

/// These occur in verbs and their nouns. Programmers coin such words freely, so no word list has them all.
constexpr std::array<RegionalLetters, 5> verbEndings{
    {{"ise", "ize"}, {"isi", "izi"}, {"isa", "iza"}, {"yse", "yze"}, {"ysi", "yzi"}}};

/// These pair two words only if a word list has them as British and American.
constexpr std::array<RegionalLetters, 18> otherRegionalLetters{{{"our", "or"},
                                                                {"re", "er"},
                                                                {"red", "ered"},
                                                                {"ring", "ering"},
                                                                {"ll", "l"},
                                                                {"l", "ll"},
                                                                {"ence", "ense"},
                                                                {"ae", "e"},
                                                                {"oe", "e"},
                                                                {"ogue", "og"},
                                                                {"ogu", "og"},
                                                                {"grey", "gray"},
                                                                {"mme", "m"},
                                                                {"gement", "gment"},
                                                                {"sce", "ske"},
                                                                {"oul", "ol"},
                                                                {"tefa", "tifa"},
                                                                {"inium", "inum"}}};

/// Visits one copy of the word for each occurrence of `from`, with that occurrence replaced by `to`.
void forEachRespelling(std::string_view word, std::string_view from, std::string_view to, auto visit)
{
    for (std::size_t where = word.find(from); where != npos; where = word.find(from, where + 1))
        visit(std::string(word).replace(where, from.size(), to));
}

} // namespace stet
