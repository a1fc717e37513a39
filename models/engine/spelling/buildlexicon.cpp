// The build runs this program to make lexicon.bin from SCOWL's English word lists, codespell's lists of misspellings,
// and the counts and the model in resources/vocabulary. lexicon.h describes the file.

#include "engine/base/error.h"
#include "engine/spelling/features.h"
#include "engine/spelling/lexicon.h"
#include "engine/spelling/variants.h"
#include "engine/text/files.h"
#include "engine/text/lines.h"

#include <cmath>
#include <filesystem>
#include <iostream>
#include <map>
#include <numeric>
#include <set>
#include <utility>

using namespace stet;

namespace {

/// Visits each line that is neither empty nor a comment.
void forEachRow(const std::string &path, auto visit)
{
    const FileContent file = readFile(std::filesystem::canonical(path));
    if (!file.wasRead())
        throw Error(toQString("cannot read " + path));
    forEachLine(file.bytes, [&](Range line) {
        if (line.size() > 0 && file.bytes[line.begin] != '#')
            visit(line.in(file.bytes));
    });
}

float numberIn(std::string_view text) { return QByteArrayView(text).toFloat(); }

/// One file of SCOWL, such as `british-words.35`. The number is its level, which is higher for rarer words.
struct ScowlList {
    static constexpr std::string_view listsOfNames = "proper-names upper";
    static constexpr std::string_view listsWithMisspellings = "variant_3 roman";
    static constexpr std::string_view listsNeverSuggested = "variant canadian australian";

    std::string name;
    std::uint8_t level = std::uint8_t(std::stoi(name.substr(name.rfind('.') + 1)));
    bool holdsNames = containsAny(name, listsOfNames);

    /// The largest lists and the seldom used variants hold many plain misspellings.
    bool isReliable() const { return (level <= 80 || holdsNames) && !containsAny(name, listsWithMisspellings); }
    bool givesCorrections() const { return level <= 50 && !containsAny(name, listsNeverSuggested); }
    bool isAmerican() const { return name.starts_with("english-words") || name.starts_with("american-words"); }
    bool isBritish() const { return name.starts_with("english-words") || name.starts_with("british-words"); }
};

std::int16_t featureNamed(std::string_view name)
{
    const auto found = std::ranges::find(featureNames, name);
    if (found == featureNames.end())
        throw Error(toQString("the model has the feature " + std::string(name) + ", which features.h lacks"));
    return std::int16_t(found - featureNames.begin());
}

void requireSameFeatures(const std::vector<std::string_view> &trained)
{
    std::ranges::for_each(trained, featureNamed);
    for (const std::string_view name : featureNames) {
        if (!std::ranges::contains(trained, name))
            throw Error(toQString("the model lacks the feature " + std::string(name) + "; regenerate it"));
    }
}

class LexiconBuilder {
public:
    void addScowl(const std::string &folder)
    {
        for (const auto &file : std::filesystem::directory_iterator(folder)) {
            const ScowlList list{file.path().filename()};
            if (!list.isReliable())
                continue;
            forEachRow(file.path(), [&](std::string_view word) {
                // The tokenizer cuts a word at its apostrophe, so a contraction is stored without its "'t".
                const bool isHalf = word.ends_with("n't");
                if (isHalf)
                    word.remove_suffix(2);
                if (!std::ranges::all_of(word, isLetter))
                    return;
                LexiconEntry &entry = m_words[lowered(word)];
                entry.flags
                    |= (list.holdsNames ? LexiconEntry::Name : 0) | (isHalf ? LexiconEntry::HalfContraction : 0);
                if (list.isAmerican() && list.level <= 70 && word.size() > 3)
                    m_american.emplace(word);
                if (list.isBritish() && list.level <= 70)
                    m_british.emplace(word);
                if (!isHalf && (!list.holdsNames || list.level <= 60))
                    entry.level = entry.level ? std::min(entry.level, list.level) : list.level;
                if (list.givesCorrections() && (isHalf || list.name.contains("-words")))
                    entry.flags |= LexiconEntry::Candidate;
            });
        }
    }

