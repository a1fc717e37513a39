#include "engine/scan/wordtally.h"

namespace stet {

WordTally::Count &WordTally::add(WordKey key)
{
    ++m_size;
    const bool isOverSeventyPercentFull = m_size * 10 > m_slots.size() * 7;
    if (isOverSeventyPercentFull) {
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

void WordTally::markUnknown(Count &count, std::string_view text)
{
    m_samples.push_back({.textBegin = m_texts.size(), .textSize = std::uint8_t(text.size())});
    m_texts += lowered(text);
    count.samplesNumber = std::uint32_t(m_samples.size());
}

void WordTally::addUsage(Samples &samples, Usage usage, FileId file)
{
    usage.file = file;
    appendUsage(samples.usages, usage);
    samples.fromLastFile = samples.lastFile == file ? std::uint8_t(samples.fromLastFile + 1) : 1;
    samples.lastFile = file;
    ++samples.count;
}

void WordTally::addTo(CountedWord &word, const Count &count) const
{
    word.uses += count.uses;
    word.usesInCode += count.usesInCode;
    word.fileCount += count.fileCount;
    if (count.samplesNumber == 0)
        return;
    const Samples &samples = m_samples[count.samplesNumber - 1];
    word.unknownWord.text.assign(m_texts, samples.textBegin, samples.textSize);
    for (Unpacker usages(samples.usages); !usages.rest().empty();)
        word.unknownWord.usages.push_back(nextUsage(usages));
    FileId file = Count().lastFile;
    for (Unpacker files(samples.files); !files.rest().empty();) {
        file += FileId(files.nextNumber());
        word.files.push_back(file);
    }
}

} // namespace stet
