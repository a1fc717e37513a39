#include "engine/commit/reintroducedtypos.h"

#include "engine/commit/request.h"
#include "engine/git/trees.h"
#include "engine/text/words.h"

namespace stet {

namespace {

/// How often a word occurs in a file before the fixes, after them, and after the hook or formatter.
struct UsesOfWord {
    int unfixed = 0;
    int fixed = 0;
    int changed = 0;

    /// The fixes removed the word and the hook added it again, so it may be a typo.
    bool cameBack() const { return fixed < unfixed && changed > fixed; }
    /// The fixes added the word and the hook removed it again, so it may be a correction.
    bool wentAgain() const { return fixed > unfixed && changed < fixed; }
};

} // namespace

void checkNoTypoIsReintroduced(const Repository &repository, const ObjectId &unfixed, const ObjectId &fixed,
                               const ObjectId &changed)
{
    for (const auto &[path, before, after] : differences(repository, fixed, changed)) {
        std::map<std::string, UsesOfWord> words;
        const auto count = [&](const Entry &entry, int UsesOfWord::*uses) {
            const std::string text = entry.isRegular() ? repository.blob(entry.id, true) : "";
            forEachWord(text, [&](Range word) { ++(words[std::string(word.in(text))].*uses); });
        };
        count(repository.entryIn(unfixed, path), &UsesOfWord::unfixed);
        count(before, &UsesOfWord::fixed);
        count(after, &UsesOfWord::changed);
        const auto typo = std::ranges::find_if(words, [](const auto &word) { return word.second.cameBack(); });
        // A word that comes back is not enough, since an added license header may hold any common word. A correction
        // has to have gone too.
        if (typo != words.end() && std::ranges::any_of(std::views::values(words), &UsesOfWord::wentAgain))
            throw Vetoed(Repository::tr("A hook or the formatter puts “%1” back into %2, so nothing was changed. Fix "
                                        "the text that it takes the word from, or reject that fix.")
                             .arg(printable(typo->first), printable(path)));
    }
}

} // namespace stet
