#pragma once

#include "engine/prose/layers.h"
#include "engine/spelling/lexicon.h"

#include <deque>
#include <optional>

// The language model, which predicts the word at one place of a sentence from all the other tokens. One LSTM reads up
// to the place from the left and another from the right, and a joint layer combines what they have seen.
namespace stet {

/// The states of both LSTMs for one encoded sentence. Each reads only as far as a `Blank` needs it to.
class SentenceContext {
public:
    /// The ids have to outlive this object.
    explicit SentenceContext(std::span<const WordId> ids) : m_ids(ids) {}

private:
    friend class Blank;

    /// What the tokens on one side contribute to the joint layer, which adds the two sides' projections.
    using Projection = std::array<float, 2 * jointWidth>;

    /// The state of one LSTM after some tokens.
    struct State {
        /// The last word's vector, followed by the LSTM's output.
        Padded<float, wordWidth + stateWidth> wordAndOutput{};
        std::array<float, stateWidth> cell{};
        /// A hash of the side and of the tokens read so far, by which states are cached.
        std::uint64_t key = 0;
    };

    struct Step {
        State state;
        /// Null until a `Blank` needs it.
        std::unique_ptr<Projection> projection;
    };

    enum Side : std::uint8_t { Left, Right };

    /// Advances the LSTM by one token.
    static State after(const State &state, WordId id, Side side);
    static Projection projectionOf(const State &state, Side side);
    /// The projection of a single token, read as if only an unknown name stood beyond it.
    static Projection projectionOfNeighbour(WordId id, Side side);
    /// The state and the projection once that side has read this many tokens.
    const Step &stepAfter(std::size_t count, Side side);

    std::span<const WordId> m_ids;
    std::array<std::deque<Step>, 2> m_steps;
};

/// A blank in a sentence, as in a language test: some tokens, or the gap before one, are hidden, and the language model
/// says how probable each word is there. All probabilities are natural logarithms.
class Blank {
public:
    /// `tokens` is a range of token indexes, which is empty for a gap. The context has to outlive this object.
    Blank(SentenceContext &context, Range tokens);
    /// An estimate from the two neighbouring tokens alone, at a twentieth of the cost.
    static Blank estimatedFromNeighbours(std::span<const WordId> ids, Range tokens);

    /// The id zero asks for the probability that no word belongs here.
    float logProbabilityOf(WordId word) const;
    /// Takes one lower-case word or two, but only one if the blank is an estimate. A word that the model lacks gets a
    /// share of its shape's probability.
    float logProbabilityOf(std::string_view words, const Lexicon &lexicon) const;

private:
    using State = SentenceContext::State;
    using Projection = SentenceContext::Projection;

    Blank() = default;

    void predictFrom(const Projection &left, const Projection &right);

    /// These two are needed to score a second word. Both are null in an estimate.
    const State *m_left = nullptr;
    const Projection *m_right = nullptr;
    /// The predicted word vector, in fixed point. Its dot product with a word's vector scores that word.
    std::array<std::int16_t, wordWidth> m_prediction{};
};

} // namespace stet
