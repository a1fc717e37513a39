#include "engine/spelling/vocabulary.h"

#include "engine/error.h"

#include <utility>

namespace stet {

void WordTable::grow()
{
    const auto old = std::exchange(m_slots, HugeVector<WordCount>(m_slots.size() * 2));
    m_mask = m_slots.size() - 1;
    for (const WordCount &count : old) {
        if (count.key != 0)
            m_slots[slotFor(count.key)] = count;
    }
}

WordCount &WordTable::add(WordKey key)
{
    if (++m_size * 2 > m_slots.size())
        grow();
    WordCount &count = m_slots[slotFor(key)];
    count.key = key;
    return count;
}

void WordTable::merge(WordTable &other, const std::stop_token &stop)
{
    // Taken in slot order, the keys would pile up in one end of a table that fills meanwhile.
    std::size_t united = m_size;
    other.forEach([&](const WordCount &theirs) { united += std::size_t(find(theirs.key).key == 0); });
    while (united * 2 > m_slots.size())
        grow();
    other.forEach([&](const WordCount &theirs) {
        if (stop.stop_requested())
            throw Cancelled();
        WordCount &ours = findOrAdd(theirs.key, [&](WordCount &added) {
            added.entry = theirs.entry;
            added.stranger = theirs.stranger;
        });
        ours.uses += theirs.uses;
        ours.usesInCode += theirs.usesInCode;
        ours.files += theirs.files;
        if (ours.stranger == theirs.stranger)
            return;
        std::vector<Usage> &usages = ours.stranger->usages;
        std::array<Usage, 2 * Stranger::maxUsages> both;
        const auto end
            = std::ranges::merge(usages, theirs.stranger->usages, both.begin(), {}, &Usage::file, &Usage::file).out;
        usages.assign(both.begin(), std::min(end, both.begin() + Stranger::maxUsages));
    });
    m_mergedStrangers.push_back(std::move(other.m_strangers));
    m_mergedStrangers.splice(m_mergedStrangers.end(), other.m_mergedStrangers);
    other = {};
}

std::vector<const WordCount *> WordTable::all() const
{
    std::vector<std::pair<WordKey, const WordCount *>> keyed;
    for (const WordCount &count : m_slots) {
        if (count.key != 0)
            keyed.emplace_back(count.key, &count);
    }
    std::ranges::sort(keyed);
    std::vector<const WordCount *> counts(keyed.size());
    std::ranges::transform(keyed, counts.begin(), [](const auto &pair) { return pair.second; });
    return counts;
}

} // namespace stet
