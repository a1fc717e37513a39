#include "engine/spelling/lexicon.h"

#include <QCoreApplication>
#include <QDir>

namespace stet {

namespace {

constexpr std::uint32_t lowBits(std::uint64_t value, unsigned bits)
{
    return std::uint32_t(value & ((1U << bits) - 1));
}

} // namespace

QString dataFolder()
{
    const QString chosen = qEnvironmentVariable("STET_DATA_DIR");
    // Qt caches this path without a lock, so it is asked only once.
    static const QString installed = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/stet");
    return chosen.isEmpty() ? installed : chosen;
}

Error damagedData(const QString &path)
{
    return Error(
        QCoreApplication::translate("Lexicon", "The dictionary %1 is missing or damaged. Build or install Stet again.")
            .arg(path));
}

Lexicon::Lexicon(const QString &path) : m_file(path)
{
    const uchar *bytes = m_file.open(QIODevice::ReadOnly) ? m_file.map(0, m_file.size()) : nullptr;
    const auto size = std::size_t(m_file.size());
    const auto *header = reinterpret_cast<const LexiconHeader *>(bytes);
    if (!header || size < sizeof *header || header->magic != LexiconHeader::expectedMagic
        || header->sections.back().end != size) {
        throw damagedData(path);
    }
    m_mapped = {reinterpret_cast<const char *>(bytes), size};
    const auto attach = [&]<typename T>(std::span<const T> &span, LexiconHeader::Section section) {
        const Range range = header->sections[section];
        span = {reinterpret_cast<const T *>(bytes + range.begin), range.size() / sizeof(T)};
    };
    attach(m_texts, LexiconHeader::Texts);
    attach(m_entries, LexiconHeader::Entries);
    attach(m_slots, LexiconHeader::Slots);
    attach(m_deletionBuckets, LexiconHeader::DeletionBuckets);
    attach(m_deletions, LexiconHeader::Deletions);
    attach(m_pairs, LexiconHeader::Pairs);
    attach(m_trigrams, LexiconHeader::Trigrams);
    attach(m_nodes, LexiconHeader::Nodes);
    attach(m_roots, LexiconHeader::Roots);
}

const LexiconEntry &Lexicon::find(WordKey key) const
{
    constexpr unsigned bits = LexiconHeader::entryBits;
    std::size_t slot = slotOf(key, m_slots.size());
    while (m_slots[slot] != 0 && m_slots[slot] >> bits != key >> bits)
        slot = (slot + 1) & (m_slots.size() - 1);
    return m_entries[lowBits(m_slots[slot], bits)];
}

std::vector<std::string_view> Lexicon::correctionsOf(const LexiconEntry &entry) const
{
    return split(&m_texts[entry.corrections], ',');
}

std::vector<WordKey> Lexicon::regionalWords() const
{
    std::vector<WordKey> keys;
    for (const LexiconEntry &entry : m_entries) {
        if (entry.counterpart != 0)
            keys.push_back(keyOf(textOf(entry)));
    }
    return keys;
}

std::vector<const LexiconEntry *> Lexicon::near(std::string_view word, int depth) const
{
    constexpr unsigned bits = LexiconHeader::entryBits;
    // Each lookup misses the processor's cache twice, so all are prefetched before any is read.
    std::vector<std::pair<WordKey, const std::uint32_t *>> lookups;
    lookups.reserve(word.size() * word.size() / 2 + 4);
    forEachDeletion(word, depth, [&](WordKey key) {
        lookups.emplace_back(key, &m_deletionBuckets[slotOf(key, m_deletionBuckets.size() - 1)]);
        __builtin_prefetch(lookups.back().second);
    });
    for (const auto &[key, bucket] : lookups)
        __builtin_prefetch(m_deletions.data() + *bucket);

    std::vector<const LexiconEntry *> found;
    for (const auto &[key, bucket] : lookups) {
        for (const std::uint32_t packed : m_deletions.subspan(bucket[0], bucket[1] - bucket[0])) {
            if (packed >> bits == LexiconHeader::checkOf(key, bits))
                found.push_back(&m_entries[lowBits(packed, bits)]);
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

float Lexicon::pairFrequency(WordKey first, WordKey second) const
{
    constexpr unsigned bits = LexiconHeader::pairBits;
    const WordKey key = keyOfPair(first, second);
    std::size_t slot = slotOf(key, m_pairs.size());
    while (m_pairs[slot] != 0 && m_pairs[slot] >> bits != LexiconHeader::checkOf(key, bits))
        slot = (slot + 1) & (m_pairs.size() - 1);
    return float(lowBits(m_pairs[slot], bits)) / LexiconHeader::pairScale;
}

float Lexicon::score(std::span<const float> features) const
{
    constexpr std::size_t treesBetweenChecks = 16;
    constexpr float hopeless = -6;
    float sum = 0;
    for (std::size_t tree = 0; tree < m_roots.size(); ++tree) {
        const TreeNode *node = &m_nodes[m_roots[tree]];
        while (node->feature >= 0)
            node += features[std::size_t(node->feature)] <= node->value ? 1 : node->skip;
        sum += node->value;
        if (tree > 0 && tree % treesBetweenChecks == 0 && sum < hopeless)
            break;
    }
    return sum;
}

} // namespace stet
