#pragma once

#include "support/testrepository.h"

namespace stet {

/// Runs the shell commands on the new branch `theirs`, and commits the result as Guest. `main` stays checked out.
inline void contribute(const TestRepository &repository, const QString &commands)
{
    repository.sh(
        "git switch -qc theirs\n" + commands
        + "\ngit add -A; git commit -qm 'Fix typos' --author 'Guest <guest@example.org>'; git switch -q main");
}

} // namespace stet
