#pragma once

#include "support/testrepository.h"

#include <map>
#include <optional>

namespace stet {

/// A second repository with the same objects and settings, in which only plain git works.
class Twin {
public:
    /// By path.
    using Files = std::map<std::string, QByteArray>;

    explicit Twin(const TestRepository &original) : m_original(original)
    {
        original.sh(
            "git init -q ../twin; cp .git/config ../twin/.git; echo $PWD/.git/objects >../twin/.git/objects/info/alternates");
    }

    /// The tree that these commands lead to from a commit; nothing if they meet a conflict.
    std::optional<QString> treeAfter(const QString &commit, const QString &commands) const
    {
        const ProgramResult result
            = sh("git reset -q --hard " + commit + "; (" + commands + ") >&2; git rev-parse HEAD^{tree}");
        return result.status == 0 ? std::optional(QString(result.output.trimmed())) : std::nullopt;
    }

    struct Carried {
        QString tree;
        /// As they are checked out. Those with a conflict are missing.
        Files files;
        bool isClean = true;
    };

    /// What `git stash` and `git stash apply` would make of the tree `mine`, as HEAD goes from one tree to another.
    Carried carry(const QString &from, const QString &to, const QString &mine,
                  const std::vector<std::string> &paths) const
    {
        const ProgramResult result
            = sh(QString("git reset -q --hard $(git commit-tree -m To %2); "
                         "git cherry-pick -n $(git commit-tree -m Mine %3 -p $(git commit-tree -m From %1)) >&2 "
                         "&& git write-tree || git ls-files -u")
                     .arg(from, to, mine));
        Carried carried{.tree = result.output.trimmed(), .isClean = !result.output.contains('\t')};
        for (const std::string &path : paths) {
            if (!result.output.contains('\t' + path + '\n'))
                carried.files[path] = m_original.read("../twin/" + path);
        }
        return carried;
    }

    /// `git merge-file`; nothing after a conflict.
    std::optional<QByteArray> merged(const QByteArray &base, const QByteArray &one, const QByteArray &other) const
    {
        for (const auto &[name, bytes] : {std::pair("../base", base), {"../one", one}, {"../other", other}})
            m_original.write(name, bytes);
        const ProgramResult result = m_original.run("git", {"merge-file", "-p", "../one", "../base", "../other"});
        return result.status == 0 ? std::optional(result.output) : std::nullopt;
    }

private:
    ProgramResult sh(const QString &script) const
    {
        return m_original.run("sh", {"-ec", script}, m_original.outside("twin"));
    }

    const TestRepository &m_original;
};

} // namespace stet
