#pragma once

#include <QRegularExpression>

#include <vector>

namespace stet {

/// Path patterns, of which the last that matches decides. A folder's pattern covers all below it.
class GlobList {
public:
    /// As in .gitignore, with {a,b} too. Returns false if the pattern is malformed.
    bool addGitignore(QString pattern);
    /// As codespell reads `skip`: a star also crosses slashes, and a path may begin with "./".
    bool addFnmatch(const QString &pattern);

    bool matches(std::string_view path) const;
    bool isEmpty() const { return m_globs.empty(); }

private:
    struct Glob {
        QRegularExpression expression;
        bool isNegated;
    };

    bool add(const QString &expression, bool isNegated);

    std::vector<Glob> m_globs;
};

} // namespace stet
