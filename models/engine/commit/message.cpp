#include "engine/commit/message.h"

#include "engine/text/paths.h"

#include <QRegularExpression>

#include <map>

namespace stet {

namespace {

constexpr qsizetype longestSubject = 72;

QString firstWords(std::vector<Correction> corrections, std::size_t most)
{
    // "a" or "the the" says little in a subject.
    std::ranges::stable_partition(
        corrections, [](const Correction &each) { return each.wrong.size() > 3 && !each.wrong.contains(' '); });
    QStringList words;
    for (std::size_t i = 0; i < std::min(most, corrections.size()); ++i)
        words << corrections[i].wrong;
    if (corrections.size() > most)
        words << "etc.";
    return words.join(", ");
}

std::string commonFolderOf(const Batch &batch)
{
    std::optional<std::string_view> common;
    const auto add = [&](std::string_view path) {
        for (common = common.value_or(folderOf(path)); !isWithin(path, *common);)
            common = folderOf(*common);
    };
    for (const Fix &fix : batch.fixes)
        add(fix.place.path());
    for (const AcceptedLink &accepted : batch.links)
        add(accepted.link.firstPath());
    return std::string(common.value_or(""));
}

} // namespace

std::vector<Correction> correctionsOf(const Batch &batch)
{
    std::map<std::pair<std::string, std::string>, Correction> counts;
    const auto add = [&](const std::string &wrong, const std::string &right, bool isName, std::size_t places) {
        Correction &correction = counts[isName ? std::pair(wrong, right) : std::pair(lowered(wrong), lowered(right))];
        // Where the word also stands in lower case, that is the form to show.
        if (correction.count == 0 || wrong == lowered(wrong))
            correction = {inBrief(wrong), inBrief(right), correction.count, isName, wrong};
        correction.count += places;
    };
    for (const Fix &fix : batch.fixes)
        add(fix.expected, fix.replacement, false, 1);
    for (const AcceptedLink &accepted : batch.links) {
        const Link &rename = accepted.link;
        const std::size_t places = rename.uses.size() + rename.movedPaths.size();
        add(rename.oldName, rename.newName, rename.isName(), places - std::min(places, accepted.keptMentions.size()));
    }
    std::vector<Correction> corrections;
    corrections.reserve(counts.size());
    for (auto &entry : counts)
        corrections.push_back(std::move(entry.second));
    std::ranges::stable_sort(corrections, std::greater(), &Correction::count);
    return corrections;
}

MessageWriter::MessageWriter(const std::vector<std::string> &recentSubjects, QString messageTemplate)
    : m_template(std::move(messageTemplate))
{
    static const QRegularExpression prefixed(
        R"(^(?:([\w./, -]{1,40})(?:\(.*?\))?!?: |\[([^\]]{1,30})\](?:\s?\[.*?\])* ?)(.))");
    std::map<Habit, std::size_t> votes;
    std::size_t lowerCase = 0;
    for (const std::string &subject : recentSubjects) {
        const QRegularExpressionMatch match = prefixed.match(toQString(subject));
        // Stet's own "Fix typo: a -> b" is no area.
        const bool isArea
            = match.hasCaptured(1) && (!match.captured(1).contains(' ') || match.captured(1).contains(','));
        if (!isArea && !match.hasCaptured(2))
            continue;
        const bool isType = isAmong(match.captured(1).toStdString(),
                                    "feat fix docs style refactor perf test tests build ci chore revert");
        ++votes[isType ? Habit::Conventional : isArea ? Habit::Area : Habit::Bracketed];
        m_areas << match.captured(isArea ? 1 : 2);
        lowerCase += std::size_t(match.captured(3)[0].isLower());
    }
    // A log of areas has its "docs:" and "build:" too.
    const bool hasTypes = votes[Habit::Conventional] >= 3 * votes[Habit::Area];
    votes[hasTypes ? Habit::Conventional : Habit::Area]
        += std::exchange(votes[hasTypes ? Habit::Area : Habit::Conventional], 0);
    for (const auto &[habit, count] : votes) {
        if (count >= 2 && count * 2 > recentSubjects.size())
            m_habit = habit;
    }
    m_beginsInLowerCase = lowerCase * 2 >= std::size_t(m_areas.size());
}

QString MessageWriter::prefixFor(const Batch &batch) const
{
    if (m_habit == Habit::Plain)
        return {};
    if (m_habit == Habit::Conventional) {
        const bool isText = !std::ranges::contains(batch.fixes, Context::String, &Fix::context)
            && std::ranges::all_of(batch.links, [](auto &accepted) { return accepted.context() == Context::Comment; });
        return QString(isText ? "docs: " : batch.fixes.empty() ? "refactor: " : "chore: ");
    }
    // The deepest name that the log already uses; failing that, the top folder.
    const std::string common = commonFolderOf(batch);
    QStringList names;
    for (std::string_view folder = common; !folder.empty(); folder = folderOf(folder))
        names << printable(folder) << printable(fileNameOf(folder));
    QString area = names.isEmpty() ? QString() : names.last();
    for (const QString &name : names.isEmpty() ? QStringList{"treewide", "all", "misc", "docs", "doc"} : names) {
        if (const qsizetype used = m_areas.indexOf(name, 0, Qt::CaseInsensitive); used >= 0) {
            area = m_areas[used];
            break;
        }
    }
    constexpr qsizetype longestArea = 40;
    if (area.isEmpty() || area.size() > longestArea)
        return {};
    return m_habit == Habit::Area ? area + ": " : '[' + area + "] ";
}

QString MessageWriter::subjectFor(const Batch &batch) const
{
    const std::vector<Correction> corrections = correctionsOf(batch);
    const QString prefix = prefixFor(batch);
    const bool isLower = !prefix.isEmpty() && m_beginsInLowerCase;
    if (corrections.empty())
        return prefix + QString(isLower ? "update" : "Update") + " the spelling configuration";
    const QString start = prefix + QString(isLower ? "fix typo" : "Fix typo");
    const bool isPlace = !batch.label.empty() && !batch.label.starts_with("part-")
        && (prefix.isEmpty() || m_habit == Habit::Conventional);
    const QString where = isPlace ? " in " + printable(batch.label == "renames" ? "names" : batch.label) : QString();
    const QStringList choices = corrections.size() == 1
        ? QStringList{start + where + ": " + corrections[0].wrong + " -> " + corrections[0].right,
                      start + ": " + corrections[0].wrong, start}
        : QStringList{start + 's' + where + " (" + firstWords(corrections, 2) + ')',
                      start + 's' + where + " (" + firstWords(corrections, 1) + ')', start + 's' + where, start + 's'};
    return *std::ranges::find_if(choices, [](const QString &subject) { return subject.size() <= longestSubject; });
}

QString MessageWriter::messageFor(const Batch &batch) const
{
    const std::vector<Correction> corrections = correctionsOf(batch);
    QStringList rows;
    std::size_t total = 0;
    for (const Correction &each : corrections) {
        rows << QString("- %1 -> %2 (%3)").arg(each.wrong, each.right, QString::number(each.count));
        total += each.count;
    }
    const QString subject = subjectFor(batch);
    QString text = m_template.trimmed().isEmpty() ? "{subject}" : m_template.trimmed();
    const bool subjectSaysAll = text == "{subject}" && corrections.size() == 1 && subject.contains(" -> ");
    if (!text.contains('\n') && !subjectSaysAll)
        text += "\n\n{corrections}";
    const std::map<QString, QString> values{{"subject", subject},
                                            {"words", firstWords(corrections, 2)},
                                            {"count", QString::number(total)},
                                            {"folder", printable(commonFolderOf(batch))},
                                            {"corrections", rows.join('\n')}};
    // In one pass, so that a value is never taken for a placeholder.
    static const QRegularExpression placeholder(R"(\{(subject|words|count|folder|corrections)\})");
    QString message;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        message += text.sliced(done, match.capturedStart() - done) + values.at(match.captured(1));
        done = match.capturedEnd();
    }
    return (message + text.sliced(done)).trimmed() + '\n';
}

} // namespace stet