    /// Each row is `typo->correction`, or `typo->one, other, remark`.
    void addCodespell(const std::string &path, bool isOptionalList)
    {
        forEachRow(path, [&](std::string_view row) {
            const std::size_t arrow = row.find("->");
            // What follows the last comma is a remark.
            std::string_view list = row.substr(arrow + 2);
            list = list.substr(0, list.rfind(','));
            std::string corrections;
            for (const std::string_view correction : split(list, ','))
                corrections += std::string(trimmed(correction)) + ',';
            const std::string word = lowered(row.substr(0, arrow));
            if (corrections.empty() || !std::ranges::all_of(word, [](char c) { return isLower(c) || c == '\''; }))
                return;
            m_words[word].corrections = addText(corrections);
            m_words[word].flags |= isOptionalList ? LexiconEntry::OnOptionalList : 0;
        });
    }

    /// Each row has a word, and its numbers of projects, of files, and of uses in sentences.
    void addCounts(const std::string &path)
    {
        forEachRow(path, [&](std::string_view row) {
            const auto fields = split(row, '\t');
            LexiconEntry &entry = m_words[std::string(fields.at(0))];
            entry.projects = std::uint16_t(numberIn(fields.at(1)));
            entry.frequency = std::log2(1 + numberIn(fields.at(2)));
            entry.sentenceFrequency = std::log2(1 + numberIn(fields.at(3)));
        });
    }

    /// Each row has a word, and then the words that follow it in the corpus. A number gives the frequency of the words
    /// after it, as twice the binary logarithm of their number of files.
    void addPairs(const std::string &path)
    {
        forEachRow(path, [&](std::string_view row) {
            const auto fields = split(row, ' ');
            float halfBits = 0;
            for (const std::string_view field : std::span(fields).subspan(1)) {
                if (isDigit(field[0])) {
                    halfBits = numberIn(field);
                    continue;
                }
                const WordKey key = keyOfPair(keyOf(fields[0]), keyOf(field));
                constexpr unsigned bits = LexiconHeader::pairBits;
                insert(m_pairs, key,
                       LexiconHeader::checkOf(key, bits) << bits | unsigned(halfBits / 2 * LexiconHeader::pairScale));
            }
        });
    }

    /// The first row names the features. Each further row is a tree in preorder, with `feature<=threshold` for a branch
    /// and a score for a leaf.
    void addModel(const std::string &path)
    {
        bool isFirstRow = true;
        forEachRow(path, [&](std::string_view row) {
            if (isFirstRow) {
                isFirstRow = false;
                requireSameFeatures(split(row, ' '));
                return;
            }
            m_roots.push_back(std::uint32_t(m_nodes.size()));
            std::vector<std::size_t> openBranches;
            for (const std::string_view field : split(row, ' ')) {
                const std::size_t sign = field.find("<=");
                if (sign != npos) {
                    openBranches.push_back(m_nodes.size());
                    m_nodes.push_back({featureNamed(field.substr(0, sign)), 0, numberIn(field.substr(sign + 2))});
                    continue;
                }
                m_nodes.push_back({.value = numberIn(field)});
                // A leaf ends the left subtree of the innermost open branch, so that branch's right subtree comes next.
                if (!openBranches.empty()) {
                    m_nodes[openBranches.back()].skip = std::uint16_t(m_nodes.size() - openBranches.back());
                    openBranches.pop_back();
                }
            }
        });
    }

    std::string build()
    {
        pairRegionalWords();
        indexWords();
        indexDeletions();
        countTrigrams();
        LexiconHeader header;
        std::string bytes(sizeof header, '\0');
        std::size_t section = 0;
        const auto append = [&](const auto &values) {
            bytes.resize((bytes.size() + 7) / 8 * 8);
            const auto raw = std::as_bytes(std::span(values));
            header.sections.at(section++) = {bytes.size(), bytes.size() + raw.size()};
            bytes.append(reinterpret_cast<const char *>(raw.data()), raw.size());
        };
        // The order is that of `LexiconHeader::Section`.
        const auto appendAll = [&](const auto &...sections) { (append(sections), ...); };
        appendAll(m_texts, m_entries, m_slots, m_buckets, m_deletions, m_pairs, m_trigrams, m_nodes, m_roots);
        std::memcpy(bytes.data(), &header, sizeof header);
        return bytes;
    }

private:
    std::uint32_t addText(std::string_view text)
    {
        const auto offset = std::uint32_t(m_texts.size());
        m_texts.append(text).push_back('\0');
        return offset;
    }

