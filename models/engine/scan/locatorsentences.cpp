// A line that a fix touches should be right afterwards. The Locator therefore has the tagger read each sentence with a
// finding again, as it will be after the fix, which may uncover further slips.

#include "engine/prose/proofreader.h"
#include "engine/prose/sentencetokenizer.h"
#include "engine/scan/locator.h"

namespace stet {

std::vector<Locator::Hit> Locator::reread(const SourceText &source, Sentence sentence, std::vector<Hit> hits,
                                          const FileRules &rules, TextClassifier &classifier) const
{
    // A sentence with more slips than this needs rewriting.
    constexpr int mostRounds = 3;
    // The tagger's own hits are dropped if the sentence has another typo, which may have misled it.
    const bool hasOtherFix = std::ranges::any_of(hits, [](const Hit &hit) { return hit.isFix() && !hit.isTagged; });
    std::erase_if(hits, [&](const Hit &hit) { return hit.isTagged && (hasOtherFix || !hit.isFix()); });

    for (int round = 0; round < mostRounds; ++round) {
        std::vector<TextFix> fixes;
        for (const Hit &hit : hits | std::views::filter(&Hit::isFix))
            fixes.emplace_back(hit.range, hit.finding.suggestions[0]);
        std::vector<Hit> found;
        for (const ProseSlip &slip : slipsAfter(fixes, sentence, source.text, m_lexicon, m_vocabulary)) {
            if (std::optional<Hit> hit = judgeSlip(source, slip, rules, classifier))
                found.push_back(*std::move(hit));
        }
        // A fix changes the sentence again, so only the first is taken before the next reading.
        const auto fix = std::ranges::find_if(found, &Hit::isFix);
        if (fix == found.end()) {
            std::ranges::move(found, std::back_inserter(hits));
            removeOverlaps(hits);
            break;
        }
        hits.push_back(std::move(*fix));
        removeOverlaps(hits);
    }
    return hits;
}

void Locator::rereadSentences(const SourceText &source, std::vector<Hit> &hits, const FileRules &rules,
                              TextClassifier &classifier) const
{
    std::vector<Range> places;
    for (const Hit &hit : hits) {
        if (hit.isFix() && !hit.finding.isName())
            places.push_back(hit.range);
    }
    std::vector<Hit> all;
    auto next = hits.begin();
    const auto takeUpTo = [&](std::size_t offset, std::vector<Hit> &into) {
        for (; next != hits.end() && next->range.begin < offset; ++next)
            into.push_back(std::move(*next));
    };
    forEachSentenceAround(source, places, [&](Sentence sentence) {
        std::vector<Hit> inSentence;
        takeUpTo(sentence.front().begin, all);
        takeUpTo(sentence.back().end, inSentence);
        std::ranges::move(reread(source, sentence, std::move(inSentence), rules, classifier), std::back_inserter(all));
    });
    takeUpTo(npos, all);
    hits = std::move(all);
}

} // namespace stet
