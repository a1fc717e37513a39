#include "models/commit/batchselection.h"

#include "engine/text/paths.h"
#include "models/review/filter.h"

namespace stet {

namespace {

/// Adds the item to the child that has this label, and returns that child. Creates it if it is missing.
BatchSelection::Group &addToChild(BatchSelection::Group &parent, const QString &label, std::int64_t item)
{
    auto child = std::ranges::lower_bound(parent.children, label, {}, &BatchSelection::Group::label);
    if (child == parent.children.end() || child->label != label)
        child = parent.children.insert(child, {label});
    child->items.push_back(item);
    return *child;
}

} // namespace

void BatchSelection::setIncluded(std::span<const std::int64_t> items, bool isIncluded)
{
    for (const std::int64_t item : items) {
        if (isIncluded)
            m_leftOut.erase(item);
        else
            m_leftOut.insert(item);
    }
}

std::vector<BatchSelection::Group> BatchSelection::groups() const
{
    Group folders{tr("Folders")}, kinds{tr("Kinds")}, words{tr("Words")};
    const auto add = [&](std::int64_t item, const std::string &path, Context context, const std::string &wrong,
                         const std::string &right) {
        for (Group *all : {&folders, &kinds, &words})
            all->items.push_back(item);
        Group *folder = &folders;
        for (const std::string_view name : split(folderOf(path), '/'))
            folder = &addToChild(*folder, printable(name), item);
        if (folder == &folders)
            addToChild(folders, tr("(top folder)"), item);
        addToChild(kinds, labelOf(context), item);
        addToChild(words, printable(wrong) + " → " + printable(right), item);
    };
    for (const Fix &fix : m_accepted.fixes)
        add(fix.recordId, fix.place.path(), fix.context, lowered(fix.expected), lowered(fix.replacement));
    for (const AcceptedLink &each : m_accepted.links) {
        const Link &link = each.link;
        add(each.storedId(), link.firstPath(), link.isName() ? Context::Identifier : link.uses.front().context,
            link.oldName, link.newName);
    }
    return {folders, kinds, words};
}

int BatchSelection::includedOf(const Group &group) const
{
    return int(std::ranges::count_if(group.items, [this](std::int64_t item) { return !m_leftOut.contains(item); }));
}

Batch BatchSelection::chosen() const
{
    Batch batch = m_accepted;
    std::erase_if(batch.fixes, [this](const Fix &fix) { return m_leftOut.contains(fix.recordId); });
    std::erase_if(batch.links, [this](const AcceptedLink &each) { return m_leftOut.contains(each.storedId()); });
    return batch;
}

std::unordered_set<std::int64_t> recordIdsInBatch(const Batch &batch)
{
    std::unordered_set<std::int64_t> ids;
    for (const Fix &fix : batch.fixes)
        ids.insert(fix.recordId);
    for (const AcceptedLink &link : batch.links)
        ids.insert(link.storedId());
    return ids;
}

} // namespace stet