    std::string_view textOf(std::uint32_t index) const { return &m_texts[m_entries[index].text]; }

    template<typename T>
    static void insert(std::vector<T> &table, WordKey key, T value)
    {
        std::size_t slot = slotOf(key, table.size());
        while (table[slot] != 0)
            slot = (slot + 1) & (table.size() - 1);
        table[slot] = value;
    }

    /// Records each word as the other's counterpart. A word that both countries use, such as "license", gets none.
    void pair(const std::string &british, const std::string &american)
    {
        const auto mark = [this](const std::string &word, LexiconEntry::Flag flag, const std::string &counterpart) {
            LexiconEntry &entry = m_words[word];
            if (entry.counterpart == 0) {
                entry.flags |= flag;
                entry.counterpart = addText(counterpart);
            }
        };
        if (!m_american.contains(british))
            mark(british, LexiconEntry::British, american);
        if (!m_british.contains(american))
            mark(american, LexiconEntry::American, british);
    }

    /// Looks for the American spelling by changing up to `differences` groups of letters, of which "colourise" needs
    /// two. `partly` is the word with the changes made so far.
    void pairWithAmerican(const std::string &british, const std::string &partly, int differences)
    {
        const auto respell = [&](const RegionalLetters &letters) {
            forEachRespelling(partly, letters.british, letters.american, [&](const std::string &american) {
                const bool isRegionalPair = !m_american.contains(british) && !m_british.contains(american);
                const bool isOneSided
                    = m_american.contains(british) != m_british.contains(american) && british.size() > 4;
                if (m_american.contains(american) && (isRegionalPair || (isOneSided && differences > 1)))
                    pair(british, american);
                else if (differences > 1)
                    pairWithAmerican(british, american, differences - 1);
            });
        };
        std::ranges::for_each(verbEndings, respell);
        std::ranges::for_each(otherRegionalLetters, respell);
    }

    void pairRegionalWords()
    {
        for (const std::string &british : m_british) {
            // Among rare words, many differ so by chance.
            const bool isCommon = m_words[british].level <= 55 || british.size() > 8;
            if (!m_american.contains(british) && isCommon)
                pairWithAmerican(british, british, 2);
        }
        // Programmers coin verbs in -ize that no list has, so their British forms are derived here.
        constexpr std::uint16_t usedByMany = 10;
        std::vector<std::pair<std::string, std::string>> coined;
        for (const auto &[word, entry] : m_words) {
            if (entry.projects < usedByMany || entry.isListed() || m_british.contains(word)
                || containsAny(word, "size wize"))
                continue;
            for (const auto &[british, american] : verbEndings) {
                const std::size_t where = word.rfind(american);
                if (where != npos && where > 3
                    && isAmong(word.substr(where + 2), "e es ed er ers ing ation ations able"))
                    coined.emplace_back(std::string(word).replace(where, british.size(), british), word);
            }
        }
        for (const auto &[british, american] : coined)
            pair(british, american);
    }

    void indexWords()
    {
        // The commonest words come first, so that a scan touches few pages of the file.
        std::vector<std::pair<std::string, LexiconEntry>> words(m_words.begin(), m_words.end());
        std::ranges::stable_sort(words, std::greater(), [](const auto &word) { return word.second.frequency; });
        m_slots.resize(std::bit_ceil(words.size() * 5 / 4));
        for (auto &[word, entry] : words) {
            const bool isUsed = entry.projects >= (entry.isEnglish() ? 3 : 12);
            if (entry.corrections != 0 && !entry.isKnown())
                entry.flags &= ~LexiconEntry::Candidate;
            else if (isUsed && word.size() > 2)
                entry.flags |= LexiconEntry::Candidate;
            entry.text = addText(word);
            constexpr unsigned bits = LexiconHeader::entryBits;
            insert(m_slots, keyOf(word), keyOf(word) >> bits << bits | m_entries.size());
            m_entries.push_back(entry);
        }
    }

