#include "engine/commit/batch.h"

#include "engine/text/paths.h"

#include <map>
#include <ranges>

namespace stet {

namespace {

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
        if (std::ranges::any_of(paths, [&](auto &path) { return folderAtDepth(path, depth) != first; })
            || first == folderAtDepth(*paths.begin(), depth - 1))
            return depth;
    }
}

} // namespace

Fix Fix::ofEditedLine(const Finding &finding, std::string_view newLine)
{
    const std::string_view line = finding.place.line->text;
    const auto isWordPart = [](char c) { return isNameChar(c) || !isAscii(c); };
    const auto sameStart = std::size_t(std::ranges::mismatch(line, newLine).in1 - line.begin());
    const std::size_t begin = skipBack(line, std::min<std::size_t>(sameStart, finding.place.start), isWordPart);
    const auto backwards = line | std::views::reverse;
    const auto sameEnd = std::size_t(std::ranges::mismatch(backwards, newLine.substr(begin) | std::views::reverse).in1
                                     - backwards.begin());
    const std::size_t end
        = skipForward(line, std::max(line.size() - sameEnd, finding.place.start + finding.typo.size()), isWordPart);
    Place place = finding.place;
    place.start = std::uint32_t(begin);
    return {place, std::string(slice(line, begin, end)),
            std::string(slice(newLine, begin, newLine.size() - (line.size() - end))), finding.context,
            std::make_shared<Finding>(finding)};
}

std::vector<Batch> split(Batch batch, Split how)
{
    std::set<std::string> paths;
    for (const Fix &fix : batch.fixes)
        paths.insert(fix.place.path());
    for (const AcceptedRename &accepted : batch.renames)
        paths.insert(accepted.rename.firstPath());
    if (how.kind == Split::None || paths.empty())
        return {std::move(batch)};

    const int depth = how.amount > 0 ? how.amount : firstDepthThatDiffers(paths);
    const std::vector<std::string> ordered(paths.begin(), paths.end());
    std::map<std::pair<std::ptrdiff_t, std::string>, Batch> parts;
    const auto partFor = [&](const std::string &path, Context context) -> Batch & {
        if (how.kind == Split::ByFolder)
            return parts[{0, folderAtDepth(path, depth)}];
        if (how.kind == Split::ByKind) {
            const int rank = context == Context::Identifier ? 2 : int(context == Context::String);
            return parts[{rank, std::array{"comments", "strings", "renames"}.at(std::size_t(rank))}];
        }
        const std::ptrdiff_t number
            = (std::ranges::lower_bound(ordered, path) - ordered.begin()) / std::max(1, how.amount);
        return parts[{number, "part-" + std::to_string(number + 1)}];
    };
    for (Fix &fix : batch.fixes)
        partFor(fix.place.path(), fix.context).fixes.push_back(std::move(fix));
    for (AcceptedRename &accepted : batch.renames)
        partFor(accepted.rename.firstPath(), Context::Identifier).renames.push_back(std::move(accepted));

    std::vector<Batch> result;
    for (auto &[key, part] : parts) {
        part.label = key.second;
        result.push_back(std::move(part));
    }
    result.front().wholeFiles = std::move(batch.wholeFiles);
    return result;
}

} // namespace stet
