#include "engine/config/precommit.h"

// Reads the configuration of codespell into a rule set. The keys in its files are the long names of its command-line
// options.
namespace stet {

namespace {

/// The options that Stet applies, in the form of WantedOptions.
constexpr std::string_view codespellOptions
    = "skip,S ignore-words-list,L ignore-words,I exclude-file,x dictionary,D builtin ignore-regex "
      "ignore-multiline-regex regex,r uri-regex uri-ignore-words-list config toml";
/// codespell's other options. They exempt no text, so Stet ignores them without a notice.
constexpr std::string_view otherCodespellKeys
    = "disable-colors enable-colors write-changes summary count interactive quiet-level hard-encoding-detection "
      "check-filenames check-hidden after-context before-context context stdin-single-line";

/// Returns the values of a setting that is a list, or a string with commas or line breaks between the values.
std::vector<std::string> listedIn(const Node &node)
{
    std::string joined = node.text;
    for (const Node &item : node.children)
        joined += ',' + item.string();
    // People often put quotes around the list, although they have no meaning in an INI file.
    std::ranges::replace_if(joined, [](char c) { return c == '\n' || c == '"'; }, ',');
    std::vector<std::string> values;
    for (const std::string_view value : split(joined, ',')) {
        if (!trimmed(value).empty())
            values.emplace_back(trimmed(value));
    }
    return values;
}

/// Returns the option that a key names, or an empty string. codespell passes its keys to Python's argparse, which
/// accepts any unambiguous abbreviation.
std::string_view optionNamedBy(std::string_view key)
{
    std::vector<std::string_view> found;
    for (const std::string_view list : {codespellOptions, otherCodespellKeys}) {
        for (std::string_view name : split(list, ' ')) {
            name = name.substr(0, name.find(','));
            if (name == key)
                return name;
            if (name.starts_with(key))
                found.push_back(name);
        }
    }
    return found.size() == 1 ? found[0] : std::string_view();
}

/// codespell ignores a word that is listed in lower case in every letter case, and one with a capital only as it is
/// written.
void allowAsCodespellDoes(std::string_view word, RuleSet &rules)
{
    if (lowered(word) == word)
        rules.words.emplace(word);
    else
        rules.exactWords.emplace(word);
}

/// Reads a file of `ignore-words`. codespell takes each line for one word, so a line with several allows nothing.
void readIgnoredWords(const ConfigFolder &folder, const std::vector<Node> &lines, RuleSet &rules)
{
    for (const Node &line : lines) {
        // codespell has no comments in this file, but a line that looks like one does no harm and gets no notice.
        const std::string_view word = trimmed(line.text);
        if (word.find_first_of(",; \t") == npos)
            allowAsCodespellDoes(word, rules);
        else if (!word.starts_with('#'))
            folder.noteSeveralWords(line, "codespell");
    }
}

/// Reads a file of `dictionary`. codespell makes the fix of "wrong->right" by itself. If the line has a comma, as in
/// "wrong->one, other, reason", it only reports the word, and the text after the last comma is the reason.
void readCorrections(const std::vector<Node> &lines, RuleSet &rules)
{
    for (const std::string_view line : lines | std::views::transform(&Node::text)) {
        const std::size_t arrow = line.find("->");
        if (arrow == npos)
            continue;
        const std::string word = lowered(trimmed(line.substr(0, arrow)));
        const std::string_view list = line.substr(arrow + 2);
        const std::size_t lastComma = list.rfind(',');
        rules.corrections[word] = listedIn({.text = std::string(list.substr(0, lastComma))});
        rules.remarks.erase(word);
        if (lastComma != npos)
            rules.remarks[word] = trimmed(list.substr(lastComma + 1));
    }
}

/// The values of codespell's options, merged as codespell does it. It reads pyproject.toml, the file of --toml,
/// setup.cfg, .codespellrc and the file of --config, and a later file's key replaces an earlier one's. The pre-commit
/// hook's options come last: they add to a list, and replace any other value.
class CodespellSettings {
public:
    explicit CodespellSettings(const ConfigFolder &folder) : m_folder(folder)
    {
        const std::vector<Node> options = readPreCommitHooks(folder, "codespell", {codespellOptions});
        read("pyproject.toml", true);
        readNamed(options, "toml");
        read("setup.cfg", false);
        if (!folder.isInForce(".codespellrc"))
            read(".codespellrc", false);
        if (!readNamed(options, "config")) {
            read(folder.findInDotFolder([](std::string_view name) { return name.ends_with("codespellrc"); }), false);
        }
        for (const Node &option : options)
            m_values[option.key].push_back(option);
    }

    bool isEmpty() const { return m_lastFile.empty() && m_values.empty(); }
    /// Returns the file that messages name as the source of the rules.
    std::string_view source() const { return m_lastFile.empty() ? preCommitFileName : m_lastFile; }
    /// Returns the file whose `ignore-words-list` is in force, or else the last one that was read. Empty if there is
    /// none.
    const std::string &fileForNewWords() const { return m_wordsFile.empty() ? m_lastFile : m_wordsFile; }
    /// Returns the settings whose keys are no options of codespell.
    const std::vector<Node> &unknown() { return m_values[""]; }

    /// Returns the value of an option that takes only one, or a missing node.
    const Node &last(const std::string &key)
    {
        static const Node missing;
        return m_values[key].empty() ? missing : m_values[key].back();
    }

