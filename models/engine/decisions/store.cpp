#include "engine/decisions/store.h"

#include "engine/base/error.h"

#include <QDateTime>
#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace stet {

namespace {

/// SQLite says that the file is corrupt, or no database.
class DamagedStore : public Error {
public:
    using Error::Error;
};

/// One transaction on one connection. Rolled back unless committed.
class Connection {
public:
    explicit Connection(const QString &path) : m_path(path), m_database(QSqlDatabase::addDatabase("QSQLITE", m_name))
    {
        m_database.setDatabaseName(path);
        m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=20000");
    }

    ~Connection()
    {
        m_database = {};
        QSqlDatabase::removeDatabase(m_name);
    }

    /// Returns the store's format; zero if it has no tables. Only writing migrates, so that a scan needs no
    /// right to write.
    int begin(bool forWriting)
    {
        if (!m_database.open())
            fail(m_database.lastError());
        execute(QString(forWriting ? "BEGIN IMMEDIATE" : "BEGIN"));
        QSqlQuery query = execute("PRAGMA user_version");
        const int version = query.next() ? query.value(0).toInt() : 0;
        query.finish();
        if (version > DecisionStore::formatVersion)
            throw Error(
                DecisionStore::tr("%1 was written by a later Stet. Update Stet to use these decisions.").arg(m_path));
        if (version == 0 && forWriting) {
            execute(
                "CREATE TABLE decisions (id INTEGER PRIMARY KEY, is_rename, word, path, line, line_text, above, below, "
                "has_twin, start, state, edits_line, replacement, kept_mentions, branch, commit_id)");
            execute("CREATE TABLE corrections (word PRIMARY KEY, correction)");
        }
        if (version < 2 && forWriting) {
            for (const char *column : {"shown_warning", "shown_uses", "saved_at"})
                execute(QString("ALTER TABLE decisions ADD COLUMN ") + column);
            execute("CREATE TABLE commits (paths_key, lines_key, entry, PRIMARY KEY (paths_key, lines_key))");
            execute("PRAGMA user_version = " + QString::number(DecisionStore::formatVersion));
        }
        return forWriting ? DecisionStore::formatVersion : version;
    }

    QSqlQuery prepare(const QString &statement)
    {
        QSqlQuery query(m_database);
        query.setForwardOnly(true);
        if (!query.prepare(statement))
            fail(query.lastError());
        return query;
    }

    void execute(QSqlQuery &query, const QVariantList &values = {})
    {
        for (int i = 0; i < values.size(); ++i)
            query.bindValue(i, values[i]);
        if (!query.exec())
            fail(query.lastError());
    }

    QSqlQuery execute(const QString &statement, const QVariantList &values = {})
    {
        QSqlQuery query = prepare(statement);
        execute(query, values);
        return query;
    }

    bool next(QSqlQuery &query)
    {
        const bool hasRow = query.next();
        if (!hasRow && query.lastError().isValid())
            fail(query.lastError());
        return hasRow;
    }

private:
    [[noreturn]] void fail(const QSqlError &error) const
    {
        const QString message = DecisionStore::tr("Cannot use the saved decisions in %1: %2").arg(m_path, error.text());
        // SQLITE_ERROR for a missing table, SQLITE_CORRUPT and SQLITE_NOTADB.
        if (const int code = error.nativeErrorCode().toInt() & 0xff; code == 1 || code == 11 || code == 26)
            throw DamagedStore(message);
        throw Error(message);
    }

