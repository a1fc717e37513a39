#include "engine/commit/orphaneduses.h"

#include "engine/base/limits.h"
#include "engine/commit/workversions.h"
#include "engine/git/index.h"
#include "engine/links/usefinder.h"
#include "engine/text/document.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// Searches files for the traces of links. A file has an orphaned use if it has more uses than any of its earlier
/// versions.
class OrphanedUseChecker {
    Q_DECLARE_TR_FUNCTIONS(OrphanedUseChecker)

public:
    OrphanedUseChecker(const Repository &repository, const std::vector<LinkTrace> &traces)
        : m_repository(repository)
        , m_traces(traces)
        , m_finder(namesIn(traces))
    {
    }

    /// Throws Error if the file has an orphaned use, or has the name in its path. `earlier` returns the file's versions
    /// from before the links, and is called only if the file has a use.
    void check(const std::string &path, std::string bytes, const std::function<std::vector<ObjectId>()> &earlier) const
    {
        for (const LinkTrace &trace : m_traces) {
            const auto holdsFile = [&](const std::string &namedPath) { return isWithin(path, namedPath); };
            if (std::ranges::any_of(trace.namedPaths, holdsFile))
                throw orphanedUseError(printable(path), trace);
        }
        const LinesByTrace now = usesIn(path, std::move(bytes));
        if (now.empty())
            return;
        std::vector<LinesByTrace> versions;
        for (const ObjectId &id : earlier()) {
            if (!id.empty())
                versions.push_back(usesIn(path, workVersion(m_repository, id)));
        }
        for (const auto &[trace, lines] : now) {
            std::size_t mostBefore = 0;
            std::set<std::string> earlierLines;
            for (LinesByTrace &version : versions) {
                mostBefore = std::max(mostBefore, version[trace].size());
                std::ranges::copy(std::views::values(version[trace]), std::inserter(earlierLines, earlierLines.end()));
            }
            if (lines.size() <= mostBefore)
                continue;
            const auto added
                = std::ranges::find_if(lines, [&](auto &line) { return !earlierLines.contains(line.second); });
            const int number = (added == lines.end() ? lines.back() : *added).first;
            throw orphanedUseError(printable(path) + ':' + QString::number(number), *trace);
        }
    }

private:
    /// The number and the text of the line of each use.
    using LinesByTrace = std::map<const LinkTrace *, std::vector<std::pair<int, std::string>>>;

    static UseFinder::Changes namesIn(const std::vector<LinkTrace> &traces)
    {
        UseFinder::Changes names;
        for (const LinkTrace &trace : traces) {
            if (trace.kind == Link::Kind::Name)
                names.insert({.oldName = trace.text});
        }
        return names;
    }

    static Error orphanedUseError(const QString &place, const LinkTrace &trace)
    {
        return Error(
            tr("%1 has a use of “%2” that would be left behind, so nothing was changed. Change that use or put "
               "it aside, and try again.")
                .arg(place, printable(trimmed(trace.text))));
    }

    /// In a comment or a document, a plain word such as "receive" is no use of a name that is spelled the same, unless
    /// it is marked as code. Nor is a line that has both spellings, since it describes the rename.
    static bool isUseOfName(const Use &use, const LinkTrace &trace)
    {
        const bool isPlainWord = std::ranges::all_of(trace.text.substr(1), isLower);
        const bool isMention
            = (use.isMarkedAsCode || !isPlainWord) && !use.place.line->text.contains(trace.counterpart);
        return (use.role != Role::Mention || isMention)
            && (trace.files.empty() || std::ranges::contains(trace.files, use.place.path()));
    }

    /// Whether a file that had no part in the rename declares a local or private name with the same spelling.
    static bool hasNamesake(std::string_view text, const std::vector<Use> &uses, const LinkTrace &trace)
    {
        const auto isPrivate = [](const Use &use) { return isLocal(use.role) || use.role == Role::FilePrivate; };
        return !text.contains(trace.counterpart) && std::ranges::any_of(uses, isPrivate)
            && !std::ranges::contains(uses, Role::Member, &Use::role);
    }

    /// Whether the line repeats a linked text. `words` is the line as spacedWordsOf gives it. A reference to a heading
    /// counts only in markup, and one or two words of a message only in a line with quotes.
    static bool repeatsText(std::string_view line, std::string_view words, const LinkTrace &trace)
    {
        if (!words.contains(trace.text))
            return false;
        if (trace.kind == Link::Kind::Anchor)
            return line.find_first_of("#`[<_", line.find_first_not_of('#')) != npos;
        return split(trace.text, ' ').size() > 2 || line.find_first_of("\"'`") != npos;
    }

    LinesByTrace usesIn(const std::string &path, std::string bytes) const
    {
        const Document document(std::move(bytes));
        const bool isRecordOfChanges = isAmong(extensionOf(path), "patch diff orig rej log");
        const std::string_view text = document.isBinary() || isRecordOfChanges ? "" : document.text();
        const UsesByName names = m_finder.usesIn(path, text);
        const std::string allWords = spacedWordsOf(text);
        LinesByTrace found;
        for (const LinkTrace &trace : m_traces) {
            const std::vector<Use> &uses = usesOf(names, trace.text);
            const bool isAnotherName = hasNamesake(text, uses, trace);
            for (const Use &use : uses) {
                if (!isAnotherName && isUseOfName(use, trace))
                    found[&trace].emplace_back(use.place.line->number, use.place.line->text);
            }
            if (trace.kind == Link::Kind::Name || !allWords.contains(trace.text))
                continue;
            const LineIndex lines(text);
            for (int number = 1; number <= lines.count(); ++number) {
                if (repeatsText(lines.line(number), spacedWordsOf(lines.line(number)), trace))
                    found[&trace].emplace_back(number, lines.line(number));
            }
        }
        return found;
    }

