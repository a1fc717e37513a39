#pragma once

#include <QRegularExpression>

#include <vector>

namespace stet {

/// Path patterns. A folder's pattern covers all below it. Adding one returns false if it is malformed.
class GlobList {
public:
    /// What a pattern with "!" before it takes back.
    enum class Negation : std::uint8_t {
        /// The last pattern that covers a path decides.
        LastWins,
        /// As in git: it reopens what it names, and nothing within a folder that stays excluded.
        ByLevel,
        /// As in cspell: all that it covers, wherever it stands.
        AlwaysWins,
    };

    GlobList() = default;
    explicit GlobList(Negation negation) : m_negation(negation) {}

    /// As in a .gitignore file in that folder, with {a,b} too.
    bool addGitignore(QString pattern, std::string_view folder = {});
    /// As cspell reads it, relative to the folder: with @(a|b) and its kin, and "../".
    bool addPicomatch(QString pattern, std::string_view folder);
    /// As codespell reads `skip`: a star also crosses slashes, and a path may begin with "./".
    bool addFnmatch(const QString &pattern);

    bool matches(std::string_view path) const;
    bool isEmpty() const { return m_globs.empty(); }

private:
    struct Glob {
        /// Matches up to the end of the file or folder that the pattern names.
        QRegularExpression covering;
        /// Matches only if that is the end of the text.
        QRegularExpression exact;
        bool isNegated;
        bool isForFolders;
    };

    bool add(const QString &expression, bool isNegated = false, bool isForFolders = false);
    bool matchesAtSomeLevel(const QString &path) const;

    std::vector<Glob> m_globs;
    Negation m_negation = Negation::LastWins;
};

/// A pattern for the name of a file, quick enough to be one of hundreds.
class NameGlob {
public:
    explicit NameGlob(std::string_view pattern);

    bool matches(std::string_view name) const;

private:
    std::string m_head;
    std::string m_tail;
    QRegularExpression m_expression;
};

} // namespace stet
