#include "engine/config/writer.h"

#include "engine/base/error.h"
#include "engine/config/node.h"
#include "engine/text/document.h"
#include "engine/text/files.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <filesystem>

namespace stet {

namespace {

/// Returns the text as a string literal that JSON, TOML and YAML all read the same way.
std::string inQuotes(const std::string &text)
{
    const QByteArray list = QJsonDocument(QJsonArray{toQString(text)}).toJson(QJsonDocument::Compact);
    return list.sliced(1, list.size() - 2).toStdString();
}

Error cannotAddTo(const std::string &path)
{
    return Error(
        QCoreApplication::translate("ConfigWriter", "Stet cannot add to %1 as it is laid out. Edit it by hand.")
            .arg(printable(path)));
}

/// Makes copies of a configuration file's text with something inserted. It finds the spot from the line numbers that
/// the parser reports, since writing out the parsed tree would lose comments and layout.
class Inserter {
public:
    Inserter(std::string path, std::string_view text)
        : m_path(std::move(path))
        , m_text(text)
        , m_lines(text)
        , m_lineEnd(text.contains("\r\n") ? "\r\n" : "\n")
    {
    }

    Node root() const { return trimmed(m_text).empty() ? Node() : parseConfig(m_path, m_text); }

    std::string atOffset(std::size_t offset, const std::string &addition) const
    {
        return std::string(m_text).insert(std::min(offset, m_text.size()), addition);
    }

    std::string beforeLine(int number, const std::string &line) const
    {
        if (number <= m_lines.count())
            return atOffset(rangeOfLine(number).begin, line + m_lineEnd);
        const bool endsWithWholeLine = m_text.empty() || m_text.ends_with('\n');
        return atOffset(npos, (endsWithWholeLine ? "" : m_lineEnd) + line + m_lineEnd);
    }

    std::string atEnd(const std::string &line) const { return beforeLine(m_lines.count() + 1, line); }
    std::string onNewLine(const std::string &text) const { return m_lineEnd + text; }

    /// Inserts the value as the first item, so that no existing comma or bracket has to change. The list may be a YAML
    /// block, have one item on each line, or stand on one line.
    std::string intoList(const Node &list, const std::string &value) const
    {
        if (!list.children.empty()) {
            const Range first = rangeOfLine(list.children[0].line);
            const std::string_view line = first.in(m_text);
            const std::string indent(line.substr(0, skipForward(line, 0, isBlank)));
            if (trimmed(line).starts_with("- "))
                return beforeLine(list.children[0].line, indent + "- " + value);
            if (list.children[0].line > list.line)
                return beforeLine(list.children[0].line, indent + inQuotes(value) + ',');
        }
        return atOffset(offsetAfter(list, "["), inQuotes(value) + (list.children.empty() ? "" : ", "));
    }

    /// Returns the offset just past the first of the marks that follows the node's key, such as the brace of an inline
    /// table.
    std::size_t offsetAfter(const Node &node, std::string_view marks) const
    {
        return m_text.find_first_of(marks, keyOffset(node)) + 1;
    }

    std::string lineUpTo(const Node &node, std::size_t offset) const
    {
        return std::string(slice(m_text, rangeOfLine(node.line).begin, offset));
    }

    /// Inserts an entry into a TOML table, which may have a `[header]`, exist only through dotted keys, or stand inline
    /// in braces.
    std::string intoTable(const Node &table, const std::string &entry) const
    {
        if (trimmed(m_lines.line(table.line)).starts_with('['))
            return beforeLine(table.line + 1, entry);
        const std::size_t afterKey = offsetAfter(table, ".=");
        if (at(m_text, afterKey - 1) == '.')
            return beforeLine(table.line, lineUpTo(table, afterKey) + entry);
        return atOffset(offsetAfter(table, "{"), ' ' + entry + (table.children.empty() ? " " : ","));
    }

    /// Throws Error if there is no such line. A node that is missing has none, as when the user has removed the
    /// checker's section since the scan.
    Range rangeOfLine(int number) const
    {
        if (number < 1 || number > m_lines.count())
            throw cannotAddTo(m_path);
        return m_lines.range(number);
    }

    std::string_view text() const { return m_text; }

private:
    /// Returns the offset of the node's key: the first on the node's line, or else the last above it. Values and
    /// comments may hold the same letters, so only a whole name before "=", ":" or "." counts.
    std::size_t keyOffset(const Node &node) const
    {
        const Range line = rangeOfLine(node.line);
        std::size_t found = line.begin;
        for (std::size_t i = m_text.find(node.key); i < line.end; i = m_text.find(node.key, i + 1)) {
            const std::size_t mark
                = skipForward(m_text, i + node.key.size(), [](char c) { return isOneOf(c, "\"' \t"); });
            const bool isWithinLongerKey = i > 0 && isNameChar(m_text[i - 1]);
            if (isWithinLongerKey || !isOneOf(at(m_text, mark), "=:."))
                continue;
            found = i;
            if (i >= line.begin)
                break;
        }
        return found;
    }

