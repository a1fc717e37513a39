#pragma once

#include <QRegularExpression>

#include <vector>

namespace stet {

/// A list of path patterns in the syntax of git, cspell or codespell, each compiled to a regular expression. A pattern
/// that matches a folder covers everything below it. The `add` functions return false for a malformed pattern.
class GlobList {
public:
    /// How a negated pattern, which begins with "!", takes paths back out of the list.
    enum class Negation : std::uint8_t {
        /// The last pattern that covers a path decides.
        LastWins,
        /// As in git, the last pattern decides for each folder on the way to a file. Nothing can be taken back inside a
        /// folder that stays excluded.
        ByLevel,
        /// As in cspell, a negated pattern takes back all that it covers, wherever it stands in the list.
        AlwaysWins,
    };

    GlobList() = default;
    explicit GlobList(Negation negation) : m_negation(negation) {}

    /// Adds a pattern as a line of a .gitignore file in that folder. It may also have alternatives, as in `{a,b}`.
    bool addGitignore(QString pattern, std::string_view folder = {});
    /// Adds a pattern as cspell reads it, relative to the folder. It may have groups such as `@(a|b)`, and begin with
    /// "../".
    bool addPicomatch(QString pattern, std::string_view folder);
    /// Adds a pattern as codespell reads `skip`: a star also matches slashes, and the pattern may begin with "./".
    bool addFnmatch(const QString &pattern);

    bool matches(std::string_view path) const;
    bool isEmpty() const { return m_globs.empty(); }

private:
    struct Glob {
        /// Matches the file or folder that the pattern names, and any path below it.
        QRegularExpression covering;
        /// Matches only the file or folder that the pattern names.
        QRegularExpression exact;
        bool isNegated;
        /// The pattern ends in a slash, so it names no file.
        bool isForFolders;
    };

    bool add(const QString &expression, bool isNegated = false, bool isForFolders = false);
    bool matchesAtSomeLevel(const QString &path) const;

    std::vector<Glob> m_globs;
    Negation m_negation = Negation::LastWins;
};

/// A pattern for a file's name without its folder. It is quick enough that hundreds can be tried on each file.
class NameGlob {
public:
    explicit NameGlob(std::string_view pattern);

    bool matches(std::string_view name) const;

private:
    /// The literal text before the first wildcard and after the last, which rules out most names without the
    /// expression.
    std::string m_prefix;
    std::string m_suffix;
    QRegularExpression m_expression;
};

} // namespace stet
