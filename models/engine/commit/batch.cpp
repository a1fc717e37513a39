#include "engine/commit/batch.h"

#include "engine/decisions/decision.h"
#include "engine/text/paths.h"

#include <map>
#include <ranges>

namespace stet {

namespace {

/// Returns the first `depth` folders of a file's path: "a/b" for "a/b/c/file" at depth 2.
std::string folderAtDepth(std::string_view path, int depth)
{
    const std::string_view folder = folderOf(path);
    std::size_t end = 0;
    for (int level = 0; level < depth && end < folder.size(); ++level)
        end = findOrEnd(folder, '/', end + 1);
    return std::string(folder.substr(0, end));
}

int firstDepthThatDiffers(const std::set<std::string> &paths)
{
    for (int depth = 1;; ++depth) {
        const std::string first = folderAtDepth(*paths.begin(), depth);
        const bool differs
            = std::ranges::any_of(paths, [&](auto &path) { return folderAtDepth(path, depth) != first; });
        const bool isPastDeepestFolder = first == folderAtDepth(*paths.begin(), depth - 1);
        if (differs || isPastDeepestFolder)
            return depth;
    }
}

} // namespace

Fix Fix::of(const Finding &finding, std::string replacement)
{
    return {.place = finding.place,
            .expected = finding.typo,
            .replacement = std::move(replacement),
            .context = finding.context,
            .needsReading = finding.kind == Mistake::Sentence || finding.kind == Mistake::StaleName,
            .warning = std::string(finding.warning.id()),
            .recordId = DecisionRecord::of(finding, {}).id};
}

Fix Fix::ofEditedLine(const Finding &finding, std::string_view newLine)
{
    const std::string_view line = finding.place.line->text;
    const auto commonPrefixLength = std::size_t(std::ranges::mismatch(line, newLine).in1 - line.begin());
    // A line that was edited without a finding has no typo to include, so the word before the change is included
    // instead.
    const std::size_t first = finding.typo.empty() ? skipBack(line, commonPrefixLength, isBlank) : finding.place.start;
    const std::size_t begin = skipBack(line, std::min(commonPrefixLength, first), isWordByte);
    const auto backwards = line | std::views::reverse;
    const auto commonSuffixLength = std::size_t(
        std::ranges::mismatch(backwards, newLine.substr(begin) | std::views::reverse).in1 - backwards.begin());
    const std::size_t end
        = skipForward(line, std::max(line.size() - commonSuffixLength, first + finding.typo.size()), isWordByte);
    Fix fix = of(finding, std::string(slice(newLine, begin, newLine.size() - (line.size() - end))));
    fix.place.start = std::uint32_t(begin);
    fix.expected = slice(line, begin, end);
    fix.editedFrom = std::make_shared<Finding>(finding);
    fix.needsReading = true;
    return fix;
}

std::int64_t AcceptedLink::storedId() const { return recordId != 0 ? recordId : DecisionRecord::of(link, {}).id; }

std::vector<Fix> AcceptedLink::ends() const
{
    std::vector<Fix> fixes;
    fixes.reserve(link.uses.size());
    for (const Use &use : link.uses)
        fixes.push_back({use.place, link.oldTextAt(use), link.newTextAt(use, link.newName), use.context});
    return fixes;
}

Context AcceptedLink::context() const
{
    if (link.isName())
        return Context::Identifier;
    return std::ranges::contains(link.uses, Context::String, &Use::context) ? Context::String : Context::Comment;
}

Batch merged(const std::vector<Batch> &batches)
{
    Batch all{.label = batches.empty() ? std::string() : batches.front().label};
    for (const Batch &batch : batches) {
        std::ranges::copy(batch.fixes, std::back_inserter(all.fixes));
        std::ranges::copy(batch.links, std::back_inserter(all.links));
        std::ranges::copy(batch.wholeFiles, std::back_inserter(all.wholeFiles));
    }
    return all;
}

std::map<std::string, std::size_t> placesByPath(const std::vector<Batch> &batches)
{
    std::map<std::string, std::size_t> counts;
    for (const Batch &batch : batches) {
        for (const Fix &fix : batch.fixes)
            ++counts[fix.place.path()];
        for (const AcceptedLink &accepted : batch.links) {
            for (const Use &use : accepted.link.uses)
                ++counts[use.place.path()];
        }
    }
    return counts;
}

std::vector<Batch> split(Batch batch, Split how)
{
    std::set<std::string> paths;
    for (const Fix &fix : batch.fixes)
        paths.insert(fix.place.path());
    for (const AcceptedLink &accepted : batch.links)
        paths.insert(accepted.link.firstPath());
    if (how.kind == Split::None || paths.empty())
        return {std::move(batch)};

    const int depth = how.amount > 0 ? how.amount : firstDepthThatDiffers(paths);
    const std::vector<std::string> ordered(paths.begin(), paths.end());
    // The key is a part's position in the result and its label.
    std::map<std::pair<std::ptrdiff_t, std::string>, Batch> parts;
    const auto partFor = [&](const std::string &path, Context context) -> Batch & {
        if (how.kind == Split::ByFolder)
            return parts[{0, folderAtDepth(path, depth)}];
        if (how.kind == Split::ByKind) {
            if (context == Context::Identifier)
                return parts[{2, "renames"}];
            if (context == Context::String)
                return parts[{1, "strings"}];
            return parts[{0, "comments"}];
        }
        const std::ptrdiff_t number
            = (std::ranges::lower_bound(ordered, path) - ordered.begin()) / std::max(1, how.amount);
        return parts[{number, "part-" + std::to_string(number + 1)}];
    };
    for (Fix &fix : batch.fixes)
        partFor(fix.place.path(), fix.context).fixes.push_back(std::move(fix));
    for (AcceptedLink &accepted : batch.links)
        partFor(accepted.link.firstPath(), accepted.context()).links.push_back(std::move(accepted));

    std::vector<Batch> result;
    for (auto &[key, part] : parts) {
        part.label = key.second;
        result.push_back(std::move(part));
    }
    result.front().wholeFiles = std::move(batch.wholeFiles);
    return result;
}

} // namespace stet
