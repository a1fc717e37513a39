#include "models/review/linemarks.h"
#include "models/review/wording.h"
#include "models/session.h"
#include "widgets/commit/commitdialog.h"
#include "widgets/commit/previewpane.h"
#include "widgets/commit/selectiontree.h"
#include "widgets/diff/lineeditor.h"
#include "widgets/theme.h"

// The part of CommitDialog that resolves leftovers. Each fix is made as a decision of the review, after which the
// commit is planned again.
namespace stet {

void CommitDialog::connectLeftovers()
{
    m_diff->setLeftoverSource(std::bind_front(&CommitDialog::leftoversOf, this));
    connect(m_diff, &PreviewPane::nextPartRequested, this, &CommitDialog::showNextCommitWithLeftovers);
    connect(m_diff, &PreviewPane::settleRequested, this, &CommitDialog::settle);
    connect(m_diff, &PreviewPane::editRequested, this, &CommitDialog::startEditing);
    connect(m_diff, &PreviewPane::edited, this, [this](const std::string &text) { editLine(m_edited, text); });

    const auto markCountsStale = [this] { m_areLeftoverCountsStale = true; };
    connect(&m_session.review(), &Review::decisionsChanged, this, markCountsStale);
    connect(&m_session.review(), &Review::wasReset, this, markCountsStale);
}

std::vector<Leftover> CommitDialog::leftoversOf(const PreviewFile &file) const
{
    std::vector<Leftover> leftovers = leftoversIn(file, m_session.review(), m_chosen);
    std::erase_if(leftovers, [this](const Leftover &each) { return m_dismissed.contains(each.key()); });
    return leftovers;
}

void CommitDialog::countLeftovers()
{
    m_leftoverCounts.clear();
    for (const std::vector<PreviewFile> &files : m_preview.files) {
        int count = 0;
        for (const PreviewFile &file : files)
            count += int(leftoversOf(file).size());
        m_files->topLevelItem(int(m_leftoverCounts.size()))
            ->setIcon(0, count > 0 ? iconOf(Status::Warned) : icon("commit"));
        m_leftoverCounts.push_back(count);
    }
}

void CommitDialog::showLeftoverCount()
{
    if (m_areLeftoverCountsStale || !m_preview.plan)
        countLeftovers();
    m_areLeftoverCountsStale = false;
    m_diff->setLeftoverCount(std::ranges::fold_left(m_leftoverCounts, 0, std::plus()));
}

void CommitDialog::showNextCommitWithLeftovers()
{
    for (std::size_t step = 1; step <= m_leftoverCounts.size(); ++step) {
        const std::size_t next = (currentIndex() + step) % m_leftoverCounts.size();
        if (m_leftoverCounts[next] > 0)
            return m_files->setCurrentItem(m_files->topLevelItem(int(next)));
    }
}

void CommitDialog::settle(const std::vector<Leftover> &twins, bool fixesThem)
{
    if (!m_controls->isEnabled())
        return;
    std::vector<std::int64_t> recordIds;
    std::ranges::transform(twins, std::back_inserter(recordIds), &Leftover::recordId);
    if (fixesThem) {
        if (twins.front().kind == Leftover::OldName)
            fixOldName(twins.front());
        else
            acceptTypos(recordIds);
        return;
    }

    Review &review = m_session.review();
    std::vector<int> items = review.items().findAll(recordIds);
    std::erase_if(items, [&](int index) { return review.state(index) != Decision::Undecided; });
    review.reject(items);
    for (const Leftover &each : twins)
        m_dismissed.insert(each.key());
    m_areLeftoverCountsStale = true;
    showSelection();
}

void CommitDialog::acceptTypos(const std::vector<std::int64_t> &recordIds)
{
    const Review &review = m_session.review();
    const int index = review.items().find(recordIds.front());
    if (index < 0)
        return;
    const Item &item = review.item(index);
    // The items are looked up by record id, since a scan may renumber them while the banner waits for an answer.
    const auto accept = [this, recordIds] {
        m_session.review().accept(m_session.review().items().findAll(recordIds), true);
        replanWithDecisions(recordIds);
    };
    const bool isAccepted = review.state(index) == Decision::Accepted;
    if (const QString block = review.blockOf(index); !isAccepted && !block.isEmpty())
        m_diff->say(block);
    else if (!isAccepted && item.isWarned)
        m_banner->ask(changeOf(review, index) + ": " + review.warningOf(index).text(), {tr("Accept Anyway"), accept});
    else
        accept();
}

void CommitDialog::fixOldName(const Leftover &name)
{
    Review &review = m_session.review();
    const SourceLine &line = *name.place.line;
    const std::span<const ItemPlace> itemPlaces = review.items().itemPlaces.on(line);
    const auto own = std::ranges::find(itemPlaces, name.place.start,
                                       [](const ItemPlace &itemPlace) { return itemPlace.place->start; });
    // A mention that the reviewer took out of the rename is put back. Any other is fixed by editing the line.
    if (own != itemPlaces.end() && own->use && isMentionKept(review.decision(own->item), *own->place)) {
        review.toggleMention(own->item, *own->place);
        return replanWithDecisions({});
    }
    const ChangedLine shown(line.text, marksOf(review, itemPlaces));
    std::string text = shown.text();
    const std::size_t start = shown.moved(name.place.start);
    if (text.compare(start, name.edit.expected.size(), name.edit.expected) == 0)
        text.replace(start, name.edit.expected.size(), name.edit.replacement);
    editLine({itemPlaces.empty() ? name.place.line : itemPlaces.front().place->line}, text);
}

void CommitDialog::startEditing(const std::string &path, int number, const std::string &text)
{
    if (!m_controls->isEnabled())
        return;
    const Review &review = m_session.review();
    m_edited = {reviewedLine(review, path, number, text)};
    const auto isOfWholeLines = [](const ItemPlace &itemPlace) { return itemPlace.line != nullptr; };
    if (!m_edited.line || std::ranges::any_of(review.items().itemPlaces.on(*m_edited.line), isOfWholeLines))
        m_diff->say(tr("Only a line with a fix of its own can be edited here."));
    else if (const QString refusal = LineEditor::refusalOf(text); !refusal.isEmpty())
        m_diff->say(refusal);
    else
        m_diff->openEditor(lineAsShown(review, *m_edited.line, {}));
}

void CommitDialog::editLine(const Place &line, const std::string &typed)
{
    Review &review = m_session.review();
    const TypedLine edit = withoutLinks(review, *line.line, typed, {});
    if (edit.brokenLinkItem >= 0)
        return m_diff->say(whyEditBreaksLink(review, edit.brokenLinkItem));
    review.editLines(std::array{Review::EditedLine{line, edit.text}}, {});
    std::vector<std::int64_t> recordIdsOnLine;
    for (const ItemPlace &itemPlace : review.items().itemPlaces.on(*line.line)) {
        if (!itemPlace.use)
            recordIdsOnLine.push_back(review.item(itemPlace.item).recordId);
    }
    replanWithDecisions(recordIdsOnLine);
}

void CommitDialog::replanWithDecisions(const std::vector<std::int64_t> &settled)
{
    m_selection->setAccepted(m_session.review().acceptedBatch());
    m_selection->include(settled);
}

} // namespace stet
