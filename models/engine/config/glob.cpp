#include "engine/config/glob.h"

#include "engine/text/ascii.h"

#include <ranges>

namespace stet {

namespace {

/// Qt's own conversion knows neither `**` nor braces.
QString expressionOfGitignore(const QString &glob)
{
    QString result;
    int braces = 0;
    for (qsizetype i = 0; i < glob.size(); ++i) {
        const QChar c = glob[i];
        const qsizetype classEnd = c == '[' ? glob.indexOf(']', i + 2) : -1;
        if (glob.sliced(i).startsWith("**/")) {
            result += "(?:.*/)?";
            i += 2;
        } else if (c == '*') {
            const bool isDouble = glob.sliced(i).startsWith("**");
            result += isDouble ? ".*" : "[^/]*";
            i += int(isDouble);
        } else if (classEnd > 0) {
            result += glob.sliced(i, classEnd - i + 1).replace("[!", "[^");
            i = classEnd;
        } else if (c == '{' || (braces > 0 && (c == ',' || c == '}'))) {
            braces += int(c == '{') - int(c == '}');
            result += c == '{' ? "(?:" : c == ',' ? "|" : ")";
        } else if (c == '?') {
            result += "[^/]";
        } else {
            i += int(c == '\\' && i + 1 < glob.size());
            result += QRegularExpression::escape(glob.sliced(i, 1));
        }
    }
    return result;
}

} // namespace

bool GlobList::add(const QString &expression, bool isNegated)
{
    const QRegularExpression compiled("(*LIMIT_MATCH=100000)" + expression,
                                      QRegularExpression::DotMatchesEverythingOption);
    if (compiled.isValid())
        m_globs.push_back({compiled, isNegated});
    return compiled.isValid();
}

bool GlobList::addGitignore(QString pattern)
{
    pattern = pattern.trimmed();
    const bool isNegated = pattern.startsWith('!');
    pattern.remove(0, int(isNegated));
    const bool isFolder = pattern.endsWith('/');
    pattern.chop(int(isFolder));
    if (pattern.isEmpty() || pattern.startsWith('#'))
        return true;
    const QString start = pattern.contains('/') ? "^" : "(?:^|/)";
    pattern.remove(0, pattern.startsWith("./") ? 2 : int(pattern.startsWith('/')));
    // "!*/" reopens the folders of an include list, and says nothing of their files.
    if (isNegated && isFolder && pattern == "*")
        return true;
    return add(start + expressionOfGitignore(pattern) + QString(isFolder ? "/" : "(?:/|$)"), isNegated);
}

bool GlobList::addFnmatch(const QString &pattern)
{
    if (pattern.trimmed().isEmpty())
        return true;
    QString glob = pattern.trimmed();
    glob.chop(int(glob.endsWith('/')));
    const bool isRooted = glob.startsWith("./");
    const bool mayBeRooted = glob.startsWith("*/");
    const QString body = QRegularExpression::wildcardToRegularExpression(
        glob.sliced(isRooted || mayBeRooted ? 2 : 0),
        QRegularExpression::UnanchoredWildcardConversion | QRegularExpression::NonPathWildcardConversion);
    return add(QString(isRooted || (glob.contains('/') && !mayBeRooted) ? "^" : "(?:^|/)") + body + "(?:/|$)", false);
}

bool GlobList::matches(std::string_view path) const
{
    if (m_globs.empty())
        return false;
    const QString text = toQString(path);
    for (const Glob &glob : m_globs | std::views::reverse) {
        if (glob.expression.match(text).hasMatch())
            return !glob.isNegated;
    }
    return false;
}

} // namespace stet
