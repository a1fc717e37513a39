#include "engine/prose/grammarcues.h"

namespace stet {

namespace {

constexpr std::string_view modals
    = "can cannot could will would shall should must may might does did don't doesn't didn't can't won't";

bool isTokenAmong(const Passage &passage, std::size_t i, std::string_view words)
{
    return passage.isPlain(i) && isAmong(passage.textOf(i), words);
}

} // namespace

bool seemsToCompare(const Passage &passage, std::size_t i, const Lexicon &lexicon)
{
    static const WordKey that = keyOf("that"), then = keyOf("then");
    if (passage.keyAt(i) != that && passage.keyAt(i) != then)
        return false;
    constexpr float clearLead = 2;
    const WordKey before = passage.keyAt(i - 1);
    return (passage.textOf(i - 1).ends_with("er") || isTokenAmong(passage, i - 1, "more less worse"))
        && lexicon.pairFrequency(before, keyOf("than")) > lexicon.pairFrequency(before, passage.keyAt(i)) + clearLead;
}

bool isRequiredByGrammar(const Passage &passage, std::size_t i, Confusion confusion, std::string_view meant,
                         const Lexicon &lexicon)
{
    const std::string_view typed = passage.textOf(i);
    if (confusion == Confusion::Number) {
        const std::size_t modal = isTokenAmong(passage, i - 1, "not never also") ? i - 2 : i - 1;
        return meant.size() < typed.size() && isTokenAmong(passage, modal, modals);
    }
    if (confusion == Confusion::Tense)
        return meant.size() >= typed.size() && !meant.ends_with('s') && isTokenAmong(passage, i - 1, "be been");
    return meant == "than" && seemsToCompare(passage, i, lexicon);
}

} // namespace stet
