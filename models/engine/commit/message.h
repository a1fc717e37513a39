#pragma once

#include "engine/commit/convention.h"

namespace stet {

struct Correction {
    QString wrong;
    QString right;
    /// Of fixes.
    std::size_t count = 0;
    bool isName = false;
    /// The word or name by which it can be dropped.
    std::string key;
    /// Of its fixes.
    std::vector<std::int64_t> recordIds;
};

/// Most frequent first.
std::vector<Correction> correctionsOf(const Batch &batch);

/// Such as "40 fixes in comments and names, in 12 files".
QString scopeOf(const Batch &batch);

/// Writes commit messages, always in English, in the habit of a repository's log.
class MessageWriter {
public:
    static constexpr std::size_t subjectsWanted = 100;

    /// The template may hold {subject}, {words}, {count}, {folder}, {scope} and {corrections}.
    explicit MessageWriter(const std::vector<std::string> &recentSubjects, QString messageTemplate = {});

    QString messageFor(const Batch &batch) const;

private:
    QString subjectFor(const Batch &batch, const std::vector<Correction> &corrections) const;

    QString m_template;
    SubjectConvention m_convention;
};

} // namespace stet
