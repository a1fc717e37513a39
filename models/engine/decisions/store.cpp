#include "engine/decisions/store.h"

#include "engine/base/error.h"
#include "engine/decisions/storeconnection.h"

#include <QDateTime>
#include <QDir>
#include <QSqlQuery>

namespace stet {

namespace {

/// The columns of the table `decisions`, in their order. Format 2 has added the last three.
enum class Column : std::uint8_t {
    Id,
    IsRename,
    Word,
    Path,
    Line,
    LineText,
    Above,
    Below,
    HasTwin,
    Start,
    State,
    EditsLine,
    Replacement,
    KeptMentions,
    Branch,
    CommitId,
    ShownWarning,
    ShownUses,
    SavedAt
};

/// Qt would store an empty array with a null pointer as NULL.
QVariant blobOf(std::string_view bytes)
{
    return QByteArray(bytes.empty() ? "" : bytes.data(), qsizetype(bytes.size()));
}

QVariantList rowOf(const DecisionRecord &record, const ObjectId &head)
{
    // Each file is stored as "count path", ended by a zero byte.
    std::string uses;
    for (const auto &[path, count] : record.shown.value_or(Shown()).usesByPath)
        uses += std::to_string(count) + ' ' + path + '\0';
    const SourceLine &line = *record.place.line;
    const Decision &decision = record.decision;
    QStringList kept;
    for (const std::uint64_t key : decision.keptMentions)
        kept << QString::number(key, 16);
    return {qint64(record.id), record.isRename, blobOf(record.word), blobOf(line.path), line.number, blobOf(line.text),
            qint64(line.above), qint64(line.below), line.hasTwin, record.place.start, int(decision.state),
            decision.editsLine, blobOf(decision.replacement), kept.join(' '), blobOf(decision.branch),
            blobOf(decision.commit),
            // The prefix tells "no warning was shown" from "not recorded".
            record.shown ? blobOf("=" + record.shown->warning) : QVariant(), blobOf(uses), blobOf(head)};
}

DecisionRecord recordOf(const QSqlQuery &row, int format)
{
    using enum Column;
    const auto value = [&](Column column) { return row.value(int(column)); };
    const auto bytes = [&](Column column) { return value(column).toByteArray().toStdString(); };

    const auto line
        = std::make_shared<SourceLine>(bytes(Path), value(Line).toInt(), bytes(LineText), value(Above).toUInt(),
                                       value(Below).toUInt(), value(HasTwin).toBool());
    // The mask keeps a damaged number among the four states.
    Decision decision{.state = Decision::State(value(State).toInt() & 3),
                      .editsLine = value(EditsLine).toBool(),
                      .replacement = bytes(Replacement),
                      .branch = bytes(Branch),
                      .commit = bytes(CommitId)};
    for (const QString &key : value(KeptMentions).toString().split(' ', Qt::SkipEmptyParts))
        decision.keptMentions.push_back(key.toULongLong(nullptr, 16));
    DecisionRecord record{.id = value(Id).toLongLong(),
                          .isRename = value(IsRename).toBool(),
                          .word = bytes(Word),
                          .place = {line, value(Start).toUInt()},
                          .decision = std::move(decision)};
    const bool wasSavedInFormat1 = format < 2 || bytes(ShownWarning).empty();
    if (wasSavedInFormat1)
        return record;

    Shown &shown = record.shown.emplace(Shown{bytes(ShownWarning).substr(1)});
    const std::string uses = bytes(ShownUses);
    for (const std::string_view countAndPath : split(uses, '\0')) {
        const std::size_t space = countAndPath.find(' ');
        shown.usesByPath.emplace(countAndPath.substr(space + 1), QByteArrayView(countAndPath.substr(0, space)).toInt());
    }
    record.savedAt = bytes(SavedAt);
    return record;
}

/// Runs the work in one write transaction.
void writeStore(const Repository &repository, const QString &path, const std::function<void(StoreConnection &)> &work)
{
    repository.makeStetFolder();
    StoreConnection connection(path);
    connection.beginWriting();
    work(connection);
    connection.execute("COMMIT");
    repository.share(path.toStdString());
}

} // namespace

DecisionStore::DecisionStore(RepositoryLocation location, const ObjectId &reviewed)
    : m_location(std::move(location))
    , m_path(toQString(m_location.gitFolder + "/stet/" + (reviewed.empty() ? "decisions" : "review-" + reviewed)
                       + ".sqlite"))
{
}

DecisionStore::Content DecisionStore::load() const
try {
    Content content;
    if (!QFileInfo::exists(m_path))
        return content;
    StoreConnection connection(m_path);
    const int format = connection.beginReading();
    if (format == 0)
        return content;
    for (QSqlQuery rows = connection.execute("SELECT * FROM decisions"); connection.next(rows);)
        content.records.push_back(recordOf(rows, format));
    for (QSqlQuery rows = connection.execute("SELECT * FROM corrections"); connection.next(rows);)
        content.corrections[rows.value(0).toByteArray().toStdString()] = rows.value(1).toByteArray().toStdString();
    return content;
} catch (const DamagedStore &) {
    const QString aside = m_path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-hhmmss-zzz");
    if (!QFile::rename(m_path, aside))
        throw;
    QFile::rename(m_path + "-journal", aside + "-journal");
    return {.notice = DecisionStore::tr(
                          "The saved decisions were damaged. They are set aside as %1, and the review starts afresh.")
                          .arg(aside)};
}

void DecisionStore::save(const std::vector<DecisionRecord> &records) const
{
    const Repository repository(m_location);
    const ObjectId head = repository.resolve("HEAD");
    writeStore(repository, m_path, [&](StoreConnection &connection) {
        QSqlQuery insert = connection.prepare("REPLACE INTO decisions VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
        QSqlQuery remove = connection.prepare("DELETE FROM decisions WHERE id = ?");
        for (const DecisionRecord &record : records) {
            if (record.decision == Decision())
                connection.execute(remove, {qint64(record.id)});
            else
                connection.execute(insert, rowOf(record, head));
        }
    });
}

void DecisionStore::saveCorrection(const std::string &word, const std::string &correction) const
{
    writeStore(Repository(m_location), m_path, [&](StoreConnection &connection) {
        if (correction.empty())
            connection.execute("DELETE FROM corrections WHERE word = ?", {blobOf(word)});
        else
            connection.execute("REPLACE INTO corrections VALUES (?, ?)", {blobOf(word), blobOf(correction)});
    });
}

void DecisionStore::saveCommit(const std::string &pathsKey, const std::vector<std::string> &linesKeys,
                               const QByteArray &entry) const
{
    writeStore(Repository(m_location), m_path, [&](StoreConnection &connection) {
        for (const std::string &linesKey : linesKeys)
            connection.execute("REPLACE INTO commits VALUES (?, ?, ?)", {blobOf(pathsKey), blobOf(linesKey), entry});
    });
}

DecisionStore::CommitReader::CommitReader(const DecisionStore &store)
{
    if (!QFileInfo::exists(store.m_path))
        return;
    auto connection = std::make_unique<StoreConnection>(store.m_path);
    const bool hasTable = connection->beginReading() >= 2;
    const bool hasCommits = hasTable && connection->execute("SELECT 1 FROM commits LIMIT 1").next();
    // Each later query is a transaction of its own, so that this reader never keeps a writer waiting.
    connection->execute("COMMIT");
    if (hasCommits)
        m_connection = std::move(connection);
}

DecisionStore::CommitReader::~CommitReader() = default;

std::map<std::string, QByteArray> DecisionStore::CommitReader::commitsWith(const std::string &pathsKey) const
{
    std::map<std::string, QByteArray> entries;
    if (isEmpty())
        return entries;
    QSqlQuery rows
        = m_connection->execute("SELECT lines_key, entry FROM commits WHERE paths_key = ?", {blobOf(pathsKey)});
    while (m_connection->next(rows))
        entries[rows.value(0).toByteArray().toStdString()] = rows.value(1).toByteArray();
    return entries;
}

} // namespace stet
