#include "engine/spelling/vocabulary.h"

#include <utility>

namespace stet {

WordCount &WordTable::add(WordKey key)
{
    if (++m_size * 2 > m_slots.size()) {
        const auto old = std::exchange(m_slots, std::vector<WordCount>(m_slots.size() * 2));
        m_mask = m_slots.size() - 1;
        for (const WordCount &count : old) {
            if (count.key != 0)
                m_slots[slotFor(count.key)] = count;
        }
    }
    WordCount &count = m_slots[slotFor(key)];
    count.key = key;
    return count;
}

void WordTable::merge(WordTable &other)
{
    // In slot order, the keys would pile up in one end of a smaller table.
    for (const WordCount *theirs : other.all()) {
        WordCount &ours = findOrAdd(theirs->key, [&](WordCount &added) {
            added.entry = theirs->entry;
            added.stranger = theirs->stranger ? addStranger(theirs->stranger->text) : nullptr;
        });
        ours.uses += theirs->uses;
        ours.usesInCode += theirs->usesInCode;
        ours.files += theirs->files;
        if (!ours.stranger)
            continue;
        std::vector<Usage> &usages = ours.stranger->usages;
        usages.insert(usages.end(), theirs->stranger->usages.begin(), theirs->stranger->usages.end());
        std::ranges::stable_sort(usages, {}, &Usage::file);
        usages.resize(std::min(usages.size(), Stranger::maxUsages));
    }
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
