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

/// It holds other things beside a checker's settings.
bool isSharedFile(std::string_view name)
{
    return isAmong(name, "pyproject.toml Cargo.toml setup.cfg package.json") || name == preCommitFileName;
}

bool isCheckersFile(std::string_view name)
{
    return name.ends_with("typos.toml") || name.ends_with("codespellrc") || name.contains("cspell.")
        || name.contains("cSpell.") || isSharedFile(name);
}

/// cspell also looks for a folder's file in these two folders within it.
std::string_view folderConfiguredBy(std::string_view path)
{
    const std::string_view folder = folderOf(path);
    const bool isKeptApart
        = isAmong(fileNameOf(folder), ".vscode .config") && lowered(fileNameOf(path)).contains("cspell.");
    return isKeptApart ? folderOf(folder) : folder;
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
        if ((!isCheckersFile(name) && name != ".ignore" && name != ".gitignore") || (isForeign && isForeign(path)))
            continue;
        candidates.push_back(path);
        if (isCheckersFile(name))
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
    // A list of misspellings to leave alone is not to be corrected.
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

std::set<std::string> Config::correctedPhrases() const
{
    std::set<std::string> phrases;
    for (const RuleSet &set : ruleSets) {
        for (const auto &correction : set.corrections) {
            if (correction.first.contains(' '))
                phrases.insert(correction.first);
        }
    }
    return phrases;
}

bool Config::usesLocale() const
{
    return std::ranges::any_of(ruleSets,
                               [](const RuleSet &set) { return set.locale.value_or(Locale::Any) != Locale::Any; });
}

} // namespace stet
