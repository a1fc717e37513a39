#pragma once

#include "engine/spelling/confidence.h"
#include "engine/spelling/lexicon.h"

#include <optional>

namespace stet {

/// A slip that leaves real words, which only their neighbours give away.
struct RealWordSlip {
    enum Kind : std::uint8_t { Doubled, Article, Comparison, Confusion, Apostrophe };

    Kind kind = Doubled;
    Range range;
    std::string correction;
    Confidence confidence = Confidence::Possible;

    QString reason() const;
};

/// Takes the words of a text's sentences in order, and finds the slips among them.
class RealWordChecker {
public:
    RealWordChecker(const Lexicon &lexicon, std::string_view text) : m_lexicon(lexicon), m_text(text) {}

    void add(Range range, WordKey key, const LexiconEntry &entry);
    /// After the last word.
    const std::vector<RealWordSlip> &finish();

private:
    struct Word {
        Range range;
        WordKey key = 0;
        const LexiconEntry *entry = nullptr;
        /// One space parts it from the word before.
        bool follows = false;
        /// How usual it is after the word before; below zero until looked up.
        float pairFrequency = -1;
    };

    bool standsAlone(const Word &word) const;
    void checkDoubled(const Word &next);
    void checkArticle(const Word &next);
    void checkApostrophe(const Word &next);
    void checkComparison(const Word &next);
    void checkConfusion(Word &next);

    const Lexicon &m_lexicon;
    std::string_view m_text;
    Word m_previous;
    Word m_current;
    std::vector<RealWordSlip> m_slips;
};

} // namespace stet
