#include "engine/scan/verdicts.h"

#include "engine/scan/fields.h"

namespace stet {

Verdicts::Verdicts(Job job)
    : m_job(std::move(job))
    , m_sharedCacheKey(digestOfValues(std::string_view("verdict"), m_job.lowest, m_job.dictionaries.identity(),
                                      m_job.counts.isSmall(), m_job.counts.sizeClass()))
{
}

void Verdicts::judge(const std::function<bool(const StoredWord &)> &isWanted, const InputDigests *digests)
{
    const WordTable &words = m_job.counts.words;
    std::vector<std::vector<Suspect>> blocks(WordTable::blockCount);
    m_job.progress.forEach(ScanProgress::Judging, blocks.size(), [&](std::size_t block, unsigned) {
        for (const StoredWord &word : words.wordsIn(block)) {
            // A word that is in too many files to be a typo has no usages.
            if (!word.isUnknown() || !word.hasUsages() || !isWanted(word))
                continue;
            const Digest cacheKey = digestOf(word.details, mixBits(m_sharedCacheKey, word.digestOfCounts()));
            std::optional<Verdict> verdict = m_job.cache.resultFor(
                cacheKey, digests, {}, [&](Dependencies *dependencies) { return verdictOn(word, dependencies); });
            if (verdict) {
                const Digest digest = digestOfValues(word.key, *verdict);
                blocks[block].push_back({word.key, *std::move(verdict), digest});
            }
        }
    });
    m_suspects.clear();
    std::ranges::move(blocks | std::views::join, std::back_inserter(m_suspects));
    m_suspectsOfFile.assign(m_job.counts.wordsOfFile.size(), {});
    for (const Suspect &suspect : m_suspects)
        words.stored(suspect.key).forEachFile([&](FileId file) { m_suspectsOfFile.at(file).push_back(&suspect); });
}

std::optional<Verdict> Verdicts::verdictOn(const StoredWord &word, Dependencies *dependencies) const
{
    const Vocabulary vocabulary(m_job.counts, m_job.ownWords, dependencies);
    std::optional<Verdict> verdict = Judge(m_job.lexicon, vocabulary).judge(word.withUsages(m_job.lexicon));
    if (!verdict || verdict->ceiling > m_job.lowest)
        return std::nullopt;
    // The list of misspellings overrules the English dictionary, but not another that the user chose.
    const bool isAccepted = verdict->isListed ? m_job.dictionaries.acceptInOtherLanguage(word.text())
                                              : m_job.dictionaries.accept(word.text());
    return isAccepted ? std::nullopt : std::move(verdict);
}

} // namespace stet
