#pragma once

#include "engine/commit/batch.h"

namespace stet {

struct Correction {
    QString wrong;
    QString right;
    std::size_t count = 0;
    bool isName = false;
    /// The word or name by which it can be dropped.
    std::string key;
};

/// Most frequent first.
std::vector<Correction> correctionsOf(const Batch &batch);

/// Writes commit messages, always in English, in the habit of a repository's log.
class MessageWriter {
public:
    static constexpr std::size_t subjectsWanted = 100;

    /// The template may hold {subject}, {words}, {count}, {folder} and {corrections}.
    explicit MessageWriter(const std::vector<std::string> &recentSubjects, QString messageTemplate = {});

    QString messageFor(const Batch &batch) const;

private:
    enum class Habit : std::uint8_t { Plain, Conventional, Area, Bracketed };

    QString prefixFor(const Batch &batch) const;
    QString subjectFor(const Batch &batch) const;

    QString m_template;
    Habit m_habit = Habit::Plain;
    bool m_beginsInLowerCase = false;
    /// As the log writes them.
    QStringList m_areas;
};

} // namespace stet
