#pragma once

#include "engine/commit/branch.h"
#include "engine/decisions/decision.h"

// Writes the Markdown for the description of a pull request. It is in English, as commit messages are.
namespace stet {

/// Wraps one line of text in a code span, so that nothing in it is taken for markup, a link or a mention.
QString asMarkdownCode(const QString &text);

/// The corrections and renames of a batch, and the real typos that a reader of its diff would ask about, in the
/// project's pull request template.
class Summary {
public:
    /// So many rows stay within the 65,536 characters that GitHub takes.
    static constexpr std::size_t usualRows = 300;

    /// The template is read from the branch's commit.
    Summary(const Repository &repository, const Head &branch, const Batch &batch);
    /// Summarises Stet's commits at the branch's tip or, with `since`, all of Stet's that the branch has and `since`
    /// lacks. Throws Error if there are none.
    static Summary ofBranch(const Repository &repository, const Head &branch, const QString &since = {});

    /// Each table and list is cut after `mostRows`.
    QString markdown(std::size_t mostRows = usualRows) const;

private:
    Batch m_batch;
    QString m_template;
    /// The files of each typo that is left on purpose.
    std::map<std::string, std::set<std::string>> m_left;
};

} // namespace stet
