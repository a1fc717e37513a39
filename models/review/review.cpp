#include "models/review/review.h"

#include "engine/scan/ownmessages.h"
#include "models/review/linemarks.h"

namespace stet {

Review::Review(std::string root, QObject *parent) : QObject(parent), m_root(std::move(root)), m_checks(m_root)
{
    connect(&m_checks, &DecisionChecks::finished, this, &Review::takeCheck);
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
    for (int index = 0; index < int(m_briefs.size()); ++index)
        checkIfNeeded(index);
    Q_EMIT wasReset();
    if (!isCheckingEdits())
        Q_EMIT editsChecked();
}

void Review::recount()
{
    m_briefs.resize(m_items.all.size());
    m_acceptedCount = 0;
    for (auto [brief, each, made] : std::views::zip(m_briefs, m_items.all, m_items.decisions)) {
        brief = std::uint8_t(int(made.state) | (each.isWarned ? IsWarned : 0) | (each.isSafe ? IsSafe : 0)
                             | (made.editsLine ? EditsLine : 0));
        m_acceptedCount += int(made.state == Decision::Accepted && !each.isHidden);
    }
}

int Review::acceptedCount() const
{
    const auto isAcceptedAlone = [this](const Spot &spot) {
        return !spot.use && state(spot.item) == Decision::Accepted && !item(spot.item).isHidden;
    };
    const auto isAcceptedEdit
        = [](std::uint8_t brief) { return (brief & (StateBits | EditsLine)) == (int(Decision::Accepted) | EditsLine); };
    std::set<const Spot *> editedLines;
    int count = m_acceptedCount;
    for (auto brief = m_briefs.begin(); (brief = std::find_if(brief, m_briefs.end(), isAcceptedEdit)) != m_briefs.end();
         ++brief) {
        const Item &edit = item(int(brief - m_briefs.begin()));
        const std::span<const Spot> spots = m_items.spots.on(*edit.finding->place.line);
        if (!edit.isHidden && editedLines.insert(spots.data()).second)
            count -= int(std::ranges::count_if(spots, isAcceptedAlone)) - 1;
    }
    return count;
}

Review::Counts Review::countsOf(ItemList list) const
{
    std::array<int, BriefCount> byBrief{};
    for (const int index : list)
        ++byBrief[m_briefs[std::size_t(index)]];
    Counts counts;
    const std::array byState{&counts.undecided, &counts.accepted, &counts.rejected, &counts.committed};
    for (std::size_t brief = 0; brief < byBrief.size(); ++brief) {
        const bool isUndecided = (brief & StateBits) == Decision::Undecided;
        *byState[brief & StateBits] += byBrief[brief];
        counts.warned += isUndecided && (brief & IsWarned) ? byBrief[brief] : 0;
        counts.safe += isUndecided && (brief & IsSafe) ? byBrief[brief] : 0;
    }
    return counts;
}

bool Review::isInReview(int index) const
{
    return !item(index).isHidden && !(item(index).isLineEdit() && state(index) == Decision::Undecided);
}

Status Review::statusOf(int index) const
{
    if (state(index) != Decision::Undecided)
        return std::array{Status::Accepted, Status::Rejected, Status::Committed}.at(state(index) - 1U);
    if (isProbableBug(index))
        return Status::ProbableBug;
    return item(index).link && !blockOf(index).isEmpty() ? Status::Blocked
        : item(index).isWarned                           ? Status::Warned
                                                         : Status::Undecided;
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

void Review::takeCheck(std::int64_t recordId)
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
        m_acceptedCount
            += copy.isHidden ? 0 : int(made.state == Decision::Accepted) - int(current.state == Decision::Accepted);
        m_choiceCount += int(made.replacement != current.replacement);
        current = made;
        std::uint8_t &brief = m_briefs[std::size_t(index)];
        brief = std::uint8_t((brief & ~(StateBits | EditsLine)) | made.state | (made.editsLine ? EditsLine : 0));
        checkIfNeeded(index);
    }
    // The items point into the scan, so that goes along.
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
