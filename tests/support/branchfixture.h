#pragma once

#include "support/testrepository.h"

namespace stet {

inline const QByteArray firstPage = "The step is not neccessary here.\n\nEach part runs seperately from the rest.\n";
inline const QByteArray secondPage = "A restart is neccessary after that.\n\nThe crash occured twice.\n";

/// The repository in which a test makes a branch of fixes.
class BranchFixture : public QObject {
protected:
    void startWith(const TestRepository::Files &files) { m_repository = std::make_unique<TestRepository>(files); }

    QByteArray sh(const QString &script) const { return m_repository->sh(script); }

    void moveUpstream(const QString &script) const
    {
        sh("git switch -q main; " + script + "; git add -A; git commit -qm Upstream; git switch -q typos");
    }

    std::unique_ptr<TestRepository> m_repository;
};

} // namespace stet