    /// Calls `visit` with each value of an option that takes a list, and with the setting that holds the value.
    void forEachListed(const std::string &key, const std::function<void(const std::string &, const Node &)> &visit)
    {
        for (const Node &setting : m_values[key]) {
            for (const std::string &value : listedIn(setting))
                visit(value, setting);
        }
    }

private:
    /// Returns the text that a file which is shared with other tools must hold to be worth parsing.
    static std::string_view markerFor(std::string_view name)
    {
        if (name == "pyproject.toml")
            return "codespell";
        return name == "setup.cfg" ? "[codespell]" : "";
    }

    /// Reads the section `[tool.codespell]` of a TOML file, or `[codespell]` of an INI file.
    void read(const std::string &name, bool isToml)
    {
        const Node root = name.empty() ? Node() : m_folder.parse(name, markerFor(name));
        const Node &section = (isToml ? root["tool"] : root)["codespell"];
        if (!section)
            return;
        m_folder.noteInForce(name, "codespell");
        m_lastFile = name;
        if (section["ignore-words-list"])
            m_wordsFile = name;
        for (const Node &setting : section.fields()) {
            const std::string_view option = optionNamedBy(setting.key);
            std::vector<Node> &values = m_values[std::string(option)];
            if (!option.empty())
                values.clear();
            values.push_back(setting);
        }
    }

    /// Reads the files that the hook names with the option `key`. Returns whether the hook has that option.
    bool readNamed(const std::vector<Node> &options, std::string_view key)
    {
        for (const Node &option : options) {
            if (option.key == key && m_folder.has(option.text))
                read(option.text, option.text.ends_with(".toml"));
            else if (option.key == key)
                m_folder.noteMissing(option.text, option);
        }
        return std::ranges::contains(options, key, &Node::key);
    }

    const ConfigFolder &m_folder;
    /// The settings by the long name of their option. Those with an unknown key are under the empty name.
    std::map<std::string, std::vector<Node>> m_values;
    std::string m_lastFile;
    std::string m_wordsFile;
};

void readCodespellPatterns(const ConfigFolder &folder, CodespellSettings &settings, RuleSet &rules)
{
    const auto add = [&](const std::string &key, std::vector<Pattern> &patterns, std::string_view flags = {}) {
        if (const Node &written = settings.last(key); !written.string().empty())
            patterns.push_back(folder.patternOf(written, Dialect::Python, flags));
    };
    // codespell blanks out the matches of the first in each line, and those of the second in the whole text, where a
    // dot also matches a line break.
    add("ignore-regex", rules.linePatterns);
    add("ignore-multiline-regex", rules.textPatterns, "s");
    // This is codespell's pattern for a word, so text that it does not match is not checked.
    add("regex", rules.includePatterns, "m");
    // codespell ignores the listed words within the addresses that `uri-regex` matches. Stet checks no address of the
    // usual forms anyway, so it exempts the whole match.
    if (settings.last("uri-ignore-words-list"))
        add("uri-regex", rules.linePatterns);
}

/// codespell does not open the files that match `skip`, whose patterns are relative to the folder that it runs in.
void readCodespellSkips(const ConfigFolder &folder, CodespellSettings &settings, RuleSet &rules)
{
    GlobList skipped;
    settings.forEachListed("skip", [&](const std::string &pattern, const Node &setting) {
        ConfigFolder::requireGlob(skipped.addFnmatch(toQString(pattern)), setting);
    });
    const std::size_t prefixSize = folder.isRoot() ? 0 : folder.path().size() + 1;
    rules.excludes
        = [skipped, prefixSize](std::string_view path) { return skipped.matches(slice(path, prefixSize, npos)); };
}

} // namespace

void readCodespell(const ConfigFolder &folder)
{
    CodespellSettings settings(folder);
    if (settings.isEmpty())
        return;
    RuleSet &rules = folder.addRules(settings.source());
    readCodespellSkips(folder, settings, rules);
    settings.forEachListed("ignore-words-list",
                           [&](const std::string &word, const Node &) { allowAsCodespellDoes(word, rules); });
    settings.forEachListed("ignore-words", [&](const std::string &file, const Node &setting) {
        readIgnoredWords(folder, folder.linesOf(file, "codespell", setting), rules);
        folder.offerWordList(file, Config::WordList::Lines);
    });
    if (!settings.fileForNewWords().empty())
        folder.offerWordList(settings.fileForNewWords(), Config::WordList::Codespell);
    // codespell skips each line that equals a line of these files.
    settings.forEachListed("exclude-file", [&](const std::string &file, const Node &setting) {
        for (Node &line : folder.linesOf(file, "codespell", setting))
            rules.lines.insert(std::move(line.text));
    });
    settings.forEachListed("dictionary", [&](const std::string &file, const Node &setting) {
        // "-" stands for codespell's built-in dictionary.
        if (file != "-")
            readCorrections(folder.linesOf(file, "codespell", setting), rules);
    });
    // This built-in dictionary has codespell report British spellings.
    if (std::ranges::contains(listedIn(settings.last("builtin")), "en-GB_to_en-US"))
        rules.locale = Locale::American;
    readCodespellPatterns(folder, settings, rules);
    for (const Node &setting : settings.unknown())
        folder.noteUnknownKey(rules, setting);
}

} // namespace stet
