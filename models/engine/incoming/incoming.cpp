#include "engine/commit/placement.h"
#include "engine/files/workfiles.h"
#include "engine/git/changes.h"
#include "engine/incoming/steps.h"
#include "engine/links/mentions.h"
#include "engine/links/placewarnings.h"
#include "engine/links/testfiles.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

using Class = Difference::Class;

/// The README at the top of a folder of other people's projects is this project's own. So this is true for
/// `vendor/README`, which would not be left out one folder higher, and false for `vendor/lib/README`.
bool describesVendoredFolder(const LeftOut &file)
{
    const std::string name(fileNameOf(file.path));
    const std::string above(folderOf(folderOf(file.path)));
    return file.reason == LeftOut::Vendored && lowered(name).starts_with("readme") && leftOutByPath(file.path)
        && !leftOutByPath(above.empty() ? name : above + '/' + name);
}

/// Whether the file is left out as a changelog. Many projects also exclude theirs by configuration, since it quotes the
/// typos that they have fixed.
bool isChangelog(const LeftOut &file)
{
    return file.reason == LeftOut::Changelog
        || (file.reason == LeftOut::Configured && leftOutByPath(file.path) == LeftOut::Changelog);
}

/// Does the work of verifyBranch. It scans the changed files in three versions: the fork's tells which changes are
/// spelling fixes, the branch's shows new mistakes, and the base's gives the places and links.
class BranchVerifier {
public:
    BranchVerifier(const Repository &repository, IncomingBranch branch, ScanOptions options)
        : m_repository(repository)
        , m_options(std::move(options))
        , m_incoming{.branch = std::move(branch)}
    {
    }

    Incoming run(const std::stop_token &stop, const Scanner::Observer &observer) &&
    {
        const IncomingBranch &branch = m_incoming.branch;
        for (FileComparison &file : compareTrees(m_repository, branch.fork, branch.tip, m_lexicon, stop))
            m_incoming.files.push_back({std::move(file)});
        if (m_incoming.files.empty())
            return std::move(m_incoming);
        readBase();
        noteAuthors();

        m_options.lowest = Confidence::Possible;
        for (const IncomingFile &file : m_incoming.files)
            m_options.paths.push_back(file.basePath.empty() ? file.path : file.basePath);
        Scanner scanner(m_repository.location(), m_options);
        const auto findIn = [&](Scanner::Replaced texts) {
            return withoutUnconfirmedStaleNames(scanner.find(std::move(texts), stop, observer));
        };
        const ScanResult inBranch = findIn(textsUnlikeBase(&IncomingFile::newText));
        Scanner::Replaced atFork = textsUnlikeBase(&IncomingFile::oldText);
        const std::optional<ScanResult> inFork
            = atFork.empty() ? std::nullopt : std::optional(findIn(std::move(atFork)));
        // The base comes last, since the scanner links in the texts of its last scan.
        const ScanResult inBase = findIn({});
        m_incoming.config = inBase.config;

        makeChanges(inFork ? *inFork : inBase, inBranch, inBase);
        linkChanges(m_incoming, scanner, inBase, m_lexicon,
                    [this](std::string_view path) { return textIn(m_incoming.branch.fork, std::string(path)); });
        warnOfFiles(inBase.leftOut);
        noteMissedPlaces(m_incoming, (inFork ? *inFork : inBase).findings, inBase.findings);
        return std::move(m_incoming);
    }

private:
    /// Only linking can confirm a stale name, and these scans are not linked.
    static ScanResult withoutUnconfirmedStaleNames(ScanResult found)
    {
        std::erase_if(found.findings, isUnconfirmedStaleName);
        return found;
    }

    std::string textIn(const ObjectId &commit, const std::string &path)
    {
        const auto [tree, isNew] = m_trees.try_emplace(commit);
        if (isNew)
            tree->second = m_repository.treeOf(commit);
        const Entry entry = m_repository.entryIn(tree->second, path);
        return withPlainLineEnds(
            Document(entry.isRegular() ? m_repository.blob(entry.id, /*mayFetch=*/true) : "").text());
    }

    /// Finds each changed file in the base, following renames, and reads its text there.
    void readBase()
    {
        const ObjectId &commit = m_options.commit;
        const std::vector<TrackedFile> tracked
            = commit.empty() ? trackedFiles(m_repository) : filesOf(m_repository, commit);
        const auto isGone
            = [&](const IncomingFile &file) { return file.before.isRegular() && !findTracked(tracked, file.path); };
        const Moves moves = std::ranges::any_of(m_incoming.files, isGone)
            ? movedFiles(m_repository, m_incoming.branch.fork, commit, Fetching::Allowed)
            : Moves();
        std::set<std::string> paths;
        for (IncomingFile &file : m_incoming.files) {
            const TrackedFile *inBase = findTracked(tracked, pathAfter(moves, file.path));
            m_entriesInBase.push_back(inBase ? inBase->entry : Entry());
            if (inBase && inBase->entry.isRegular()) {
                file.basePath = inBase->path;
                paths.insert(file.basePath);
            }
        }
        std::map<std::string, std::string> encodings
            = workEncodings(m_repository, commit.empty() ? paths : std::set<std::string>());
        FileReader reader(m_repository.root());
        for (IncomingFile &file : m_incoming.files) {
            if (file.basePath.empty() || file.oldText.empty())
                continue;
            const auto inWorkTree = commit.empty()
                ? reader.read({.path = file.basePath, .encoding = encodings[file.basePath]})
                : std::nullopt;
            file.baseText = inWorkTree ? withPlainLineEnds(*inWorkTree)
                                       : textIn(commit.empty() ? m_incoming.branch.base : commit, file.basePath);
        }
    }

