#include "engine/config/cspellentries.h"
#include "engine/config/cspellsections.h"
#include "engine/config/precommit.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

// Reads the configuration of cspell into rule sets. cspellsections.h finds the sections, and cspellentries.h parses
// single words and patterns.
namespace stet {

namespace {

/// The files that cspell looks for in a folder, in its order, except for package.json.
const std::vector<std::string> &cspellLocations()
{
    static const std::vector<std::string> locations = [] {
        // A name that ends in a dot stands for that name with each of the extensions below.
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

/// Translates the options of cspell's pre-commit hook into the settings of a file: `--exclude` into `ignorePaths`,
/// `--dictionary` and `--disable-dictionary` into `dictionaries`, `--gitignore` and `--no-gitignore` into
/// `useGitignore`, and `--locale` into `language`. Returns a missing node if there are no such options.
Node settingsOfHook(const std::vector<Node> &options)
{
    const auto scalar = [](const Node &option, std::string_view key, std::string_view text) {
        return Node{.kind = Node::Scalar, .key = std::string(key), .text = std::string(text), .origin = option.origin};
    };
    Node ignorePaths{.kind = Node::List, .key = "ignorePaths"};
    Node dictionaries{.kind = Node::List, .key = "dictionaries"};
    Node settings{.kind = Node::Table};
    // The last option on a command line wins, but a table's lookup finds the first key, so the order is reversed.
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

/// Returns the one file that cspell would use: that of `--config`, package.json if it has a "cspell" table, or the
/// first of its usual locations. Failing those, Stet also tries a dot-folder. Empty if there is none, or if it was read
/// already.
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

/// Adds one entry of a word list. cspell takes "one, two" for a single word, so such an entry only gives a notice.
void readCspellEntry(const ConfigFolder &folder, const Node &entry, bool isFlagged, RuleSet &rules)
{
    const std::string_view written = trimmed(entry.string());
    // A comment or a list of corrections may follow the word, and commas are fine there.
    const std::size_t wordEnd = std::min(written.find_first_of("#:"), written.find("->"));
    if (written.substr(0, wordEnd).find_first_of(",;") == npos)
        addCspellWord(written, isFlagged, rules);
    else
        folder.noteSeveralWords(entry, "cspell");
}

/// Adds each word on a line of a dictionary of the type "C", which cspell reads as source code and not as a list.
void readWordsOfText(const Node &line, bool isFlagged, RuleSet &rules)
{
    std::string text = line.text.substr(0, line.text.find('#'));
    std::ranges::replace_if(text, [](char c) { return !isWordByte(c) && c != '\''; }, ' ');
    for (const std::string_view word : split(text, ' '))
        addCspellWord(word, isFlagged, rules);
}

/// cspell accepts the words in `words`, `userWords` and `ignoreWords`, and forbids those in `flagWords`.
void readCspellWords(const ConfigFolder &folder, const Node &settings, RuleSet &rules)
{
    for (const std::string_view key : {"words", "userWords", "flagWords", "ignoreWords"}) {
        for (const Node &word : settings[key].items())
            readCspellEntry(folder, word, key == "flagWords", rules);
    }
}

/// Turns cspell's sections into rule sets. Whether a set applies to a file can depend on other sections, so the sets
/// share the sections and keep them alive.
class CspellReader {
public:
    CspellReader(const ConfigFolder &folder, const std::string &name, const CspellSection &hookSection)
        : m_folder(folder)
        , m_firstSet(folder.config().ruleSets.size())
        , m_general(folder.addRules(name.empty() ? hookSection.file : name))
        , m_sections(std::make_shared<CspellSections>(folder, name, hookSection, m_general))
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
    /// cspell skips a file that matches the `ignorePaths` of any top level, or whose last `enabled` setting is false.
    /// With `useGitignore`, it also skips what git ignores.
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

    /// Reads the settings that add to those of other sections: the words, `allowCompoundWords`, `ignoreRegExpList`,
    /// whose matches cspell does not check, and `minWordLength`.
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
        // cspell does not check words below this length. Stet follows that only where a project has raised it.
        const int minWordLength = toQString(section.settings["minWordLength"].text).toInt();
        if (minWordLength > defaultMinWordLength) {
            const std::string shorterWord = "^.{1," + std::to_string(minWordLength - 1) + "}$";
            rules.wordPatterns.emplace_back(shorterWord, Dialect::JavaScript, QString());
        }
    }

    /// cspell checks only the text that matches `includeRegExpList`. Unlike its other lists, a later one replaces an
    /// earlier one.
    void readInclusions(const CspellSection &section)
    {
        RuleSet &rules = m_folder.addRules(section.file);
        rules.appliesTo = [sections = m_sections, &section](std::string_view path) {
            return sections->lastWith("includeRegExpList", path) == &section;
        };
        for (const Node &entry : section.settings["includeRegExpList"].items()) {
            const bool isName = std::ranges::all_of(entry.string(), [](char c) { return isNameChar(c) || c == '-'; });
            const bool isUnknownName = isName && !definitionOf(entry.text, section)
                && cspellExpressionOf(entry.text).expression == entry.text;
            if (isUnknownName)
                m_folder.noteUnapplied(rules, entry.origin,
                                       ConfigFolder::tr("the pattern “%1” is unknown").arg(printable(entry.text)));
            addPatterns(entry, section, rules.includePatterns);
        }
        // An unknown pattern might include any text, so all text is checked, and its findings get a warning.
        if (!rules.unapplied.isEmpty())
            rules.includePatterns.clear();
    }

    /// Looks up a named pattern under `patterns`, in any letter case. An override or language setting that defines the
    /// name uses its own definition; otherwise the last one in any section counts. Null if there is none.
    const Node *definitionOf(std::string_view name, const CspellSection &referrer) const
    {
        const Node *found = nullptr;
        for (const CspellSection &section : m_sections->all()) {
            for (const Node &definition : section.settings["patterns"].items()) {
                if (lowered(definition["name"].text) != lowered(name))
                    continue;
                found = &definition["pattern"];
                if (&section == &referrer && !referrer.isForAllFiles())
                    return found;
            }
        }
        return found;
    }

    /// Compiles one entry of a list of patterns. In cspell, an entry may be the name of a definition, which may list
    /// further names.
    void addPatterns(const Node &entry, const CspellSection &section, std::vector<Pattern> &patterns) const
    {
        std::set<const Node *> expanded;
        std::vector<const Node *> pending{&entry};
        while (!pending.empty()) {
            Node written = *pending.back();
            pending.pop_back();
            if (const Node *definition = definitionOf(written.string(), section)) {
                // Definitions may refer to each other in a cycle.
                if (!expanded.insert(definition).second)
                    continue;
                for (const Node &part : oneOrMore(*definition))
                    pending.push_back(&part);
                continue;
            }
            const auto [expression, flags] = cspellExpressionOf(written.text);
            written.text = expression;
            Pattern pattern = m_folder.patternOf(written, Dialect::JavaScript, flags);
            if (pattern.status() != Pattern::Status::Malformed)
                patterns.push_back(std::move(pattern));
        }
    }

    /// Reads an entry of `dictionaryDefinitions`, whose words stand in the entry itself or in the file at its `path`.
    /// cspell uses it only for the files for which `dictionaries` enables it.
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
        // cspell's own packages hold the words of a language and nothing about the project, so findings need no
        // warning.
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
        // `addWords` marks the dictionary to which cspell's editor extension adds words.
        if (definition["addWords"].isTrue() && rules.appliesTo({}))
            m_folder.offerWordList(file, Config::WordList::Lines);
    }

    /// In cspell, a word in `flagWords` is forbidden even if `words` or a dictionary has it, and only `ignoreWords`
    /// allows it again. In Stet an allowed word wins, so the flag words are taken out of the allowed ones.
    void letFlagWordsWin()
    {
        RuleSet flagged;
        RuleSet ignored;
        for (const CspellSection &section : m_sections->all()) {
            for (const Node &word : section.settings["ignoreWords"].items())
                addCspellWord(word.text, false, ignored);
            if (!section.isForAllFiles())
                continue;
            for (const Node &word : oneOrMore(section.settings["flagWords"]))
                addCspellWord(word.text, true, flagged);
        }
        std::erase_if(flagged.corrections, [&](const auto &entry) { return ignored.words.contains(entry.first); });
        std::deque<RuleSet> &sets = m_folder.config().ruleSets;
        for (std::size_t i = m_firstSet; i < sets.size(); ++i) {
            for (const auto &entry : flagged.corrections)
                sets[i].words.erase(entry.first);
        }
    }

    static constexpr int defaultMinWordLength = 4;

    const ConfigFolder &m_folder;
    /// The index in Config::ruleSets of the first set that this reader adds.
    std::size_t m_firstSet;
    /// Holds what concerns the whole folder: the exclusions, and any import that cannot be read.
    RuleSet &m_general;
    std::shared_ptr<const CspellSections> m_sections;
};

} // namespace

void readCspell(const ConfigFolder &folder)
{
    const std::vector<Node> options = readPreCommitHooks(
        folder, "cspell", {"config,c exclude,e locale dictionary disable-dictionary", "gitignore no-gitignore"});
    const CspellSection hookSection{.file = std::string(preCommitFileName), .settings = settingsOfHook(options)};
    const std::string name = findCspellFile(folder, options);
    if (name.empty() && !hookSection.settings)
        return;
    CspellReader(folder, name, hookSection).read();
    if (!name.empty() && !isCspellProgram(name))
        folder.offerWordList(name, Config::WordList::Cspell);
}

} // namespace stet
