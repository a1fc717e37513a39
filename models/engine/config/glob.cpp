#include "engine/config/glob.h"

#include "engine/text/paths.h"

#include <ranges>

namespace stet {

namespace {

constexpr auto anyFolders = "(?:.*/)?";

/// A group of alternatives that a glob has opened and not yet closed.
struct OpenGroup {
    /// The character that closes it in the glob.
    QChar closer;
    /// The text that closes it in the regular expression.
    QString expressionEnd;
};

/// Returns the text that closes the regular expression for `@(…)`, `?(…)`, `*(…)`, `+(…)` or `!(…)`.
QString endOfExtendedGroup(QChar mark)
{
    if (mark == '!')
        return "))[^/]*";
    return mark == '@' ? QString(")") : QString(")") + mark;
}

/// Translates a glob into a regular expression, since Qt's own conversion knows neither `**` nor braces. With
/// `hasGroups`, it also takes the extended groups of picomatch, such as `@(a|b)` and `!(a|b)`.
QString expressionOfGlob(const QString &glob, bool hasGroups = false)
{
    QString result;
    QList<OpenGroup> openGroups;
    for (qsizetype i = 0; i < glob.size(); ++i) {
        const QChar c = glob[i];
        const QStringView rest = QStringView(glob).sliced(i);
        const qsizetype classEnd = c == '[' ? glob.indexOf(']', i + 2) : -1;
        const bool startsName = i == 0 || QStringView(u"/{,").contains(glob[i - 1]);
        const QChar closer = openGroups.isEmpty() ? QChar() : openGroups.last().closer;
        if (hasGroups && QStringView(u"@?*+!").contains(c) && rest.sliced(1).startsWith('(')) {
            result += c == '!' ? "(?!(?:" : "(?:";
            openGroups.append({u')', endOfExtendedGroup(c)});
            ++i;
        } else if (c == '{' || (hasGroups && c == '(' && rest.contains('|'))) {
            result += "(?:";
            openGroups.append({c == '{' ? u'}' : u')', ")"});
        } else if (c == closer && !openGroups.isEmpty()) {
            result += openGroups.takeLast().expressionEnd;
        } else if ((c == ',' && closer == '}') || (c == '|' && closer == ')')) {
            result += '|';
        } else if (startsName && rest.startsWith(u"**/")) {
            result += anyFolders;
            i += 2;
        } else if (startsName && rest == u"**") {
            return result + ".+";
        } else if (c == '*' || c == '?') {
            result += c == '*' ? "[^/]*" : "[^/]";
        } else if (classEnd > 0) {
            result += glob.sliced(i, classEnd - i + 1).replace("[!", "[^");
            i = classEnd;
        } else {
            if (c == '\\' && i + 1 < glob.size())
                ++i;
            result += QRegularExpression::escape(glob.sliced(i, 1));
        }
    }
    return result;
}

/// The limit on steps keeps a pattern with many stars from hanging the scan.
QRegularExpression compiledGlob(const QString &expression)
{
    return QRegularExpression("(*LIMIT_MATCH=100000)" + expression, QRegularExpression::DotMatchesEverythingOption);
}

/// A line of an ignore file, taken apart.
struct GlobLine {
    explicit GlobLine(QString pattern) : body(std::move(pattern).trimmed())
    {
        isComment = body.startsWith('#');
        isNegated = body.startsWith('!');
        if (isNegated)
            body.remove(0, 1);
        isForFolders = body.endsWith('/');
        if (isForFolders)
            body.chop(1);
        isRooted = body.contains('/');
        if (body.startsWith("./"))
            body.remove(0, 2);
        else if (body.startsWith('/'))
            body.remove(0, 1);
    }

    bool isEmpty() const { return isComment || body.isEmpty(); }

    QString expression(std::string_view folder, bool hasGroups) const
    {
        const QString root = folder.empty() ? "" : QRegularExpression::escape(toQString(folder)) + '/';
        const QString pattern = expressionOfGlob(body, hasGroups);
        if (isRooted)
            return '^' + root + pattern;
        if (root.isEmpty())
            return "(?:^|/)" + pattern;
        return '^' + root + anyFolders + pattern;
    }

