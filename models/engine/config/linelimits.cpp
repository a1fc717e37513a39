#include "engine/config/linelimits.h"

#include "engine/languages/language.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QRegularExpression>

namespace stet {

namespace {

/// Where the linters and formatters of one language keep their line limit.
struct ToolSetting {
    /// Names the language, as one of the words in its record's `kinds`.
    std::string_view kind;
    std::string_view fileNames;
    /// A regular expression that captures the limit. INI, TOML, YAML and JSON all put it after its key, so no file has
    /// to be parsed.
    const char *pattern;
};

constexpr std::array toolSettings{
    ToolSetting{"py", ".flake8 setup.cfg tox.ini ruff.toml .ruff.toml pyproject.toml .pylintrc pylintrc",
                R"((?i)^\s*(?:max[-_])?line[-_]length\s*[=:]\s*["']?(\d+))"},
    ToolSetting{"c", ".clang-format _clang-format", R"(^\s*ColumnLimit\s*:\s*(\d+))"},
    ToolSetting{"rs", "rustfmt.toml .rustfmt.toml", R"(^\s*max_width\s*=\s*(\d+))"},
    ToolSetting{"js", ".prettierrc .prettierrc.json .prettierrc.yaml .prettierrc.yml", R"(printWidth"?\s*:\s*(\d+))"},
    ToolSetting{"ts", ".prettierrc .prettierrc.json .prettierrc.yaml .prettierrc.yml", R"(printWidth"?\s*:\s*(\d+))"},
    ToolSetting{"rb", ".rubocop.yml", R"(^\w+/LineLength:\s*\n(?:[ \t].*\n)*?[ \t]+Max:\s*(\d+))"},
    ToolSetting{"go", ".golangci.yml .golangci.yaml", R"(^\s*line-length\s*:\s*(\d+))"},
    ToolSetting{"java", "checkstyle.xml", R"re("LineLength">[^/]*?(?:/>[^/]*?)*?"max"\s+value="(\d+)")re"},
    ToolSetting{"scala", ".scalafmt.conf", R"(^\s*maxColumn\s*[=:]\s*(\d+))"},
    ToolSetting{"lua", ".luacheckrc", R"(^\s*max_line_length\s*=\s*(\d+))"},
    ToolSetting{"md", ".markdownlint.json .markdownlint.yaml .markdownlint.yml", R"(\bline_length"?\s*:\s*(\d+))"},
};

/// Translates the glob in the header of an EditorConfig section. A glob without a slash matches a file's name in any
/// folder.
QRegularExpression patternOfSection(std::string_view glob)
{
    QString pattern = glob.contains('/') ? "^/?" : "(?:^|/)";
    if (glob.starts_with('/'))
        glob.remove_prefix(1);
    int openBraces = 0;
    for (std::size_t i = 0; i < glob.size(); ++i) {
        const char c = glob[i];
        if (glob.substr(i, 2) == "**") {
            pattern += ".*";
            ++i;
        } else if (c == '*') {
            pattern += "[^/]*";
        } else if (c == '?') {
            pattern += "[^/]";
        } else if (c == '{') {
            pattern += "(?:";
            ++openBraces;
        } else if (c == '}') {
            pattern += ")";
            --openBraces;
        } else if (c == ',' && openBraces > 0) {
            pattern += "|";
        } else if (isOneOf(c, "[]-")) {
            pattern += QLatin1Char(c);
        } else {
            pattern += QRegularExpression::escape(QString(QLatin1Char(c)));
        }
    }
    return QRegularExpression(pattern + '$');
}

/// Returns the `max_line_length` of the last section that matches the path, which is relative to the .editorconfig
/// file. That is zero for `off`, and nothing if no section sets it.
std::optional<int> limitInEditorConfig(std::string_view text, std::string_view pathBelow)
{
    std::optional<int> limit;
    std::string_view section;
    forEachLine(text, [&](Range range) {
        const std::string_view line = trimmed(range.in(text));
        const std::size_t sign = line.find('=');
        if (line.starts_with('[') && line.ends_with(']')) {
            section = slice(line, 1, line.size() - 1);
        } else if (sign != npos && lowered(trimmed(line.substr(0, sign))) == "max_line_length") {
            const QRegularExpression glob = patternOfSection(section);
            if (glob.isValid() && glob.match(QString::fromLatin1(QByteArrayView(pathBelow))).hasMatch())
                limit = toQString(trimmed(line.substr(sign + 1))).remove('"').toInt();
        }
    });
    return limit;
}

/// Whether an .editorconfig file has `root = true` before its first section. Editors then read none above it.
bool isTopEditorConfig(std::string_view text)
{
    static const QRegularExpression root(R"(^[ \t]*root[ \t]*=[ \t]*true\s*$)",
                                         QRegularExpression::CaseInsensitiveOption
                                             | QRegularExpression::MultilineOption);
    static const QRegularExpression section(R"(^[ \t]*\[)", QRegularExpression::MultilineOption);
    const QString whole = toQString(text);
    return whole.left(whole.indexOf(section)).contains(root);
}

} // namespace

const std::string &LineLimits::textOf(const std::string &path)
{
    const auto [known, isNew] = m_texts.try_emplace(path);
    if (isNew)
        known->second = m_read(path);
    return known->second;
}

std::optional<int> LineLimits::limitInToolFile(const std::string &source, std::string_view kind, const char *pattern)
{
    const auto [cached, isNew] = m_toolLimits.try_emplace(std::string(kind) + ' ' + source);
    if (isNew && !textOf(source).empty()) {
        const auto match
            = QRegularExpression(pattern, QRegularExpression::MultilineOption).match(toQString(textOf(source)));
        if (match.hasMatch())
            cached->second = match.captured(1).toInt();
    }
    return cached->second;
}

LineLimits::Limit LineLimits::of(const std::string &path)
{
    const std::string_view kinds = languageOf(path, {}).kinds;
    const auto *tool
        = std::ranges::find_if(toolSettings, [&](const ToolSetting &each) { return isAmong(each.kind, kinds); });
    bool isAboveTopEditorConfig = false;
    for (std::string_view folder = path; !folder.empty();) {
        folder = folderOf(folder);
        const std::string prefix = folder.empty() ? "" : std::string(folder) + '/';
        for (const std::string_view name : split(tool == toolSettings.end() ? "" : tool->fileNames, ' ')) {
            const std::string source = prefix + std::string(name);
            if (const std::optional<int> limit = limitInToolFile(source, tool->kind, tool->pattern))
                return {*limit, source};
        }
        if (isAboveTopEditorConfig)
            continue;
        const std::string source = prefix + ".editorconfig";
        if (const std::optional<int> limit
            = limitInEditorConfig(textOf(source), std::string_view(path).substr(prefix.size())))
            return {*limit, source};
        isAboveTopEditorConfig = isTopEditorConfig(textOf(source));
    }
    return {};
}

} // namespace stet
