#include "engine/scan/changedlines.h"

#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/base/system.h"

namespace stet {

ChangedLines::ChangedLines(const Repository &repository, ObjectId base, Side side,
                           const std::vector<TrackedFile> &tracked, const std::vector<ScannedFile> &files,
                           const ObjectId &scanned)
    : m_repository(repository)
    , m_base(std::move(base))
    , m_side(side)
    , m_tracked(tracked)
    , m_files(files)
    , m_changes(changesSince(repository, m_base, scanned, side == WorkTree || !scanned.empty()))
{
}

const FileChange *ChangedLines::changeOf(const std::string &path) const
{
    const auto found = m_changes.find(path);
    return found == m_changes.end() ? nullptr : &found->second;
}

bool ChangedLines::isNew(const Finding &finding)
{
    const std::string &path = finding.place.path();
    if (finding.context == Context::FileName)
        return !oldPaths().contains(path);
    const bool mayHaveChanged = m_side == WorkTree || changeOf(path);
    return mayHaveChanged && mappingOf(path).map(finding.place.line->number) == 0;
}

std::size_t ChangedLines::hunkOf(const Finding &finding)
{
    const std::vector<LineMapping::Hunk> &hunks = mappingOf(finding.place.path()).hunks();
    const auto next = std::ranges::upper_bound(hunks, finding.place.line->number, {}, &LineMapping::Hunk::firstLine);
    return std::size_t(next - hunks.begin()) - 1;
}

const std::vector<RemovedLines> &ChangedLines::removedLines()
{
    if (m_removedLines)
        return *m_removedLines;
    std::vector<RemovedLines> removed;
    for (const std::string &path : changedPaths()) {
        const std::string text = oldTextOf(path);
        if (text.empty())
            continue;
        const LineIndex lines(text);
        const std::vector<LineMapping::Hunk> &hunks = mappingOf(path).hunks();
        for (std::size_t i = 0; i < hunks.size(); ++i) {
            const int first = hunks[i].firstNewLine();
            const int count = hunks[i].newLineCount;
            if (count <= 0)
                continue;
            const Range range{lines.range(first).begin, lines.range(first + count - 1).end};
            removed.emplace_back(path, i, std::string(slice(text, range.begin, range.end)));
        }
    }
    return m_removedLines.emplace(std::move(removed));
}

const std::set<std::string, std::less<>> &ChangedLines::oldPaths()
{
    if (!m_oldPaths)
        m_oldPaths = pathsIn(m_repository, m_base);
    return *m_oldPaths;
}

std::string ChangedLines::textOfBlob(const ObjectId &id) const
{
    const Document document(id.empty() ? "" : m_repository.blob(id));
    return std::string(document.isBinary() ? "" : document.text());
}

std::string ChangedLines::oldTextOf(const std::string &path) const
{
    const FileChange *change = changeOf(path);
    return textOfBlob(change ? change->before : findTracked(m_tracked, path)->entry.id);
}

std::string ChangedLines::scannedTextOf(const std::string &path) const
{
    if (m_side == Stored)
        return textOfBlob(changeOf(path)->after);
    const TrackedFile *tracked = findTracked(m_tracked, path);
    if (!tracked)
        return {};
    FileReader reader(m_repository.root());
    return std::string(reader.read(m_files[std::size_t(tracked - m_tracked.data())]).value_or(""));
}

const LineMapping &ChangedLines::mappingOf(const std::string &path)
{
    if (const auto found = m_mappings.find(path); found != m_mappings.end())
        return found->second;
    const std::string scanned = scannedTextOf(path);
    return m_mappings.try_emplace(path, scanned, oldTextOf(path)).first->second;
}

/// Git is not asked, because it might run the repository's filter programs to answer.
bool ChangedLines::differsFromIndex(std::size_t fileIndex) const
{
    const ScannedFile &file = m_files[fileIndex];
    const TrackedFile &tracked = m_tracked[fileIndex];
    if (file.leftOut)
        return file.leftOut->reason == LeftOut::Absent && !tracked.skipsWorkTree;
    return file.suppliedBytes
        || hashOf(readFile(m_repository.pathOf(file.path), maxFileSize).bytes) != tracked.entry.id;
}

std::set<std::string> ChangedLines::changedPaths() const
{
    std::set<std::string> paths;
    for (const auto &change : m_changes)
        paths.insert(change.first);
    std::vector<char> differs(m_side == WorkTree ? m_files.size() : 0);
    parallelFor(differs.size(), {}, [&](std::size_t i, unsigned) { differs[i] = char(differsFromIndex(i)); });
    for (std::size_t i = 0; i < differs.size(); ++i) {
        if (differs[i] != 0)
            paths.insert(m_files[i].path);
    }
    return paths;
}

} // namespace stet
