#pragma once

#include "engine/text/words.h"

#include <utility>
#include <vector>

// How a later scan tells whether a judgment still stands: it rests on a few topics of the vocabulary, and each topic
// has a digest of all that the vocabulary says on it.
namespace stet {

/// The highest bits of the key of a word, a pair or a file.
using Topic = std::uint32_t;
constexpr unsigned topicBits = 20;
constexpr Topic topicOf(WordKey key) { return Topic(key >> (64 - topicBits)); }

/// While one exists, it notes what its thread asks of the vocabulary.
class Inquiry {
public:
    Inquiry() : m_outer(std::exchange(current, this)) {}
    ~Inquiry() { current = m_outer; }
    Inquiry(const Inquiry &) = delete;
    Inquiry &operator=(const Inquiry &) = delete;

    static void note(WordKey subject, std::uint64_t answer)
    {
        if (Inquiry *inquiry = current) {
            inquiry->m_topics.push_back(topicOf(subject));
            inquiry->m_answers = mixBits(inquiry->m_answers + subject, answer);
        }
    }

    /// In rising order, each once.
    const std::vector<Topic> &topics()
    {
        std::ranges::sort(m_topics);
        m_topics.erase(std::ranges::unique(m_topics).begin(), m_topics.end());
        return m_topics;
    }
    /// The same if the same questions got the same answers.
    std::uint64_t answers() const { return m_answers; }

private:
    static inline thread_local Inquiry *current = nullptr;

    Inquiry *m_outer;
    std::vector<Topic> m_topics;
    std::uint64_t m_answers = 0;
};

/// In a small vocabulary, neighbouring topics share a digest.
class TopicDigests {
public:
    explicit TopicDigests(std::size_t factCount)
        : m_digests(std::clamp<std::size_t>(std::bit_ceil(factCount), 1024, 1U << topicBits))
        , m_shift(topicBits - unsigned(std::countr_zero(m_digests.size())))
    {
    }

    /// In any order.
    void add(WordKey subject, std::uint64_t fact)
    {
        m_digests[topicOf(subject) >> m_shift] += std::uint32_t(mixBits(subject, fact) >> 16);
    }
    std::string_view bytes() const
    {
        return {reinterpret_cast<const char *>(m_digests.data()), m_digests.size() * sizeof m_digests[0]};
    }

    /// By topic, whether its digest differs from the one in the bytes of an earlier vocabulary.
    std::vector<bool> changedSince(std::string_view earlier) const
    {
        std::vector<bool> changed(1U << topicBits, earlier.size() != bytes().size());
        for (std::size_t i = 0; earlier.size() == bytes().size() && i < m_digests.size(); ++i) {
            if (std::memcmp(&earlier[i * sizeof m_digests[0]], &m_digests[i], sizeof m_digests[0]) != 0)
                std::fill_n(changed.begin() + std::ptrdiff_t(i << m_shift), 1U << m_shift, true);
        }
        return changed;
    }

private:
    std::vector<std::uint32_t> m_digests;
    unsigned m_shift;
};

} // namespace stet
