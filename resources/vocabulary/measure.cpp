// Reads one project of the corpus as a scan would, and prints training data for the Python scripts.
//   stet-measure counts DIR      each word and pair of words, with the number of files that use it
//   stet-measure evidence DIR    each unknown word's candidate corrections and their features, below a header row
//   stet-measure tags DIR        each tag that the tagger scores in English text, with its features

#include "engine/prose/calibration.h"
#include "engine/prose/proofreader.h"
#include "engine/scan/countupdate.h"
#include "engine/spelling/evidence.h"
#include "engine/spelling/quotedcode.h"
#include "engine/spelling/textkind.h"
#include "engine/spelling/usage.h"
#include "engine/text/lines.h"
#include "planter.h"
#include "sources.h"

#include <QCoreApplication>

#include <iostream>
#include <map>
#include <numeric>
#include <set>
#include <utility>

using namespace stet;

namespace {

void printCounts(const std::string &folder)
{
    struct Count {
        std::uint32_t files = 0;
        std::uint32_t lastFile = UINT32_MAX;
    };
    std::unordered_map<std::string, Count> counts;
    forEachSource(folder, filesBelow(folder), [&](const SourceText &source, std::uint32_t file) {
        const auto add = [&](std::string_view text) {
            Count &count = counts[lowered(text)];
            if (count.lastFile != file)
                ++count.files;
            count.lastFile = file;
        };
        const std::string_view text = source.text;
        Range previous;
        source.forEachWord({0, source.text.size()}, [&](Range word, Region region) {
            // Long tokens are mostly encoded data, whose chance runs of letters are no words.
            if (tokenAround(slice(text, 0, word.end + maxWordLength), word).size() > maxWordLength)
                return;
            add(word.in(text));
            const bool inSentence = region == Region::Comment || region == Region::Prose || region == Region::String;
            if (!inSentence || tokenAround(text, word) != word)
                return;
            if (word.begin == previous.end + 1 && text[previous.end] == ' ')
                add(slice(text, previous.begin, word.end));
            previous = word;
        });
    });
    for (const auto &[text, count] : counts)
        std::cout << text << '\t' << count.files << '\n';
}

/// Counts the words of what `textOf` makes of each file.
WordCounts countWords(const std::string &folder, const Lexicon &lexicon, const auto &textOf)
{
    const std::vector<std::string> paths = filesBelow(folder);
    WordCounts counts;
    counts.wordsOfFile.resize(paths.size());
    CountUpdate countUpdate(lexicon, counts);
    FileWordsReader reader;
    forEachSource(folder, paths, [&](const SourceText &source, std::uint32_t file) {
        const auto text = textOf(source);
        countUpdate.added.count(SourceText(source.path, text, SourceText::Depth::OwnLexersOnly), file, 0, &reader);
        counts.wordsOfFile[file] = reader.finish().words;
    });
    FileRanks ranks(paths.size());
    std::iota(ranks.begin(), ranks.end(), 1);
    countUpdate.finish(ranks, [](const std::vector<FileId> &, WordCounter &) {}, {});
    return counts;
}

void printTags(const std::string &folder)
{
    const Lexicon lexicon;
    const WordCounts counts = countWords(folder, lexicon, [](const SourceText &source) { return source.text; });
    const OwnWords ownWords(lexicon, counts.words);
    const Vocabulary vocabulary(counts, ownWords);
    forEachSource(folder, filesBelow(folder), [&](const SourceText &source, std::uint32_t) {
        const std::string_view text = source.text;
        const LineIndex lines(text);
        TextClassifier classifier(source, lexicon, vocabulary);
        const std::vector<ProseSlip> slips
            = candidatesAmong(proofread(source, ReadingDepth(), lexicon), lexicon, vocabulary);
        // A scan weighs the tags of a sentence only once the slips that rules find are fixed.
        std::set<std::size_t> byRule;
        for (const ProseSlip &slip : slips) {
            if (!slip.tag && slip.confidence == Confidence::Likely)
                byRule.insert(slip.range.begin);
        }
        for (const ProseSlip &slip : slips) {
            if (!slip.tag)
                continue;
            const Range sentence = slip.tag->sentence;
            const bool hasSlipByRule = byRule.lower_bound(sentence.begin) != byRule.lower_bound(sentence.end);
            if (hasSlipByRule)
                continue;
            const Range word{slip.range.begin, skipForward(text, slip.range.begin, isLetter)};
            const bool isEnglish = classifier.kindAt(word, source.regions.at(word.begin)) == TextKind::English;
            if (!isEnglish || slip.typed.contains('\t') || isInCodeExample(text, source.regions, word.begin))
                continue;
            const int line = lines.lineAt(word.begin);
            std::cout << source.path << '\t' << line << '\t' << word.begin - lines.range(line).begin + 1 << '\t'
                      << slip.typed << '\t' << slip.corrections[0] << '\t' << keyOf(slip.tag->sentence.in(text)) << '\t'
                      << int(errorClassOf(slip.tag->confusion)) << '\t' << slip.tag->prefilterOdds;
            for (const float feature : featuresOf(*slip.tag, lexicon, &vocabulary))
                std::cout << '\t' << feature;
            std::cout << '\n';
        }
    });
}

void printEvidence(const std::string &folder)
{
    const Lexicon lexicon;
    TypoPlanter planter(lexicon);
    const WordCounts counts
        = countWords(folder, lexicon, [&](const SourceText &source) { return planter.withTypos(source); });
    const OwnWords ownWords(lexicon, counts.words);
    const Vocabulary vocabulary(counts, ownWords);
    const EvidenceGatherer evidence(lexicon, vocabulary);
    std::cout << "word\tcandidate\tkind\tright";
    for (const std::string_view name : featureNames)
        std::cout << '\t' << name;
    std::cout << '\n';
    const auto wordsIn = [&](std::size_t block) { return counts.words.wordsIn(block); };
    for (const StoredWord &stored :
         std::views::iota(0UZ, WordTable::blockCount) | std::views::transform(wordsIn) | std::views::join) {
        const WordStatistics word = stored.withUsages(lexicon);
        if (!word.unknownWord || !EvidenceGatherer::isWorthWeighing(word)
            || word.entry->has(LexiconEntry::OnOptionalList))
            continue;
        const auto corrections = lexicon.correctionsOf(*word.entry);
        const std::string original = planter.originalOf(word.unknownWord->text);
        const bool isPlanted = !original.empty();
        // The label is unclear for a planted typo that other files have too, and for a word with several corrections.
        if (isPlanted ? word.files > 1 : corrections.size() > 1)
            continue;
        const char *kind = "unlisted";
        std::string_view meant;
        if (isPlanted) {
            kind = "planted";
            meant = original;
        } else if (!corrections.empty()) {
            kind = "listed";
            meant = corrections[0];
        }
        // The list gives the labels, so it must have no say in the candidates.
        for (const Candidate &candidate : evidence.candidatesFor(word, {})) {
            std::cout << word.unknownWord->text << '\t' << candidate.text << '\t' << kind << '\t'
                      << (candidate.text == meant);
            for (const float feature : candidate.features)
                std::cout << '\t' << feature;
            std::cout << '\n';
        }
    }
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const std::map<QString, void (*)(const std::string &)> printers{
        {"counts", printCounts}, {"evidence", printEvidence}, {"tags", printTags}};
    if (arguments.size() != 3 || !printers.contains(arguments[1]))
        throw std::runtime_error("usage: counts|evidence|tags DIR");
    std::ios::sync_with_stdio(false);
    printers.at(arguments[1])(arguments[2].toStdString());
    return 0;
} catch (const std::exception &error) {
    std::cerr << "stet-measure: " << error.what() << '\n';
    return 1;
}
