#pragma once

#include "engine/commit/batch.h"

#include <QStringList>

namespace stet {

/// What a batch changes, as far as a maintainer tells commits apart.
struct Touched {
    explicit Touched(const Batch &batch);

    bool documents = false;
    bool comments = false;
    bool strings = false;
    bool names = false;
    /// A line of a program that the reviewer has typed, which may be code.
    bool editedLines = false;
    /// The deepest that holds every change.
    std::string folder;

    bool isOnlyText() const { return !strings && !names && !editedLines; }
    bool isOnlyRenames() const { return names && !strings && !documents && !comments; }
    /// Such as "comments, strings and names".
    QString description() const;
    /// The words by which projects name this kind of change, in lower case, the most fitting first.
    QStringList kindWords() const;
};

/// How a project begins the subjects of its commits, as its log shows.
class SubjectConvention {
public:
    explicit SubjectConvention(const std::vector<std::string> &recentSubjects);

    /// Such as "net: ", "docs: " or "[Net:Chore] ". Empty if most subjects have none.
    QString prefixFor(const Touched &touched) const;
    bool namesNoArea() const { return m_style == Style::Plain || m_style == Style::Conventional; }
    bool goesOnInLowerCase() const { return m_goesOnInLowerCase; }

private:
    enum class Style : std::uint8_t { Plain, Conventional, Area, Bracketed };

    QString areaFor(const Touched &touched) const;

    /// The first of the words that the log uses as a tag, as it writes it.
    QString firstInUse(const QStringList &words, int leastUses = 1) const;

    Style m_style = Style::Plain;
    bool m_goesOnInLowerCase = false;

    QStringList m_tags;
    /// Where subjects name both an area and a kind of change: the prefix with %1 and %2 in their places.
    QString m_pairedForm;
};

} // namespace stet
