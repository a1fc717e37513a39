#include "engine/commit/convention.h"

#include "engine/text/paths.h"

#include <QRegularExpression>

namespace stet {

namespace {

bool isConventionalType(const QString &tag)
{
    return isAmong(tag.toStdString(), "feat fix docs style refactor perf test tests build ci chore revert");
}

bool namesKindOfChange(const QString &tag)
{
    return isConventionalType(tag.toLower())
        || isAmong(tag.toLower().toStdString(), "feature bug bugfix doc refact opt cleanup enhancement nfc");
}

/// Returns the form of a prefix with two tags, with %1 for the area and %2 for the kind: "[Net:Perf]" gives "[%1:%2]".
/// The result is empty unless exactly one of the two tags is a kind of change.
QString pairedFormOf(const QString &brackets)
{
    static const QRegularExpression pair(R"(^\[([\w./-]+)(:|\] ?\[)([\w./-]+)\]$)");
    const QRegularExpressionMatch match = pair.match(brackets);
    const bool kindIsFirst = namesKindOfChange(match.captured(1));
    if (!match.hasMatch() || kindIsFirst == namesKindOfChange(match.captured(3)))
        return {};
    return kindIsFirst ? "[%2" + match.captured(2) + "%1]" : "[%1" + match.captured(2) + "%2]";
}

} // namespace

BatchScope::BatchScope(const Batch &batch)
{
    std::optional<std::string_view> common;
    const auto add = [&](std::string_view path, Context context) {
        if (!common)
            common = folderOf(path);
        while (!isWithin(path, *common))
            common = folderOf(*common);
        documents = documents || context == Context::Prose;
        comments = comments || context == Context::Comment;
        strings = strings || context == Context::String;
        names = names || context == Context::Identifier || context == Context::FileName;
    };
    for (const Fix &fix : batch.fixes) {
        const Language::Form form = languageOf(fix.place.path(), {}).form;
        const bool isDocument = form == Language::Form::Manual || form == Language::Form::Text;
        // For a line that was edited without a finding, Stet does not know whether the edit is in a comment or in code.
        const bool mayBeCode = fix.editedFrom && fix.editedFrom->typo.empty() && !isDocument;
        editedLines = editedLines || mayBeCode;
        add(fix.place.path(), mayBeCode ? Context::Comment : fix.context);
    }
    for (const AcceptedLink &accepted : batch.links) {
        for (const Use &use : accepted.link.uses)
            add(use.place.path(), accepted.link.isName() ? Context::Identifier : use.context);
        for (const std::string &path : accepted.link.movedPaths)
            add(path, Context::FileName);
    }
    folder = common.value_or("");
}

QString BatchScope::description() const
{
    QStringList kinds;
    for (const auto &[isTouched, name] :
         {std::pair(documents, "docs"), {comments, "comments"}, {strings, "strings"}, {names, "names"}}) {
        if (isTouched)
            kinds << name;
    }
    const QString last = kinds.isEmpty() ? QString() : kinds.takeLast();
    return kinds.isEmpty() ? last : kinds.join(", ") + " and " + last;
}

QStringList BatchScope::kindWords() const
{
    QStringList words{"typo", "typos", "spelling"};
    if (isOnlyText())
        words << "docs" << "doc" << "documentation";
    if (isOnlyRenames())
        words << "refactor" << "refact" << "refactoring";
    words << "chore" << "cleanup" << "misc" << "minor";
    if (!strings && !editedLines)
        words << "nfc";
    return words << "style" << "others" << "other" << "fix";
}

SubjectConvention::SubjectConvention(const std::vector<std::string> &recentSubjects)
{
    // The captures are an area before a colon, or else tags in brackets, and then the first character after the prefix.
    static const QRegularExpression prefixed(
        R"(^(?:([\w./, -]{1,40})(?:\(.*?\))?!?: |(\[[^\]]{1,30}\](?:\s?\[.*?\])*) ?)(.))");
    static const QRegularExpression betweenTags(R"(\s*[][:]\s*)");
    // Only the user knows the number of a ticket.
    static const QRegularExpression ticket(R"(^\[?([A-Za-z]+-|#)\d+\]?$)");
    std::map<Style, std::size_t> votes;
    std::map<QString, int> pairedForms;
    int prefixCount = 0;
    int lowerCaseCount = 0;
    for (const std::string &subject : recentSubjects) {
        const QRegularExpressionMatch match = prefixed.match(toQString(subject));
        const QString area = match.captured(1);
        // Stet's own "Fix typo: a -> b" is no area.
        const bool isArea = !area.isEmpty() && (!area.contains(' ') || area.contains(','));
        if ((!isArea && !match.hasCaptured(2)) || (area + match.captured(2)).contains(ticket))
            continue;
        if (isConventionalType(area))
            ++votes[Style::Conventional];
        else
            ++votes[isArea ? Style::Area : Style::Bracketed];
        ++pairedForms[pairedFormOf(match.captured(2))];
        ++prefixCount;
        m_tags += isArea ? QStringList{area} : match.captured(2).split(betweenTags, Qt::SkipEmptyParts);
        if (match.captured(3)[0].isLower())
            ++lowerCaseCount;
    }
    // The two styles with a colon overlap, since "docs:" and "build:" are areas too, so one of them gets all their
    // votes.
    constexpr std::size_t leastTypesPerArea = 3;
    const bool hasTypes = votes[Style::Conventional] >= leastTypesPerArea * votes[Style::Area];
    const Style winner = hasTypes ? Style::Conventional : Style::Area;
    const Style loser = hasTypes ? Style::Area : Style::Conventional;
    votes[winner] += votes[loser];
    votes[loser] = 0;
    for (const auto &[style, count] : votes) {
        if (count >= 2 && count * 2 > recentSubjects.size())
            m_style = style;
    }
    m_goesOnInLowerCase = lowerCaseCount * 2 >= prefixCount;
    for (const auto &[form, count] : pairedForms) {
        if (count * 2 > prefixCount)
            m_pairedForm = form;
    }
}

QString SubjectConvention::firstInUse(const QStringList &words, int leastUses) const
{
    for (const QString &word : words) {
        const auto isWord = [&](const QString &tag) { return tag.compare(word, Qt::CaseInsensitive) == 0; };
        if (std::ranges::count_if(m_tags, isWord) >= leastUses)
            return *std::ranges::find_if(m_tags, isWord);
    }
    return {};
}

/// Chooses the area for a batch. The best is the deepest of its folders that the log uses as a tag. Failing that, it is
/// a general tag that the log uses, such as "treewide", or the batch's top folder.
QString SubjectConvention::areaFor(const BatchScope &scope) const
{
    const QStringList docsTags{"docs", "doc", "documentation"};
    QStringList names;
    for (std::string_view folder = scope.folder; !folder.empty(); folder = folderOf(folder))
        names << printable(folder) << printable(fileNameOf(folder));
    QString top = names.isEmpty() ? QString() : names.last();
    if (top.endsWith('s'))
        names << top.chopped(1);
    if (isAmong(top.toStdString(), "src source lib"))
        names << "core";
    if (scope.isOnlyText() && !scope.comments)
        names += docsTags;
    // An example program among the docs is still code.
    if (!scope.isOnlyText())
        names.removeIf([&](const QString &name) { return docsTags.contains(name, Qt::CaseInsensitive); });
    if (QString used = firstInUse(names); !used.isEmpty())
        return used;

    const bool topFits = names.contains(top);
    if (topFits && m_style == Style::Area)
        return top;
    const QStringList everywhere{"treewide", "all", "misc", "general", "infra"};
    // One odd subject among many is no convention.
    constexpr qsizetype fewTags = 4;
    QString general = firstInUse(m_pairedForm.isEmpty() ? everywhere + scope.kindWords() : everywhere,
                                 m_tags.size() > fewTags ? 2 : 1);
    const bool prefersTop = topFits && (general.isEmpty() || !m_pairedForm.isEmpty());
    if (!prefersTop)
        return general;
    const bool isCapitalised = !m_tags.isEmpty() && m_tags.first().front().isUpper();
    return isCapitalised ? top.front().toUpper() + top.sliced(1) : top;
}

QString SubjectConvention::prefixFor(const BatchScope &scope) const
{
    constexpr qsizetype longestArea = 40;
    if (m_style == Style::Plain)
        return {};
    if (m_style == Style::Conventional) {

        if (scope.isOnlyText())
            return "docs: ";
        return scope.isOnlyRenames() ? "refactor: " : "chore: ";
    }
    const QString area = areaFor(scope);
    const QString kind = m_pairedForm.isEmpty() ? QString() : firstInUse(scope.kindWords());
    if (area.isEmpty() || area.size() > longestArea)
        return kind.isEmpty() ? QString() : '[' + kind + "] ";
    if (!kind.isEmpty())
        return m_pairedForm.arg(area, kind) + ' ';
    return m_style == Style::Area ? area + ": " : '[' + area + "] ";
}

} // namespace stet
