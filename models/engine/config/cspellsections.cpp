#include "engine/config/cspellsections.h"

#include "engine/config/filetypes.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <filesystem>
#include <ranges>

namespace stet {

namespace {

/// Returns the language or locale ids in "a,b", "a|b" or a list, in lower case and without the `dropped` characters. As
/// in cspell, "*" stands for all ids, so it is left out.
std::vector<std::string> idsIn(const Node &node, std::string_view dropped = {})
{
    std::vector<std::string> ids;
    for (const Node &item : oneOrMore(node)) {
        std::string text = lowered(item.string());
        std::erase_if(text, [&](char c) { return isOneOf(c, dropped); });
        std::ranges::replace_if(text, [](char c) { return isOneOf(c, "|; "); }, ',');
        for (const std::string_view id : split(text, ','))
            ids.emplace_back(id);
    }
    std::erase(ids, "*");
    return ids;
}

/// Resolves a folder that is written relative to `base`, or to a variable such as `${cwd}`, which is taken for the
/// root. The result is a path from the root.
std::string folderFrom(std::string_view base, std::string_view written)
{
    const bool isFromRoot = written.starts_with("${");
    const std::string_view rest = isFromRoot ? slice(written, written.find('}') + 2, npos) : written;
    // The leading slash keeps ".." from leaving the repository. The dummy file name makes the result end without a
    // slash.
    const std::filesystem::path joined = std::filesystem::path("/") / (isFromRoot ? "" : base) / rest / "x";
    return joined.lexically_normal().parent_path().relative_path().generic_string();
}

/// Returns the folder that the patterns of the configuration file at this path are relative to. As in cspell, that is
/// `globRoot`, or else the folder that the file configures. A file of version 0.1, which is the default in `.vscode`,
/// uses the working folder, which Stet takes to be the root.
std::string globRootOf(std::string_view path, const Node &settings)
{
    std::string_view folder = folderOf(path);
    const bool startsAtRoot
        = settings["version"].text == "0.1" || (fileNameOf(folder) == ".vscode" && !settings["version"]);
    if (isAmong(fileNameOf(folder), ".vscode .config"))
        folder = folderOf(folder);
    if (settings["globRoot"])
        return folderFrom(folder, settings["globRoot"].string());
    return startsAtRoot ? "" : std::string(folder);
}

/// As in cspell, a `languageId` list selects the ids that it names. If it has only entries with "!", it selects all
/// others.
bool isForLanguage(const std::vector<std::string> &wanted, std::string_view id)
{
    const bool hasOnlyNegations
        = std::ranges::all_of(wanted, [](const std::string &each) { return each.starts_with('!'); });
    return std::ranges::contains(wanted, id)
        || (hasOnlyNegations && !std::ranges::contains(wanted, '!' + std::string(id)));
}

} // namespace

std::span<const Node> oneOrMore(const Node &node)
{
    return node.kind == Node::List || !node ? std::span(node.children) : std::span(&node, 1);
}

bool isCspellProgram(std::string_view name) { return isAmong(extensionOf(name), "js cjs mjs ts cts mts"); }

CspellSections::CspellSections(const ConfigFolder &folder, const std::string &name, const CspellSection &hookSection,
                               RuleSet &general)
{
    std::set<std::string> seen;
    if (!name.empty())
        read(folder, name, general, seen);
    if (hookSection.settings)
        m_sections.push_back(hookSection);
    // cspell's `language` setting names locales, and the last file that has it decides.
    std::string locales = "en";
    const std::vector<CspellSection> topLevels = m_sections;
    for (const CspellSection &topLevel : topLevels) {
        if (topLevel.settings["language"])
            locales = topLevel.settings["language"].string();
        for (const Node &settings : topLevel.settings["overrides"].items()) {
            GlobList files(GlobList::Negation::AlwaysWins);
            addGlobs(files, settings["filename"], topLevel.globRoot);
            m_sections.push_back({topLevel.file, topLevel.globRoot, settings, std::move(files)});
        }
    }
    // The loop runs over a copy, since it adds sections.
    for (const CspellSection &parent : std::vector(m_sections)) {
        const bool overridesLocale = parent.settings["language"] && parent.files;
        addLanguageSections(parent, overridesLocale ? parent.settings["language"].text : locales);
    }
}

void CspellSections::read(const ConfigFolder &folder, const std::string &name, RuleSet &general,
                          std::set<std::string> &seen)
{
    if (!seen.insert(name).second)
        return;
    folder.noteInForce(name, "cspell");
    if (isCspellProgram(name)) {
        folder.noteUnapplied(general, printable(folder.pathOf(name)),
                             ConfigFolder::tr("this is a program and is never run"));
        return;
    }
    const Node root = folder.parse(name);
    const Node &settings = fileNameOf(name) == "package.json" ? root["cspell"] : root;
    settings.fields(); // Throws unless the settings are a table.
    for (const Node &import : oneOrMore(settings["import"])) {
        const std::string file = fileNamedIn(name, import.string());
        const QString shown = printable(import.text);
        if (!file.contains("node_modules/") && folder.has(file)) {
            read(folder, file, general, seen);
        } else if (import.text.contains("@cspell/")) {
            // These packages hold the words of a language and nothing about the project, so findings need no warning.
            folder.addNotice(
                ConfigFolder::tr("%1: cspell's own dictionaries are not read.").arg(printable(folder.pathOf(name))));
        } else {
            folder.noteUnapplied(general, import.origin, ConfigFolder::tr("%1 is not in the repository").arg(shown));
        }
    }
    m_sections.push_back({name, globRootOf(folder.pathOf(name), settings), settings});
}

/// As in cspell, an entry of `languageSettings` counts only if it names no locale or one of those in force. `local` is
/// cspell's older name for the key `locale`.
void CspellSections::addLanguageSections(const CspellSection &parent, std::string_view locales)
{
    const std::vector<std::string> inForce = idsIn({.kind = Node::Scalar, .text = std::string(locales)}, "-_");
    for (const Node &settings : parent.settings["languageSettings"].items()) {
        const std::vector<std::string> wanted
            = idsIn(settings["locale"] ? settings["locale"] : settings["local"], "-_");
        if (wanted.empty() || std::ranges::find_first_of(wanted, inForce) != wanted.end())
            m_sections.push_back({parent.file, parent.globRoot, settings, parent.files, idsIn(settings["languageId"])});
    }
}

bool CspellSections::applies(const CspellSection &section, std::string_view path) const
{
    if (section.files && !section.files->matches(path))
        return false;
    if (section.languages.empty())
        return true;
    const auto isWanted = [&](std::string_view id) { return isForLanguage(section.languages, id); };
    // As in cspell, an override with `languageId` sets the language of its files, whatever their names suggest.
    for (const CspellSection &other : m_sections | std::views::reverse) {
        if (other.files && other.settings["filename"] && other.settings["languageId"] && other.files->matches(path))
            return std::ranges::any_of(idsIn(other.settings["languageId"]), isWanted);
    }
    const std::vector<std::string_view> ids = languageIdsOf(path);
    return ids.empty() ? isWanted("text") : std::ranges::any_of(ids, isWanted);
}

const CspellSection *CspellSections::lastWith(std::string_view key, std::string_view path) const
{
    for (const CspellSection &section : m_sections | std::views::reverse) {
        if (section.settings[key] && applies(section, path))
            return &section;
    }
    return nullptr;
}

bool CspellSections::enablesDictionary(std::string_view name, std::string_view path) const
{
    // In cspell's `dictionaries`, "name" enables a dictionary, "!name" disables it, "!!name" enables it again, and so
    // on. The entry with the most exclamation marks wins, whatever the order.
    std::optional<std::size_t> mostMarks;
    for (const CspellSection &section : m_sections) {
        for (const Node &reference : section.settings["dictionaries"].children) {
            const std::size_t marks = skipForward(reference.text, 0, [](char c) { return c == '!'; });
            if (trimmed(slice(reference.text, marks, npos)) == name && applies(section, path))
                mostMarks = std::max(marks, mostMarks.value_or(0));
        }
    }
    return mostMarks && *mostMarks % 2 == 0;
}

std::string CspellSections::fileNamedIn(std::string_view file, std::string_view path)
{
    // A variable such as cspell's ${cwd} or the editor's ${workspaceFolder} is taken for the folder being read.
    if (path.starts_with("${"))
        return std::string(slice(path, path.find('}') + 2, npos));
    return (std::filesystem::path(folderOf(file)) / path).lexically_normal().generic_string();
}

void CspellSections::addGlobs(GlobList &list, const Node &patterns, std::string_view root)
{
    for (const Node &pattern : oneOrMore(patterns)) {
        std::string_view glob = (pattern["glob"] ? pattern["glob"] : pattern).string();
        std::string start = pattern["root"] ? folderFrom(root, pattern["root"].string()) : std::string(root);
        if (glob.starts_with("${cwd}")) {
            glob.remove_prefix(glob.find('}') + 1);
            start.clear();
        }
        // cspell takes a malformed pattern for a name that no file has, so a failure is ignored.
        list.addPicomatch(toQString(glob), start);
    }
}

} // namespace stet
