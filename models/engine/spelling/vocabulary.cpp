#include "engine/spelling/vocabulary.h"

#include "engine/base/parallel.h"

namespace stet {

InputDigests Vocabulary::digestsOf(const WordCounts &counts, const OwnWords &ownWords, std::span<const Digest> texts)
{
    static_assert(WordTable::blockCount == 1U << InputDigests::fewestBits);
    static_assert(PairTable::blockCount == WordTable::blockCount);
    // The table's size goes by the number of files, which seldom changes, because a new size changes every digest.
    constexpr std::size_t inputsOfEachFile = 256;
    InputDigests digests(inputsOfEachFile * texts.size());
    parallelFor(WordTable::blockCount, {}, [&](std::size_t block, unsigned) {
        counts.pairs.addTo(digests, block);
        for (const StoredWord &word : counts.words.wordsIn(block))
            digests.add(word.key, word.digestOfCounts());
    });
    ownWords.addTo(digests);
    for (FileId file = 0; file < texts.size(); ++file)
        digests.add(keyOfFile(file), texts[file]);
    return digests;
}

} // namespace stet
