#include "engine/config/glob.h"

#include "engine/text/paths.h"

#include <ranges>

namespace stet {

namespace {

constexpr auto anyFolders = "(?:.*/)?";

/// Qt's own conversion knows neither `**` nor braces. `hasGroups` adds @(a|b), ?(…), *(…), +(…) and !(…).
QString expressionOfGlob(const QString &glob, bool hasGroups = false)
{
    QString result;
    // What ends each open group: its character in the glob, and then its text in the expression.
    QStringList closers;
    for (qsizetype i = 0; i < glob.size(); ++i) {
        const QChar c = glob[i];
        const QStringView rest = QStringView(glob).sliced(i);
        const qsizetype classEnd = c == '[' ? glob.indexOf(']', i + 2) : -1;
        const bool startsName = i == 0 || QStringView(u"/{,").contains(glob[i - 1]);
        const QChar closer = closers.isEmpty() ? QChar() : closers.last().front();
        if (hasGroups && QStringView(u"@?*+!").contains(c) && rest.sliced(1).startsWith('(')) {
            result += c == '!' ? "(?!(?:" : "(?:";
            closers << (c == '!' ? QString(")))[^/]*") : c == '@' ? QString("))") : QString("))") + c);
            ++i;
        } else if (c == '{' || (hasGroups && c == '(' && rest.contains('|'))) {
            result += "(?:";
            closers << (c == '{' ? "})" : "))");
        } else if (c == closer && !closers.isEmpty()) {
            result += closers.takeLast().sliced(1);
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
            i += int(c == '\\' && i + 1 < glob.size());
            result += QRegularExpression::escape(glob.sliced(i, 1));
        }
    }
    return result;
}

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
        body.remove(0, int(isNegated));
        isForFolders = body.endsWith('/');
        body.chop(int(isForFolders));
        isRooted = body.contains('/');
        body.remove(0, body.startsWith("./") ? 2 : int(body.startsWith('/')));
    }

    bool isEmpty() const { return isComment || body.isEmpty(); }

    QString expression(std::string_view folder, bool hasGroups) const
    {
        const QString root = folder.empty() ? "" : QRegularExpression::escape(toQString(folder)) + '/';
        const QString start = isRooted ? '^' + root : root.isEmpty() ? "(?:^|/)" : '^' + root + anyFolders;
        return start + expressionOfGlob(body, hasGroups);
    }

    QString body;
    bool isComment;
    bool isNegated;
    bool isForFolders;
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
    // "!*/" reopens the folders of an include list, and says nothing of their files.
    const bool reopensFolders = line.isNegated && line.isForFolders && line.body == "*";
    if (line.isEmpty() || (reopensFolders && m_negation == Negation::LastWins))
        return true;
    return add(line.expression(folder, false), line.isNegated, line.isForFolders);
}

bool GlobList::addPicomatch(QString pattern, std::string_view folder)
{
    GlobLine line(std::move(pattern));
    for (; line.body.startsWith("../"); line.body.remove(0, 3))
        folder = folderOf(folder);
    // Such a pattern has no root, wherever it is written.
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
    glob.chop(int(glob.endsWith('/')));
    if (glob.isEmpty())
        return true;
    // codespell tries each name, and the path: with "./" when it walks the root, and without when it is given files.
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
    return anyCovers(false) && (!anyCovers(true) || (m_negation == Negation::ByLevel && matchesAtSomeLevel(text)));
}

bool GlobList::matchesAtSomeLevel(const QString &path) const
{
    for (qsizetype end = 0; end >= 0;) {
        end = path.indexOf('/', end + 1);
        const QString level = path.left(end);
        const auto last = std::ranges::find_last_if(m_globs, [&](const Glob &glob) {
            return (end >= 0 || !glob.isForFolders) && glob.exact.match(level).hasMatch();
        });
        if (!last.empty() && !last.front().isNegated)
            return true;
    }
    return false;
}

NameGlob::NameGlob(std::string_view pattern)
    : m_head(pattern.substr(0, pattern.find_first_of("*?[{\\")))
    , m_tail(pattern.substr(pattern.find_last_of("*?]}\\/") + 1))
    , m_expression(compiledGlob('^' + expressionOfGlob(toQString(pattern)) + "\\z"))
{
}

bool NameGlob::matches(std::string_view name) const
{
    return name.starts_with(m_head) && name.ends_with(m_tail) && m_expression.isValid()
        && m_expression.match(toQString(name)).hasMatch();
}

} // namespace stet
