#include "engine/config/config.h"

#include "engine/base/error.h"
#include "engine/config/precommit.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

bool applies(const RuleSet &set, std::string_view path)
{
    return isWithin(path, set.folder) && (!set.appliesTo || set.appliesTo(path));
}

/// Whether a file with this name holds other things beside a spell checker's settings.
bool isSharedFile(std::string_view name)
{
    return isAmong(name, "pyproject.toml Cargo.toml setup.cfg package.json") || name == preCommitFileName;
}

/// Whether a file with this name may configure typos, codespell or cspell.
bool mayConfigureChecker(std::string_view name)
{
    return name.ends_with("typos.toml") || name.ends_with("codespellrc") || name.contains("cspell.")
        || name.contains("cSpell.") || isSharedFile(name);
}

/// Returns the folder that a configuration file applies to. That is its own folder, except that cspell also looks in
/// `.vscode` and `.config`: `docs/.vscode/cspell.json` configures `docs`.
std::string_view folderConfiguredBy(std::string_view path)
{
    const std::string_view folder = folderOf(path);
    const bool isInSettingsFolder
        = isAmong(fileNameOf(folder), ".vscode .config") && lowered(fileNameOf(path)).contains("cspell.");
    return isInSettingsFolder ? folderOf(folder) : folder;
}

void readFolder(const ConfigFolder &folder)
{
    readTypos(folder);
    readCodespell(folder);
    readCspell(folder);
    readPreCommitSelection(folder);
    readStet(folder);
}

} // namespace

Config Config::load(const std::string &root, const std::vector<std::string_view> &trackedPaths,
                    const PathTest &isForeign, const StoredFiles &stored)
{
    Config config;
    const ConfigFiles files{root, stored};
    std::vector<std::string_view> candidates;
    std::set<std::string_view> folders;
    for (const std::string_view path : trackedPaths) {
        const std::string_view name = fileNameOf(path);
        const bool isCandidate = mayConfigureChecker(name) || name == ".ignore" || name == ".gitignore";
        if (!isCandidate || (isForeign && isForeign(path)))
            continue;
        candidates.push_back(path);
        if (mayConfigureChecker(name))
            folders.insert(folderConfiguredBy(path));
    }
    readFolder({config, files, {}, candidates});
    folders.erase("");
    for (const std::string_view folder : folders) {
        try {
            readFolder({config, files, std::string(folder), candidates});
        } catch (const Error &error) {
            config.notices << error.message();
        }
    }
    return config;
}

FileRules Config::rulesFor(std::string_view path) const
{
    std::vector<const RuleSet *> sets;
    std::vector<const RuleSet *> dictionaries;
    for (const RuleSet &set : ruleSets) {
        if (applies(set, path))
            sets.push_back(&set);
        else if (!set.dictionary.empty() && isWithin(path, set.folder))
            dictionaries.push_back(&set);
    }
    return FileRules(std::move(sets), std::move(dictionaries));
}

const std::string *Config::excludedBy(std::string_view path) const
{
    // A checker's own file lists misspellings on purpose, so it excludes itself.
    for (const Source &source : sources) {
        if (source.path == path && !isSharedFile(fileNameOf(path)))
            return &source.path;
    }
    for (const RuleSet &set : ruleSets) {
        if (set.excludes && applies(set, path) && set.excludes(path))
            return &set.source;
    }
    return nullptr;
}

std::vector<WordKey> Config::correctedWords() const
{
    std::vector<WordKey> keys;
    for (const RuleSet &set : ruleSets) {
        // A phrase is found by its first word.
        for (const auto &[wrong, right] : set.corrections)
            keys.push_back(keyOf(slice(wrong, 0, skipForward(wrong, 0, isLetter))));
        for (const auto &correction : set.nameCorrections)
            forEachWord(correction.first, [&](Range word) { keys.push_back(keyOf(word.in(correction.first))); });
    }
    return keys;
}

bool Config::usesLocale() const
{
    return std::ranges::any_of(ruleSets,
                               [](const RuleSet &set) { return set.locale.value_or(Locale::Any) != Locale::Any; });
}

} // namespace stet
