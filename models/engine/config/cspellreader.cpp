#include "engine/config/cspellentries.h"
#include "engine/config/cspellsections.h"
#include "engine/config/precommit.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// Where cspell looks, in its order, but for package.json.
const std::vector<std::string> &cspellLocations()
{
    static const std::vector<std::string> locations = [] {
        constexpr std::string_view patterns
            = ".cspell.json cspell.json .cSpell.json cSpell.json .cspell.jsonc cspell.jsonc .vscode/cspell.json "
              ".vscode/cSpell.json .vscode/.cspell.json .cspell.config.json .cspell.config.jsonc .cspell.config.yaml "
              ".cspell.config.yml cspell.config. .cspell.config. .cspell.yaml .cspell.yml cspell.yaml cspell.yml "
              ".config/.cspell.json .config/cspell.json .config/.cSpell.json .config/cSpell.json .config/.cspell.jsonc "
              ".config/cspell.jsonc .config/cspell.config. .config/.cspell.config. .config/cspell.yaml .config/cspell.yml";
        std::vector<std::string> all;
        for (const std::string_view name : split(patterns, ' ')) {
            if (!name.ends_with('.')) {
                all.emplace_back(name);
                continue;
            }
            for (const std::string_view extension : split("json jsonc yaml yml mjs cjs js toml mts ts cts", ' '))
                all.push_back(std::string(name).append(extension));
        }
        return all;
    }();
    return locations;
}

/// What the hook's options say, in the keys of a file. Missing if they say nothing.
Node settingsOfHook(const std::vector<Node> &options)
{
    const auto scalar = [](const Node &option, std::string_view key, std::string_view text) {
        return Node{.kind = Node::Scalar, .key = std::string(key), .text = std::string(text), .origin = option.origin};
    };
    Node ignorePaths{.kind = Node::List, .key = "ignorePaths"};
    Node dictionaries{.kind = Node::List, .key = "dictionaries"};
    Node settings{.kind = Node::Table};
    // Of two keys of one name the first counts, and of two options the last.
    for (const Node &option : options | std::views::reverse) {
        if (option.key == "exclude") {
            for (const std::string_view glob : split(option.text, ' '))
                ignorePaths.children.push_back(scalar(option, {}, glob));
        } else if (option.key.ends_with("dictionary")) {
            const char *mark = option.key == "dictionary" ? "" : "!";
            dictionaries.children.push_back(scalar(option, {}, mark + option.text));
        } else if (option.key.ends_with("gitignore")) {
            settings.children.push_back(scalar(option, "useGitignore", option.key == "gitignore" ? "true" : "false"));
        } else if (option.key == "locale") {
            settings.children.push_back(scalar(option, "language", option.text));
        }
    }
    for (const Node *list : {&ignorePaths, &dictionaries}) {
        if (!list->children.empty())
            settings.children.push_back(*list);
    }
    return settings.children.empty() ? Node() : settings;
}

/// Empty if there is none.
std::string findCspellFile(const ConfigFolder &folder, const std::vector<Node> &options)
{
    for (const Node &option : options) {
        if (option.key != "config")
            continue;
        if (folder.has(option.text))
            return option.text;
        folder.noteMissing(option.text, option);
    }
    if (folder.parse("package.json", "\"cspell\"")["cspell"].kind == Node::Table)
        return "package.json";
    for (const std::string &name : cspellLocations()) {
        if (folder.has(name))
            return folder.isInForce(name) ? "" : name;
    }
    return folder.findInDotFolder([](std::string_view name) { return std::ranges::contains(cspellLocations(), name); });
}

void readCspellEntry(const ConfigFolder &folder, const Node &entry, bool isFlagged, RuleSet &rules)
{
    // After a forbidden word, commas part its corrections.
    const std::string_view written = trimmed(entry.string());
    if (written.substr(0, std::min(written.find_first_of("#:"), written.find("->"))).find_first_of(",;") == npos)
        addCspellWord(written, isFlagged, rules);
    else
        folder.noteSeveralWords(entry, "cspell");
}