    QString m_path;
    QString m_name = QUuid::createUuid().toString();
    QSqlDatabase m_database;
};

QVariant blobOf(std::string_view bytes)
{
    return QByteArray(bytes.empty() ? "" : bytes.data(), qsizetype(bytes.size()));
}

QVariantList rowOf(const DecisionRecord &record, const ObjectId &head)
{
    // Each "count path", ended by a zero byte.
    std::string uses;
    for (const auto &[path, count] : record.shown.value_or(Shown()).usesByPath)
        uses += std::to_string(count) + ' ' + path + '\0';
    const SourceLine &line = *record.place.line;
    const Decision &decision = record.decision;
    QStringList kept;
    for (const std::uint64_t key : decision.keptMentions)
        kept << QString::number(key, 16);
    return {qint64(record.id),
            record.isRename,
            blobOf(record.word),
            blobOf(line.path),
            line.number,
            blobOf(line.text),
            qint64(line.above),
            qint64(line.below),
            line.hasTwin,
            record.place.start,
            int(decision.state),
            decision.editsLine,
            blobOf(decision.replacement),
            kept.join(' '),
            blobOf(decision.branch),
            blobOf(decision.commit),
            record.shown ? blobOf("=" + record.shown->warning) : QVariant(),
            blobOf(uses),
            blobOf(head)};
}

DecisionRecord recordOf(const QSqlQuery &row, int format)
{
    const auto bytes = [&](int column) { return row.value(column).toByteArray().toStdString(); };
    const auto line = std::make_shared<SourceLine>(bytes(3), row.value(4).toInt(), bytes(5), row.value(6).toUInt(),
                                                   row.value(7).toUInt(), row.value(8).toBool());
    Decision decision{
        Decision::State(row.value(10).toInt() & 3), row.value(11).toBool(), bytes(12), {}, bytes(14), bytes(15)};
    for (const QString &key : row.value(13).toString().split(' ', Qt::SkipEmptyParts))
        decision.keptMentions.push_back(key.toULongLong(nullptr, 16));
    DecisionRecord record{
        row.value(0).toLongLong(), row.value(1).toBool(), bytes(2), {line, row.value(9).toUInt()}, std::move(decision)};
    if (format < 2 || bytes(16).empty())
        return record;
    Shown &shown = record.shown.emplace(Shown{bytes(16).substr(1)});
    const std::string uses = bytes(17);
    for (const std::string_view use : split(uses, '\0'))
        shown.usesByPath.emplace(use.substr(use.find(' ') + 1), QByteArrayView(use.substr(0, use.find(' '))).toInt());
    record.savedAt = bytes(18);
    return record;
}

/// One write transaction.
void change(const Repository &repository, const QString &path, const std::function<void(Connection &)> &work)
{
    repository.makeStetFolder();
    Connection connection(path);
    connection.begin(true);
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
    Connection connection(m_path);
    const int format = connection.begin(false);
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
    change(repository, m_path, [&](Connection &connection) {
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
    change(Repository(m_location), m_path, [&](Connection &connection) {
        if (correction.empty())
            connection.execute("DELETE FROM corrections WHERE word = ?", {blobOf(word)});
        else
            connection.execute("REPLACE INTO corrections VALUES (?, ?)", {blobOf(word), blobOf(correction)});
    });
}

void DecisionStore::saveCommit(const std::string &pathsKey, const std::vector<std::string> &linesKeys,
                               const QByteArray &entry) const
{
    change(Repository(m_location), m_path, [&](Connection &connection) {
        for (const std::string &linesKey : linesKeys)
            connection.execute("REPLACE INTO commits VALUES (?, ?, ?)", {blobOf(pathsKey), blobOf(linesKey), entry});
    });
}

std::map<std::string, QByteArray> DecisionStore::commitsWith(const std::string &pathsKey) const
{
    std::map<std::string, QByteArray> entries;
    Connection connection(m_path);
    if (!QFileInfo::exists(m_path) || connection.begin(false) < 2)
        return entries;
    QSqlQuery rows = connection.execute("SELECT lines_key, entry FROM commits WHERE paths_key = ?", {blobOf(pathsKey)});
    while (connection.next(rows))
        entries[rows.value(0).toByteArray().toStdString()] = rows.value(1).toByteArray();
    return entries;
}

} // namespace stet
