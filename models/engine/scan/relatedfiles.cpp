#include "engine/scan/relatedfiles.h"

#include "engine/scan/fields.h"

namespace stet {

namespace {

/// A typo that is no stranger to the vocabulary, which therefore has no list of its files.
struct Unlisted {
    std::vector<WordKey> words;
    /// Empty unless it is a mistake only where the proofreader has noted it.
    std::string slip;

    auto operator<=>(const Unlisted &) const = default;
};

Unlisted unlistedOf(const Finding &finding)
{
    Unlisted unlisted;
    forEachWord(finding.typo, [&](Range word) { unlisted.words.push_back(keyOf(word.in(finding.typo))); });
    if (finding.kind == Mistake::Custom || finding.kind == Mistake::Variant)
        return unlisted;
    unlisted.slip = lowered(finding.typo);
    const EchoFinder::Probe probe = EchoFinder::Probe::of(finding).value_or(EchoFinder::Probe());
    // A test may repeat it with one of its neighbours only, but has too few words then to be reported.
    std::ranges::copy_if(std::array{probe.before, probe.after, probe.further}, std::back_inserter(unlisted.words),
                         std::identity());
    return unlisted;
}

bool notesSlip(const ScannedFile &file, const std::string &slip)
{
    if (file.facts.notes.empty())
        return false;
    const auto notes = Unpacker(file.facts.notes.view()).next<ProseNotes>();
    return std::ranges::any_of(notes.slips, [&](const ProseSlip &noted) { return lowered(noted.typed) == slip; })
        || std::ranges::any_of(notes.rareWords,
                               [&](const RareWord &word) { return slip.contains(lowered(word.typed)); });
}

} // namespace

FileIndexes filesSharingTypos(const std::vector<Finding> &findings, const std::vector<ScannedFile> &files,
                              const Vocabulary &vocabulary)
{
    std::vector<bool> holdsStranger(vocabulary.wordsOfFile.size());
    std::set<Unlisted> unlisted;
    std::set<std::string> inPaths;
    for (const Finding &finding : findings) {
        const StoredWord word = vocabulary.words.stored(keyOf(finding.typo));
        if (word.isStranger())
            word.forEachFile([&](FileId file) { holdsStranger.at(file) = true; });
        else
            unlisted.insert(unlistedOf(finding));
        const bool mayBeInPath = word.isStranger() ? word.isInAnyFile([](FileId file) { return file == idOfNames; })
                                                   : !finding.needsReading() || finding.kind == Mistake::Variant;
        if (mayBeInPath)
            inPaths.insert(lowered(finding.typo));
    }
    FileIndexes sharing;
    for (const auto &[index, file] : std::views::enumerate(files)) {
        const auto isInText = [&file](const Unlisted &typo) {
            return file.mayHoldAll(typo.words) && (typo.slip.empty() || notesSlip(file, typo.slip));
        };
        const std::string path = inPaths.empty() ? std::string() : lowered(file.path);
        const auto isInPath = [&path](const std::string &typo) { return path.contains(typo); };
        if ((file.facts.isCounted && (holdsStranger[file.facts.id] || std::ranges::any_of(unlisted, isInText)))
            || std::ranges::any_of(inPaths, isInPath))
            sharing.push_back(std::size_t(index));
    }
    return sharing;
}

} // namespace stet
