#include "engine/scan/wordtally.h"

namespace stet {

WordTally::Count &WordTally::add(WordKey key)
{
    if (++m_size * 10 > m_slots.size() * 7) {
        const auto old = std::exchange(m_slots, HugeVector<Count>(m_slots.size() * 2));
        --m_shift;
        for (const Count &count : old) {
            if (count.key != 0)
                m_slots[slotFor(count.key)] = count;
        }
    }
    Count &count = m_slots[slotFor(key)];
    count.key = key;
    return count;
}

void WordTally::makeStranger(Count &count, std::string_view text)
{
    m_samples.push_back({.textBegin = m_texts.size(), .textSize = std::uint8_t(text.size())});
    m_texts += lowered(text);
    count.samples = Link(m_samples.size());
}

void WordTally::addUsage(Samples &samples, Usage usage, FileId file)
{
    usage.file = file;
    m_usages.push_back({usage, samples.last});
    samples.last = Link(m_usages.size());
    samples.fromLastFile = std::exchange(samples.lastFile, file) == file ? std::uint8_t(samples.fromLastFile + 1) : 1;
    ++samples.count;
}

void WordTally::addTo(CountedWord &word, const Count &count) const
{
    word.uses += count.uses;
    word.usesInCode += count.usesInCode;
    word.fileCount += count.fileCount;
    if (count.samples == 0)
        return;
    const auto append = [](auto &values, std::size_t length, const auto &chain, Link link) {
        values.resize(values.size() + length);
        for (auto value = values.rbegin(); link != 0; link = chain[link - 1].previous)
            *value++ = chain[link - 1].value;
    };
    const Samples &samples = m_samples[count.samples - 1];
    word.stranger.text.assign(m_texts, samples.textBegin, samples.textSize);
    append(word.stranger.usages, samples.count, m_usages, samples.last);
    append(word.files, count.fileCount, m_sightings, count.lastSighting);
}

} // namespace stet
