// Tells the user what has changed between the plan that was shown and the one that would be carried out now.

#include "engine/commit/planner.h"

namespace stet {

namespace {

/// Returns the replacements that the plan makes in each work file, without their offsets, which the user's other edits
/// may shift.
auto workChangesOf(const Plan &plan)
{
    std::map<std::string, std::multiset<std::pair<std::string, std::string>>> changes;
    for (const auto &[path, file] : plan.placement->files()) {
        auto &inFile = changes[path];
        for (const auto &[edit, part, unwarnedItem] : file.work.edits)
            inFile.emplace(edit.expected, edit.replacement);
    }
    return changes;
}

/// Returns the first path that the two plans treat differently, in the work tree or else in a commit, or nothing.
std::string firstDifferingPath(const Repository &repository, const Plan &shown, const Plan &now)
{
    const auto before = workChangesOf(shown);
    const auto after = workChangesOf(now);
    const auto [inBefore, inAfter] = std::ranges::mismatch(before, after);
    if (inBefore != before.end() && inAfter != after.end())
        return std::min(inBefore->first, inAfter->first);
    if (inBefore != before.end())
        return inBefore->first;
    if (inAfter != after.end())
        return inAfter->first;

    for (const auto &[was, is] : std::views::zip(shown.commits, now.commits)) {
        if (was.tree != is.tree)
            return differences(repository, was.tree, is.tree).at(0).path;
    }
    return {};
}

QString nameOf(const Head &head) { return head.reference.empty() ? shortened(head.commit) : head.branch(); }

} // namespace

QString whatChanged(const Repository &repository, const Plan &shown, const Plan &now)
{
    if (shown.head.reference != now.head.reference)
        return Planner::tr("HEAD has gone from %1 to %2.").arg(nameOf(shown.head), nameOf(now.head));
    if (shown.head.commit != now.head.commit)
        return Planner::tr("HEAD has moved to %1.").arg(describeCommit(repository, now.head.commit));
    for (const auto &[was, is] : std::views::zip(shown.remade, now.remade)) {
        if (was.before != is.before)
            return Planner::tr("%1 has changed.").arg(nameOf(was.before));
        if (was.parent != is.parent)
            return Planner::tr("The base has moved to %1.").arg(describeCommit(repository, is.parent));
    }
    if (shown.remade.size() != now.remade.size())
        return Planner::tr("The fixes now make other commits.");

    // The user may choose to apply or stage the fixes in place of the commit that was shown.
    const bool bothCommit = !now.commits.empty() || now.switches;
    if (bothCommit && shown.parent != now.parent)
        return Planner::tr("The base has moved to %1.").arg(describeCommit(repository, now.parent));
    const std::string path = firstDifferingPath(repository, shown, now);
    if (!path.empty())
        return Planner::tr("%1 has changed.").arg(printable(path));
    if (bothCommit && shown.commits.size() != now.commits.size())
        return Planner::tr("The fixes now make other commits.");
    return {};
}

} // namespace stet
