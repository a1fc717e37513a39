#include "reviewcommands.h"

#include "engine/error.h"

namespace stet {

DecideCommand::DecideCommand(Review &review, const QString &text, std::vector<Review::Change> changes)
    : QUndoCommand(text)
    , m_review(review)
    , m_generation(review.m_generation)
{
    m_before->reserve(changes.size());
    m_after->reserve(changes.size());
    for (auto &[index, decision] : changes) {
        m_indexes.push_back(index);
        m_recordIds.push_back(review.item(index).recordId);
        m_before->push_back(review.decision(index));
        m_after->push_back(std::move(decision));
    }
}

void DecideCommand::apply(const Decisions &decisions)
{
    Items &items = m_review.m_items;
    if (std::exchange(m_generation, m_review.m_generation) != m_review.m_generation) {
        std::unordered_map<std::int64_t, int> indexOfId;
        for (const Item &item : items.all)
            indexOfId[item.recordId] = int(&item - items.all.data());
        for (std::size_t i = 0; i < m_indexes.size(); ++i)
            m_indexes[i] = indexOfId.try_emplace(m_recordIds[i], -1).first->second;
    }
    const auto changed = std::make_shared<std::vector<Item>>(m_indexes.size());
    for (std::size_t i = 0; i < m_indexes.size(); ++i) {
        if (m_indexes[i] < 0)
            continue;
        const auto index = std::size_t(m_indexes[i]);
        items.decisions[index] = (*decisions)[i];
        m_review.m_briefs[index].state = (*decisions)[i].state;
        (*changed)[i] = items.all[index];
    }
    // The items point into the scan, so that goes along.
    Q_EMIT m_review.needsSaving([scan = items.scan, changed, decisions] {
        std::vector<DecisionRecord> records;
        for (std::size_t i = 0; i < changed->size(); ++i) {
            if ((*changed)[i].finding)
                records.push_back((*changed)[i].recordOf((*decisions)[i]));
        }
        return records;
    });
    Q_EMIT m_review.decisionsChanged(m_indexes.front());
}

HideCommand::HideCommand(Review &review, const QString &text, std::vector<FileAddition> additions,
                         std::function<bool(const Item &)> covers)
    : QUndoCommand(text)
    , m_review(review)
    , m_generation(review.m_generation)
    , m_additions(std::move(additions))
    , m_covers(std::move(covers))
{
}

void HideCommand::apply(bool hides)
{
    try {
        for (const FileAddition &addition : m_additions)
            hides ? addition.apply(m_review.root()) : addition.revert(m_review.root());
    } catch (const Error &error) {
        setObsolete(true);
        Q_EMIT m_review.failed(error.message());
        return;
    }
    Q_EMIT m_review.aboutToReset();
    for (Item &item : m_review.m_items.all) {
        if (m_covers(item))
            item.isHidden = hides;
    }
    Q_EMIT m_review.wasReset();
    if (!hides && m_generation != m_review.m_generation)
        Q_EMIT m_review.needsScan();
}

} // namespace stet
