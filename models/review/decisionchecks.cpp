#include "models/review/decisionchecks.h"

#include "engine/links/collisions.h"
#include "engine/links/usefinder.h"
#include "engine/text/files.h"

namespace stet {

namespace {

constexpr WarningKind uncheckedEditKind{
    "unchecked-edit", QT_TRANSLATE_NOOP("Warning", "Stet could not look for what this edit affects: %1")};

std::vector<Warning> warningsOrFailure(const std::string &root, const std::vector<LineEdit> &edits,
                                       const std::stop_token &stop)
try {
    return warningsOfEdits(locateRepository(toQString(root)), edits, stop);
} catch (const Error &error) {
    return std::vector(edits.size(), Warning(uncheckedEditKind, {}, {error.message().toStdString()}));
}

/// Checks the new name only in the files that use the old one. The rest of the repository is checked at the commit.
Warning whyNameIsBlocked(const std::string &root, const Link &rename)
{
    Warning block = whyInvalid(rename, root, {});
    const UseFinder finder({{rename.oldName, rename.newName}});
    for (const auto file : byFile(rename.uses)) {
        if (!block.isEmpty())
            break;
        const std::string &path = file.front().place.path();
        const Document document(readFile(std::string(root).append("/").append(path)).bytes);
        block = whyColliding(rename, byFile(usesOf(finder.usesIn(path, document.text()), rename.newName)));
    }
    return block;
}

} // namespace

bool DecisionChecks::isNeeded(const Item &item, const Decision &decision)
{
    return decision.editsLine || (item.isName() && item.replacementUnder(decision) != item.link->newName);
}

void DecisionChecks::start(const std::shared_ptr<const ScanResult> &scan, const Item &item, const Decision &decision)
{
    const Key key(item.recordId, decision.replacement);
    if (!item.link && m_results.contains(key)) {
        m_worker.post([this, key] { Q_EMIT finished(key.first); });
        return;
    }
    if (!item.link) {
        m_waitingEdits[key] = {*item.finding->place.line, decision.replacement};
        m_worker.post([this] { checkWaitingEdits(); });
        return;
    }
    // The item points into the scan, so the job captures the scan to keep it alive.
    const auto check = [root = m_root, scan, item, name = decision.replacement](const std::stop_token &stop) {
        if (stop.stop_requested())
            throw Cancelled();
        return std::pair(whyNameIsBlocked(root, item.renamedTo(name)), stop);
    };
    m_worker.run(check, [this, key](const std::pair<Warning, std::stop_token> &result) {
        if (result.second.stop_requested())
            return;
        m_results[key] = result.first;
        Q_EMIT finished(key.first);
    });
}

void DecisionChecks::checkWaitingEdits()
{
    if (m_waitingEdits.empty() || !m_runningEdits.empty())
        return;
    std::vector<LineEdit> edits;
    for (auto &[key, edit] : std::exchange(m_waitingEdits, {})) {
        m_runningEdits.push_back(key);
        edits.push_back(std::move(edit));
    }
    const auto check = [root = m_root, edits](const std::stop_token &stop) {
        if (stop.stop_requested())
            throw Cancelled();
        return std::pair(warningsOrFailure(root, edits, stop), stop);
    };
    m_worker.run(check, [this](const std::pair<std::vector<Warning>, std::stop_token> &result) {
        if (result.second.stop_requested())
            return;
        const std::vector<Key> keys = std::exchange(m_runningEdits, {});
        for (const auto &[key, warning] : std::views::zip(keys, result.first))
            m_results[key] = warning;
        checkWaitingEdits();
        for (const Key &key : keys)
            Q_EMIT finished(key.first);
    });
}

Warning DecisionChecks::resultFor(const Item &item, const Decision &decision) const
{
    const auto found = m_results.find({item.recordId, decision.replacement});
    return found == m_results.end() ? Warning() : found->second;
}

void DecisionChecks::forget()
{
    m_worker.cancel();
    m_results.clear();
    m_waitingEdits.clear();
    m_runningEdits.clear();
}

} // namespace stet
