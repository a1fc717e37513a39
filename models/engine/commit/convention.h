#pragma once

#include "engine/commit/batch.h"

#include <QStringList>

// Finds how a project begins its commit subjects, so that MessageWriter can begin Stet's in the same way. A tag is one
// word of such a prefix. It names an area of the project, such as "net", or a kind of change, such as "docs".
namespace stet {

/// Which kinds of text a batch changes, and in which folder.
struct BatchScope {
    explicit BatchScope(const Batch &batch);

    bool documents = false;
    bool comments = false;
    bool strings = false;
    bool names = false;
    /// The reviewer has freely edited a line of a program, so the batch may change code.
    bool editedLines = false;
    /// The deepest folder that holds every change.
    std::string folder;

    bool isOnlyText() const { return !strings && !names && !editedLines; }
    bool isOnlyRenames() const { return names && !strings && !documents && !comments; }
    /// Returns the kinds as an English list, such as "comments, strings and names".
    QString description() const;
    /// The words by which projects name this kind of change, in lower case, the most fitting first.
    QStringList kindWords() const;
};

/// How a project begins the subjects of its commits, as its log shows.
class SubjectConvention {
public:
    explicit SubjectConvention(const std::vector<std::string> &recentSubjects);

    /// Returns a prefix such as "net: ", "docs: " or "[Net:Chore] "; empty if most of the project's subjects have none.
    QString prefixFor(const BatchScope &scope) const;
    bool namesNoArea() const { return m_style == Style::Plain || m_style == Style::Conventional; }
    /// Whether the text after the prefix begins with a small letter.
    bool goesOnInLowerCase() const { return m_goesOnInLowerCase; }

private:
    enum class Style : std::uint8_t {
        /// "Fix the timeout"
        Plain,
        /// "fix: the timeout", as in Conventional Commits.
        Conventional,
        /// "net: fix the timeout"
        Area,
        /// "[net] Fix the timeout"
        Bracketed,
    };

    QString areaFor(const BatchScope &scope) const;

    /// Returns the first of the words that the log uses as a tag at least `leastUses` times, in the log's letter case;
    /// empty if there is none.
    QString firstInUse(const QStringList &words, int leastUses = 1) const;

    Style m_style = Style::Plain;
    bool m_goesOnInLowerCase = false;

    /// Every tag in the log, once for each use.
    QStringList m_tags;
    /// If most prefixes name both an area and a kind of change, their form, with %1 for the area and %2 for the kind.
    /// Otherwise it is empty.
    QString m_pairedForm;
};

} // namespace stet
