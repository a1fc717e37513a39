#include "decisionchecks.h"

#include "editrisk.h"
#include "engine/links/collisions.h"
#include "engine/links/usefinder.h"
#include "engine/text/files.h"

namespace stet {

namespace {

/// The name's own files are looked at now; the rest of the repository when it is committed.
Warning whyNameIsBlocked(const std::string &root, const Rename &rename)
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
    return decision.editsLine || (item.isName() && item.replacementUnder(decision) != item.rename->newName);
}

void DecisionChecks::start(const std::shared_ptr<const ScanResult> &scan, const Item &item, const Decision &decision)
{
    const std::pair key(item.recordId, decision.replacement);
    // The item points into the scan, so that goes along.
    const auto check = [root = m_root, scan, item, text = decision.replacement](const std::stop_token &stop) {
        if (stop.stop_requested())
            throw Cancelled();
        const SourceLine &line = *item.finding->place.line;
        return std::pair(item.rename
                             ? whyNameIsBlocked(root, item.renamedTo(text))
                             : whyEditIsRisky(Document(readFile(root + '/' + line.path).bytes).text(), line, text),
                         stop);
    };
    m_worker.run(check, [this, key](const std::pair<Warning, std::stop_token> &result) {
        if (result.second.stop_requested())
            return;
        m_results[key] = result.first;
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
}

} // namespace stet
