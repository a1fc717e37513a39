#include "engine/config/readers.h"

namespace stet {

namespace {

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
        const Node &pattern = definition["pattern"];
        for (const Node &each : pattern.kind == Node::List ? pattern.children : std::vector{pattern})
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

void readCspellFile(const ConfigFolder &folder, std::string_view name, const Node &settings)
{
    folder.noteInForce(name, "cspell");
    RuleSet &rules = folder.addRules(name);
    ConfigFolder::addGlobs(rules.excluded, settings["ignorePaths"]);
    readCspellSection(settings, settings, rules);
    for (const Node &dictionary : settings["dictionaryDefinitions"].items()) {
        readCspellSection(dictionary, settings, rules);
        const std::string &file = dictionary["path"].string();
        if (file.empty() || containsAny(file, ":// node_modules .trie .gz"))
            continue;
        for (const std::string &line : folder.linesOf(file, "cspell", dictionary["path"]))
            addCspellWord(line, false, rules);
        if (dictionary["addWords"].text == "true")
            folder.offerWordList(file, Config::WordList::Lines);
    }
    folder.offerWordList(name, Config::WordList::Cspell);
    for (const Node &section : settings["overrides"].items()) {
        RuleSet &special = folder.addRules(name);
        const Node &files = section["filename"];
        ConfigFolder::addGlobs(special.onlyFor,
                               files.kind == Node::List ? files : Node{.kind = Node::List, .children = {files}});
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
