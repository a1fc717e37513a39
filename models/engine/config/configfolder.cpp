#include "engine/config/readers.h"
#include "engine/error.h"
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

std::optional<std::string> ConfigFolder::textOf(std::string_view name) const
{
    constexpr std::size_t largest = std::size_t(8) << 20;
    std::error_code missing;
    const std::string path = std::filesystem::canonical(m_root + '/' + pathOf(name), missing);
    // A repository has no say over files outside it.
    if (missing || !isWithin(path, m_root))
        return std::nullopt;
    FileContent file = readFile(path, largest);
    if (file.status == FileContent::Status::TooLarge)
        throw Error(
            tr("%1: a configuration file may have %2 MiB at most.").arg(printable(pathOf(name))).arg(largest >> 20));
    if (file.status == FileContent::Status::Unreadable)
        throw Error(printable(pathOf(name)) + ": " + toQString(file.error));
    if (!file.wasRead())
        return std::nullopt;
    std::string text(Document(std::move(file.bytes)).text());
    // The parsers would take a file with old Mac line ends for one line.
    if (!text.contains('\n'))
        std::ranges::replace(text, '\r', '\n');
    return text;
}

Node ConfigFolder::parse(std::string_view name, std::string_view marker) const
{
    const std::optional<std::string> text = textOf(name);
    if (!text || !lowered(*text).contains(marker) || trimmed(*text).empty())
        return {};
    m_config.fingerprint = qHash(QByteArrayView(*text), m_config.fingerprint + 1);
    return parseConfig(pathOf(name), *text);
}

std::vector<std::string> ConfigFolder::linesOf(std::string_view name, const QString &tool, const Node &namedBy) const
{
    std::vector<std::string> lines;
    if (const std::optional<std::string> text = textOf(name)) {
        m_config.fingerprint = qHash(QByteArrayView(*text), m_config.fingerprint + 1);
        noteInForce(name, tool);
        forEachLine(*text, [&](Range line) {
            if (!trimmed(line.in(*text)).empty())
                lines.emplace_back(slice(*text, line.begin, skipBack(*text, line.end, isSpace)));
        });
    } else if (namedBy) {
        m_config.notices << tr("%1: there is no file %2 in the repository.").arg(namedBy.origin, printable(name));
    }
    return lines;
}

void ConfigFolder::noteInForce(std::string_view name, const QString &tool) const
{
    m_config.sources.push_back({pathOf(name), tool});
}

RuleSet &ConfigFolder::addRules(std::string_view name) const { return m_config.ruleSets.emplace_back(pathOf(name)); }

void ConfigFolder::offerWordList(std::string_view name, Config::WordList::Format format) const
{
    if (isRoot() && !m_config.projectList && textOf(name))
        m_config.projectList = {pathOf(name), format};
}

void ConfigFolder::addGlobs(GlobList &list, const Node &patterns)
{
    for (const Node &pattern : patterns.items()) {
        // cspell also allows { "glob": ... }.
        if (!list.addGitignore(toQString((pattern["glob"] ? pattern["glob"] : pattern).string())))
            throw Error(tr("%1: the path pattern is malformed.").arg(pattern.origin));
    }
}

} // namespace stet
