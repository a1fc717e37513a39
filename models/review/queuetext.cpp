// The part of QueueModel that says what a row shows.

#include "engine/text/paths.h"
#include "models/review/proposaltext.h"
#include "models/review/queuemodel.h"
#include "models/review/wording.h"

namespace stet {

QString QueueModel::titleOf(const QModelIndex &index) const
{
    const int first = itemsOf(index).front();
    const Item &item = m_review.item(first);
    const Node &node = nodeOf(index);
    if (node.kind == RowKind::Kind)
        return m_grouping == Grouping::ByWarning ? generalWarningOf(item) : labelOf(item.context);
    if (node.kind == RowKind::Word) {
        QString &title = m_wordTitles[index.internalId()];
        if (title.isEmpty())
            title = titleOfWord(index);
        return title;
    }
    if (node.kind != RowKind::Item) {
        // The title leaves out the parent's path and the slash after it.
        const auto parentSize = std::size_t(m_nodes[std::size_t(node.parent)].pathSize);
        const QString name = printable(pathOf(index).substr(parentSize > 0 ? parentSize + 1 : 0));
        return node.kind == RowKind::Folder ? name + "/" : name;
    }
    if (item.isName())
        return titleOfRename(first);
    if (item.lacksPlace() && item.proposal->gravest().isOfFile())
        return item.finding->warning.text();
    if (m_grouping == Grouping::ByFile)
        return QString::number(item.finding->place.line->number) + ": " + changeOf(m_review, first);
    return fileNameAndLineOf(item.finding->place);
}

/// Under a word's row, which shows the change already, a rename's row says where the name is declared.
QString QueueModel::titleOfRename(int index) const
{
    const Link &rename = *m_review.item(index).link;
    if (m_grouping == Grouping::ByFile)
        return changeOf(m_review, index);
    if (!rename.movedPaths.empty())
        return printable(fileNameOf(rename.movedPaths.front()));
    const auto declaration = std::ranges::find_if(rename.uses, isDeclaration, &Use::role);
    const Place &place = (declaration == rename.uses.end() ? rename.uses.front() : *declaration).place;
    return fileNameAndLineOf(place);
}

QString QueueModel::titleOfWord(const QModelIndex &index) const
{
    const ItemList items = itemsOf(index);
    const Item &first = m_review.item(items.front());
    if (first.isLineEdit())
        return tr("Edited lines");
    if (first.proposal && (first.finding->needsReading() || !first.canBeRetyped()) && !first.isName())
        return changeOf(m_review, items.front());
    std::vector<std::string> corrections = correctionsOf(m_review, items);
    // The typo is shown in lower case, so capitals that a correction may have copied from it are dropped too.
    if (first.finding->typo != lowered(first.finding->typo))
        std::ranges::transform(corrections, corrections.begin(), lowered);
    return changeText(lowered(first.finding->typo), corrections);
}

QString QueueModel::detailOf(const QModelIndex &index) const
{
    const ItemList items = itemsOf(index);
    const Item &item = m_review.item(items.front());
    const bool isSpelling = !item.proposal || item.proposal->gravest().kind == Difference::Class::Spelling;
    if (kindOf(index) == RowKind::Word && !isSpelling)
        return labelOf(item.proposal->gravest().kind) + " · " + QString::number(items.size());
    if (kindOf(index) != RowKind::Item)
        return QString::number(items.size());
    const Decision &decision = m_review.decision(items.front());
    if (decision.state == Decision::Committed)
        return tr("committed on %1").arg(printable(decision.branch));
    if (decision.lapse != Decision::Holds)
        return tr("reopened");
    if (decision.editsLine)
        return m_review.warningOf(items.front()).isEmpty() ? tr("edited") : tr("edited, warned");
    if (m_review.isProbableBug(items.front()))
        return tr("probable bug");
    if (item.linksTexts())
        return tr("+%n linked", nullptr, int(item.placeCount()) - 1);
    if (item.link && !item.link->movedPaths.empty())
        return tr("move");
    if (item.link) {
        const auto files = int(byFile(item.link->uses).size());
        return files == 1 ? tr("rename") : tr("rename · %n file(s)", nullptr, files);
    }
    if (!isSpelling)
        return labelOf(item.proposal->gravest().kind);
    return item.context == Context::String ? tr("string") : QString();
}

Status QueueModel::statusOf(const QModelIndex &index) const
{
    const ItemList items = itemsOf(index);
    if (items.size() == 1)
        return m_review.statusOf(items.front());
    const Review::Counts counts = m_review.countsOf(items);
    if (counts.undecided == counts.total())
        return counts.warned == counts.total() ? Status::Warned : Status::Undecided;
    if (counts.undecided > 0)
        return Status::Partly;
    if (counts.accepted == counts.total())
        return Status::Accepted;
    if (counts.rejected == counts.total())
        return Status::Rejected;
    return counts.committed == counts.total() ? Status::Committed : Status::Mixed;
}

QVariant QueueModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return titleOf(index);
    case DetailRole:
        return detailOf(index);
    case StatusRole:
        return int(statusOf(index));
    case Qt::AccessibleTextRole:
        return QStringList{titleOf(index), detailOf(index), labelOf(statusOf(index))}.join(", ");
    case Qt::ToolTipRole: {
        const int first = itemsOf(index).front();
        const bool isItem = kindOf(index) == RowKind::Item;
        const QString warning = isItem ? m_review.warningOf(first).text() : QString();
        const QString title = isItem && m_review.item(first).link
            ? changeText(m_review.item(first).original(), {m_review.replacement(first)})
            : titleOf(index);
        QStringList lines{title, printable(pathOf(index)), labelOf(statusOf(index)), warning};
        lines.removeAll(QString());
        return asToolTip(lines.join('\n'));
    }
    default:
        return {};
    }
}

} // namespace stet
