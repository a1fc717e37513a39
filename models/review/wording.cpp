#include "models/review/wording.h"

#include "engine/text/paths.h"
#include "models/commit/batchselection.h"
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
    return printable(from) + " → " + textOfCorrections(to);
}

QString textOfCorrections(const std::vector<std::string> &corrections)
{
    QStringList words;
    for (const std::string &word : corrections)
        words << (word.empty() ? "?" : printable(word));
    return words.join(", ");
}

QString textOfEdit(const QString &from, const QString &to)
{
    if (from.isEmpty())
        return '+' + to;
    return to.isEmpty() ? "−" + from : from + " → " + to;
}

QString fileNameAndLineOf(const Place &place)
{
    return printable(fileNameOf(place.path())) + ':' + QString::number(place.line->number);
}

QString asToolTip(const QString &text) { return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>"; }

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
    for (const Edit &edit : wordEdits(item.finding->place.line->text, replacement))
        changes << textOfEdit(printable(trimmed(edit.expected)), printable(trimmed(edit.replacement)));
    return changes.join(", ");
}

QString whyEditBreaksLink(const Review &review, int index)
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
    const std::unordered_set<std::int64_t> inBatch = recordIdsInBatch(batch);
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
