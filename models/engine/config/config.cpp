#include "engine/config/config.h"

#include "engine/config/readers.h"
#include "engine/error.h"
#include "engine/scan/leftout.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// The path as the set's patterns see it, or nothing if the set does not apply.
std::optional<std::string_view> pathUnder(const RuleSet &set, std::string_view path)
{
    const std::string_view folder = folderOf(set.source);
    if (!isWithin(path, folder))
        return std::nullopt;
    path.remove_prefix(folder.empty() ? 0 : std::min(folder.size() + 1, path.size()));
    return set.onlyFor.isEmpty() || set.onlyFor.matches(path) ? std::optional(path) : std::nullopt;
}

void readFolder(const ConfigFolder &folder)
{
    readTypos(folder);
    readCodespell(folder);
    readCspell(folder);
    readStet(folder);
}

} // namespace

Config Config::load(const std::string &root, const std::vector<std::string_view> &trackedPaths)
{
    Config config;
    readFolder({config, root, {}});
    std::set<std::string_view> folders;
    for (const std::string_view path : trackedPaths) {
        const std::string name = lowered(fileNameOf(path));
        const bool isConfig = name.ends_with("typos.toml") || name.contains("cspell.") || name == ".codespellrc"
            || name == "pyproject.toml" || name == "cargo.toml" || name == "setup.cfg" || name == "package.json";
        if (isConfig && path.contains('/') && !leftOutByPath(path))
            folders.insert(folderOf(path));
    }
    for (const std::string_view folder : folders) {
        try {
            readFolder({config, root, std::string(folder)});
        } catch (const Error &error) {
            config.notices << error.message();
        }
    }
    return config;
}

FileRules Config::rulesFor(std::string_view path) const
{
    std::vector<const RuleSet *> sets;
    for (const RuleSet &set : ruleSets) {
        if (pathUnder(set, path))
            sets.push_back(&set);
    }
    return FileRules(std::move(sets));
}

const std::string *Config::excludedBy(std::string_view path) const
{
    // A list of misspellings to leave alone is not to be corrected. Shared files hold other things too.
    for (const Source &source : sources) {
        if (source.path == path && !isAmong(fileNameOf(path), "pyproject.toml Cargo.toml setup.cfg package.json"))
            return &source.path;
    }
    for (const RuleSet &set : ruleSets) {
        const auto relative = pathUnder(set, path);
        if (relative && (!set.checksContent || set.excluded.matches(*relative)))
            return &set.source;
    }
    return nullptr;
}

std::vector<WordKey> Config::correctedWords() const
{
    std::vector<WordKey> keys;
    for (const RuleSet &set : ruleSets) {
        for (const auto &correction : set.corrections)
            keys.push_back(keyOf(correction.first));
        for (const auto &correction : set.nameCorrections)
            forEachWord(correction.first, [&](Range word) { keys.push_back(keyOf(word.in(correction.first))); });
    }
    return keys;
}

} // namespace stet