    std::string m_path;
    std::string_view m_text;
    LineIndex m_lines;
    std::string m_lineEnd;
};

/// Returns the keys that lead to the settings of the checker `typos` in this file, each followed by a dot.
std::string typosKeyPrefix(const Node &root, std::string_view name)
{
    if (name == "pyproject.toml")
        return "tool.typos.";
    if (name != "Cargo.toml")
        return "";
    return root["workspace"]["metadata"]["typos"] ? "workspace.metadata.typos." : "package.metadata.typos.";
}

/// The checker `typos` allows a word that `extend-words` maps to itself.
std::string withTyposWord(const Inserter &file, std::string_view name, const std::string &word)
{
    const Node root = file.root();
    const std::string header = typosKeyPrefix(root, name) + "default.extend-words";
    const Node *table = &root;
    for (const std::string_view key : split(header, '.'))
        table = &(*table)[key];
    const std::string entry = (std::ranges::all_of(word, isLetter) ? word : inQuotes(word)) + " = " + inQuotes(word);
    if (!*table)
        return file.atEnd(file.onNewLine('[' + header + ']') + file.onNewLine(entry));
    return file.intoTable(*table, entry);
}

std::string withCodespellWord(const Inserter &file, bool isToml, const std::string &word)
{
    const Node root = file.root();
    const Node &section = (isToml ? root["tool"] : root)["codespell"];
    const Node &list = section["ignore-words-list"];
    if (!list) {
        return isToml ? file.intoTable(section, "ignore-words-list = " + inQuotes(word))
                      : file.beforeLine(section.line, "ignore-words-list = " + word);
    }
    if (list.kind == Node::List)
        return file.intoList(list, word);
    // The list is one string with commas. The word goes at its start: after the opening quotes in TOML, and after the
    // blanks that follow the key's "=" or ":" in INI.
    const std::size_t value = file.offsetAfter(list, isToml ? "\"'" : "=:");
    const auto isOpening = [&](char c) { return isToml ? c == file.text()[value - 1] : isBlank(c); };
    const std::size_t start = list.text.empty() ? value : skipForward(file.text(), value, isOpening);
    const bool needsSpace = !isToml && start == value && isSpace(at(file.text(), start));
    return file.atOffset(start, (needsSpace ? " " : "") + word + (list.text.empty() ? "" : ","));
}

std::string withCspellWord(const Inserter &file, std::string_view name, const std::string &word)
{
    const Node root = file.root();
    const Node &settings = name == "package.json" ? root["cspell"] : root;
    if (settings["words"])
        return file.intoList(settings["words"], word);
    if (!name.contains(".json"))
        return name.ends_with(".toml") ? file.beforeLine(1, "words = [" + inQuotes(word) + ']')
                                       : file.atEnd("words:" + file.onNewLine("  - " + word));
    const std::string entry = "  \"words\": [" + inQuotes(word) + (settings.children.empty() ? "]" : "],");
    return file.atOffset(file.text().find('{', file.rangeOfLine(settings.line).begin) + 1, file.onNewLine(entry));
}

/// Returns the text if it still parses, and throws Error otherwise. An unforeseen layout must not leave a broken file.
std::string checkedToParse(const std::string &path, std::string text)
try {
    parseConfig(path, text);
    return text;
} catch (const Error &) {
    throw cannotAddTo(path);
}

/// Replaces the `expected` bytes of a file with the `wanted` ones. For both, nothing means that there is no file.
void replaceIfUnchanged(const std::string &root, const std::string &path, const std::optional<std::string> &expected,
                        const std::optional<std::string> &wanted)
{
    const std::string fullPath = std::filesystem::path(root) / path;
    const FileContent file = readFile(fullPath);
    if (passesSymlink(root, path))
        throw Error(QCoreApplication::translate("ConfigWriter", "%1 is a symbolic link, and Stet writes through none.")
                        .arg(printable(path)));
    const bool isMissing = file.status == FileContent::Status::Missing;
    const bool isAsExpected = isMissing ? !expected.has_value() : file.wasRead() && expected == file.bytes;
    if (!isAsExpected)
        throw Error(QCoreApplication::translate("ConfigWriter", "%1 was changed meanwhile, and is left as it is.")
                        .arg(printable(path)));
    std::error_code ignored;
    // A repository that has moved away must not come back as an empty folder.
    if (std::filesystem::exists(root, ignored))
        std::filesystem::create_directories(folderOf(fullPath), ignored);
    if (wanted)
        replaceFile(fullPath, *wanted);
    else
        std::filesystem::remove(fullPath, ignored);
}

} // namespace

std::string withWordAdded(const Config::WordList &list, std::string_view text, const std::string &word)
{
    const Inserter file(list.path, text);
    const std::string_view name = fileNameOf(list.path);
    switch (list.format) {
    case Config::WordList::Typos:
        return checkedToParse(list.path, withTyposWord(file, name, word));
    case Config::WordList::Codespell:
        return checkedToParse(list.path, withCodespellWord(file, name.ends_with(".toml"), word));
    case Config::WordList::Cspell:
        return checkedToParse(list.path, withCspellWord(file, name, word));
    case Config::WordList::Lines:
        break;
    }
    return file.atEnd(word);
}

std::string withPathExcluded(std::string_view text, const std::string &path)
{
    std::string glob = "/";
    for (const char c : path)
        glob += isOneOf(c, "*?[{\\") ? std::string{'\\', c} : std::string{c};
    const std::string name(Config::fileName);
    const Inserter file(name, text);
    const Node root = file.root();
    return checkedToParse(name,
                          root["exclude"] ? file.intoList(root["exclude"], glob)
                                          : file.beforeLine(1, "exclude = [" + inQuotes(glob) + ']'));
}

FileAddition FileAddition::prepare(const std::string &root, const std::string &path,
                                   const std::function<std::string(std::string_view)> &extend)
{
    const FileContent file = readFile(std::filesystem::path(root) / path);
    // The new text is spliced in through a Document, which keeps the file's encoding and byte order mark.
    const Document document(file.bytes);
    const Edit whole{0, std::string(document.text()), extend(document.text())};
    return {path, file.wasRead() ? std::optional(file.bytes) : std::nullopt, document.spliced({whole})};
}

void FileAddition::apply(const std::string &root) const { replaceIfUnchanged(root, path, before, after); }

void FileAddition::revert(const std::string &root) const { replaceIfUnchanged(root, path, after, before); }

} // namespace stet
