#pragma once

#include "models/review/review.h"

// The texts that describe items and their changes. The queue, the diff and the dialogs share them.
namespace stet {

/// The word that the item's misspelled word becomes, even where the replacement is a whole name or an edited line.
std::string correctionOf(const Review &review, int index);

/// The distinct corrections of the items, ignoring letter case, in order of first appearance.
std::vector<std::string> correctionsOf(const Review &review, ItemList items);

/// The item's change as "from → to". For a name or an edited line, it has only the words that change.
QString changeOf(const Review &review, int index);
/// "from → to, to", with a question mark for an empty correction.
QString changeText(std::string_view from, const std::vector<std::string> &to);
/// The part of that after the arrow.
QString textOfCorrections(const std::vector<std::string> &corrections);
/// "from → to", or "+to" for an insertion and "−from" for a deletion.
QString textOfEdit(const QString &from, const QString &to);

/// As `Place::label`, but without the folders: "main.cpp:12".
QString fileNameAndLineOf(const Place &place);
/// Escapes plain text for a tooltip, where Qt might otherwise take it for HTML.
QString asToolTip(const QString &text);

/// The message that refuses an edit which would change only one end of the item's link.
QString whyEditBreaksLink(const Review &review, int index);
/// The item's warning without its particulars, which fits all items with that kind of warning.
QString generalWarningOf(const Item &item);

/// A sentence for each item of the batch for which `Review::hasLateWarning` is true.
QStringList lateWarningsOf(const Review &review, const Batch &batch);

} // namespace stet
