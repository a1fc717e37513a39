#pragma once

#include "engine/commit/convention.h"

namespace stet {

/// All the fixes of a batch that change one word or name in the same way. `wrong` and `right` are shortened for
/// display.
struct Correction {
    QString wrong;
    QString right;
    /// The number of fixes.
    std::size_t count = 0;
    bool isName = false;
    /// The misspelled word or name in full, by which the user can drop these fixes.
    std::string key;
    /// The ids of the fixes' decisions in the DecisionStore.
    std::vector<std::int64_t> recordIds;
};

/// Returns the batch's corrections, the most frequent first.
std::vector<Correction> correctionsOf(const Batch &batch);

/// Returns a summary such as "40 fixes in comments and names, in 12 files".
QString scopeOf(const Batch &batch);

/// Writes commit messages, always in English, with the kind of subject prefix that the repository's log uses.
class MessageWriter {
public:
    /// How many recent subjects the constructor should be given.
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
