#include "engine/config/readers.h"
#include "engine/error.h"

namespace stet {

namespace {

/// A list, or a string with commas or line breaks in it.
std::vector<std::string> listedIn(const Node &node)
{
    std::string joined = node.text;
    for (const Node &item : node.children)
        joined += ',' + item.string();
    // People quote the list, though an INI file has no quotes.
    std::ranges::replace_if(joined, [](char c) { return c == '\n' || c == '"'; }, ',');
    std::vector<std::string> values;
    for (const std::string_view value : split(joined, ',')) {
        if (!trimmed(value).empty())
            values.emplace_back(trimmed(value));
    }
    return values;
}

void allowAsCodespellDoes(std::string_view word, RuleSet &rules)
{
    (lowered(word) == word ? rules.words : rules.exactWords).emplace(word);
}

void readCorrections(const std::vector<std::string> &lines, RuleSet &rules)
{
    for (const std::string_view line : lines) {
        const std::size_t arrow = line.find("->");
        if (arrow == npos)
            continue;
        // What follows the last comma is a remark.
        const std::string_view list = line.substr(arrow + 2);
        rules.corrections[lowered(trimmed(line.substr(0, arrow)))]
            = listedIn({.text = std::string(list.substr(0, list.rfind(',')))});
    }
}

} // namespace

void readCodespell(const ConfigFolder &folder)
{
    // A later file's key replaces an earlier one's.
    std::map<std::string, Node> settings;
    std::string_view lastFile;
    for (const std::string_view name : {"pyproject.toml", "setup.cfg", ".codespellrc"}) {
        const bool isToml = name.ends_with(".toml");
        const Node root = folder.parse(name, name.starts_with('.') ? "" : isToml ? "tool.codespell" : "[codespell]");
        const Node &section = (isToml ? root["tool"] : root)["codespell"];
        if (!section)
            continue;
        folder.noteInForce(name, "codespell");
        lastFile = name;
        for (const Node &setting : section.fields())
            settings[setting.key] = setting;
    }
    if (lastFile.empty())
        return;

    RuleSet &rules = folder.addRules(lastFile);
    for (const std::string &pattern : listedIn(settings["skip"])) {
        if (!rules.excluded.addFnmatch(toQString(pattern)))
            throw Error(ConfigFolder::tr("%1: the path pattern is malformed.").arg(settings["skip"].origin));
    }
    for (const std::string &word : listedIn(settings["ignore-words-list"]))
        allowAsCodespellDoes(word, rules);
    for (const std::string &file : listedIn(settings["ignore-words"])) {
        for (const std::string &line : folder.linesOf(file, "codespell", settings["ignore-words"]))
            allowAsCodespellDoes(trimmed(line), rules);
        folder.offerWordList(file, Config::WordList::Lines);
    }
    const Node &inlineList = settings["ignore-words-list"];
    const std::string listFile
        = inlineList ? inlineList.origin.section(':', 0, -2).toStdString() : std::string(lastFile);
    folder.offerWordList(listFile, Config::WordList::Codespell);
    for (const std::string &file : listedIn(settings["exclude-file"])) {
        for (std::string &line : folder.linesOf(file, "codespell", settings["exclude-file"]))
            rules.lines.insert(std::move(line));
    }
    for (const std::string &file : listedIn(settings["dictionary"])) {
        if (file != "-")
            readCorrections(folder.linesOf(file, "codespell", settings["dictionary"]), rules);
    }
    if (const Node &pattern = settings["ignore-regex"])
        rules.linePatterns.emplace_back(toQString(pattern.string()), pattern.origin);
    if (const Node &pattern = settings["ignore-multiline-regex"])
        rules.textPatterns.emplace_back(toQString(pattern.string()), pattern.origin,
                                        QRegularExpression::DotMatchesEverythingOption);
}

} // namespace stet
