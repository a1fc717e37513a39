#include "models/review/review.h"

#include "engine/scan/ownmessages.h"
#include "models/review/linemarks.h"

namespace stet {

Review::Review(std::string root, QObject *parent) : QObject(parent), m_root(std::move(root)), m_checks(m_root)
{
    connect(&m_checks, &DecisionChecks::finished, this, &Review::onCheckFinished);
    connect(&m_checks, &DecisionChecks::finished, this, [this] {
        if (!isCheckingEdits())
            Q_EMIT editsChecked();
    });
}

void Review::reset(Items items)
{
    Q_EMIT aboutToReset();
    m_items = std::move(items);
    ++m_generation;
    recount();
    m_checks.forget();
    for (int index = 0; index < int(m_packedStates.size()); ++index)
        checkIfNeeded(index);
    Q_EMIT wasReset();
    if (!isCheckingEdits())
        Q_EMIT editsChecked();
}

std::uint8_t Review::packedStateOf(const Item &item, const Decision &decision)
{
    return std::uint8_t(int(decision.state) | (item.isWarned ? IsWarned : 0) | (item.isSafe ? IsSafe : 0)
                        | (decision.editsLine ? EditsLine : 0));
}

void Review::recount()
{
    m_packedStates.resize(m_items.all.size());
    m_acceptedCount = 0;
    for (auto [packed, each, made] : std::views::zip(m_packedStates, m_items.all, m_items.decisions)) {
        packed = packedStateOf(each, made);
        if (made.state == Decision::Accepted && !each.isHidden)
            ++m_acceptedCount;
    }
}

int Review::acceptedCount() const
{
    const auto isAcceptedAlone = [this](const ItemPlace &itemPlace) {
        return !itemPlace.use && state(itemPlace.item) == Decision::Accepted && !item(itemPlace.item).isHidden;
    };
    const auto isAcceptedEdit = [](std::uint8_t packed) {
        return (packed & (StateBits | EditsLine)) == (int(Decision::Accepted) | EditsLine);
    };
    // On each edited line, all accepted items other than links count as one.
    std::set<const ItemPlace *> editedLines;
    int count = m_acceptedCount;
    const auto nextEditFrom = [&](auto from) { return std::find_if(from, m_packedStates.end(), isAcceptedEdit); };
    for (auto packed = nextEditFrom(m_packedStates.begin()); packed != m_packedStates.end();
         packed = nextEditFrom(packed + 1)) {
        const Item &edit = item(int(packed - m_packedStates.begin()));
        const std::span<const ItemPlace> itemPlaces = m_items.itemPlaces.on(*edit.finding->place.line);
        if (!edit.isHidden && editedLines.insert(itemPlaces.data()).second)
            count -= int(std::ranges::count_if(itemPlaces, isAcceptedAlone)) - 1;
    }
    return count;
}

Review::Counts Review::countsOf(ItemList list) const
{
    // The list may hold every item, so the loop over it only builds a histogram of packed states.
    std::array<int, PackedStateCount> countByPackedState{};
    for (const int index : list)
        ++countByPackedState[m_packedStates[std::size_t(index)]];
    Counts counts;
    const std::array byState{&counts.undecided, &counts.accepted, &counts.rejected, &counts.committed};
    for (std::size_t packed = 0; packed < countByPackedState.size(); ++packed) {
        const bool isUndecided = (packed & StateBits) == Decision::Undecided;
        *byState[packed & StateBits] += countByPackedState[packed];
        if (isUndecided && (packed & IsWarned))
            counts.warned += countByPackedState[packed];
        if (isUndecided && (packed & IsSafe))
            counts.safe += countByPackedState[packed];
    }
    return counts;
}

bool Review::isInReview(int index) const
{
    return !item(index).isHidden && !(item(index).isLineEdit() && state(index) == Decision::Undecided);
}

Status Review::statusOf(int index) const
{
    switch (state(index)) {
    case Decision::Accepted:
        return Status::Accepted;
    case Decision::Rejected:
        return Status::Rejected;
    case Decision::Committed:
        return Status::Committed;
    case Decision::Undecided:
        break;
    }
    if (isProbableBug(index))
        return Status::ProbableBug;
    if (item(index).link && !blockOf(index).isEmpty())
        return Status::Blocked;
    return item(index).isWarned ? Status::Warned : Status::Undecided;
}

Warning Review::objectionTo(int index) const
{
    const Item &subject = item(index);
    if (DecisionChecks::isNeeded(subject, decision(index)))
        return m_checks.resultFor(subject, decision(index));
    return subject.link ? subject.link->block : Warning();
}

Warning Review::warningOf(int index) const
{
    const Warning objection = objectionTo(index);
    return objection.isEmpty() ? item(index).warning() : objection;
}

bool Review::hasLateWarning(int index) const
{
    const Decision &made = decision(index);
    return made.mayHaveMissedWarning || (made.editsLine && objectionTo(index).evidence.line);
}

QString Review::blockOf(int index) const
{
    const Item &subject = item(index);
    if (subject.lacksPlace())
        return subject.finding->warning.text() + ' ' + tr("Stet cannot take this change; git can.");
    if (isInCommitMessage(*subject.finding))
        return subject.finding->warning.text();
    if (!subject.link) {
        if (subject.finding->isName() && !subject.proposal)
            return tr("Stet found no uses of this name that it could rename together.");
        const bool hasReplacement = !subject.finding->suggestions.empty() || decision(index).editsLine
            || !decision(index).replacement.empty();
        return hasReplacement ? QString() : tr("Type a replacement first.");
    }
    return objectionTo(index).text();
}

void Review::checkIfNeeded(int index)
{
    if (DecisionChecks::isNeeded(item(index), decision(index)))
        m_checks.start(m_items.scan, item(index), decision(index));
}

void Review::onCheckFinished(std::int64_t recordId)
{
    const int index = m_items.find(recordId);
    if (index < 0)
        return;
    const bool reopens
        = item(index).link && !isProbableBug(index) && state(index) == Decision::Accepted && !blockOf(index).isEmpty();
    if (reopens) {
        const auto undecided = std::make_shared<std::vector<Decision>>(1, decision(index));
        undecided->front().state = Decision::Undecided;
        apply(std::array{index}, undecided);
    }
    Q_EMIT wasChecked(index, reopens);
}

void Review::apply(ItemList list, const Decisions &decisions)
{
    // A line edit has a row in the queue only while it is decided.
    const bool changesRows
        = std::ranges::any_of(list, [this](int index) { return index >= 0 && item(index).isLineEdit(); });
    if (changesRows)
        Q_EMIT aboutToReset();
    const auto changed = std::make_shared<std::vector<Item>>(list.size());
    for (auto [index, made, copy] : std::views::zip(list, *decisions, *changed)) {
        if (index < 0)
            continue;
        Decision &current = m_items.decisions[std::size_t(index)];
        copy = item(index);
        if (!copy.isHidden && current.state == Decision::Accepted)
            --m_acceptedCount;
        if (!copy.isHidden && made.state == Decision::Accepted)
            ++m_acceptedCount;
        if (made.replacement != current.replacement)
            ++m_replacementRevision;
        current = made;
        m_packedStates[std::size_t(index)] = packedStateOf(copy, made);
        checkIfNeeded(index);
    }
    // The items point into the scan, so the function captures the scan to keep it alive.
    Q_EMIT needsSaving([scan = m_items.scan, changed, decisions] {
        std::vector<DecisionRecord> records;
        for (const auto &[each, made] : std::views::zip(*changed, *decisions)) {
            if (each.finding)
                records.push_back(each.recordOf(made));
        }
        return records;
    });
    if (changesRows)
        Q_EMIT wasReset();
    Q_EMIT decisionsChanged(list);
}

void Review::hide(const std::function<bool(const Item &)> &covers, bool hides)
{
    Q_EMIT aboutToReset();
    for (Item &each : m_items.all | std::views::filter(covers))
        each.isHidden = hides;
    recount();
    Q_EMIT wasReset();
}

bool Review::isProbableBug(int index) const
{
    const Link *rename = item(index).link;
    return rename && rename->isProbableBug && replacement(index) == rename->newName;
}

void Review::addLineEdits(std::vector<DecisionRecord> records)
{
    std::erase_if(records, [this](const DecisionRecord &record) { return m_items.find(record.id) >= 0; });
    if (records.empty())
        return;
    Q_EMIT aboutToReset();
    m_items.addLineEdits(records);
    ++m_generation;
    recount();
    Q_EMIT wasReset();
}

Batch Review::acceptedBatch() const { return acceptedBatchOf(*this); }

} // namespace stet
