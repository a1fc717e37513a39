#include "engine/config/precommit.h"

namespace stet {

namespace {

constexpr std::string_view codespellOptions
    = "skip,S ignore-words-list,L ignore-words,I exclude-file,x dictionary,D builtin ignore-regex "
      "ignore-multiline-regex regex,r uri-regex uri-ignore-words-list config toml";
/// These exempt nothing.
constexpr std::string_view otherCodespellKeys
    = "disable-colors enable-colors write-changes summary count interactive quiet-level hard-encoding-detection "
      "check-filenames check-hidden after-context before-context context stdin-single-line";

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

/// The option that a key names, if only by its start, as Python's argparse allows; empty if there is none.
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

void allowAsCodespellDoes(std::string_view word, RuleSet &rules)
{
    (lowered(word) == word ? rules.words : rules.exactWords).emplace(word);
}

void readIgnoredWords(const ConfigFolder &folder, const std::vector<Node> &lines, RuleSet &rules)
{
    for (const Node &line : lines) {
        // codespell has no comments here, but a line that looks like one does no harm.
        const std::string_view word = trimmed(line.text);
        if (word.find_first_of(",; \t") == npos)
            allowAsCodespellDoes(word, rules);
        else if (!word.starts_with('#'))
            folder.noteSeveralWords(line, "codespell");
    }
}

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

/// The options of the files, where a later file's key replaces an earlier one's, and then those of the hook,
/// which add to a list and replace any other value.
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
    std::string_view source() const { return m_lastFile.empty() ? preCommitFileName : m_lastFile; }
    const std::string &fileForNewWords() const { return m_wordsFile.empty() ? m_lastFile : m_wordsFile; }
    const std::vector<Node> &unknown() { return m_values[""]; }

    const Node &last(const std::string &key)
    {
        static const Node missing;
        return m_values[key].empty() ? missing : m_values[key].back();
    }

    void forEachListed(const std::string &key, const std::function<void(const std::string &, const Node &)> &visit)
    {
        for (const Node &setting : m_values[key]) {
            for (const std::string &value : listedIn(setting))
                visit(value, setting);
        }
    }

private:
    void read(const std::string &name, bool isToml)
    {
        const std::string_view marker = name == "pyproject.toml" ? "codespell"
            : name == "setup.cfg"                                ? "[codespell]"
                                                                 : "";
        const Node root = name.empty() ? Node() : m_folder.parse(name, marker);
        const Node &section = (isToml ? root["tool"] : root)["codespell"];
        if (!section)
            return;
        m_folder.noteInForce(name, "codespell");
        m_lastFile = name;
        if (section["ignore-words-list"])
            m_wordsFile = name;
        for (const Node &setting : section.fields()) {
            std::vector<Node> &values = m_values[std::string(optionNamedBy(setting.key))];
            if (!optionNamedBy(setting.key).empty())
                values.clear();
            values.push_back(setting);
        }
    }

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
    add("ignore-regex", rules.linePatterns);
    add("ignore-multiline-regex", rules.textPatterns, "s");
    // What this does not take for a word is not checked.
    add("regex", rules.includePatterns, "m");
    // Stet looks into no address of the usual forms anyway.
    if (settings.last("uri-ignore-words-list"))
        add("uri-regex", rules.linePatterns);
}

} // namespace

void readCodespell(const ConfigFolder &folder)
{
    CodespellSettings settings(folder);
    if (settings.isEmpty())
        return;
    RuleSet &rules = folder.addRules(settings.source());
    GlobList skipped;
    settings.forEachListed("skip", [&](const std::string &pattern, const Node &setting) {
        ConfigFolder::requireGlob(skipped.addFnmatch(toQString(pattern)), setting);
    });
    rules.excludes = [skipped, start = folder.isRoot() ? 0 : folder.path().size() + 1](std::string_view path) {
        return skipped.matches(slice(path, start, npos));
    };
    settings.forEachListed("ignore-words-list",
                           [&](const std::string &word, const Node &) { allowAsCodespellDoes(word, rules); });
    settings.forEachListed("ignore-words", [&](const std::string &file, const Node &setting) {
        readIgnoredWords(folder, folder.linesOf(file, "codespell", setting), rules);
        folder.offerWordList(file, Config::WordList::Lines);
    });
    if (!settings.fileForNewWords().empty())
        folder.offerWordList(settings.fileForNewWords(), Config::WordList::Codespell);
    settings.forEachListed("exclude-file", [&](const std::string &file, const Node &setting) {
        for (Node &line : folder.linesOf(file, "codespell", setting))
            rules.lines.insert(std::move(line.text));
    });
    settings.forEachListed("dictionary", [&](const std::string &file, const Node &setting) {
        if (file != "-")
            readCorrections(folder.linesOf(file, "codespell", setting), rules);
    });
    if (std::ranges::contains(listedIn(settings.last("builtin")), "en-GB_to_en-US"))
        rules.locale = Locale::American;
    readCodespellPatterns(folder, settings, rules);
    for (const Node &setting : settings.unknown())
        folder.noteUnknownKey(rules, setting);
}

} // namespace stet
