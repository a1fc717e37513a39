#include "models/review/proposaltext.h"

#include "engine/text/deceptive.h"
#include "models/review/wording.h"

namespace stet {

QString labelOf(Difference::Class kind)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Proposal", "spelling"), QT_TRANSLATE_NOOP("Proposal", "wording"),
                                QT_TRANSLATE_NOOP("Proposal", "rename"), QT_TRANSLATE_NOOP("Proposal", "layout"),
                                QT_TRANSLATE_NOOP("Proposal", "code")};
    return QCoreApplication::translate("Proposal", labels.at(std::size_t(kind)));
}

QString titleOf(const Incoming &incoming, const Proposal &proposal)
{
    const Change &change = proposal.gravest();
    if (change.isOfFile())
        return withCodePoints(incoming.pathOf(change));
    if (change.kind == Difference::Class::Layout)
        return QCoreApplication::translate("Proposal", "White space");
    const QString from = inBrief(trimmed(change.oldText));
    const QString brief = inBrief(trimmed(change.newText));
    const QString to = proposal.isDeceptive() ? withCodePoints(brief.toStdString()) : brief;
    return textOfEdit(from, to);
}

} // namespace stet
