#include "engine/commit/formatter.h"

#include "engine/commit/layoutchanges.h"
#include "engine/commit/takenback.h"
#include "engine/git/trees.h"
#include "engine/text/paths.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace stet {

namespace {

struct KnownFormatter {
    /// The program, and what makes it rewrite files in place.
    std::string_view command;
    /// Given any other file, it would fail or treat it as code.
    std::string_view extensions;
    /// Files in the root that show its use. After a colon stands what the file has to hold.
    std::string_view signs;

    std::string_view program() const { return command.substr(0, command.find(' ')); }
};

constexpr std::array knownFormatters{
    KnownFormatter{"clang-format -i", "c h cc cpp cxx c++ hh hpp hxx h++ inc inl ipp cu cuh m mm proto java cs",
                   ".clang-format _clang-format"},
    KnownFormatter{"ruff format --force-exclude", "py pyi", "ruff.toml .ruff.toml pyproject.toml:[tool.ruff"},
    KnownFormatter{"black -q", "py pyi", "pyproject.toml:[tool.black .pre-commit-config.yaml:/black"},
    KnownFormatter{"gofmt -w", "go", "go.mod"},
    KnownFormatter{"rustfmt --edition 2021", "rs", "rustfmt.toml .rustfmt.toml Cargo.toml"},
    KnownFormatter{"prettier --write",
                   "js jsx mjs cjs ts tsx mts cts vue css scss less html json md mdx yaml yml graphql",
                   ".prettierrc .prettierrc.json .prettierrc.yaml .prettierrc.yml .prettierrc.toml .prettierrc.js "
                   ".prettierrc.cjs .prettierrc.mjs prettier.config.js prettier.config.cjs prettier.config.mjs "
                   "package.json:\"prettier\""},
};

/// clang-format fails on a file if each section of its configuration is for another language.
bool isSetUpForLanguageOf(const Repository &repository, std::string_view path)
{
    static const std::map<std::string_view, QString> languages{
        {"m", "ObjC"}, {"mm", "ObjC"}, {"proto", "Proto"}, {"java", "Java"}, {"cs", "CSharp"}};
    const auto language = languages.find(extensionOf(path));
    if (language == languages.end())
        return true;
    const QString style = toQString(readFile(repository.pathOf(".clang-format")).bytes
                                    + readFile(repository.pathOf("_clang-format")).bytes);
    const auto has = [](const QString &text, const QString &pattern) {
        return text.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
    };
    return style.isEmpty() || std::ranges::any_of(style.split("\n---"), [&](const QString &section) {
               const bool isForAll = has(section, R"(^\w+ *:)") && !has(section, "^Language *:");
               return isForAll || has(section, R"(^Language *:\W*)" + language->second + R"(\b)");
           });
}

/// Also behind a runner or with a version, as in "npx prettier" and "clang-format-18". An unknown one takes any file.
bool takesFile(const Repository &repository, const QStringList &command, std::string_view path)
{
    const auto known = std::ranges::find_if(knownFormatters, [&](const KnownFormatter &formatter) {
        return std::ranges::any_of(command, [&](const QString &word) {
            const QString name = word.section('/', -1);
            return name == toQString(formatter.program()) || name.startsWith(toQString(formatter.program()) + '-');
        });
    });
    if (known == knownFormatters.end())
        return true;
    return isAmong(extensionOf(path), known->extensions)
        && (known->program() != "clang-format" || isSetUpForLanguageOf(repository, path));
}

} // namespace

Formatter::Formatter(const Repository &repository, ScratchTree &scratch, QStringList command,
                     const CommitObserver &observer)
    : m_repository(repository)
    , m_scratch(scratch)
    , m_command(std::move(command))
    , m_observer(observer)
{
}

