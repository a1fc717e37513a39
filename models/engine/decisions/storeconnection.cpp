#include "engine/decisions/storeconnection.h"

#include "engine/decisions/store.h"

#include <QSqlError>
#include <QUuid>

namespace stet {

StoreConnection::StoreConnection(const QString &path)
    : m_path(path)
    , m_name(QUuid::createUuid().toString())
    , m_database(QSqlDatabase::addDatabase("QSQLITE", m_name))
{
    m_database.setDatabaseName(path);
    m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=20000");
}

StoreConnection::~StoreConnection()
{
    // Qt warns if a handle is left when its connection is removed.
    m_database = {};
    QSqlDatabase::removeDatabase(m_name);
}

int StoreConnection::begin(const QString &statement)
{
    if (!m_database.open())
        fail(m_database.lastError());
    execute(statement);
    QSqlQuery query = execute("PRAGMA user_version");
    const int format = query.next() ? query.value(0).toInt() : 0;
    if (format > DecisionStore::formatVersion)
        throw Error(
            DecisionStore::tr("%1 was written by a later Stet. Update Stet to use these decisions.").arg(m_path));
    return format;
}

void StoreConnection::beginWriting()
{
    const int format = begin("BEGIN IMMEDIATE");
    if (format == 0) {
        execute("CREATE TABLE decisions (id INTEGER PRIMARY KEY, is_rename, word, path, line, line_text, above, below, "
                "has_twin, start, state, edits_line, replacement, kept_mentions, branch, commit_id)");
        execute("CREATE TABLE corrections (word PRIMARY KEY, correction)");
    }
    if (format < 2) {
        for (const char *column : {"shown_warning", "shown_uses", "saved_at"})
            execute(QString("ALTER TABLE decisions ADD COLUMN ") + column);
        execute("CREATE TABLE commits (paths_key, lines_key, entry, PRIMARY KEY (paths_key, lines_key))");
        execute("PRAGMA user_version = " + QString::number(DecisionStore::formatVersion));
    }
}

QSqlQuery StoreConnection::prepare(const QString &statement)
{
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        fail(query.lastError());
    return query;
}

void StoreConnection::execute(QSqlQuery &query, const QVariantList &values)
{
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, values[i]);
    if (!query.exec())
        fail(query.lastError());
}

QSqlQuery StoreConnection::execute(const QString &statement, const QVariantList &values)
{
    QSqlQuery query = prepare(statement);
    execute(query, values);
    return query;
}

bool StoreConnection::next(QSqlQuery &query)
{
    const bool hasRow = query.next();
    if (!hasRow && query.lastError().isValid())
        fail(query.lastError());
    return hasRow;
}

void StoreConnection::fail(const QSqlError &error) const
{
    // These are SQLite's result codes. The first is what a missing table gives.
    constexpr int genericError = 1;
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    constexpr int maskOfPrimaryCode = 0xff;

    const QString message = DecisionStore::tr("Cannot use the saved decisions in %1: %2").arg(m_path, error.text());
    const int code = error.nativeErrorCode().toInt() & maskOfPrimaryCode;
    if (code == genericError || code == corrupt || code == notADatabase)
        throw DamagedStore(message);
    throw Error(message);
}

} // namespace stet
