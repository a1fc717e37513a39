#include "engine/incoming/steps.h"

namespace stet {

namespace {

constexpr WarningKind newMistakeKind{"new-mistake",
                                     QT_TRANSLATE_NOOP("Warning", "This makes a new mistake: “%1”, for “%2”.")};

/// Returns the findings that a change may have caused. A misspelling has to be in the changed words. A mistake in a
/// sentence may also be in the word next to them, as when a changed noun needs "an" instead of "a".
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
            // Findings of the lowest tier are mostly unfounded, but a long word that somebody has just typed is worth a
            // look.
            constexpr std::size_t shortestSuspectWord = 5;
            const bool isLongMisspelling
                = finding->kind == Mistake::Misspelling && finding->typo.size() >= shortestSuspectWord;
            const bool counts = finding->confidence != Confidence::Possible
                || (isLongMisspelling && change.kind != Difference::Class::Spelling);
            if (counts && !std::ranges::contains(old, finding->typo, &Finding::typo))
                change.warning = {
                    newMistakeKind, {}, {finding->typo, finding->suggestions.empty() ? "?" : finding->suggestions[0]}};
        }
    }
}

} // namespace stet
