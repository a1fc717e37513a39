#pragma once

#include "engine/commit/branch.h"
#include "engine/decisions/decision.h"

// Markdown for the description of a pull request. In English, as commit messages are.
namespace stet {

/// A span in which no text of one line is taken for markup, a link or a mention.
QString asMarkdownCode(const QString &text);

/// The corrections and renames of a batch, and the real typos that a reader of its diff would ask about, in the
/// project's pull request template.
class Summary {
public:
    /// GitHub takes 65,536 characters.
    static constexpr std::size_t usualRows = 300;

    /// The template is that of the branch's commit.
    Summary(const Repository &repository, const Head &branch, const Batch &batch);
    /// Of Stet's commits at the branch's tip, or of all that it has and `since` lacks. Throws Error if there are none.
    static Summary ofBranch(const Repository &repository, const Head &branch, const QString &since = {});

    /// With at most so many rows in each table and list.
    QString markdown(std::size_t mostRows = usualRows) const;

private:
    Batch m_batch;
    QString m_template;
    /// The files of each typo that is left on purpose.
    std::map<std::string, std::set<std::string>> m_left;
};

} // namespace stet
