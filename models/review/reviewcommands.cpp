#include "models/review/reviewcommands.h"

namespace stet {

DecideCommand::DecideCommand(Review &review, const QString &text, std::vector<Review::Change> changes)
    : QUndoCommand(text)
    , m_review(review)
    , m_generation(review.m_generation)
    , m_before(std::make_shared<std::vector<Decision>>())
    , m_after(std::make_shared<std::vector<Decision>>())
{
    m_before->reserve(changes.size());
    m_after->reserve(changes.size());
    for (auto &[index, decision] : changes) {
        const Item &item = review.item(index);
        m_indexes.push_back(index);
        m_recordIds.push_back(item.recordId);
        m_before->push_back(review.decision(index));
        m_after->push_back(std::move(decision));
        if (item.isLineEdit())
            m_lineEdits.push_back({.id = item.recordId, .place = item.finding->place});
    }
}

void DecideCommand::apply(const Review::Decisions &decisions)
{
    m_review.addLineEdits(m_lineEdits);
    if (m_generation != m_review.m_generation) {
        m_generation = m_review.m_generation;
        std::unordered_map<std::int64_t, int> indexOfId;
        for (int index = 0; const Item &item : m_review.items().all)
            indexOfId[item.recordId] = index++;
        for (auto [index, recordId] : std::views::zip(m_indexes, m_recordIds)) {
            const auto found = indexOfId.find(recordId);
            index = found == indexOfId.end() ? -1 : found->second;
        }
    }
    m_review.apply(m_indexes, decisions);
}

HideCommand::HideCommand(Review &review, const QString &text, Preparer prepare,
                         std::function<bool(const Item &)> covers, bool needsScan)
    : QUndoCommand(text)
    , m_review(review)
    , m_generation(review.m_generation)
    , m_files(std::make_shared<Files>(std::move(prepare)))
    , m_covers(std::move(covers))
    , m_needsScan(needsScan)
{
}

void HideCommand::Files::write(const std::string &root, bool adds)
{
    if (adds == areWritten)
        return;
    if (adds)
        additions = prepare(root);
    for (const FileAddition &addition : additions) {
        if (adds)
            addition.apply(root);
        else
            addition.revert(root);
    }
    areWritten = adds;
}

void HideCommand::apply(bool hides)
{
    m_review.hide(m_covers, hides);
    const auto write = [files = m_files, root = m_review.root(), hides](const std::stop_token &) {
        try {
            files->write(root, hides);
            return QString();
        } catch (const Error &error) {
            return error.message();
        }
    };
    // Items that were hidden before the last scan are not in its result, so only a new scan can bring them back.
    const bool needsScan = m_needsScan || (!hides && m_generation != m_review.m_generation);
    m_review.m_writer.run(write, [review = &m_review, covers = m_covers, hides, needsScan](const QString &error) {
        if (!error.isEmpty()) {
            review->hide(covers, !hides);
            Q_EMIT review->failed(error);
        } else if (needsScan) {
            Q_EMIT review->needsScan();
        }
    });
}

} // namespace stet
