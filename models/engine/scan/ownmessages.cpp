#include "engine/scan/ownmessages.h"

#include "engine/git/changes.h"
#include "engine/git/unpushed.h"
#include "engine/scan/commitmessage.h"

namespace stet {

namespace {

constexpr WarningKind inMessageKind{
    "commit-message",
    QT_TRANSLATE_NOOP("Warning",
                      "This is in the message of a commit of yours. Reword it with “git commit --fixup=reword:%1”.")};

/// Whether a line that the commit removes holds the word. Its message may then name the typo on purpose.
bool removesWord(const Repository &repository, const ObjectId &commit, const std::string &word)
{
    const std::string patch
        = run(repository.inertGit({"diff-tree", "-p", "-U0", "--no-ext-diff", "--no-textconv", toQString(commit)}))
              .output;
    return std::ranges::any_of(split(patch, '\n'), [&](std::string_view line) {
        return line.starts_with('-') && lowered(line).contains(lowered(word));
    });
}

} // namespace

std::vector<Finding> findingsInOwnMessages(const Repository &repository, const ScanOptions &options,
                                           const std::stop_token &stop)
{
    const ObjectId head = repository.head().commit;
    if (head.empty())
        return {};
    // All messages are scanned as one text, since each scan has to load the repository's vocabulary.
    std::string text;
    std::map<int, ObjectId> byFirstLine;
    for (const ObjectId &commit : unpushedCommits(repository, forkPointOf(repository, options.since, head))) {
        byFirstLine[int(std::ranges::count(text, '\n')) + 1] = commit;
        const std::string message = authoredTextOf(repository.factsOf(commit).message, repository);
        // An unclosed code fence would turn the following messages into code.
        const bool leavesFenceOpen = toQString(message).count("\n```") % 2 != 0;
        text += message + (leavesFenceOpen ? "```\n\n" : "\n");
    }
    if (byFirstLine.empty())
        return {};

    ScanOptions ofMessages = options;
    ofMessages.since.clear();
    ofMessages.newOnly = false;
    ofMessages.supplied = {std::string(commitMessagePath), text};
    ofMessages.includes << '/' + toQString(commitMessagePath);
    std::vector<Finding> findings;
    for (Finding &finding : Scanner(repository.location(), std::move(ofMessages)).scan(stop, {}).findings) {
        const auto &[firstLine, commit] = *std::prev(byFirstLine.upper_bound(finding.place.line->number));
        if (!finding.needsReading() && removesWord(repository, commit, finding.typo))
            continue;
        const std::string id = shortened(commit).toStdString();
        SourceLine line = *finding.place.line;
        line.path = "commit " + id;
        line.number -= firstLine - 1;
        finding.place.line = std::make_shared<SourceLine>(std::move(line));
        finding.warning = Warning(inMessageKind, {}, {id});
        finding.link = -1;
        findings.push_back(std::move(finding));
    }
    std::ranges::sort(findings, {}, [](const Finding &finding) { return finding.place.position(); });
    return findings;
}

bool isInCommitMessage(const Finding &finding) { return finding.warning.is(inMessageKind); }

} // namespace stet