    void noteAuthors()
    {
        const std::map<std::string, QStringList> authors = m_incoming.branch.authorsByPath(m_repository);
        for (const IncomingFile &file : m_incoming.files) {
            // A file that no ordinary commit has changed came in with a merge, and is credited to the author of the
            // tip.
            const auto known = authors.find(file.path);
            m_incoming.authorsByPath[file.basePath] = known != authors.end()
                ? known->second
                : QStringList{m_repository.factsOf(m_incoming.branch.tip).author};
        }
    }

    /// Returns the old or the new texts that differ from the base's, for the scanner to read in place of those.
    Scanner::Replaced textsUnlikeBase(std::string FileComparison::*text) const
    {
        Scanner::Replaced texts;
        for (const IncomingFile &file : m_incoming.files) {
            if (!file.baseText.empty() && !file.newText.empty() && file.*text != file.baseText)
                texts[file.basePath] = file.*text;
        }
        return texts;
    }

    void makeChanges(const ScanResult &inFork, const ScanResult &inBranch, const ScanResult &inBase)
    {
        const FindingsByPath ofFork(inFork.findings);
        const FindingsByPath ofBranch(inBranch.findings);
        const FindingsByPath ofBase(inBase.findings);
        for (std::size_t index = 0; index < m_incoming.files.size(); ++index) {
            const IncomingFile &file = m_incoming.files[index];
            const std::vector<FindingInText> inOldText = ofFork.in(file.basePath, file.oldText);
            std::vector<Change> changes = changesOf(file, inOldText);
            placeInBase(file, changes, ofBase.in(file.basePath, file.baseText));
            warnOfNewMistakes(file, changes, inOldText, ofBranch.in(file.basePath, file.newText));
            for (Change &change : changes) {
                change.file = index;
                if (change.isOfFile() && m_entriesInBase[index] == file.after)
                    change.state = Change::State::Made;
                m_incoming.changes.push_back(std::move(change));
            }
        }
    }

    /// Warns of changes in test fixtures and in files that a scan leaves out. A change that belongs to a link gets no
    /// such warning, since it only follows the text that it repeats.
    void warnOfFiles(const std::vector<LeftOut> &leftOut)
    {
        std::set<std::string_view> paths;
        for (const LeftOut &file : leftOut) {
            // LongLine stands for one line of a file that is checked otherwise.
            if (!isChangelog(file) && file.reason != LeftOut::LongLine && !describesVendoredFolder(file))
                paths.insert(file.path);
        }
        for (Change &change : m_incoming.changes) {
            const std::string &path = m_incoming.files[change.file].basePath;
            if (!change.warning.isEmpty() || change.link >= 0)
                continue;
            if (paths.contains(path))
                change.warning = leftOutKind;
            else if (isFixture(path))
                change.warning = fixtureKind;
        }
    }

    const Repository &m_repository;
    ScanOptions m_options;
    Lexicon m_lexicon;
    Incoming m_incoming;
    /// Caches each commit's tree.
    std::map<ObjectId, ObjectId> m_trees;
    /// Each changed file's entry in the base, in the order of Incoming::files.
    std::vector<Entry> m_entriesInBase;
};

} // namespace

FindingsByPath::FindingsByPath(const std::vector<Finding> &findings)
{
    for (const Finding &finding : findings) {
        if (finding.context != Context::FileName)
            m_findings[finding.place.path()].push_back(&finding);
    }
}

std::vector<FindingInText> FindingsByPath::in(const std::string &path, std::string_view text) const
{
    const auto ofFile = m_findings.find(path);
    if (ofFile == m_findings.end())
        return {};
    const LineIndex lines(text);
    std::vector<FindingInText> found;
    for (const Finding *finding : ofFile->second) {
        const std::size_t begin = lines.startOf(finding->place.line->number) + finding->place.start;
        if (slice(text, begin, npos).starts_with(finding->typo))
            found.push_back({{begin, begin + finding->typo.size()}, finding});
    }
    return found;
}

Finding findingOf(const Change &change)
{
    // A change that is no spelling fix is treated as the fix of a sentence, since it is right only in the sentence that
    // it stands in.
    Finding finding = change.finding.value_or(
        Finding{.typo = change.oldText, .token = change.oldText, .context = change.context, .kind = Mistake::Sentence});
    finding.place = change.place;
    finding.warning = change.warning;
    // The tiers are ordered from the surest down, so this raises `possible`, which the review would hide.
    finding.confidence = std::min(finding.confidence, Confidence::Likely);
    std::erase(finding.suggestions, change.newText);
    finding.suggestions.insert(finding.suggestions.begin(), change.newText);
    return finding;
}

const IncomingFile *Incoming::fileAt(std::string_view path) const
{
    auto found = std::ranges::lower_bound(files, path, {}, &IncomingFile::path);
    if (found == files.end() || found->path != path)
        found = std::ranges::find(files, path, &IncomingFile::basePath);
    return found == files.end() ? nullptr : &*found;
}

bool Incoming::isTakenUnread(const Change &change) const
{
    const bool stetCanCompleteRename = change.link >= 0 && links[std::size_t(change.link)].lacksOnlyNewUses;
    return change.state == Change::State::Open && (change.kind == Class::Spelling || change.kind == Class::Rename)
        && (change.warning.isEmpty() || stetCanCompleteRename);
}

Incoming verifyBranch(const Repository &repository, IncomingBranch branch, ScanOptions options,
                      const std::stop_token &stop, const Scanner::Observer &observer)
{
    return BranchVerifier(repository, std::move(branch), std::move(options)).run(stop, observer);
}

} // namespace stet
