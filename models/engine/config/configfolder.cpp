#include "engine/base/error.h"
#include "engine/config/readers.h"
#include "engine/text/document.h"
#include "engine/text/files.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <filesystem>

namespace stet {

std::string ConfigFolder::pathOf(std::string_view name) const
{
    return (std::filesystem::path(m_folder) / name).lexically_normal().generic_string();
}

bool ConfigFolder::has(std::string_view name) const { return textOf(name).has_value(); }

bool ConfigFolder::isInForce(std::string_view name) const
{
    return std::ranges::contains(m_config.sources, pathOf(name), &Config::Source::path);
}

std::string ConfigFolder::findInDotFolder(const PathTest &hasName) const
{
    if (!isRoot())
        return {};
    const auto found = std::ranges::find_if(m_candidates, [&](std::string_view path) {
        return folderOf(path).starts_with('.') && hasName(fileNameOf(path));
    });
    return found == m_candidates.end() ? std::string() : std::string(*found);
}

std::optional<std::string> ConfigFolder::bytesOf(std::string_view name) const
{
    constexpr std::size_t largest = std::size_t(8) << 20;
    const auto storedAt = [this](const std::string &path) { return m_files.stored ? m_files.stored(path) : nullptr; };
    FileContent file;
    if (const FileContent *stored = storedAt(pathOf(name))) {
        file = *stored;
    } else {
        std::error_code missing;
        const std::string path = std::filesystem::canonical(m_files.root + '/' + pathOf(name), missing);
        // A repository must not make Stet read a file outside it, whether by ".." or by a symbolic link.
        if (!missing && isWithin(path, m_files.root)) {
            const FileContent *target = storedAt(std::string(slice(path, m_files.root.size() + 1, npos)));
            file = target ? *target : readFile(path, largest);
        }
    }
    if (file.bytes.size() > largest)
        file.status = FileContent::Status::TooLarge;
    if (file.status == FileContent::Status::TooLarge)
        throw Error(
            tr("%1: a configuration file may have %2 MiB at most.").arg(printable(pathOf(name))).arg(largest >> 20));
    if (file.status == FileContent::Status::Unreadable)
        throw Error(printable(pathOf(name)) + ": " + toQString(file.error));
    return file.wasRead() ? std::optional(std::move(file.bytes)) : std::nullopt;
}

std::optional<std::string> ConfigFolder::textOf(std::string_view name) const
{
    std::optional<std::string> bytes = bytesOf(name);
    if (!bytes)
        return std::nullopt;
    std::string text(Document(*std::move(bytes)).text());
    // The parsers would take a file with old Mac line ends for one line.
    if (!text.contains('\n'))
        std::ranges::replace(text, '\r', '\n');
    return text;
}

std::optional<std::string> ConfigFolder::digestedTextOf(std::string_view name) const
{
    std::optional<std::string> text = textOf(name);
    if (text)
        m_config.digest = digestOf(*text, digestOf(pathOf(name), m_config.digest));
    return text;
}

Node ConfigFolder::parse(std::string_view name, std::string_view marker) const
{
    // A file that holds nothing for a checker stays out of the digest, so that editing it does not invalidate the
    // cache.
    if (!marker.empty() && !lowered(textOf(name).value_or("")).contains(marker))
        return {};
    const std::string text = digestedTextOf(name).value_or("");
    return trimmed(text).empty() ? Node() : parseConfig(pathOf(name), text);
}

std::vector<Node> ConfigFolder::linesOf(std::string_view name, const QString &tool, const Node &namedBy) const
{
    if (const std::optional<std::string> text = digestedTextOf(name)) {
        noteInForce(name, tool);
        return parseLines(pathOf(name), *text);
    }
    if (namedBy)
        noteMissing(name, namedBy);
    return {};
}

GlobList ConfigFolder::ignoreFiles(std::string_view name) const
{
    // The set sorts a folder before its subfolders, whose patterns therefore win, as in git.
    std::set<std::string_view> folders{m_folder};
    for (const std::string_view path : m_candidates) {
        if (fileNameOf(path) == name && isWithin(path, m_folder))
            folders.insert(folderOf(path));
    }
    GlobList ignored(GlobList::Negation::ByLevel);
    for (const std::string_view folder : folders) {
        const std::string text
            = ConfigFolder(m_config, m_files, std::string(folder), {}).digestedTextOf(name).value_or("");
        forEachLine(text, [&](Range line) { ignored.addGitignore(toQString(line.in(text)), folder); });
    }
    return ignored;
}

Pattern ConfigFolder::patternOf(const Node &written, Dialect dialect, std::string_view flags) const
{
    Pattern pattern(written.string(), dialect, written.origin, flags);
    if (pattern.status() == Pattern::Status::UnsupportedByPcre) {
        addNotice(tr("%1: Stet cannot apply this pattern (%2), so it warns of the findings that it might cover.")
                      .arg(written.origin, pattern.problem()));
    } else if (pattern.status() == Pattern::Status::Malformed) {
        const QString message = tr("%1: the pattern is malformed: %2.").arg(written.origin, pattern.problem());
        // typos, codespell and pre-commit stop at a malformed pattern, but cspell skips it.
        if (dialect != Dialect::JavaScript)
            throw Error(message);
        addNotice(message);
    }
    return pattern;
}

void ConfigFolder::addNotice(const QString &notice) const
{
    if (!m_config.notices.contains(notice))
        m_config.notices << notice;
}

void ConfigFolder::noteUnapplied(RuleSet &rules, const QString &origin, const QString &cause) const
{
    rules.unapplied = origin;
    addNotice(tr("%1: %2, so Stet warns of the findings that it might cover.").arg(origin, cause));
}

void ConfigFolder::noteUnknownKey(RuleSet &rules, const Node &setting) const
{
    noteUnapplied(rules, setting.origin, tr("the key “%1” is unknown").arg(printable(setting.key)));
}

void ConfigFolder::noteSeveralWords(const Node &entry, const QString &tool) const
{
    addNotice(tr("%1: %2 takes “%3” for one word, so it allows nothing. Give each word an entry of its own.")
                  .arg(entry.origin, tool, printable(trimmed(entry.text))));
}

void ConfigFolder::noteMissing(std::string_view name, const Node &namedBy) const
{
    addNotice(tr("%1: there is no file %2 in the repository.").arg(namedBy.origin, printable(name)));
}

void ConfigFolder::noteInForce(std::string_view name, const QString &tool) const
{
    const auto isNoted
        = [&, path = pathOf(name)](const Config::Source &source) { return source.path == path && source.tool == tool; };
    if (std::ranges::none_of(m_config.sources, isNoted))
        m_config.sources.push_back({pathOf(name), tool});
}

RuleSet &ConfigFolder::addRules(std::string_view name) const
{
    return m_config.ruleSets.emplace_back(pathOf(name), m_folder);
}

void ConfigFolder::offerWordList(std::string_view name, Config::WordList::Format format) const
{
    if (isRoot() && !m_config.projectList && has(name))
        m_config.projectList = {pathOf(name), format};
}

void ConfigFolder::requireGlob(bool wasAdded, const Node &pattern)
{
    if (!wasAdded)
        throw Error(tr("%1: the path pattern is malformed.").arg(pattern.origin));
}

PathTest matching(GlobList globs)
{
    if (globs.isEmpty())
        return {};
    return [globs = std::move(globs)](std::string_view path) { return globs.matches(path); };
}

} // namespace stet
