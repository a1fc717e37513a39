#include "engine/config/readers.h"
#include "engine/text/paths.h"

#include <filesystem>

namespace stet {

namespace {

std::vector<Node> oneOrMore(const Node &node)
{
    return node.kind == Node::List || !node ? node.children : std::vector{node};
}

/// A word to allow; or with "!" before it, or as a flag word, one to forbid: "word->fix" or "word: fix, other".
void addCspellWord(std::string_view entry, bool isFlagged, RuleSet &rules)
{
    entry = trimmed(entry.substr(0, entry.find('#')));
    const bool isForbidden = entry.starts_with('!') != isFlagged;
    entry.remove_prefix(skipForward(entry, 0, [](char c) { return isOneOf(c, "!~*+"); }));
    const std::size_t wordEnd = std::min({entry.find("->"), entry.find(':'), entry.size()});
    const std::string word
        = lowered(trimmed(entry.substr(0, skipBack(entry, wordEnd, [](char c) { return isOneOf(c, "*+"); }))));
    if (!isForbidden) {
        // cspell checks the parts of a hyphenated or spaced entry one by one.
        forEachToken(word, [&](Range part) { rules.words.emplace(part.in(word)); });
        return;
    }
    std::vector<std::string> &corrections = rules.corrections[word];
    for (const std::string_view correction :
         split(slice(entry, wordEnd + (at(entry, wordEnd) == '-' ? 2 : 1), npos), ','))
        corrections.emplace_back(trimmed(correction));
}

/// "/expression/flags", a bare expression, or the name of an entry under `patterns`.
void addCspellPattern(const Node &entry, const Node &named, RuleSet &rules)
{
    for (const Node &definition : named.children) {
        if (definition["name"].text != entry.string())
            continue;
        for (const Node &each : oneOrMore(definition["pattern"]))
            addCspellPattern(each, {}, rules);
        return;
    }
    static const QRegularExpression literal("^\\s*/(.*)/([gimsuxy]*)\\s*$",
                                            QRegularExpression::DotMatchesEverythingOption);
    const QString text = toQString(entry.string());
    const QRegularExpressionMatch match = literal.match(text);
    // cspell's own patterns, such as Urls and Base64, name what Stet passes over anyway.
    if (!match.hasMatch() && std::ranges::all_of(entry.text, isNameChar) && isUpper(at(entry.text, 0)))
        return;
    QString flags = match.hasMatch() ? match.captured(2) : "im";
    flags.remove('g').remove('u').remove('y');
    QString expression = match.hasMatch() ? match.captured(1) : text;
    static const QRegularExpression unicodeEscape(R"(\\u\{?([0-9a-fA-F]{4,5}(?=\})|[0-9a-fA-F]{4})\}?)");
    expression.replace(unicodeEscape, "\\x{\\1}").replace("[^]", "[\\s\\S]");
    rules.textPatterns.emplace_back("(?" + flags + ')' + expression, entry.origin);
}

void readCspellSection(const Node &section, const Node &root, RuleSet &rules)
{
    for (const std::string_view key : {"words", "ignoreWords", "userWords", "flagWords"}) {
        for (const Node &word : section[key].items())
            addCspellWord(word.string(), key == "flagWords", rules);
    }
    for (const Node &pattern : section["ignoreRegExpList"].items())
        addCspellPattern(pattern, root["patterns"], rules);
}

/// The word lists and patterns of a file and of the files that it imports, whose paths are relative to it.
void readCspellWords(const ConfigFolder &folder, std::string_view name, const Node &settings, RuleSet &rules,
                     std::set<std::string> &seen)
{
    const auto beside = [&](const std::string &file) {
        return (std::filesystem::path(folderOf(name)) / file).lexically_normal().generic_string();
    };
    const auto isOutOfReach
        = [](std::string_view file) { return file.empty() || containsAny(file, ":// node_modules .trie .gz"); };
    folder.noteInForce(name, "cspell");
    readCspellSection(settings, settings, rules);
    for (const Node &dictionary : settings["dictionaryDefinitions"].items()) {
        readCspellSection(dictionary, settings, rules);
        const std::string &file = dictionary["path"].string();
        if (isOutOfReach(file))
            continue;
        for (const std::string &line : folder.linesOf(beside(file), "cspell", dictionary["path"]))
            addCspellWord(line, false, rules);
        if (dictionary["addWords"].text == "true")
            folder.offerWordList(beside(file), Config::WordList::Lines);
    }
    for (const Node &import : oneOrMore(settings["import"])) {
        const std::string file = beside(import.string());
        if (isOutOfReach(file) || !isAmong(extensionOf(file), "json jsonc yaml yml toml") || !seen.insert(file).second)
            continue;
        if (const Node imported = folder.parse(file))
            readCspellWords(folder, file, imported, rules, seen);
    }
}

void readCspellFile(const ConfigFolder &folder, std::string_view name, const Node &settings)
{
    RuleSet &rules = folder.addRules(name);
    ConfigFolder::addGlobs(rules.excluded, settings["ignorePaths"]);
    std::set<std::string> seen{std::string(name)};
    readCspellWords(folder, name, settings, rules, seen);
    folder.offerWordList(name, Config::WordList::Cspell);
    for (const Node &section : settings["overrides"].items()) {
        RuleSet &special = folder.addRules(name);
        ConfigFolder::addGlobs(special.onlyFor, {.kind = Node::List, .children = oneOrMore(section["filename"])});
        special.checksContent = section["enabled"].text != "false" || special.onlyFor.isEmpty();
        readCspellSection(section, settings, special);
    }
}

} // namespace

void readCspell(const ConfigFolder &folder)
{
    // Its JavaScript and TypeScript forms are programs, and are never run.
    constexpr std::string_view names
        = ".cspell.json cspell.json .cSpell.json cSpell.json .cspell.jsonc cspell.jsonc .cspell.config.json cspell.config.json "
          ".cspell.config.jsonc cspell.config.jsonc .cspell.yaml cspell.yaml .cspell.yml cspell.yml .cspell.config.yaml "
          "cspell.config.yaml .cspell.config.yml cspell.config.yml .cspell.config.toml cspell.config.toml";
    if (const Node package = folder.parse("package.json", "\"cspell\""); package["cspell"].kind == Node::Table) {
        readCspellFile(folder, "package.json", package["cspell"]);
        return;
    }
    for (const std::string_view name : split(names, ' ')) {
        if (const Node settings = folder.parse(name)) {
            settings.fields();
            readCspellFile(folder, name, settings);
            return;
        }
    }
}

} // namespace stet
