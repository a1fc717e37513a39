#include "models/review/wording.h"

#include "models/diff/worddiff.h"
#include "models/review/proposaltext.h"

#include <unordered_set>

namespace stet {

std::string correctionOf(const Review &review, int index)
{
    const Item &item = review.item(index);
    const Finding &finding = *item.finding;
    std::string replacement = review.replacement(index);
    if (review.decision(index).editsLine) {
        const Edit own{finding.place.start, finding.typo};
        const std::vector<Edit> edits = wordEdits(finding.place.line->text, replacement);
        const auto found = std::ranges::find_if(edits, [&](const Edit &edit) { return overlap(edit, own); });
        return found == edits.end() ? finding.typo : std::string(trimmed(found->replacement));
    }
    if (!item.isName())
        return replacement;
    const bool isAsSuggested = replacement == item.link->newName && !finding.suggestions.empty();
    return isAsSuggested ? finding.suggestions[0] : changedWords(item.original(), replacement).replacement;
}

std::vector<std::string> correctionsOf(const Review &review, ItemList items)
{
    std::vector<std::string> corrections;
    for (const int index : items) {
        std::string correction = correctionOf(review, index);
        const auto isSame
            = [&](const std::string &other) { return std::ranges::equal(other, correction, {}, toLower, toLower); };
        if (std::ranges::none_of(corrections, isSame))
            corrections.push_back(std::move(correction));
    }
    return corrections;
}

QString changeText(std::string_view from, const std::vector<std::string> &to)
{
    QStringList words;
    for (const std::string &word : to)
        words << (word.empty() ? "?" : printable(word));
    return printable(from) + " → " + words.join(", ");
}

QString changeOf(const Review &review, int index)
{
    const Item &item = review.item(index);
    const std::string replacement = review.replacement(index);
    const bool isAsProposed
        = item.proposal && !item.link && (replacement == item.finding->suggestions[0] || !item.canBeRetyped());
    if (isAsProposed && !review.decision(index).editsLine)
        return titleOf(review.items().proposals->incoming, *item.proposal);
    if (!review.decision(index).editsLine) {
        const Edit edit
            = item.isName() ? changedWords(item.original(), replacement) : Edit{0, item.original(), replacement};
        return changeText(edit.expected, {edit.replacement});
    }
    QStringList changes;
    for (const Edit &edit : wordEdits(item.finding->place.line->text, replacement)) {
        const QString from = printable(trimmed(edit.expected));
        const QString to = printable(trimmed(edit.replacement));
        changes << (from.isEmpty() ? '+' + to : to.isEmpty() ? "−" + from : from + " → " + to);
    }
    return changes.join(", ");
}

QString whyLinkStays(const Review &review, int index)
{
    return QCoreApplication::translate("Wording",
                                       "Leave “%1” as it is here: it changes in all its places together, or in none.")
        .arg(printable(review.item(index).original()));
}

QString generalWarningOf(const Item &item)
{
    if (!item.isWarned)
        return QCoreApplication::translate("Wording", "No warning");
    const QString text = item.gravestWarning().generalText();
    return text.isEmpty() ? QCoreApplication::translate("Wording", "Stet has no replacement that it can make here.")
                          : text;
}

QStringList lateWarningsOf(const Review &review, const Batch &batch)
{
    std::unordered_set<std::int64_t> inBatch;
    for (const Fix &fix : batch.fixes)
        inBatch.insert(fix.recordId);
    for (const AcceptedLink &accepted : batch.links)
        inBatch.insert(accepted.storedId());
    QStringList warnings;
    for (int index = 0; index < std::ssize(review.items().all); ++index) {
        const Item &item = review.item(index);
        if (review.hasLateWarning(index) && inBatch.contains(item.recordId))
            warnings << QString("%1: %2: %3")
                            .arg(item.finding->place.label(), changeOf(review, index), review.warningOf(index).text());
    }
    return warnings;
}

} // namespace stet
