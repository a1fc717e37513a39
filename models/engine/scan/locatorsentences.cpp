// A line that a fix touches should be right afterwards, so the locator has each sentence with a finding read again.

#include "engine/prose/proofreader.h"
#include "engine/prose/sentencereader.h"
#include "engine/scan/locator.h"

namespace stet {

std::vector<Locator::Hit> Locator::reread(const SourceText &source, Sentence sentence, std::vector<Hit> hits,
                                          const FileRules &rules, TextClassifier &classifier) const
{
    // A sentence with more slips than this needs rewriting.
    constexpr int mostRounds = 3;
    // The tags came from a reading that the other slips may have misled.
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
        const bool isDone = fix == found.end();
        std::move(isDone ? found.begin() : fix, isDone ? found.end() : fix + 1, std::back_inserter(hits));
        keepBest(hits);
        if (isDone)
            break;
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
        std::vector<Hit> own;
        takeUpTo(sentence.front().begin, all);
        takeUpTo(sentence.back().end, own);
        std::ranges::move(reread(source, sentence, std::move(own), rules, classifier), std::back_inserter(all));
    });
    takeUpTo(npos, all);
    hits = std::move(all);
}

} // namespace stet
