#include "engine/commit/placement.h"

#include "engine/commit/edits.h"
#include "engine/config/linelimits.h"
#include "engine/git/attributes.h"
#include "engine/git/diff.h"
#include "engine/relocation/samelines.h"
#include "engine/text/files.h"
#include "engine/text/workencoding.h"

#include <filesystem>
#include <ranges>

namespace stet {

namespace {

constexpr std::array allVersions{&PlacedFile::work, &PlacedFile::index, &PlacedFile::head};
constexpr std::size_t indexOfWorkVersion = 0;
constexpr std::size_t indexOfHeadVersion = 2;

} // namespace

/// A fix with its line and offset in each of allVersions. The line is zero where it is absent.
struct Placement::Located {
    Fix fix;
    std::array<int, allVersions.size()> lines{};
    std::array<std::size_t, allVersions.size()> offsets{};
};

std::string Version::bytesAfter(std::string_view path, PartRange parts) const
{
    std::vector<Edit> chosen;
    for (const auto &[edit, part, unwarnedItem] : edits) {
        if (parts.contains(part))
            chosen.push_back(edit);
    }
    return document->spliced(normalizedEdits(path, *document, std::move(chosen), lineLimit));
}

std::map<std::string, std::string> workEncodings(const Repository &repository, const std::set<std::string> &paths)
{
    std::map<std::string, std::string> encodings;
    if (!paths.empty()) {
        forEachAttribute(repository, {paths.begin(), paths.end()}, {"working-tree-encoding"},
                         [&](const Attribute &attribute) { encodings.emplace(attribute.path, attribute.value); });
    }
    return encodings;
}

Placement::Placement(const Repository &repository, std::vector<Batch> parts, bool usesCache,
                     const std::stop_token &stop)
    : m_parts(std::move(parts))
    , m_usesCache(usesCache)
    , m_head(repository.head())
    , m_headTree(repository.treeOf(m_head.commit))
    , m_tracked(trackedFiles(repository))
{
    // Holding a fix back changes the edits around it, so the rest are placed and verified again.
    do
        place(repository, stop);
    while (holdBackWhatFails(stop));
}

void Placement::place(const Repository &repository, const std::stop_token &stop)
{
    m_partsInHead.clear();
    m_files.clear();
    m_stale.clear();
    m_uncommitted.clear();
    m_grown.clear();
    for (const Batch &part : m_parts)
        m_partsInHead.push_back({.wholeFiles = part.wholeFiles, .label = part.label, .message = part.message});
    addFixes(repository, stop);
    addRenames(repository, stop);
    std::erase_if(m_files, [this](const auto &entry) {
        const auto &[path, file] = entry;
        return file.head.edits.empty() && file.index.edits.empty() && file.work.edits.empty()
            && pathAfter(path) == path;
    });
    LineLimits limits(textsBelow(repository.root()));
    for (auto &[path, file] : m_files) {
        const int columns = limits.of(path).columns;
        for (Version PlacedFile::*version : allVersions)
            (file.*version).lineLimit = columns;
    }
}

void Placement::load(const Repository &repository, const std::set<std::string> &paths, const std::stop_token &stop)
{
    std::map<std::string, std::string> encodings = workEncodings(repository, paths);
    for (const std::string &path : paths) {
        if (stop.stop_requested())
            throw Cancelled();
        const auto [entry, isNew] = m_files.try_emplace(path);
        if (!isNew)
            continue;
        PlacedFile &file = entry->second;
        const TrackedFile *tracked = findTracked(m_tracked, path);
        file.headEntry = repository.entryIn(m_headTree, path);
        file.indexEntry = tracked ? tracked->entry : Entry();
        FileContent content = readFile(repository.pathOf(path));
        if (content.status == FileContent::Status::Unreadable)
            throw Error(tr("Cannot read %1: %2.").arg(printable(path), toQString(content.error)));
        if (content.wasRead() && !passesSymlink(repository.root(), path))
            file.work.document
                = std::make_shared<Document>(DecodedFile(std::move(content.bytes), encodings[path]).text);
        const auto documentOf = [&](const Entry &stored) -> std::shared_ptr<const Document> {
            if (!stored.isRegular())
                return nullptr;
            if (file.work.document && hashOf(file.work.document->bytes()) == stored.id)
                return file.work.document;
            return std::make_shared<Document>(stored.id == hashOf("") ? "" : repository.blob(stored.id, true));
        };
        file.index.document = documentOf(file.indexEntry);
        file.head.document = file.headEntry.id == file.indexEntry.id ? file.index.document : documentOf(file.headEntry);
    }
}

void Placement::addFixes(const Repository &repository, const std::stop_token &stop)
{
    struct Group {
        std::size_t part;
        const AcceptedLink *link;
        const void *unwarnedItem;
        std::vector<Located> fixes;
    };
    std::vector<Group> groups;
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        for (const Fix &fix : m_parts[part].fixes)
            groups.push_back({part, nullptr, fix.warning.empty() && !fix.editedFrom ? &fix : nullptr, {{fix}}});
        for (const AcceptedLink &link : m_parts[part].links) {
            if (link.link.isName())
                continue;
            Group &group = groups.emplace_back(part, &link, link.warning.empty() ? &link : nullptr);
            for (Fix &end : link.ends())
                group.fixes.push_back({std::move(end)});
        }
    }
    std::map<std::string, std::vector<Located *>> byPath;
    for (Located &each : groups | std::views::transform(&Group::fixes) | std::views::join)
        byPath[each.fix.place.path()].push_back(&each);
    const auto paths = std::views::keys(byPath);
    load(repository, {paths.begin(), paths.end()}, stop);

