#include "engine/commit/formatter.h"

#include "engine/commit/knownformatters.h"
#include "engine/commit/layoutchanges.h"
#include "engine/commit/reintroducedtypos.h"
#include "engine/git/trees.h"

namespace stet {

Formatter::Formatter(const Repository &repository, ScratchTree &scratch, const CommitObserver &observer)
    : m_repository(repository)
    , m_scratch(scratch)
    , m_observer(observer)
{
}

void Formatter::runOn(const QStringList &command, const ObjectId &tree, std::span<const std::string> paths)
{
    QStringList withFiles = command;
    for (const std::string &path : paths)
        withFiles << toQString(path.starts_with('-') ? "./" + path : path);
    m_scratch.prepareToRun(tree);
    m_observer.onStep(tr("Running the formatter"));
    const ScratchTree::Result result = m_scratch.runProgram(withFiles, tree);
    // Many formatters report failure when they have changed something, and pass the second time.
    const bool passed = result.passed || (result.tree != tree && m_scratch.runProgram(withFiles, result.tree).passed);
    if (!passed && paths.size() > 1) {
        // No formatter's output says reliably which file it has refused, so the files are bisected.
        runOn(command, tree, paths.first(paths.size() / 2));
        runOn(command, tree, paths.subspan(paths.size() / 2));
        return;
    }
    for (const std::string &path : paths) {
        const ObjectId given = m_repository.entryIn(tree, path).id;
        const Entry left = m_repository.entryIn(result.tree, path);
        const ObjectId &output = left.isRegular() ? left.id : given;
        m_cachedResults[{path, given}] = passed ? output : ObjectId();
    }
}

Formatter::Results Formatter::formatted(const ObjectId &tree, const Paths &paths)
{
    constexpr std::size_t filesInOneRun = 500;
    const auto keyOfFile
        = [&](const std::string &path) { return std::pair(path, m_repository.entryIn(tree, path).id); };
    std::map<QStringList, Paths> pathsByCommand;
    for (const std::string &path : paths) {
        if (m_cachedResults.contains(keyOfFile(path)))
            continue;
        const QStringList command = formatterCommandFor(m_repository, m_command, tree, path);
        if (command.isEmpty())
            m_cachedResults[keyOfFile(path)] = keyOfFile(path).second;
        else
            pathsByCommand[command].push_back(path);
    }
    for (const auto &[command, files] : pathsByCommand) {
        for (const auto some : files | std::views::chunk(filesInOneRun))
            runOn(command, tree, some);
    }
    Results results;
    for (const std::string &path : paths)
        results[path] = m_cachedResults[keyOfFile(path)];
    return results;
}

/// A formatter that refuses even an empty file is not set up correctly, and the user has to know. Throws Vetoed then.
void Formatter::checkWorksAtAll(const ObjectId &tree, const Paths &refused)
{
    const std::string &path = refused.front();
    const ObjectId emptied = m_repository.writeTree(tree, {{path, {Entry::plainMode, m_repository.writeBlob("")}}});
    if (formatted(emptied, {path})[path].empty())
        throw Vetoed(tr("The formatter failed, so nothing was changed."));
}

ObjectId Formatter::format(const QStringList &command, const ObjectId &unfixedTree, const ObjectId &fixedTree)
{
    if (command.isEmpty())
        return fixedTree;
    if (m_command != command) {
        m_command = command;
        m_cachedResults.clear();
    }
    Moves formerPaths;
    for (const auto &[from, to] : movedFiles(m_repository, unfixedTree, fixedTree, Fetching::Allowed))
        formerPaths[to] = from;
    Paths paths;
    for (const auto &[path, before, after] : differences(m_repository, unfixedTree, fixedTree)) {
        if (after.isRegular() && m_repository.entryIn(unfixedTree, pathAfter(formerPaths, path)).isRegular()
            && !formatterCommandFor(m_repository, command, fixedTree, path).isEmpty())
            paths.push_back(path);
    }
    Results formattedFixed = formatted(fixedTree, paths);
    if (!paths.empty() && std::ranges::all_of(std::views::values(formattedFixed), &ObjectId::empty))
        checkWorksAtAll(fixedTree, paths);
    std::erase_if(paths, [&](auto &path) { return formattedFixed[path] == m_repository.entryIn(fixedTree, path).id; });
    Paths unfixedPaths;
    std::ranges::transform(paths, std::back_inserter(unfixedPaths),
                           [&](auto &path) { return pathAfter(formerPaths, path); });
    // Formatting the same files without their fixes shows which changes the formatter would make anyway.
    Results formattedUnfixed = formatted(unfixedTree, unfixedPaths);

    const auto bytesOf = [this](const ObjectId &blob) { return m_repository.blob(blob, true); };
    TreeChanges layouts;
    for (const auto &[path, former] : std::views::zip(paths, unfixedPaths)) {
        if (formattedUnfixed[former].empty()) {
            note(tr("%1 is left unformatted, because the formatter refuses it without the fixes too.")
                     .arg(printable(path)));
            continue;
        }
        if (formattedFixed[path].empty())
            throw Vetoed(
                tr("The formatter failed on %1 once it was fixed, so nothing was changed.").arg(printable(path)));
        const Entry fixed = m_repository.entryIn(fixedTree, path);
        const std::string bytes = withCausedLayout(
            {bytesOf(m_repository.entryIn(unfixedTree, former).id), bytesOf(formattedUnfixed[former])},
            {bytesOf(fixed.id), bytesOf(formattedFixed[path])});
        layouts[path] = {fixed.mode, m_repository.writeBlob(bytes)};
    }
    ObjectId formattedTree = withProvedLayout(fixedTree, std::move(layouts), formattedFixed);
    checkNoTypoIsReintroduced(m_repository, unfixedTree, fixedTree, formattedTree);
    return formattedTree;
}

/// Returns the tree with those of the partly formatted files that are proved sound. The proof is that the formatter
/// gives the same output for the partly formatted file as for the unformatted one, and so has parsed both to the same
/// program.
ObjectId Formatter::withProvedLayout(const ObjectId &fixedTree, TreeChanges layouts, const Results &fullyFormatted)
{
    Paths partial;
    for (const auto &[path, entry] : layouts) {
        if (entry.id != fullyFormatted.at(path))
            partial.push_back(path);
    }
    for (const auto &[path, result] : formatted(m_repository.writeTree(fixedTree, layouts), partial)) {
        if (result == fullyFormatted.at(path))
            continue;
        layouts.erase(path);
        note(tr("%1 is left unformatted, because the formatter's changes near the fixes cannot be taken alone.")
                 .arg(printable(path)));
    }
    return m_repository.writeTree(fixedTree, layouts);
}

void Formatter::note(const QString &text)
{
    if (!m_notes.contains(text))
        m_notes << text;
}

} // namespace stet
