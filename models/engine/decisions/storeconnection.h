#pragma once

#include "engine/base/error.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace stet {

/// SQLite says that the file is corrupt, or is no database.
class DamagedStore : public Error {
public:
    using Error::Error;
};

/// A connection to the SQLite file of a DecisionStore, which knows its tables and migrates them. A transaction that is
/// not committed is rolled back. Every function throws Error, or DamagedStore. It belongs to one thread.
class StoreConnection {
public:
    explicit StoreConnection(const QString &path);
    ~StoreConnection();
    Q_DISABLE_COPY_MOVE(StoreConnection)

    /// Begins a transaction, and returns the store's format, which is zero if it has no tables yet. It does not
    /// migrate, so that a scan needs no right to write.
    int beginReading() { return begin("BEGIN"); }
    /// Begins a transaction, and brings the tables to the present format in it.
    void beginWriting();

    QSqlQuery prepare(const QString &statement);
    void execute(QSqlQuery &query, const QVariantList &values = {});
    QSqlQuery execute(const QString &statement, const QVariantList &values = {});
    /// Unlike QSqlQuery::next, this does not take an error for the end of the rows.
    bool next(QSqlQuery &query);

private:
    int begin(const QString &statement);
    [[noreturn]] void fail(const QSqlError &error) const;

    QString m_path;
    /// Qt keeps its connections in a global table, by name.
    QString m_name;
    QSqlDatabase m_database;
};

} // namespace stet