    /// Builds the index for `Lexicon::near`, which lists each candidate under the key of each of its deletions.
    void indexDeletions()
    {
        constexpr std::size_t bucketCount = std::size_t(1) << 19;
        constexpr unsigned bits = LexiconHeader::entryBits;
        std::vector<std::pair<std::uint32_t, std::uint32_t>> all;
        for (std::uint32_t index = 1; index < m_entries.size(); ++index) {
            if (!m_entries[index].has(LexiconEntry::Candidate))
                continue;
            const bool isWorthTwoSlips = textOf(index).size() >= 6 && m_entries[index].projects >= 10;
            forEachDeletion(textOf(index), isWorthTwoSlips ? 2 : 1, [&](WordKey key) {
                all.emplace_back(slotOf(key, bucketCount), LexiconHeader::checkOf(key, bits) << bits | index);
            });
        }
        std::ranges::sort(all);
        m_buckets.resize(bucketCount + 1);
        for (const auto &[bucket, packed] : all) {
            ++m_buckets[bucket + 1];
            m_deletions.push_back(packed);
        }
        std::partial_sum(m_buckets.begin(), m_buckets.end(), m_buckets.begin());
    }

    /// Trains the model of letter sequences on the known words. Each trigram gets its surprise in bits.
    void countTrigrams()
    {
        constexpr std::size_t letters = LexiconHeader::alphabetSize;
        constexpr float smoothing = 0.05F;
        m_trigrams.assign(letters * letters * letters, smoothing);
        for (std::uint32_t index = 1; index < m_entries.size(); ++index) {
            if (!m_entries[index].isKnown())
                continue;
            for (std::size_t last = 0; last <= textOf(index).size(); ++last)
                ++m_trigrams[LexiconHeader::trigramOf(textOf(index), last)];
        }
        for (auto row = m_trigrams.begin(); row != m_trigrams.end(); row += letters) {
            const float total = std::reduce(row, row + letters);
            std::transform(row, row + letters, row, [total](float count) { return std::log2(total / count); });
        }
    }

    std::map<std::string, LexiconEntry> m_words;
    std::set<std::string, std::less<>> m_american, m_british;
    // In these two, index zero is a placeholder that means "none".
    std::string m_texts{'\0'};
    std::vector<LexiconEntry> m_entries{1};
    std::vector<std::uint64_t> m_slots;
    std::vector<std::uint32_t> m_pairs = std::vector<std::uint32_t>(std::size_t(1) << 20);
    std::vector<std::uint32_t> m_buckets, m_deletions, m_roots;
    std::vector<float> m_trigrams;
    std::vector<TreeNode> m_nodes;
};

} // namespace

int main(int argc, char **argv)
try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != 4)
        throw Error(QStringLiteral("usage: SCOWL_DIR CODESPELL_DIR VOCABULARY_DIR OUTPUT"));
    LexiconBuilder builder;
    builder.addScowl(arguments[0]);
    builder.addCodespell(arguments[1] + "/dictionary_code.txt", true);
    builder.addCodespell(arguments[1] + "/dictionary_rare.txt", true);
    builder.addCodespell(arguments[1] + "/dictionary.txt", false);
    builder.addCounts(arguments[2] + "/words.tsv");
    builder.addPairs(arguments[2] + "/pairs.txt");
    builder.addModel(arguments[2] + "/model.txt");
    replaceFile(std::filesystem::absolute(arguments[3]), builder.build());
    return 0;
} catch (const std::exception &error) {
    std::cerr << "stet-lexicon: " << error.what() << '\n';
    return 1;
}
