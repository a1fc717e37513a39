#include "engine/commit/message.h"

#include "engine/text/paths.h"

#include <QRegularExpression>

#include <map>

namespace stet {

namespace {

constexpr qsizetype longestSubject = 72;
/// With the subject and one sentence, a message then has twenty lines.
constexpr std::size_t mostRows = 16;

/// Lists up to `most` of the misspellings for a subject, and adds "etc." if there are more.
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

QString counted(std::size_t count, const char *one, const char *many)
{
    return QString("%1 %2").arg(count).arg(QLatin1StringView(count == 1 ? one : many));
}

/// Returns the list for the message's body: first the renames, which a maintainer has to judge, and then the commonest
/// words.
QString listOf(const std::vector<Correction> &corrections)
{
    std::vector<Correction> renames;
    std::vector<Correction> words;
    std::ranges::partition_copy(corrections, std::back_inserter(renames), std::back_inserter(words),
                                &Correction::isName);
    constexpr std::size_t fewestWords = 5;
    const std::size_t roomForRenames = mostRows - std::min(words.size(), fewestWords);

    QStringList rows;
    const auto addRows = [&](const std::vector<Correction> &some, std::size_t room, const char *whatElse) {
        const std::size_t named = some.size() <= room ? some.size() : room - 1;
        for (const Correction &each : std::span(some).first(named)) {
            const QString change = each.wrong + " -> " + each.right;
            rows << (each.isName ? "- Rename " + change
                                 : QString("- %1 (%2)").arg(change, QString::number(each.count)));
        }
        if (named < some.size())
            rows << QString("- and %1 more %2").arg(some.size() - named).arg(QLatin1StringView(whatElse));
    };
    addRows(renames, roomForRenames, "renames");
    addRows(words, mostRows - std::size_t(rows.size()), "words");
    return rows.join('\n');
}

} // namespace

std::vector<Correction> correctionsOf(const Batch &batch)
{
    std::map<std::pair<std::string, std::string>, Correction> counts;
    const auto add = [&](const std::string &wrong, const std::string &right, bool isName, std::int64_t recordId) {
        Correction &correction = counts[isName ? std::pair(wrong, right) : std::pair(lowered(wrong), lowered(right))];
        // Where the word also stands in lower case, that is the form to show.
        if (correction.count == 0 || wrong == lowered(wrong))
            correction
                = {inBrief(wrong), inBrief(right), correction.count, isName, wrong, std::move(correction.recordIds)};
        ++correction.count;
        correction.recordIds.push_back(recordId);
    };
    for (const Fix &fix : batch.fixes)
        add(fix.expected, fix.replacement, false, fix.recordId);
    for (const AcceptedLink &accepted : batch.links)
        add(accepted.link.oldName, accepted.link.newName, accepted.link.isName(), accepted.storedId());

    std::vector<Correction> corrections;
    corrections.reserve(counts.size());
    for (auto &entry : counts)
        corrections.push_back(std::move(entry.second));
    std::ranges::stable_sort(corrections, std::greater(), &Correction::count);
    return corrections;
}

QString scopeOf(const Batch &batch)
{
    const std::size_t files = std::max<std::size_t>(1, placesByPath({batch}).size());
    return QString("%1 in %2, in %3")
        .arg(counted(batch.fixCount(), "fix", "fixes"), BatchScope(batch).description(),
             counted(files, "file", "files"));
}

MessageWriter::MessageWriter(const std::vector<std::string> &recentSubjects, QString messageTemplate)
    : m_template(std::move(messageTemplate))
    , m_convention(recentSubjects)
{
}

QString MessageWriter::subjectFor(const Batch &batch, const std::vector<Correction> &corrections) const
{
    const QString prefix = m_convention.prefixFor(BatchScope(batch));
    const bool isLower = !prefix.isEmpty() && m_convention.goesOnInLowerCase();
    if (corrections.empty())
        return prefix + QString(isLower ? "update" : "Update") + " the spelling configuration";
    const QString start = prefix + QString(isLower ? "fix typo" : "Fix typo");
    const bool isPlace
        = !batch.label.empty() && !batch.label.starts_with("part-") && (prefix.isEmpty() || m_convention.namesNoArea());
    const QString where = isPlace ? " in " + printable(batch.label == "renames" ? "names" : batch.label) : QString();
    // The longest choice that fits is taken.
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
    const QString subject = subjectFor(batch, corrections);
    QString text = m_template.trimmed().isEmpty() ? "{subject}" : m_template.trimmed();
    const bool subjectSaysAll = text == "{subject}" && corrections.size() == 1 && subject.contains(" -> ");
    if (!text.contains('\n') && !subjectSaysAll)
        text += QString(corrections.size() > mostRows ? "\n\n{scope}." : "") + "\n\n{corrections}";
    const std::map<QString, QString> values{{"subject", subject},
                                            {"words", firstWords(corrections, 2)},
                                            {"count", QString::number(batch.fixCount())},
                                            {"folder", printable(BatchScope(batch).folder)},
                                            {"scope", scopeOf(batch)},
                                            {"corrections", listOf(corrections)}};
    // In one pass, so that a value is never taken for a placeholder.
    static const QRegularExpression placeholder(R"(\{(subject|words|count|folder|scope|corrections)\})");
    QString message;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        message += text.sliced(done, match.capturedStart() - done) + values.at(match.captured(1));
        done = match.capturedEnd();
    }
    return (message + text.sliced(done)).trimmed() + '\n';
}

} // namespace stet
