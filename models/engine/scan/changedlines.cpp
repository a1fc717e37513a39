#include "engine/scan/changedlines.h"

#include "engine/error.h"
#include "engine/git/diff.h"

namespace stet {

ChangedLines::ChangedLines(const Repository &repository, const ScanOptions &options)
    : m_repository(repository)
    , m_isStaged(options.staged)
{
    const ObjectId head = repository.head().commit;
    ObjectId base = head;
    if (!m_isStaged) {
        base = repository.resolve(options.since);
        if (base.empty())
            throw Error(QCoreApplication::translate("Scanner", "There is no revision “%1” in this repository.")
                            .arg(printable(options.since)));
        // What the other branch has changed since the two parted is not this one's doing.
        if (const ObjectId fork = head.empty() ? head : repository.mergeBase(base, head); !fork.empty())
            base = fork;
    }
    m_baseTree = base.empty() ? base : repository.treeOf(base);
    m_changes = stagedChanges(repository, base);
}

void ChangedLines::useStagedContent(std::vector<ScannedFile> &files) const
{
    for (ScannedFile &file : files) {
        const auto change = m_changes.find(file.path);
        if (m_isStaged && !file.leftOut && change != m_changes.end() && !change->second.after.empty())
            file.stagedBytes = m_repository.blob(change->second.after);
    }
}

void ChangedLines::dropUnchanged(std::vector<Finding> &findings, const std::vector<ScannedFile> &files) const
{
    FileReader reader(m_repository.root());
    std::string mappedPath;
    std::optional<LineMapping> toBase;
    std::erase_if(findings, [&](const Finding &finding) {
        const std::string &path = finding.place.path();
        const Entry inBase = m_baseTree.empty() ? Entry() : m_repository.entryIn(m_baseTree, path);
        const auto change = m_changes.find(path);
        if (finding.context == Context::FileName)
            return inBase.mode != 0;
        if (m_isStaged && change == m_changes.end())
            return true;
        if (!toBase || mappedPath != path) {
            const ObjectId before = change != m_changes.end() ? change->second.before : inBase.id;
            const ScannedFile &file = *std::ranges::lower_bound(files, path, {}, &ScannedFile::path);
            toBase.emplace(reader.read(file).value_or(""),
                           Document(before.empty() ? "" : m_repository.blob(before)).text());
            mappedPath = path;
        }
        return toBase->map(finding.place.line->number) != 0;
    });
}

} // namespace stet
