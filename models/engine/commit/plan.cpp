#include "engine/commit/plan.h"

#include "engine/error.h"
#include "engine/git/diff.h"
#include "engine/text/files.h"

#include <filesystem>
#include <ranges>

#include <unistd.h>

namespace stet {

std::vector<Edit> Version::editsOf(PartRange parts) const
{
    std::vector<Edit> chosen;
    for (const auto &[edit, part] : edits) {
        if (parts.contains(part))
            chosen.push_back(edit);
    }
    std::ranges::sort(chosen, [](const Edit &a, const Edit &b) {
        return a.offset != b.offset ? a.offset < b.offset : a.expected.size() > b.expected.size();
    });
    // A line that the reviewer has edited stands as typed, but for the names that change in it.
    std::vector<Edit> result;
    for (Edit &edit : chosen) {
        if (result.empty() || edit.offset + edit.expected.size() > result.back().offset + result.back().expected.size())
            result.push_back(std::move(edit));
        else
            result.back().replacement = withNameReplaced(result.back().replacement, edit.expected, edit.replacement);
    }
    return result;
}

Plan::Plan(const Repository &repository, std::vector<Batch> parts)
    : m_repository(repository)
    , m_parts(std::move(parts))
    , m_head(repository.head())
    , m_headTree(m_head.commit.empty() ? ObjectId() : repository.treeOf(m_head.commit))
    , m_tracked(trackedFiles(repository))
{
    addFixes();
    addRenames();
    std::erase_if(m_files, [this](const auto &entry) {
        const auto &[path, file] = entry;
        return file.head.edits.empty() && file.index.edits.empty() && file.work.edits.empty()
            && pathAfter(path) == path;
    });
}

FilePlan &Plan::load(const std::string &path)
{
    const auto [entry, isNew] = m_files.try_emplace(path);
    FilePlan &file = entry->second;
    if (!isNew)
        return file;
    const TrackedFile *tracked = findTracked(m_tracked, path);
    file.headEntry = m_headTree.empty() ? Entry() : m_repository.entryIn(m_headTree, path);
    file.indexEntry = tracked ? tracked->entry : Entry();
    FileContent content = readFile(m_repository.pathOf(path));
    if (content.status == FileContent::Status::Unreadable)
        throw Error(tr("Cannot read %1: %2.").arg(printable(path), toQString(content.error)));
    if (content.wasRead() && !passesSymlink(m_repository.root(), path))
        file.work.document = std::make_shared<Document>(std::move(content.bytes));
    const auto documentOf = [&](const Entry &stored) -> std::shared_ptr<const Document> {
        if (!stored.isRegular())
            return nullptr;
        if (file.work.document && hashOf(file.work.document->bytes()) == stored.id)
            return file.work.document;
        return std::make_shared<Document>(stored.id == hashOf("") ? "" : m_repository.blob(stored.id, true));
    };
    file.index.document = documentOf(file.indexEntry);
    file.head.document = file.headEntry.id == file.indexEntry.id ? file.index.document : documentOf(file.headEntry);
    return file;
}

void Plan::addFixes()
{
    std::map<std::string_view, std::vector<std::pair<const Fix *, std::size_t>>> byPath;
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        for (const Fix &fix : m_parts[part].fixes)
            byPath[fix.place.path()].emplace_back(&fix, part);
    }
    for (const auto &[path, fixes] : byPath) {
        FilePlan &file = load(std::string(path));
        const auto textOf
            = [](const Version &version) { return version.document ? version.document->text() : std::string_view(); };
        const LineIndex workLines(textOf(file.work));
        std::vector<int> numbers;
        for (const Fix *fix : std::views::keys(fixes)) {
            numbers.push_back(findAgain(*fix->place.line, workLines));
            if (numbers.back() == 0)
                m_stale.push_back(*fix);
        }
        for (Version *version : {&file.work, &file.index, &file.head}) {
            const LineMapping mapping(textOf(file.work), textOf(*version));
            const LineIndex lines(textOf(*version));
            for (const auto &[entry, number] : std::views::zip(fixes, numbers)) {
                const auto &[fix, part] = entry;
                if (const int line = number ? mapping.map(number) : 0; line != 0)
                    version->edits.push_back(
                        {{lines.range(line).begin + fix->place.start, fix->expected, fix->replacement}, part});
                else if (number != 0 && version == &file.head)
                    m_uncommitted.push_back(fix->place);
            }
        }
    }
}

std::string Plan::pathAfter(const std::string &path, PartRange parts) const
{
    std::vector<const Rename *> moves;
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        for (const AcceptedRename &accepted : m_parts[part].renames) {
            if (parts.contains(part) && !accepted.rename.movedPaths.empty())
                moves.push_back(&accepted.rename);
        }
    }
    return pathAfterMoves(path, moves);
}

std::string Plan::patch(Version FilePlan::*version, PartRange parts) const
{
    std::string result;
    for (const auto &[path, file] : m_files) {
        const Version &chosen = file.*version;
        if (!chosen.document)
            continue;
        const std::string after = chosen.bytesAfter(parts);
        const std::string newPath = pathAfter(path, parts);
        if (after != chosen.document->bytes() || newPath != path)
            result += patchOf(path, chosen.document->bytes(), newPath, after,
                              file.indexEntry.mode ? file.indexEntry.mode : file.headEntry.mode);
    }
    return result;
}

void Plan::checkWritable() const
{
    std::set<std::string> targets;
    for (const auto &[path, file] : m_files) {
        const std::string fullPath = m_repository.pathOf(path);
        const std::string newPath = pathAfter(path);
        const bool isTaken = stampOf(m_repository.pathOf(newPath)) != 0
            || (!m_headTree.empty() && m_repository.entryIn(m_headTree, newPath).mode != 0);
        if (!targets.insert(newPath).second
            || (newPath != path && (isTaken || passesSymlink(m_repository.root(), newPath))))
            throw Error(tr("%1 cannot move to %2, which exists already.").arg(printable(path), printable(newPath)));
        if (!file.work.document || file.work.edits.empty())
            continue;
        // Root may write anything, but a file without write permission is marked so for a reason.
        const bool isMarked = (std::filesystem::status(fullPath).permissions() & std::filesystem::perms::owner_write)
            == std::filesystem::perms::none;
        if (isMarked || ::access(fullPath.c_str(), W_OK) != 0)
            throw Error(
                tr("%1 is read-only. Make it writable (chmod u+w), or leave its fixes out.").arg(printable(path)));
    }
}

} // namespace stet