    QString body;
    bool isComment;
    bool isNegated;
    bool isForFolders;
    /// As in git, a pattern with a slash is relative to its folder, and one without matches a name at any depth.
    bool isRooted;
};

} // namespace

bool GlobList::add(const QString &expression, bool isNegated, bool isForFolders)
{
    const QRegularExpression covering = compiledGlob(expression + QString(isForFolders ? "/" : "(?:/|\\z)"));
    if (covering.isValid())
        m_globs.push_back({covering, compiledGlob(expression + "\\z"), isNegated, isForFolders});
    return covering.isValid();
}

bool GlobList::addGitignore(QString pattern, std::string_view folder)
{
    const GlobLine line(std::move(pattern));
    // Lists such as "*", "!*/", "!*.md" use "!*/" only to let git enter the folders. If the last pattern decided, it
    // would take back every file in them.
    const bool reopensFolders = line.isNegated && line.isForFolders && line.body == "*";
    if (line.isEmpty() || (reopensFolders && m_negation == Negation::LastWins))
        return true;
    return add(line.expression(folder, false), line.isNegated, line.isForFolders);
}

bool GlobList::addPicomatch(QString pattern, std::string_view folder)
{
    GlobLine line(std::move(pattern));
    while (line.body.startsWith("../")) {
        folder = folderOf(folder);
        line.body.remove(0, 3);
    }
    // In cspell, a pattern that begins with "**" matches anywhere, whichever folder it is written in.
    const bool isGlobal = line.body.startsWith("**");
    return line.isEmpty() || add(line.expression(isGlobal ? "" : folder, true), line.isNegated, line.isForFolders);
}

bool GlobList::addFnmatch(const QString &pattern)
{
    const auto expressionOf = [](const QString &glob, bool crossesSlashes) {
        return QRegularExpression::wildcardToRegularExpression(
            glob,
            QRegularExpression::UnanchoredWildcardConversion
                | (crossesSlashes ? QRegularExpression::NonPathWildcardConversion
                                  : QRegularExpression::DefaultWildcardConversion));
    };
    QString glob = pattern.trimmed();
    if (glob.endsWith('/'))
        glob.chop(1);
    if (glob.isEmpty())
        return true;
    // codespell tries a pattern on each name and on the whole path. That path begins with "./" when it walks the root,
    // and does not when it is given files. Stet skips what either way would skip.
    QStringList forms{'^' + expressionOf(glob, true)};
    if (!glob.contains('/'))
        forms << "(?:^|/)" + expressionOf(glob, false);
    static const QRegularExpression standsForRoot(R"(^(?:\*+\.?|\.\**)/)");
    if (const QRegularExpressionMatch root = standsForRoot.match(glob); root.hasMatch())
        forms << '^' + expressionOf(glob.sliced(root.capturedLength()), true);
    return add("(?:" + forms.join('|') + ')');
}

bool GlobList::matches(std::string_view path) const
{
    if (m_globs.empty())
        return false;
    const QString text = toQString(path);
    const auto covers = [&](const Glob &glob) { return glob.covering.match(text).hasMatch(); };
    if (m_negation == Negation::LastWins) {
        const auto last = std::ranges::find_last_if(m_globs, covers);
        return !last.empty() && !last.front().isNegated;
    }
    const auto anyCovers = [&](bool isNegated) {
        return std::ranges::any_of(m_globs,
                                   [&](const Glob &glob) { return glob.isNegated == isNegated && covers(glob); });
    };
    if (!anyCovers(false))
        return false;
    if (!anyCovers(true))
        return true;
    return m_negation == Negation::ByLevel && matchesAtSomeLevel(text);
}

/// Applies git's rule: `a/b/c` is excluded if, for any of `a`, `a/b` and `a/b/c`, the last pattern that names it is not
/// negated.
bool GlobList::matchesAtSomeLevel(const QString &path) const
{
    for (qsizetype end = 0; end >= 0;) {
        end = path.indexOf('/', end + 1);
        const QString level = path.left(end);
        const bool isFolder = end >= 0;
        const auto last = std::ranges::find_last_if(m_globs, [&](const Glob &glob) {
            return (isFolder || !glob.isForFolders) && glob.exact.match(level).hasMatch();
        });
        if (!last.empty() && !last.front().isNegated)
            return true;
    }
    return false;
}

NameGlob::NameGlob(std::string_view pattern)
    : m_prefix(pattern.substr(0, pattern.find_first_of("*?[{\\")))
    , m_suffix(pattern.substr(pattern.find_last_of("*?]}\\/") + 1))
    , m_expression(compiledGlob('^' + expressionOfGlob(toQString(pattern)) + "\\z"))
{
}

bool NameGlob::matches(std::string_view name) const
{
    return name.starts_with(m_prefix) && name.ends_with(m_suffix) && m_expression.isValid()
        && m_expression.match(toQString(name)).hasMatch();
}

} // namespace stet