/// A dictionary of the type "C" is any text, of which each word counts.
void readWordsOfText(const Node &line, bool isFlagged, RuleSet &rules)
{
    std::string text = line.text.substr(0, line.text.find('#'));
    std::ranges::replace_if(text, [](char c) { return !isWordByte(c) && c != '\''; }, ' ');
    for (const std::string_view word : split(text, ' '))
        addCspellWord(word, isFlagged, rules);
}

void readCspellWords(const ConfigFolder &folder, const Node &settings, RuleSet &rules)
{
    for (const std::string_view key : {"words", "userWords", "flagWords", "ignoreWords"}) {
        for (const Node &word : settings[key].items())
            readCspellEntry(folder, word, key == "flagWords", rules);
    }
}

/// Turns the sections into rule sets, each of which asks the sections whether it applies to a file.
class CspellReader {
public:
    CspellReader(const ConfigFolder &folder, const std::string &name, const CspellSection &ofHook)
        : m_folder(folder)
        , m_firstSet(folder.config().ruleSets.size())
        , m_general(folder.addRules(name.empty() ? ofHook.file : name))
        , m_sections(std::make_shared<CspellSections>(folder, name, ofHook, m_general))
    {
    }

    void read()
    {
        readExclusions();
        for (const CspellSection &section : m_sections->all()) {
            readSection(section);
            if (section.settings["includeRegExpList"])
                readInclusions(section);
            for (const Node &definition : section.settings["dictionaryDefinitions"].items())
                readDictionary(section, definition);
        }
        letFlagWordsWin();
    }

private:
    void readExclusions()
    {
        GlobList ignored(GlobList::Negation::AlwaysWins);
        for (const CspellSection &section : m_sections->all()) {
            if (section.isForAllFiles())
                CspellSections::addGlobs(ignored, section.settings["ignorePaths"], section.globRoot);
        }
        m_general.excludes = [ignored, sections = m_sections](std::string_view path) {
            const CspellSection *deciding = sections->lastWith("enabled", path);
            return (deciding && deciding->settings["enabled"].isFalse()) || ignored.matches(path);
        };
        const CspellSection *choice = m_sections->lastWith("useGitignore", {});
        if (choice && choice->settings["useGitignore"].isTrue())
            m_folder.addRules(choice->file).excludes = matching(m_folder.ignoreFiles(".gitignore"));
    }

    void readSection(const CspellSection &section)
    {
        RuleSet &rules = m_folder.addRules(section.file);
        if (!section.isForAllFiles())
            rules.appliesTo = [sections = m_sections, &section](auto path) { return sections->applies(section, path); };
        readCspellWords(m_folder, section.settings, rules);
        if (const Node &choice = section.settings["allowCompoundWords"])
            rules.allowsCompounds = choice.isTrue();
        for (const Node &entry : section.settings["ignoreRegExpList"].items())
            addPatterns(entry, section, rules.textPatterns);
        if (const int shortest = toQString(section.settings["minWordLength"].text).toInt();
            shortest > usualShortestWord)
            rules.wordPatterns.emplace_back("^.{1," + std::to_string(shortest - 1) + "}$", Dialect::JavaScript,
                                            QString());
    }

    /// Unlike the other lists, a later one replaces an earlier.
    void readInclusions(const CspellSection &section)
    {
        RuleSet &rules = m_folder.addRules(section.file);
        rules.appliesTo = [sections = m_sections, &section](std::string_view path) {
            return sections->lastWith("includeRegExpList", path) == &section;
        };
        for (const Node &entry : section.settings["includeRegExpList"].items()) {
            const bool isName = std::ranges::all_of(entry.string(), [](char c) { return isNameChar(c) || c == '-'; });
            if (isName && !definitionOf(entry.text, section) && cspellExpressionOf(entry.text).expression == entry.text)
                m_folder.noteUnapplied(rules, entry.origin,
                                       ConfigFolder::tr("the pattern “%1” is unknown").arg(printable(entry.text)));
            addPatterns(entry, section, rules.includePatterns);
        }
        if (!rules.unapplied.isEmpty())
            rules.includePatterns.clear();
    }

