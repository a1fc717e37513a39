#include "engine/config/filetypes.h"
#include "engine/config/precommit.h"
#include "engine/text/lines.h"

// Reads the configuration of typos into rule sets: `[files]` says which files are skipped, `[default]` how the others
// are checked, and `[type.NAME]` what differs for one file type.
namespace stet {

namespace {

struct TyposFile {
    std::string name;
    Node settings;
};

/// How typos checks one type of file: the `[default]` section, with that type's `[type.NAME]` section merged over it.
struct TyposPolicy {
    RuleSet rules;
    bool checksContent = true;
};

/// Reads `extend-words`, which typos matches in any letter case, and `extend-identifiers`, which it matches exactly and
/// as whole names. An entry that maps to itself allows the word, any other corrects it, and an empty correction just
/// forbids the word. A later entry replaces an earlier one.
void readTyposWords(const Node &section, RuleSet &rules)
{
    for (const Node &word : section["extend-words"].fields()) {
        const std::string key = lowered(word.key);
        rules.words.erase(key);
        rules.corrections.erase(key);
        if (lowered(word.string()) == key)
            rules.words.insert(key);
        else
            rules.corrections[key] = word.text.empty() ? std::vector<std::string>() : std::vector{word.text};
    }
    for (const Node &name : section["extend-identifiers"].fields()) {
        rules.names.erase(name.key);
        rules.nameCorrections.erase(name.key);
        if (name.string() == name.key)
            rules.names.insert(name.key);
        else
            rules.nameCorrections[name.key] = name.text;
    }
}

/// typos also knows en-CA and en-AU. For those, Stet accepts both American and British spellings.
void readTyposLocale(const ConfigFolder &folder, const Node &name, RuleSet &rules)
{
    rules.locale = localeNamed(name.string()).value_or(Locale::Any);
    if (!localeNamed(name.text)) {
        folder.addNotice(ConfigFolder::tr("%1: Stet does not know the spelling of “%2”, and takes any as right.")
                             .arg(name.origin, printable(name.text)));
    }
}

/// Merges a `[default]` or `[type.NAME]` section into the policy. As in typos, its lists of patterns add to the earlier
/// ones, and its other keys replace theirs.
void readTyposSection(const ConfigFolder &folder, const Node &section, TyposPolicy &policy)
{
    RuleSet &rules = policy.rules;
    readTyposWords(section, rules);
    // typos skips any text that the first list matches, any word that the second does, and any identifier that the
    // third does.
    const std::map<std::string_view, std::vector<Pattern> *> patternLists{
        {"extend-ignore-re", &rules.textPatterns},
        {"extend-ignore-words-re", &rules.wordPatterns},
        {"extend-ignore-identifiers-re", &rules.namePatterns}};
    // These keys are read elsewhere, or only tune how typos reads a file and splits it into words.
    constexpr std::string_view otherKeys
        = "extend-words extend-identifiers extend-glob binary unicode ignore-hex identifier-leading-digits";
    for (const Node &setting : section.fields()) {
        if (const auto list = patternLists.find(setting.key); list != patternLists.end()) {
            for (const Node &pattern : setting.items())
                list->second->push_back(folder.patternOf(pattern, Dialect::Rust));
        } else if (setting.key == "locale") {
            readTyposLocale(folder, setting, rules);
        } else if (setting.key == "check-file") {
            policy.checksContent = !setting.isFalse();
        } else if (setting.key == "check-filename") {
            rules.checksFileNames = !setting.isFalse();
        } else if (!isAmong(setting.key, otherKeys)) {
            folder.noteUnknownKey(rules, setting);
        }
    }
}

/// Returns typos' part of a file: `[tool.typos]` of pyproject.toml, the metadata of the workspace or else of the
/// package in Cargo.toml, and the whole of any other file. A missing node if there is no such part.
Node typosSettingsIn(const ConfigFolder &folder, std::string_view name)
{
    if (name.ends_with("pyproject.toml"))
        return folder.parse(name, "typos")["tool"]["typos"];
    if (name.ends_with("Cargo.toml")) {
        const Node cargo = folder.parse(name, "typos");
        const Node &ofWorkspace = cargo["workspace"]["metadata"]["typos"];
        return ofWorkspace ? ofWorkspace : cargo["package"]["metadata"]["typos"];
    }
    // typos stops its search at a file of its own even if that is empty, so such a file gives an empty table.
    const Node settings = folder.parse(name);
    return settings || !folder.has(name) ? settings : Node{.kind = Node::Table};
}

/// Returns the files that typos would merge, in order: the first of its usual names that has settings for it, and then
/// the files of --config. Failing those, Stet also tries a dot-folder.
std::vector<TyposFile> findTyposFiles(const ConfigFolder &folder, const std::vector<Node> &options)
{
    std::vector<TyposFile> files;
    const auto add = [&](std::string_view name) {
        const bool isRead = folder.isInForce(name) && name.ends_with("typos.toml");
        Node settings = name.empty() || isRead ? Node() : typosSettingsIn(folder, name);
        if (!settings)
            return false;
        folder.noteInForce(name, "typos");
        folder.offerWordList(name, Config::WordList::Typos);
        files.push_back({std::string(name), std::move(settings)});
        return true;
    };
    // This stops at the first name for which `add` succeeds.
    anyPart("typos.toml _typos.toml .typos.toml Cargo.toml pyproject.toml", ' ', add);
    for (const Node &option : options) {
        if (option.key == "config" && !add(option.text) && !folder.has(option.text))
            folder.noteMissing(option.text, option);
    }
    if (files.empty())
        add(folder.findInDotFolder([](std::string_view name) { return name.ends_with("typos.toml"); }));
    return files;
}

/// Reads the `[files]` section and the hook's --exclude, the files that `typos` skips in its walk.
void readTyposExclusions(const ConfigFolder &folder, const std::vector<TyposFile> &files,
                         const std::vector<Node> &options)
{
    RuleSet &rules = folder.addRules(files.empty() ? preCommitFileName : files.back().name);
    GlobList excluded(GlobList::Negation::ByLevel);
    const auto exclude = [&](const Node &pattern) {
        // typos reads these as lines of a .gitignore file, where a pattern that begins with "./" matches nothing.
        if (!pattern.string().starts_with("./"))
            ConfigFolder::requireGlob(excluded.addGitignore(toQString(pattern.text), folder.path()), pattern);
    };
    // typos obeys .ignore files unless `ignore-dot`, or else the more general `ignore-files`, is false.
    bool readsIgnoreFiles = !files.empty();
    for (const auto &[name, settings] : files) {
        const Node &filesSection = settings["files"];
        std::ranges::for_each(filesSection["extend-exclude"].items(), exclude);
        // typos skips hidden files by default, but Stet does so only if the project says it outright.
        if (filesSection["ignore-hidden"].isTrue())
            excluded.addGitignore(".*", folder.path());
        if (const Node &choice = filesSection["ignore-dot"] ? filesSection["ignore-dot"] : filesSection["ignore-files"])
            readsIgnoreFiles = !choice.isFalse();
        for (const Node &setting : settings.fields()) {
            if (!isAmong(setting.key, "files default type"))
                folder.noteUnknownKey(rules, setting);
        }
        for (const Node &setting : filesSection.fields()) {
            if (!isAmong(setting.key,
                         "extend-exclude ignore-hidden ignore-files ignore-dot ignore-vcs ignore-global ignore-parent"))
                folder.noteUnknownKey(rules, setting);
        }
    }
    for (const Node &option : options) {
        if (option.key == "exclude")
            exclude(option);
    }
    rules.excludes = matching(std::move(excluded));
    if (readsIgnoreFiles)
        folder.addRules(".ignore").excludes = matching(folder.ignoreFiles(".ignore"));
}

/// With `check-file = false`, typos does not read the files of the policy, so Stet leaves them out.
void addTyposPolicy(const ConfigFolder &folder, TyposPolicy policy, PathTest appliesTo)
{
    RuleSet &rules = folder.config().ruleSets.emplace_back(std::move(policy.rules));
    rules.appliesTo = std::move(appliesTo);
    if (!policy.checksContent)
        rules.excludes = [](std::string_view) { return true; };
}

/// Adds a rule set for each `[type.NAME]` section, and one for all other files. As in typos, a file has one type, and
/// `extend-glob` adds patterns to a type or defines a new one.
void readTyposTypes(const ConfigFolder &folder, const std::vector<TyposFile> &files, const TyposPolicy &defaults)
{
    std::shared_ptr<FileTypes> types;
    std::map<std::string, TyposPolicy> policies;
    for (const auto &[name, settings] : files) {
        for (const Node &section : settings["type"].fields()) {
            if (!types)
                types = std::make_shared<FileTypes>();
            for (const Node &glob : section["extend-glob"].items())
                types->add(section.key, glob.string());
            if (!types->knows(section.key)) {
                types->add(section.key, "*." + section.key);
                folder.addNotice(ConfigFolder::tr("%1: the type “%2” is unknown, and is taken for an extension.")
                                     .arg(section.origin, printable(section.key)));
            }
            TyposPolicy &policy = policies.try_emplace(section.key, defaults).first->second;
            readTyposSection(folder, section, policy);
        }
    }
    std::set<std::string, std::less<>> typesWithSection;
    for (auto &[type, policy] : policies) {
        typesWithSection.insert(type);
        addTyposPolicy(folder, std::move(policy),
                       [types, type](std::string_view path) { return types->typeOf(path) == type; });
    }
    addTyposPolicy(folder, defaults, [types, typesWithSection](std::string_view path) {
        return !types || !typesWithSection.contains(types->typeOf(path));
    });
}

} // namespace

void readTypos(const ConfigFolder &folder)
{
    const std::vector<Node> options
        = readPreCommitHooks(folder, "typos", {"config,c exclude locale", "no-check-filenames no-check-files"});
    const std::vector<TyposFile> files = findTyposFiles(folder, options);
    if (files.empty() && options.empty())
        return;
    readTyposExclusions(folder, files, options);
    TyposPolicy defaults{{folder.pathOf(files.empty() ? preCommitFileName : files.back().name), folder.path()}};
    for (const TyposFile &file : files)
        readTyposSection(folder, file.settings["default"], defaults);
    for (const Node &option : options) {
        if (option.key == "locale")
            readTyposLocale(folder, option, defaults.rules);
        else if (option.key == "no-check-filenames")
            defaults.rules.checksFileNames = false;
        else if (option.key == "no-check-files")
            defaults.checksContent = false;
    }
    readTyposTypes(folder, files, defaults);
}

} // namespace stet