    for (const auto &[path, fixes] : byPath) {
        const PlacedFile &file = m_files[path];
        for (std::size_t i = 0; i < allVersions.size(); ++i) {
            const std::string_view text = (file.*allVersions[i]).text();
            const LineMapping mapping(file.work.text(), text);
            const LineIndex lines(text);
            for (Located *each : fixes) {
                // The scan has read the work file, so the line is found there first and followed from there.
                const int line = i == indexOfWorkVersion ? findAgain(*each->fix.place.line, lines)
                                                         : mapping.map(each->lines[indexOfWorkVersion]);
                each->offsets[i] = line == 0 ? 0 : lines.range(line).begin + each->fix.place.start;
                // A fix of several lines is found by its first.
                const Edit edit = withLineEndsOf(text, {each->offsets[i], each->fix.expected});
                each->lines[i] = text.substr(edit.offset).starts_with(edit.expected) ? line : 0;
            }
        }
    }
    for (Group &group : groups) {
        if (!addTogether(group.fixes, group.part, group.unwarnedItem))
            continue;
        if (group.link) {
            AcceptedLink &inHead = m_partsInHead[group.part].links.emplace_back(*group.link);
            inHead.recordId = group.link->storedId();
            continue;
        }
        Fix &fix = m_partsInHead[group.part].fixes.emplace_back(std::move(group.fixes[0].fix));
        fix.blob = m_files[fix.place.path()].headEntry.id;
        fix.lineInBlob = group.fixes[0].lines[indexOfHeadVersion];
    }
}

bool Placement::addTogether(std::span<const Located> fixes, std::size_t part, const void *unwarnedItem)
{
    const auto firstMissingIn = [&](std::size_t version) {
        return std::ranges::find_if(fixes, [&](const Located &each) { return each.lines[version] == 0; });
    };
    if (const auto stale = firstMissingIn(indexOfWorkVersion); stale != fixes.end()) {
        m_stale.push_back(stale->fix);
        return false;
    }
    for (std::size_t i = 0; i < allVersions.size(); ++i) {
        // A version that lacks one end may have it in another form, which would be left behind, so it gets none.
        if (firstMissingIn(i) != fixes.end())
            continue;
        for (const auto &[fix, lines, offsets] : fixes) {
            Version &version = m_files[fix.place.path()].*allVersions[i];
            version.edits.push_back({{offsets[i], fix.expected, fix.replacement}, part, unwarnedItem});
        }
    }
    const auto uncommitted = firstMissingIn(indexOfHeadVersion);
    if (uncommitted != fixes.end())
        m_uncommitted.push_back(uncommitted->fix.place);
    return uncommitted == fixes.end();
}

std::size_t Placement::fixCount() const
{
    std::size_t accepted = 0;
    for (const Batch &part : m_parts)
        accepted += part.fixCount();
    return accepted - m_stale.size();
}

std::string Placement::pathAfter(const std::string &path, PartRange parts) const
{
    std::vector<const Link *> moves;
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        for (const AcceptedLink &accepted : m_parts[part].links) {
            if (parts.contains(part) && !accepted.link.movedPaths.empty())
                moves.push_back(&accepted.link);
        }
    }
    return pathAfterMoves(path, moves);
}

ObjectId Placement::writeTree(const Repository &repository, PartRange parts) const
{
    TreeChanges changes;
    for (const auto &[path, file] : m_files) {
        const std::string newPath = pathAfter(path, parts);
        const bool isEdited
            = std::ranges::any_of(file.head.edits, [&](auto &edit) { return parts.contains(edit.part); });
        if (!file.head.document || (newPath == path && !isEdited))
            continue;
        // The empty entry removes a file that moves. One that stays is overwritten next.
        changes.try_emplace(path);
        changes[newPath] = {file.headEntry.mode, repository.writeBlob(file.head.bytesAfter(path, parts))};
    }
    return repository.writeTree(m_headTree, changes);
}

std::string Placement::patch() const
{
    std::string result;
    for (const auto &[path, file] : m_files) {
        if (!file.work.document)
            continue;
        const std::string after = file.work.bytesAfter(path);
        const std::string newPath = pathAfter(path);
        if (after != file.work.document->bytes() || newPath != path)
            result += patchOf(path, file.work.document->bytes(), newPath, after,
                              file.indexEntry.mode ? file.indexEntry.mode : file.headEntry.mode);
    }
    return result;
}

void Placement::checkWritable(const Repository &repository) const
{
    std::set<std::string> targets;
    for (const auto &[path, file] : m_files) {
        const std::string fullPath = repository.pathOf(path);
        const std::string newPath = pathAfter(path);
        const bool isTaken
            = stampOf(repository.pathOf(newPath)) != 0 || repository.entryIn(m_headTree, newPath).mode != 0;
        if (!targets.insert(newPath).second
            || (newPath != path && (isTaken || passesSymlink(repository.root(), newPath))))
            throw Error(tr("%1 cannot move to %2, which exists already.").arg(printable(path), printable(newPath)));
        if (!file.work.document || file.work.edits.empty())
            continue;
        // Root may write anything, but a file without write permission is marked so for a reason.
        const bool isMarked = (std::filesystem::status(fullPath).permissions() & std::filesystem::perms::owner_write)
            == std::filesystem::perms::none;
        if (isMarked || !mayWrite(fullPath))
            throw Error(
                tr("%1 is read-only. Make it writable (chmod u+w), or leave its fixes out.").arg(printable(path)));
    }
}

} // namespace stet
