#include "engine/incoming/openchanges.h"
#include "engine/incoming/steps.h"

namespace stet {

namespace {

/// The misspellings that the branch corrects somewhere, in lower case.
std::set<std::string> correctedWords(const Incoming &incoming, std::span<const Finding> inFork)
{
    std::set<std::string> words;
    std::set<std::string_view> renamed;
    for (const Change &change : incoming.changes) {
        if (change.finding && !change.finding->needsReading())
            words.insert(lowered(change.finding->typo));
        if (change.kind == Difference::Class::Rename)
            renamed.insert(change.oldText);
    }
    for (const Finding &finding : inFork) {
        if (finding.isName() && renamed.contains(finding.token))
            words.insert(lowered(finding.typo));
    }
    return words;
}

} // namespace

void noteMissedPlaces(Incoming &incoming, std::span<const Finding> inFork, std::span<const Finding> inBase)
{
    const std::set<std::string> words = correctedWords(incoming, inFork);
    const OpenChanges open(incoming.changes);
    const auto isOfCorrectedWord = [&](const Finding &finding) {
        return finding.confidence != Confidence::Possible && words.contains(lowered(finding.typo));
    };
    // For the files that the branch does not change, the fork's scan is used. If the base has the branch's fix already,
    // its scan no longer leads to the other files with that word.
    for (const Finding &finding : inFork | std::views::filter(isOfCorrectedWord)) {
        if (!incoming.fileAt(finding.place.path()))
            incoming.missed.push_back(finding);
    }
    for (const Finding &finding : inBase | std::views::filter(isOfCorrectedWord)) {
        const IncomingFile *file = incoming.fileAt(finding.place.path());
        if (file && file->after.mode != 0 && open.touching(finding.place, 0).empty())
            incoming.missed.push_back(finding);
    }
    std::ranges::stable_sort(incoming.missed, {}, [](const Finding &finding) { return finding.place.position(); });
}

} // namespace stet
