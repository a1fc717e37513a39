#include "engine/incoming/steps.h"

namespace stet {

namespace {

constexpr WarningKind newMistakeKind{"new-mistake",
                                     QT_TRANSLATE_NOOP("Warning", "This makes a new mistake: “%1”, for “%2”.")};

/// A misspelling has to be in the changed words. A slip in a sentence may be in the word beside them, as "a" is.
std::vector<const Finding *> findingsAt(std::span<const FindingInText> findings, std::string_view text, Range change)
{
    const Range withSpaces{skipBack(text, change.begin, isSpace), skipForward(text, change.end, isSpace)};
    std::vector<const Finding *> found;
    auto next = std::ranges::lower_bound(findings, withSpaces.begin, {}, [](auto &each) { return each.range.end; });
    for (; next != findings.end() && next->range.begin <= withSpaces.end; ++next) {
        const bool isWithin = next->range.begin < change.end && change.begin < next->range.end;
        if (isWithin || next->finding->kind == Mistake::Sentence)
            found.push_back(next->finding);
    }
    return found;
}

} // namespace

void warnOfNewMistakes(const IncomingFile &file, std::span<Change> changes, std::span<const FindingInText> inOldText,
                       std::span<const FindingInText> inNewText)
{
    for (Change &change : changes) {
        if (!change.warning.isEmpty())
            continue;
        const std::vector<const Finding *> old = findingsAt(inOldText, file.oldText, change.before);
        for (const Finding *finding : findingsAt(inNewText, file.newText, change.after)) {
            // A doubt about a long word that somebody has just typed is worth a look. Most others are unfounded.
            constexpr std::size_t shortestDoubted = 5;
            const bool isDoubted = finding->kind == Mistake::Misspelling && finding->typo.size() >= shortestDoubted;
            const bool counts = finding->confidence != Confidence::Possible
                || (isDoubted && change.kind != Difference::Class::Spelling);
            if (counts && !std::ranges::contains(old, finding->typo, &Finding::typo))
                change.warning = {
                    newMistakeKind, {}, {finding->typo, finding->suggestions.empty() ? "?" : finding->suggestions[0]}};
        }
    }
}

} // namespace stet
