#include "engine/commit/unseenwork.h"

#include "engine/git/attributes.h"
#include "engine/git/switching.h"
#include "engine/git/temporarycheckout.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QTemporaryDir>

#include <filesystem>

namespace stet {

void checkNothingIsInTheWay(const Repository &repository, const std::vector<TreeDifference> &checkout)
{
    std::set<std::string> occupied;
    for (const auto &[path, before, after] : checkout) {
        const bool isReplaced = !after.id.empty() && after.mode != Entry::submoduleMode;
        const auto isAddedWithin
            = [&](const TreeDifference &each) { return each.before.id.empty() && isWithin(each.path, path); };
        std::error_code missing;
        if (before.mode == Entry::submoduleMode && (isReplaced || std::ranges::any_of(checkout, isAddedWithin))
            && !std::filesystem::is_empty(repository.pathOf(path), missing) && !missing)
            throw inTheWayOfCheckout(path);
        if (!before.id.empty() || !isReplaced)
            continue;
        if (stampOf(repository.pathOf(path)) != 0)
            occupied.insert(path);
        for (std::string_view folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) {
            if (stampOf(repository.pathOf(folder)) != 0 && !isFolder(repository.pathOf(folder)))
                occupied.emplace(folder);
        }
    }
    for (const std::string &path : occupied) {
        if (!outputOf(repository.git({"--literal-pathspecs", "ls-files", "--others", "--", toQString(path)})).empty())
            throw inTheWayOfCheckout(path);
    }
}

std::set<std::string> filesUnlikeFreshCheckout(const Repository &repository, const TreeChanges &unchanged)
{
    // A larger file is stored by LFS, and nobody edits its line ends.
    constexpr std::size_t largestFileBytes = std::size_t(64) << 20;
    std::vector<std::string> converted;
    for (const auto &[path, entry] : unchanged) {
        const FileContent file = readFile(repository.pathOf(path), largestFileBytes);
        if (file.wasRead() && hashOf(file.bytes) != entry.id)
            converted.push_back(path);
    }
    if (converted.empty())
        return {};
    std::set<std::string, std::less<>> filtered;
    forEachAttribute(repository, {converted.begin(), converted.end()}, {"filter"}, [&](const Attribute &attribute) {
        if (!attribute.isOff())
            filtered.emplace(attribute.path);
    });
    const QTemporaryDir folder;
    const TemporaryCheckout fresh(repository, unchanged, converted, folder.filePath("staged").toStdString(),
                                  TemporaryCheckout::Scope::All);
    std::set<std::string> paths;
    for (const std::string &path : converted) {
        const std::string bytes = readFile(repository.pathOf(path)).bytes;
        const std::string checkedOut = readFile(fresh.pathOf(path)).bytes;
        if (filtered.contains(path))
            checkFilterKeepsAll(path, bytes, checkedOut);
        if (bytes != checkedOut)
            paths.insert(path);
    }
    return paths;
}

void checkFilterKeepsAll(const std::string &path, const std::string &bytes, const std::string &afterRoundTrip)
{
    // Lines are counted instead of comparing bytes, since a filter that expands keywords gives other bytes each time
    // and loses nothing.
    if (std::ranges::count(afterRoundTrip, '\n') >= std::ranges::count(bytes, '\n'))
        return;
    throw Error(
        Repository::tr("%1 has lines that its filter hides from git and that would be lost, so nothing was changed. "
                       "Move the file away, bring back git's version with “git restore”, and try again.")
            .arg(printable(path)));
}

} // namespace stet
