#include "engine/commit/journal.h"

#include "engine/base/error.h"
#include "engine/text/files.h"
#include "engine/text/lines.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet {

namespace {

// Paths and branch names are bytes, so they are percent-encoded.
QJsonValue toJson(const std::string &bytes)
{
    return QString::fromLatin1(QByteArray::fromStdString(bytes).toPercentEncoding("/"));
}
QJsonValue toJson(const Entry &entry) { return QJsonArray{int(entry.mode), toJson(entry.id)}; }
QJsonValue toJson(const Head &head) { return QJsonArray{toJson(head.commit), toJson(head.reference)}; }

QJsonValue toJson(const Journal::FileState &state)
{
    return QJsonObject{{"path", toJson(state.path)},
                       {"work", toJson(state.work)},
                       {"index", toJson(state.index)},
                       {"head", toJson(state.head)}};
}

QJsonValue toJson(const std::vector<std::string> &paths)
{
    QJsonArray list;
    for (const std::string &path : paths)
        list.append(toJson(path));
    return list;
}

std::string bytesFrom(const QJsonValue &value)
{
    return QByteArray::fromPercentEncoding(value.toString().toLatin1()).toStdString();
}
Entry entryFrom(const QJsonValue &value) { return {unsigned(value[0].toInt()), bytesFrom(value[1])}; }
Head headFrom(const QJsonValue &value) { return {bytesFrom(value[0]), bytesFrom(value[1])}; }

std::vector<std::string> pathsFrom(const QJsonValue &value)
{
    std::vector<std::string> paths;
    for (const QJsonValue path : value.toArray())
        paths.push_back(bytesFrom(path));
    return paths;
}

Journal::FileState stateFrom(const QJsonValue &value)
{
    return {bytesFrom(value["path"]), bytesFrom(value["work"]), entryFrom(value["index"]), entryFrom(value["head"])};
}

} // namespace

std::optional<Journal> Journal::read(const std::string &path)
{
    const FileContent file = readFile(path);
    if (file.status == FileContent::Status::Missing)
        return std::nullopt;
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(file.bytes));
    const Error unreadable(
        QCoreApplication::translate("Journal", "%1 is damaged or comes from a later Stet.").arg(printable(path)));
    const int version = json["version"].toInt();
    if (version < 1 || version > formatVersion)
        throw Error(unreadable);
    Journal journal{json["id"].toString(),        json["title"].toString(),    json["isUndo"].toBool(),
                    headFrom(json["headBefore"]), headFrom(json["headAfter"]), json["switches"].toBool(),
                    bytesFrom(json["revertsTo"])};
    if (version == 1)
        journal.revertsTo = journal.headBefore.commit;
    for (const QJsonValue entry : json["checkout"].toArray())
        journal.checkout.push_back({bytesFrom(entry[0]), entryFrom(entry[1]), entryFrom(entry[2])});
    for (const QJsonValue reference : json["references"].toArray())
        journal.references.push_back({bytesFrom(reference[0]), bytesFrom(reference[1]), bytesFrom(reference[2])});
    for (const QJsonValue trace : json["traces"].toArray()) {
        if (std::string text = bytesFrom(trace[1]); !text.empty())
            journal.traces.push_back({Link::Kind(trace[0].toInt()), std::move(text), pathsFrom(trace[2]),
                                      pathsFrom(trace[3]), bytesFrom(trace[4])});
    }
    for (const QJsonValue entry : json["files"].toArray()) {
        const auto &[before, after] = journal.files.emplace_back(stateFrom(entry[0]), stateFrom(entry[1]));
        // A repository that came as an archive may bring a journal that points outside it.
        if (containsAny(lowered('/' + before.path + "/\n/" + after.path + '/'), "/../ /.git/"))
            throw Error(unreadable);
    }
    return journal;
}

TreeChanges Journal::checkedOut(Entry TreeDifference::*side) const
{
    TreeChanges entries;
    for (const TreeDifference &file : checkout)
        entries[file.path] = file.*side;
    return entries;
}

void Journal::write(const std::string &path) const
{
    QJsonArray referenceList;
    for (const ReferenceChange &reference : references)
        referenceList.append(QJsonArray{toJson(reference.name), toJson(reference.before), toJson(reference.after)});
    QJsonArray fileList;
    for (const File &file : files)
        fileList.append(QJsonArray{toJson(file.before), toJson(file.after)});
    QJsonArray checkoutList;
    for (const TreeDifference &file : checkout)
        checkoutList.append(QJsonArray{toJson(file.path), toJson(file.before), toJson(file.after)});
    QJsonArray traceList;
    for (const LinkTrace &trace : traces)
        traceList.append(QJsonArray{int(trace.kind), toJson(trace.text), toJson(trace.files), toJson(trace.namedPaths),
                                    toJson(trace.counterpart)});
    const QJsonObject json{{"version", formatVersion},
                           {"id", id},
                           {"switches", switches},
                           {"revertsTo", toJson(revertsTo)},
                           {"checkout", checkoutList},
                           {"title", title},
                           {"isUndo", isUndo},
                           {"headBefore", toJson(headBefore)},
                           {"headAfter", toJson(headAfter)},
                           {"references", referenceList},
                           {"traces", traceList},
                           {"files", fileList}};
    replaceFile(path, QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
}

} // namespace stet
