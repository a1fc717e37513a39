#include "engine/config/filetypes.h"
#include "engine/config/precommit.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

struct TyposFile {
    std::string name;
    Node settings;
};

/// What `[default]` says, or that with one `[type.NAME]` over it.
struct TyposPolicy {
    RuleSet rules;
    bool checksContent = true;
};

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

void readTyposLocale(const ConfigFolder &folder, const Node &name, RuleSet &rules)
{
    rules.locale = localeNamed(name.string()).value_or(Locale::Any);
    if (!localeNamed(name.text)) {
        folder.addNotice(ConfigFolder::tr("%1: Stet does not know the spelling of “%2”, and takes any as right.")
                             .arg(name.origin, printable(name.text)));
    }
}

void readTyposSection(const ConfigFolder &folder, const Node &section, TyposPolicy &policy)
{
    RuleSet &rules = policy.rules;
    readTyposWords(section, rules);
    const std::map<std::string_view, std::vector<Pattern> *> patternLists{
        {"extend-ignore-re", &rules.textPatterns},
        {"extend-ignore-words-re", &rules.wordPatterns},
        {"extend-ignore-identifiers-re", &rules.namePatterns}};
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

/// A missing node if the file has no section for typos.
Node typosSettingsIn(const ConfigFolder &folder, std::string_view name)
{
    if (name.ends_with("pyproject.toml"))
        return folder.parse(name, "typos")["tool"]["typos"];
    if (name.ends_with("Cargo.toml")) {
        const Node cargo = folder.parse(name, "typos");
        const Node &ofWorkspace = cargo["workspace"]["metadata"]["typos"];
        return ofWorkspace ? ofWorkspace : cargo["package"]["metadata"]["typos"];
    }
    // An empty file still ends the search.
    const Node settings = folder.parse(name);
    return settings || !folder.has(name) ? settings : Node{.kind = Node::Table};
}

/// The first file that has a section for typos, and then those that --config lays over it.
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
    anyPart("typos.toml _typos.toml .typos.toml Cargo.toml pyproject.toml", ' ', add);
    for (const Node &option : options) {
        if (option.key == "config" && !add(option.text) && !folder.has(option.text))
            folder.noteMissing(option.text, option);
    }
    if (files.empty())
        add(folder.findInDotFolder([](std::string_view name) { return name.ends_with("typos.toml"); }));
    return files;
}

void readTyposWalk(const ConfigFolder &folder, const std::vector<TyposFile> &files, const std::vector<Node> &options)
{
    RuleSet &rules = folder.addRules(files.empty() ? preCommitFileName : files.back().name);
    GlobList excluded(GlobList::Negation::ByLevel);
    const auto exclude = [&](const Node &pattern) {
        // To typos, as to git, no path begins so.
        if (!pattern.string().starts_with("./"))
            ConfigFolder::requireGlob(excluded.addGitignore(toQString(pattern.text), folder.path()), pattern);
    };
    bool readsIgnoreFiles = !files.empty();
    for (const auto &[name, settings] : files) {
        const Node &walk = settings["files"];
        std::ranges::for_each(walk["extend-exclude"].items(), exclude);
        if (walk["ignore-hidden"].isTrue())
            excluded.addGitignore(".*", folder.path());
        if (const Node &choice = walk["ignore-dot"] ? walk["ignore-dot"] : walk["ignore-files"])
            readsIgnoreFiles = !choice.isFalse();
        for (const Node &setting : settings.fields()) {
            if (!isAmong(setting.key, "files default type"))
                folder.noteUnknownKey(rules, setting);
        }
        for (const Node &setting : walk.fields()) {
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

void addTyposPolicy(const ConfigFolder &folder, TyposPolicy policy, PathTest appliesTo)
{
    RuleSet &rules = folder.config().ruleSets.emplace_back(std::move(policy.rules));
    rules.appliesTo = std::move(appliesTo);
    if (!policy.checksContent)
        rules.excludes = [](std::string_view) { return true; };
}

/// A file follows the policy of its type if that has a section, and the default otherwise.
void readTyposTypes(const ConfigFolder &folder, const std::vector<TyposFile> &files, const TyposPolicy &general)
{
    std::shared_ptr<FileTypes> types;
    std::map<std::string, TyposPolicy> policies;
    for (const auto &[name, settings] : files) {
        for (const Node &section : settings["type"].fields()) {
            types = types ? types : std::make_shared<FileTypes>();
            for (const Node &glob : section["extend-glob"].items())
                types->add(section.key, glob.string());
            if (!types->knows(section.key)) {
                types->add(section.key, "*." + section.key);
                folder.addNotice(ConfigFolder::tr("%1: the type “%2” is unknown, and is taken for an extension.")
                                     .arg(section.origin, printable(section.key)));
            }
            readTyposSection(folder, section, policies.try_emplace(section.key, general).first->second);
        }
    }
    std::set<std::string, std::less<>> named;
    for (auto &[type, policy] : policies) {
        named.insert(type);
        addTyposPolicy(folder, std::move(policy),
                       [types, type](std::string_view path) { return types->typeOf(path) == type; });
    }
    addTyposPolicy(folder, general,
                   [types, named](std::string_view path) { return !types || !named.contains(types->typeOf(path)); });
}

} // namespace

void readTypos(const ConfigFolder &folder)
{
    const std::vector<Node> options
        = readPreCommitHooks(folder, "typos", {"config,c exclude locale", "no-check-filenames no-check-files"});
    const std::vector<TyposFile> files = findTyposFiles(folder, options);
    if (files.empty() && options.empty())
        return;
    readTyposWalk(folder, files, options);
    TyposPolicy general{{folder.pathOf(files.empty() ? preCommitFileName : files.back().name), folder.path()}};
    for (const TyposFile &file : files)
        readTyposSection(folder, file.settings["default"], general);
    for (const Node &option : options) {
        if (option.key == "locale")
            readTyposLocale(folder, option, general.rules);
        else if (option.key == "no-check-filenames")
            general.rules.checksFileNames = false;
        else if (option.key == "no-check-files")
            general.checksContent = false;
    }
    readTyposTypes(folder, files, general);
}

} // namespace stet
