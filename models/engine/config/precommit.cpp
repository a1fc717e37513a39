#include "engine/config/precommit.h"

#include "engine/base/error.h"
#include "engine/config/filetypes.h"
#include "engine/text/paths.h"

#include <QProcess>

namespace stet {

namespace {

/// What follows the checker's name; nothing if the hook runs another program, or checks only the commit message.
std::optional<std::vector<Node>> argumentsOf(const Node &hook, std::string_view tool)
{
    const QStringList entry = QProcess::splitCommand(toQString(hook["entry"].text));
    const qsizetype program = entry.indexOf(toQString(tool));
    const std::string &id = hook["id"].text;
    const bool isPublishedHook = id.starts_with(tool) && isAmong("id" + id.substr(tool.size()), "id id-src id-docker");
    const std::vector<Node> &stages = hook["stages"].children;
    if ((program < 0 && !isPublishedHook) || (stages.size() == 1 && stages[0].text == "commit-msg"))
        return std::nullopt;
    std::vector<Node> arguments;
    for (const QString &argument : entry.mid(program + 1))
        arguments.push_back({.kind = Node::Scalar, .text = argument.toStdString(), .origin = hook["entry"].origin});
    std::ranges::copy(hook["args"].children, std::back_inserter(arguments));
    return arguments;
}

/// Takes "--name=value", "--name value", "-Nvalue", "-N=value" and "-N value".
void addOptions(const std::vector<Node> &arguments, std::string_view wanted, std::vector<Node> &options)
{
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view text = arguments[i].text;
        const bool isLong = text.starts_with("--");
        const std::size_t nameEnd = isLong ? findOrEnd(text, '=', 0) : 2;
        const std::string_view name = text.starts_with('-') ? slice(text, isLong ? 2 : 1, nameEnd) : "";
        for (const std::string_view names : split(wanted, ' ')) {
            const std::vector<std::string_view> forms = split(names, ',');
            if (name != (isLong ? forms.front() : forms.back()))
                continue;
            const bool takesNext = nameEnd == text.size() && i + 1 < arguments.size();
            Node &option = options.emplace_back(arguments[takesNext ? ++i : i]);
            option.key = forms.front();
            if (!takesNext)
                option.text = trimmed(slice(text, nameEnd + std::size_t(at(text, nameEnd) == '='), npos));
        }
    }
}

/// pre-commit's tags are named much as the checkers name their types and languages.
bool hasTag(std::string_view path, std::string_view tag)
{
    static const FileTypes types;
    return extensionOf(path) == tag || types.typeOf(path) == tag || std::ranges::contains(languageIdsOf(path), tag)
        || (tag == "shell" && types.typeOf(path) == "sh") || (tag == "c++" && types.typeOf(path) == "cpp");
}

PathTest exclusionsOf(const ConfigFolder &folder, const Node &settings, const Node &hook, RuleSet &rules)
{
    std::vector<Pattern> patterns;
    for (const Node *written : {&settings["exclude"], &hook["exclude"]}) {
        if (*written
            && patterns.emplace_back(folder.patternOf(*written, Dialect::Python)).status() != Pattern::Status::Usable)
            rules.unapplied = written->origin;
    }
    return [patterns, tags = hook["exclude_types"].children](std::string_view path) {
        return std::ranges::any_of(patterns, [&](const Pattern &pattern) { return pattern.isFoundIn(path); })
            || std::ranges::any_of(tags, [&](const Node &tag) { return hasTag(path, tag.text); });
    };
}

} // namespace

std::vector<Node> readPreCommitHooks(const ConfigFolder &folder, std::string_view tool, std::string_view wanted)
try {
    const Node settings = folder.isRoot() ? folder.parse(preCommitFileName, tool) : Node();
    std::vector<Node> options;
    std::vector<PathTest> exclusions;
    RuleSet *rules = nullptr;
    for (const Node &repository : settings["repos"].children) {
        for (const Node &hook : repository["hooks"].children) {
            const std::optional<std::vector<Node>> arguments = argumentsOf(hook, tool);
            if (!arguments)
                continue;
            folder.noteInForce(preCommitFileName, toQString(tool));
            addOptions(*arguments, wanted, options);
            rules = rules ? rules : &folder.addRules(preCommitFileName);
            // Without names from pre-commit, the checker finds the files itself.
            const bool getsFiles = !hook["pass_filenames"].isFalse();
            exclusions.push_back(getsFiles ? exclusionsOf(folder, settings, hook, *rules) : PathTest());
        }
    }
    if (rules) {
        rules->excludes = [exclusions](std::string_view path) {
            return std::ranges::all_of(exclusions,
                                       [&](const PathTest &excludes) { return excludes && excludes(path); });
        };
    }
    return options;
} catch (const Error &error) {
    // The file is mostly other tools' business.
    folder.addNotice(error.message());
    return {};
}

} // namespace stet