    const Repository &m_repository;
    const std::vector<LinkTrace> &m_traces;
    UseFinder m_finder;
};

/// Finds a file's blob in an earlier tree, also if the user has moved the file since.
class EarlierBlobs {
public:
    /// If `later` is empty, moves are detected between `earlier` and the index.
    EarlierBlobs(const Repository &repository, ObjectId earlier, ObjectId later = {})
        : m_repository(repository)
        , m_earlier(std::move(earlier))
        , m_later(std::move(later))
    {
    }

    ObjectId of(const std::string &path)
    {
        Entry entry = m_repository.entryIn(m_earlier, path);
        if (entry.mode == 0 && !m_earlier.empty()) {
            if (!m_moves)
                m_moves = movedFiles(m_repository, m_earlier, m_later, Fetching::Allowed);
            const auto move = std::ranges::find(*m_moves, path, &Moves::value_type::second);
            if (move != m_moves->end())
                entry = m_repository.entryIn(m_earlier, move->first);
        }
        return entry.isRegular() ? entry.id : ObjectId();
    }

private:
    const Repository &m_repository;
    ObjectId m_earlier;
    ObjectId m_later;
    std::optional<Moves> m_moves;
};

/// The files that the journal does not touch, and that may hold something which the earlier tree lacks.
std::set<std::string> otherChangedFiles(const Repository &repository, const StateBeforeLinks &earlier,
                                        const Journal &journal)
{
    std::set<std::string> paths = changedFiles(repository);
    std::ranges::copy(untrackedFiles(repository), std::inserter(paths, paths.end()));
    if (!earlier.tree.empty() && journal.references.empty() && !journal.switches) {
        for (const TreeDifference &each : differences(repository, earlier.tree, journal.headBefore.commit))
            paths.insert(each.path);
    }
    for (const Journal::File &file : journal.files) {
        if (!file.before.work.empty())
            paths.erase(file.before.path);
    }
    for (const TreeDifference &each : journal.checkout)
        paths.erase(each.path);
    constexpr std::int64_t nanosecondsPerMillisecond = 1'000'000;
    std::erase_if(paths, [&](const std::string &path) {
        return settledStampOf(repository.pathOf(path)).changedAt < earlier.time * nanosecondsPerMillisecond;
    });
    return paths;
}

} // namespace

void checkNoUseIsOrphaned(const Repository &repository, const std::vector<LinkTrace> &traces,
                          const ObjectId &earlierTree, const ObjectId &tree)
{
    if (traces.empty())
        return;
    const OrphanedUseChecker uses(repository, traces);
    EarlierBlobs blobs(repository, earlierTree, tree);
    for (const TreeDifference &each : differences(repository, earlierTree, tree)) {
        if (each.after.isRegular())
            uses.check(each.path, repository.blob(each.after.id, true),
                       [&] { return std::vector{blobs.of(each.path)}; });
    }
}

void checkNoUseIsOrphaned(const Repository &repository, const std::vector<LinkTrace> &traces,
                          const StateBeforeLinks &earlier, const Journal &journal)
{
    if (traces.empty())
        return;
    const OrphanedUseChecker uses(repository, traces);
    EarlierBlobs blobs(repository, earlier.tree);
    const auto check = [&](const std::string &path, std::string bytes) {
        uses.check(path, std::move(bytes), [&] {
            std::vector<ObjectId> versions{blobs.of(path)};
            for (const Journal::File &file : earlier.files) {
                if (file.before.path == path)
                    std::ranges::copy_if(std::array{file.before.work, file.before.index.id},
                                         std::back_inserter(versions),
                                         [&](const ObjectId &id) { return hasWorkVersion(repository, id); });
            }
            return versions;
        });
    };
    for (const Journal::File &file : journal.files) {
        if (!file.after.work.empty())
            check(file.after.path, workVersion(repository, file.after.work));
        if (file.after.index.isRegular())
            check(file.after.path, repository.blob(file.after.index.id, true));
    }
    const std::vector<TrackedFile> tracked = trackedFiles(repository);
    const ObjectId headTree = repository.treeOf(journal.headBefore.commit);
    for (const std::string &path : otherChangedFiles(repository, earlier, journal)) {
        if (FileContent content = readFile(repository.pathOf(path), maxFileSize); content.wasRead())
            check(path, std::move(content.bytes));
        const TrackedFile *staged = findTracked(tracked, path);
        const bool isLeftAsStaged = staged && staged->entry.isRegular() && repository.hasObject(staged->entry.id)
            && staged->entry != repository.entryIn(headTree, path)
            && std::ranges::none_of(journal.files, [&](auto &file) { return file.before.path == path; });
        if (isLeftAsStaged)
            check(path, repository.blob(staged->entry.id));
    }
}

} // namespace stet