std::map<std::string, std::string> Formatter::formatted(const ObjectId &tree, const std::vector<std::string> &paths)
{
    constexpr std::size_t filesInOneRun = 500;
    const auto keyOfFile
        = [&](const std::string &path) { return std::pair(path, m_repository.entryIn(tree, path).id); };
    std::vector<std::string> unknown;
    std::ranges::copy_if(paths, std::back_inserter(unknown),
                         [&](auto &path) { return !m_known.contains(keyOfFile(path)); });
    for (const auto some : unknown | std::views::chunk(filesInOneRun)) {
        QStringList command = m_command;
        for (const std::string &path : some)
            command << toQString(path.starts_with('-') ? "./" + path : path);
        m_scratch.checkOut(tree);
        m_observer.onStep(tr("Running the formatter"));
        const ScratchTree::Result result = m_scratch.runProgram(command, tree);
        // Many fail to say that they changed something, and pass the second time.
        if (!result.passed && (result.tree == tree || !m_scratch.runProgram(command, result.tree).passed))
            throw Vetoed(tr("The formatter failed, so nothing was changed."));
        for (const std::string &path : some) {
            const Entry entry = m_repository.entryIn(result.tree, path);
            m_known[keyOfFile(path)] = entry.isRegular() ? entry.id : keyOfFile(path).second;
        }
    }
    std::map<std::string, std::string> bytes;
    for (const std::string &path : paths)
        bytes[path] = m_repository.blob(m_known[keyOfFile(path)], true);
    return bytes;
}

ObjectId Formatter::format(const ObjectId &unfixedTree, const ObjectId &fixedTree)
{
    if (m_command.isEmpty())
        return fixedTree;
    std::map<std::string, std::string> formerPaths;
    for (const auto &[from, to] : movedFiles(m_repository, unfixedTree, fixedTree))
        formerPaths[to] = from;
    std::vector<std::string> paths;
    for (const auto &[path, before, after] : differences(m_repository, unfixedTree, fixedTree)) {
        if (after.isRegular() && m_repository.entryIn(unfixedTree, pathAfter(formerPaths, path)).isRegular()
            && takesFile(m_repository, m_command, path))
            paths.push_back(path);
    }
    std::map<std::string, std::string> tidyFixed = formatted(fixedTree, paths);
    const auto bytesIn = [this](const ObjectId &tree, const std::string &path) {
        return m_repository.blob(m_repository.entryIn(tree, path).id, true);
    };
    std::erase_if(paths, [&](const std::string &path) { return tidyFixed[path] == bytesIn(fixedTree, path); });
    std::vector<std::string> unfixedPaths;
    std::ranges::transform(paths, std::back_inserter(unfixedPaths),
                           [&](auto &path) { return pathAfter(formerPaths, path); });
    std::map<std::string, std::string> tidyUnfixed = formatted(unfixedTree, unfixedPaths);

    TreeChanges changes;
    for (const auto &[path, former] : std::views::zip(paths, unfixedPaths)) {
        const std::string bytes = withCausedLayout({bytesIn(unfixedTree, former), tidyUnfixed[former]},
                                                   {bytesIn(fixedTree, path), tidyFixed[path]});
        changes[path] = {m_repository.entryIn(fixedTree, path).mode, m_repository.writeBlob(bytes)};
    }
    ObjectId tidyTree = m_repository.writeTree(fixedTree, changes);
    checkFixesStand(m_repository, unfixedTree, fixedTree, tidyTree);
    return tidyTree;
}

QList<QStringList> Formatter::offeredFor(const Repository &repository)
{
    const auto isPresent = [&](std::string_view sign) {
        const std::size_t colon = findOrEnd(sign, ':', 0);
        const FileContent file = readFile(repository.pathOf(sign.substr(0, colon)));
        return file.status != FileContent::Status::Missing
            && file.bytes.contains(sign.substr(std::min(colon + 1, sign.size())));
    };
    QList<QStringList> commands;
    for (const KnownFormatter &known : knownFormatters) {
        QStringList command = toQString(known.command).split(' ');
        for (const char *folder : {"node_modules/.bin/", ".venv/bin/"}) {
            if (stampOf(repository.pathOf(folder + std::string(known.program()))) != 0)
                command[0] = folder + toQString(known.program());
        }
        const bool isInstalled = command[0].contains('/') || !QStandardPaths::findExecutable(command[0]).isEmpty();
        if (isInstalled && anyPart(known.signs, ' ', isPresent))
            commands << command;
    }
    return commands;
}

} // namespace stet
