#include "engine/commit/planfingerprint.h"

#include "engine/commit/ledgerformat.h"
#include "engine/git/references.h"
#include "engine/text/files.h"

#include <QDataStream>

namespace stet {

namespace {

QByteArray asByteArray(const std::string &text) { return QByteArray::fromStdString(text); }

void writeRequest(QDataStream &stream, const CommitRequest &request)
{
    stream << int(request.target) << request.branch << request.base << request.remadeBranches;
    for (const std::vector<std::string> *list : {&request.droppedWords, &request.droppedPaths}) {
        stream << quint64(list->size());
        for (const std::string &text : *list)
            stream << asByteArray(text);
    }
    const CommitOptions &options = request.options;
    stream << options.formatterCommand << options.messageTemplate << options.includes;
    for (const auto &[path, authors] : options.authorsByPath)
        stream << asByteArray(path) << authors;
    // The message of an amend is merged with that of the commit which it replaces.
    if (request.target == CommitRequest::Amend && !request.parts.empty())
        stream << request.parts.front().message;
}

void writeFixesInHead(QDataStream &stream, const Repository &repository, const Placement &placement)
{
    stream << packed({.rounds = placement.partsInHead()});
    for (const auto &[path, file] : placement.files()) {
        stream << asByteArray(path) << asByteArray(placement.pathAfter(path)) << file.head.lineLimit;
        for (const auto &[edit, part, unwarnedItem] : file.head.edits)
            stream << quint64(part) << quint64(edit.offset) << asByteArray(edit.expected)
                   << asByteArray(edit.replacement);
    }
    for (const Batch &part : placement.partsInHead()) {
        for (const std::string &path : part.wholeFiles) {
            const TrackedFile *tracked = findTracked(placement.tracked(), path);
            stream << asByteArray(readFile(repository.pathOf(path)).bytes) << (tracked ? tracked->entry.mode : 0);
        }
    }
}

} // namespace

std::string fingerprintOfPlanInputs(const Repository &repository, const CommitRequest &request,
                                    const Placement &placement, const QStringList &placementNotes)
{
    QByteArray inputs;
    QDataStream stream(&inputs, QIODeviceBase::WriteOnly);
    stream << asByteArray(fingerprintOfReferences(repository));
    stream << asByteArray(placement.head().commit) << asByteArray(placement.head().reference) << placementNotes;
    writeRequest(stream, request);
    writeFixesInHead(stream, repository, placement);
    return hashOf(inputs.toStdString());
}

} // namespace stet
