#include "linelimits.h"

#include "engine/languages/language.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QRegularExpression>

namespace stet {

namespace {

struct ToolSetting {
    /// One of the kinds of its language.
    std::string_view kind;
    std::string_view fileNames;
    /// Its group is the number. INI, TOML, YAML and JSON all put that after the key, so none has to be parsed.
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

/// EditorConfig's glob: without a slash it fits a file's name in any folder.
QRegularExpression patternOfSection(std::string_view glob)
{
    QString pattern = glob.contains('/') ? "^/?" : "(?:^|/)";
    int braces = 0;
    for (std::size_t i = std::size_t(glob.starts_with('/')); i < glob.size(); ++i) {
        const char c = glob[i];
        braces += int(c == '{') - int(c == '}');
        const bool crossesFolders = glob.substr(i, 2) == "**";
        i += std::size_t(crossesFolders);
        if (c == '*' || c == '?')
            pattern += crossesFolders ? ".*" : c == '*' ? "[^/]*" : "[^/]";
        else if (isOneOf(c, "{}[]-") || (c == ',' && braces > 0))
            pattern += c == '{' ? "(?:" : c == '}' ? ")" : c == ',' ? "|" : QString(QLatin1Char(c));
        else
            pattern += QRegularExpression::escape(QString(QLatin1Char(c)));
    }
    return QRegularExpression(pattern + '$');
}

/// Of the last section that fits; zero for `off`, and nothing if none says.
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

} // namespace

const std::string &LineLimits::textOf(const std::string &path)
{
    const auto [known, isNew] = m_texts.try_emplace(path);
    if (isNew)
        known->second = m_read(path);
    return known->second;
}

LineLimits::Limit LineLimits::of(const std::string &path)
{
    const std::string_view kinds = languageOf(path, {}).kinds;
    const auto *tool
        = std::ranges::find_if(toolSettings, [&](const ToolSetting &each) { return isAmong(each.kind, kinds); });
    for (std::string_view folder = path; !folder.empty();) {
        folder = folderOf(folder);
        const std::string prefix = folder.empty() ? "" : std::string(folder) + '/';
        for (const std::string_view name : split(tool == toolSettings.end() ? "" : tool->fileNames, ' ')) {
            const std::string source = prefix + std::string(name);
            const auto [known, isNew]
                = m_columnsByToolAndSource.try_emplace(std::string(tool->kind) + ' ' + source, -1);
            if (isNew && !textOf(source).empty()) {
                const auto match = QRegularExpression(tool->pattern, QRegularExpression::MultilineOption)
                                       .match(toQString(textOf(source)));
                known->second = match.hasMatch() ? match.captured(1).toInt() : -1;
            }
            if (known->second >= 0)
                return {known->second, source};
        }
        const std::string source = prefix + ".editorconfig";
        if (const std::optional<int> limit
            = limitInEditorConfig(textOf(source), std::string_view(path).substr(prefix.size())))
            return {*limit, source};
    }
    return {};
}

} // namespace stet
