#pragma once

#include "engine/prose/layers.h"
#include "engine/spelling/lexicon.h"

#include <deque>
#include <optional>

namespace stet {

/// The tagger's reading of one encoded sentence. It reads from either end only as far as it is asked about.
class SentenceReading {
public:
    /// The ids have to outlast it.
    explicit SentenceReading(std::span<const WordId> ids) : m_ids(ids) {}

private:
    friend class Blank;

    /// What the tokens on one side say of a place. The two sides' views are added.
    using View = std::array<float, 2 * jointWidth>;

    struct State {
        /// The vector of the last word, and then the LSTM's output.
        Padded<float, wordWidth + stateWidth> seen{};
        std::array<float, stateWidth> cell{};
        /// Of the side and the tokens that led to it.
        std::uint64_t key = 0;
    };

    struct Step {
        State state;
        std::unique_ptr<View> view;
    };

    enum Side : std::uint8_t { Left, Right };

    static State after(const State &state, WordId id, Side side);
    static View viewOf(const State &state, Side side);
    /// Of one token with unknown ones behind it.
    static View viewOfNeighbour(WordId id, Side side);
    /// Once that side has read this many tokens.
    const Step &stepAfter(std::size_t count, Side side);

    std::span<const WordId> m_ids;
    std::array<std::deque<Step>, 2> m_steps;
};

/// Some tokens of a sentence, or the gap before one, with what all the others call for there. A fit is the natural
/// logarithm of a chance.
class Blank {
public:
    Blank(SentenceReading &reading, Range tokens);
    /// A guess from the two neighbours alone, at a twentieth of the cost.
    static Blank atGlance(std::span<const WordId> ids, Range tokens);

    /// Zero is no word at all.
    float fitOf(WordId word) const;
    /// Of one lower-case word or two. One that the model lacks gets a share of its shape's chance. A glance takes only
    /// one.
    float fitOf(std::string_view words, const Lexicon &lexicon) const;

private:
    using State = SentenceReading::State;

    using View = SentenceReading::View;

    Blank() = default;

    void expectFrom(const View &left, const View &right);

    /// For a second word. Both are null at a glance.
    const State *m_left = nullptr;
    const View *m_right = nullptr;
    std::array<std::int16_t, wordWidth> m_expected{};
};

/// The logarithm of the share that a word has among those of its shape which the model lacks.
float shareOfShape(std::string_view word, const Lexicon &lexicon);

} // namespace stet