    /// The section's own entry under `patterns`, or else the last of any section.
    const Node *definitionOf(std::string_view name, const CspellSection &user) const
    {
        const Node *found = nullptr;
        for (const CspellSection &section : m_sections->all()) {
            for (const Node &definition : section.settings["patterns"].items()) {
                if (lowered(definition["name"].text) != lowered(name))
                    continue;
                found = &definition["pattern"];
                if (&section == &user && !user.isForAllFiles())
                    return found;
            }
        }
        return found;
    }

    void addPatterns(const Node &entry, const CspellSection &section, std::vector<Pattern> &patterns) const
    {
        std::set<const Node *> seen;
        for (std::vector<const Node *> pending{&entry}; !pending.empty();) {
            Node written = *pending.back();
            pending.pop_back();
            if (const Node *definition = definitionOf(written.string(), section)) {
                for (const Node &part :
                     seen.insert(definition).second ? oneOrMore(*definition) : std::span<const Node>())
                    pending.push_back(&part);
                continue;
            }
            const auto [expression, flags] = cspellExpressionOf(written.text);
            written.text = expression;
            if (Pattern pattern = m_folder.patternOf(written, Dialect::JavaScript, flags);
                pattern.status() != Pattern::Status::Malformed)
                patterns.push_back(std::move(pattern));
        }
    }

    void readDictionary(const CspellSection &section, const Node &definition)
    {
        RuleSet &rules = m_folder.addRules(section.file);
        rules.dictionary = definition["name"].string();
        rules.appliesTo = [sections = m_sections, &section, name = rules.dictionary](std::string_view path) {
            return sections->applies(section, path) && sections->enablesDictionary(name, path);
        };
        readCspellWords(m_folder, definition, rules);
        const Node &path = definition["path"];
        if (!path)
            return;
        const std::string file = CspellSections::fileNamedIn(section.file, path.string());
        if (path.text.contains("@cspell/"))
            return;
        if (containsAny(path.text, ":// node_modules .trie .gz")) {
            m_folder.noteUnapplied(
                rules, path.origin,
                ConfigFolder::tr("%1 is no plain word list in the repository").arg(printable(path.text)));
            return;
        }
        const bool holdsFlagWords = definition["kind"].text == "flag-words";
        for (const Node &line : m_folder.linesOf(file, "cspell", path)) {
            if (definition["type"].text == "C")
                readWordsOfText(line, holdsFlagWords, rules);
            else
                readCspellEntry(m_folder, line, holdsFlagWords, rules);
        }
        if (definition["addWords"].isTrue() && rules.appliesTo({}))
            m_folder.offerWordList(file, Config::WordList::Lines);
    }

    /// A flag word beats `words` and every dictionary, and only `ignoreWords` beats it.
    void letFlagWordsWin()
    {
        RuleSet flagged;
        RuleSet ignored;
        for (const CspellSection &section : m_sections->all()) {
            for (const Node &word : section.settings["ignoreWords"].items())
                addCspellWord(word.text, false, ignored);
            for (const Node &word :
                 section.isForAllFiles() ? oneOrMore(section.settings["flagWords"]) : std::span<const Node>())
                addCspellWord(word.text, true, flagged);
        }
        std::erase_if(flagged.corrections, [&](const auto &entry) { return ignored.words.contains(entry.first); });
        std::deque<RuleSet> &sets = m_folder.config().ruleSets;
        for (std::size_t i = m_firstSet; i < sets.size(); ++i) {
            for (const auto &entry : flagged.corrections)
                sets[i].words.erase(entry.first);
        }
    }

    static constexpr int usualShortestWord = 4;

    const ConfigFolder &m_folder;
    std::size_t m_firstSet;
    RuleSet &m_general;
    std::shared_ptr<const CspellSections> m_sections;
};

} // namespace

void readCspell(const ConfigFolder &folder)
{
    const std::vector<Node> options = readPreCommitHooks(
        folder, "cspell", {"config,c exclude,e locale dictionary disable-dictionary", "gitignore no-gitignore"});
    const CspellSection ofHook{.file = std::string(preCommitFileName), .settings = settingsOfHook(options)};
    const std::string name = findCspellFile(folder, options);
    if (name.empty() && !ofHook.settings)
        return;
    CspellReader(folder, name, ofHook).read();
    if (!name.empty() && !isCspellProgram(name))
        folder.offerWordList(name, Config::WordList::Cspell);
}

} // namespace stet
