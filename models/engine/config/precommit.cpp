#include "engine/config/precommit.h"

#include "engine/base/error.h"
#include "engine/config/filetypes.h"
#include "engine/text/paths.h"

#include <QProcess>

namespace stet {

namespace {

/// A hook that runs a spell checker.
struct CheckerHook {
    const Node &settings;
    /// The words of `entry` after the checker's name, followed by `args`.
    std::vector<Node> arguments;

    /// Whether pre-commit passes file names to the checker. If it does not, the checker finds the files itself.
    bool getsFiles() const { return !settings["pass_filenames"].isFalse(); }
};

/// Whether a program's name or a hook's id is that of the tool, such as `typos`, `typos-docker` or `cspell-cli`.
bool runsChecker(std::string_view command, std::string_view tool)
{
    if (!command.starts_with(tool))
        return false;
    const std::string_view suffix = command.substr(tool.size());
    return suffix.empty() || suffix == "-src" || suffix == "-docker" || suffix == "-cli";
}

/// Returns the hooks that run the tool, by their `entry` or their `id`, except those that check only the commit
/// message.
std::vector<CheckerHook> hooksOf(const Node &config, std::string_view tool)
{
    std::vector<CheckerHook> hooks;
    for (const Node &repository : config["repos"].children) {
        for (const Node &hook : repository["hooks"].children) {
            const QStringList entry = QProcess::splitCommand(toQString(hook["entry"].text));
            const auto program = std::ranges::find_if(
                entry, [&](const QString &word) { return runsChecker(fileNameOf(word.toStdString()), tool); });
            const std::vector<Node> &stages = hook["stages"].children;
            const bool isForMessages = stages.size() == 1 && stages[0].text == "commit-msg";
            if ((program == entry.end() && !runsChecker(hook["id"].text, tool)) || isForMessages)
                continue;
            std::vector<Node> arguments;
            const qsizetype firstArgument = program == entry.end() ? 0 : program - entry.begin() + 1;
            for (const QString &argument : entry.mid(firstArgument))
                arguments.push_back(
                    {.kind = Node::Scalar, .text = argument.toStdString(), .origin = hook["entry"].origin});
            std::ranges::copy(hook["args"].children, std::back_inserter(arguments));
            hooks.push_back({hook, std::move(arguments)});
        }
    }
    return hooks;
}

/// Guesses from the path whether pre-commit gives a file this tag, which hooks name in `types`. Most tags are an
/// extension, a type of typos or a language of cspell, so those tables stand in for pre-commit's own.
bool hasTag(std::string_view path, std::string_view tag)
{
    static const FileTypes types;
    static const std::map<std::string_view, std::string_view> typeOfTag{{"bash", "sh"},        {"c#", "csharp"},
                                                                        {"c++", "cpp"},        {"plain-text", "txt"},
                                                                        {"proto", "protobuf"}, {"shell", "sh"}};
    // Every file that Stet reads has these tags.
    if (isAmong(tag, "file text"))
        return true;
    const auto renamed = typeOfTag.find(tag);
    const bool isHeader = isAmong(extensionOf(path), "h hh hpp hxx");
    return extensionOf(path) == tag || types.typeOf(path) == (renamed == typeOfTag.end() ? tag : renamed->second)
        || std::ranges::contains(languageIdsOf(path), tag) || (tag == "header" && isHeader)
        || (isAmong(tag, "c c++") && extensionOf(path) == "h");
}

bool hasAnyTag(std::string_view path, const std::vector<Node> &tags)
{
    return std::ranges::any_of(tags, [&](const Node &tag) { return hasTag(path, tag.text); });
}

/// Returns the patterns under the key, `files` or `exclude`, at the top of the file and in the hook, since pre-commit
/// applies both. One that Stet cannot apply is recorded in the rules instead.
std::vector<Pattern> patternsOf(const ConfigFolder &folder, const Node &config, const Node &hook, std::string_view key,
                                RuleSet &rules)
{
    std::vector<Pattern> patterns;
    for (const Node *written : {&config[key], &hook[key]}) {
        if (!*written)
            continue;
        Pattern pattern = folder.patternOf(*written, Dialect::Python);
        if (pattern.status() == Pattern::Status::Usable)
            patterns.push_back(std::move(pattern));
        else
            rules.unapplied = written->origin;
    }
    return patterns;
}

/// pre-commit keeps a file from a hook if it matches `exclude` or has any tag in `exclude_types`.
PathTest excludedFrom(const ConfigFolder &folder, const Node &config, const Node &hook, RuleSet &rules)
{
    return [patterns = patternsOf(folder, config, hook, "exclude", rules),
            tags = hook["exclude_types"].children](std::string_view path) {
        return std::ranges::any_of(patterns, [&](const Pattern &pattern) { return pattern.isFoundIn(path); })
            || hasAnyTag(path, tags);
    };
}

/// pre-commit selects a file for a hook if it matches `files`, has all tags in `types`, and has one of those in
/// `types_or`.
PathTest selectedFor(const ConfigFolder &folder, const Node &config, const Node &hook, RuleSet &rules)
{
    std::vector<Node> required = hook["types"].children;
    // A path does not tell whether the file is executable, so those tags count as present.
    std::erase_if(required, [](const Node &tag) { return tag.text.ends_with("executable"); });
    return [patterns = patternsOf(folder, config, hook, "files", rules), required,
            alternatives = hook["types_or"].children](std::string_view path) {
        return std::ranges::all_of(patterns, [&](const Pattern &pattern) { return pattern.isFoundIn(path); })
            && std::ranges::all_of(required, [&](const Node &tag) { return hasTag(path, tag.text); })
            && (alternatives.empty() || hasAnyTag(path, alternatives));
    };
}

/// Returns a test for the paths in the arguments of a hook that gets no file names. It is empty if they name no path,
/// or the whole project. "lint" is a subcommand of cspell and no path.
PathTest pathsNamedBy(const CheckerHook &hook)
{
    GlobList paths;
    bool hasCertainPath = false;
    bool mayBeValue = false;
    for (const Node &argument : hook.arguments) {
        const std::string_view text = argument.text;
        const bool isOption = text.starts_with('-');
        if (!isOption && text != "lint") {
            const std::string_view path = text.substr(text.starts_with("./") ? 2 : 0);
            if (path.empty() || path == "." || !paths.addPicomatch(toQString(path), {}))
                return {};
            // A word after an option may be that option's value. Taking it for a path as well only checks more files,
            // but it is no proof that the hook names any path.
            hasCertainPath = hasCertainPath || !mayBeValue;
        }
        mayBeValue = isOption && !text.contains('=') && text != "--";
    }
    return hasCertainPath ? matching(std::move(paths)) : PathTest();
}

} // namespace

std::vector<Node> readPreCommitHooks(const ConfigFolder &folder, std::string_view tool, const WantedOptions &wanted)
try {
    const Node config = folder.isRoot() ? folder.parse(preCommitFileName, tool) : Node();
    const std::vector<CheckerHook> hooks = hooksOf(config, tool);
    if (hooks.empty())
        return {};
    folder.noteInForce(preCommitFileName, toQString(tool));
    RuleSet &rules = folder.addRules(preCommitFileName);
    std::vector<Node> options;
    std::vector<PathTest> exclusions;
    for (const CheckerHook &hook : hooks) {
        std::ranges::move(optionsAmong(hook.arguments, wanted), std::back_inserter(options));
        exclusions.push_back(hook.getsFiles() ? excludedFrom(folder, config, hook.settings, rules) : PathTest());
    }
    rules.excludes = [exclusions](std::string_view path) {
        return std::ranges::all_of(exclusions, [&](const PathTest &excludes) { return excludes && excludes(path); });
    };
    return options;
} catch (const Error &error) {
    // Most of the file concerns other tools, so a mistake in it does not stop the scan.
    folder.addNotice(error.message());
    return {};
}

void readPreCommitSelection(const ConfigFolder &folder)
try {
    if (!folder.isRoot() || !folder.isInForce(preCommitFileName))
        return;
    const Node config = folder.parse(preCommitFileName);
    RuleSet &rules = folder.addRules(preCommitFileName);
    std::vector<PathTest> selections;
    for (const std::string_view tool : {"typos", "codespell", "cspell", "stet"}) {
        for (const CheckerHook &hook : hooksOf(config, tool)) {
            selections.push_back(hook.getsFiles() ? selectedFor(folder, config, hook.settings, rules)
                                                  : pathsNamedBy(hook));
            if (!selections.back())
                return;
        }
    }
    rules.excludes = [selections](std::string_view path) {
        return std::ranges::none_of(selections, [&](const PathTest &selects) { return selects(path); });
    };
} catch (const Error &error) {
    folder.addNotice(error.message());
}

PathTest filesOfOwnHook(const std::string &root)
{
    Config unused;
    const ConfigFiles files{root};
    const ConfigFolder folder(unused, files, {}, {});
    const Node config = folder.parse(preCommitFileName, "stet");
    RuleSet &rules = folder.addRules(preCommitFileName);
    std::vector<std::pair<PathTest, PathTest>> tests;
    for (const CheckerHook &hook : hooksOf(config, "stet")) {
        if (!hook.getsFiles())
            return {};
        tests.emplace_back(selectedFor(folder, config, hook.settings, rules),
                           excludedFrom(folder, config, hook.settings, rules));
    }
    if (tests.empty())
        return {};
    return [tests](std::string_view path) {
        return std::ranges::any_of(tests, [&](const auto &test) {
            const auto &[selects, excludes] = test;
            return selects(path) && !excludes(path);
        });
    };
}

} // namespace stet
