#include "cli/formatparts.h"
#include "cli/formats.h"
#include "engine/links/safety.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>

#include <numeric>

// The formats of `stet scan` that CI services read: SARIF, GitHub's annotations and GitLab's Code Quality report.

namespace stet {

namespace {

// GitHub refuses a SARIF log with more results, and shows no more annotations of one level for a step.
constexpr std::size_t mostSarifResults = 25'000;
constexpr int mostAnnotationsOfLevel = 10;

QString descriptionOf(const Finding &finding)
{
    const QString claim = finding.suggestions.empty()
        ? QString("“%1” should not be used.").arg(printable(finding.typo))
        : QString("“%1” should be “%2”.").arg(printable(finding.typo), suggestionsOf(finding));
    return QString("%1 %2 %3").arg(claim, finding.reason, finding.warning.text()).trimmed();
}

/// Returns the typo's width in characters, which is zero for one in a file's name, since that has no place in the text.
int widthOf(const Finding &finding) { return finding.context == Context::FileName ? 0 : countCharacters(finding.typo); }

/// Makes the ids by which a CI service recognises a finding from one run to the next. They depend on the file, the typo
/// and the line's text, so they survive when lines move. A counter tells identical ones apart.
class Fingerprints {
public:
    QString next(const Finding &finding)
    {
        constexpr qsizetype length = 32;
        const QByteArray words = QByteArray::fromStdString(finding.place.line->text).simplified();
        const QByteArray facts = QByteArray::fromStdString(finding.place.path() + '\0' + finding.typo + '\0') + words;
        const QByteArray digest = QCryptographicHash::hash(facts, QCryptographicHash::Sha256).toHex().first(length);
        return QString::fromLatin1(digest) + ':' + QString::number(++m_counts[digest]);
    }

private:
    std::map<QByteArray, int> m_counts;
};

QJsonObject textObject(const QString &text) { return {{"text", text}}; }

/// Escapes the text, since SARIF reads square brackets as links and braces as placeholders.
QJsonObject sarifMessage(QString text)
{
    return textObject(
        text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}"));
}

QJsonObject sarifArtifact(const std::string &path)
{
    return {{"uri", QString::fromLatin1(QByteArray::fromStdString(path).toPercentEncoding("/"))},
            {"uriBaseId", "SRCROOT"}};
}

QJsonObject sarifRegion(GitLines::Position start, int width)
{
    return {{"startLine", start.line},
            {"startColumn", start.column},
            {"endLine", start.line},
            {"endColumn", start.column + width}};
}

QJsonObject sarifReplacement(GitLines::Position start, const std::string &oldText, const std::string &newText)
{
    return {{"deletedRegion", sarifRegion(start, countCharacters(oldText))},
            {"insertedContent", textObject(toQString(newText))}};
}

QJsonObject sarifFix(const std::string &suggestion, const QJsonArray &changes)
{
    return {{"description", sarifMessage(QString("Replace with “%1”").arg(printable(suggestion)))},
            {"artifactChanges", changes}};
}

QJsonObject sarifChange(const std::string &path, const QJsonArray &replacements)
{
    return {{"artifactLocation", sarifArtifact(path)}, {"replacements", replacements}};
}

/// A link between texts gets one fix that changes all its ends. A rename gets none, since its uses are looked up when
/// it is made.
QJsonArray sarifFixes(const Finding &finding, const Link &link, const GitLines &lines)
{
    if (link.isName() || safetyOf(finding, &link) == Safety::Warned || link.uses.size() > mostEndsListed)
        return {};
    QJsonArray changes;
    for (const auto file : byFile(link.uses)) {
        QJsonArray replacements;
        for (const Use &end : file)
            replacements.append(
                sarifReplacement(lines.positionOf(end.place), end.text, link.newTextAt(end, link.newName)));
        changes.append(sarifChange(file.front().place.path(), replacements));
    }
    return {sarifFix(link.newName, changes)};
}

/// A finding without a link gets one fix for each suggestion, unless another place may have to change with it.
QJsonArray sarifFixes(const Finding &finding, const GitLines &lines)
{
    const bool hasAnotherEnd = finding.isName() || finding.warning.evidence.line;
    if (hasAnotherEnd)
        return {};
    QJsonArray fixes;
    for (const std::string &suggestion : finding.suggestions)
        fixes.append(
            sarifFix(suggestion,
                     {sarifChange(finding.place.path(),
                                  {sarifReplacement(lines.positionOf(finding.place), finding.typo, suggestion)})}));
    return fixes;
}

QJsonObject sarifResult(const Finding &finding, const QString &fingerprint, const ScanResult &scan)
{
    const QJsonArray fixes = finding.link < 0
        ? sarifFixes(finding, scan.gitLines)
        : sarifFixes(finding, scan.links[std::size_t(finding.link)], scan.gitLines);
    const QJsonObject location{{"artifactLocation", sarifArtifact(finding.place.path())},
                               {"region", sarifRegion(scan.gitLines.positionOf(finding.place), widthOf(finding))}};
    QJsonObject result{
        {"ruleId", "typo"},
        {"ruleIndex", 0},
        {"level", QString(finding.confidence == Confidence::Possible ? "note" : "warning")},
        {"message", sarifMessage(descriptionOf(finding))},
        {"locations", QJsonArray{QJsonObject{{"physicalLocation", location}}}},
        {"partialFingerprints", QJsonObject{{"primaryLocationLineHash", fingerprint}}},
        {"properties",
         QJsonObject{{"context", QString(nameOf(finding.context))},
                     {"confidence", QString(nameOf(finding.confidence))},
                     {"kind", QString(nameOf(finding.kind))},
                     {"warning", nullIfEmpty(finding.warning.text())},
                     {"warning_kind", nullIfEmpty(toQString(finding.warning.id()))}}},
    };
    if (!fixes.isEmpty())
        result["fixes"] = fixes;
    return result;
}

/// Tells for each finding whether the log has room for it. The surest findings are kept.
std::vector<bool> fittingIntoSarif(const std::vector<Finding> &findings)
{
    std::vector<std::size_t> order(findings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return findings[index].confidence; });
    std::vector<bool> fits(findings.size());
    for (const std::size_t index : order | std::views::take(mostSarifResults))
        fits[index] = true;
    return fits;
}

} // namespace

std::string asSarif(const ScanResult &scan)
{
    QJsonArray results;
    Fingerprints fingerprints;
    const std::vector<bool> fits = fittingIntoSarif(scan.findings);
    for (std::size_t i = 0; i < fits.size(); ++i) {
        if (fits[i])
            results.append(sarifResult(scan.findings[i], fingerprints.next(scan.findings[i]), scan));
    }
    const QJsonObject rule{
        {"id", "typo"},
        {"name", "Typo"},
        {"shortDescription", textObject("A misspelled word or name.")},
        {"fullDescription",
         textObject("A word in a comment, a document, a string or a name is misspelled or out of place.")},
        {"help",
         textObject("Correct it, or run “stet fix”. If the word is right, add it to .stet-words.txt; "
                    "to leave one line alone, put “stet:ignore” in a comment on it.")}};
    const QJsonObject driver{
        {"name", "Stet"}, {"version", QCoreApplication::applicationVersion()}, {"rules", QJsonArray{rule}}};
    QJsonObject run{
        {"tool", QJsonObject{{"driver", driver}}}, {"columnKind", "unicodeCodePoints"}, {"results", results}};
    if (const QString notice = noticeOfSarifLimit(scan); !notice.isEmpty()) {
        const QJsonObject notification{{"level", "warning"}, {"message", sarifMessage(notice)}};
        run["invocations"] = QJsonArray{
            QJsonObject{{"executionSuccessful", true}, {"toolExecutionNotifications", QJsonArray{notification}}}};
    }
    const QJsonObject log{
        {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}, {"runs", QJsonArray{run}}};
    return jsonText(QJsonDocument(log), QJsonDocument::Indented);
}

QString noticeOfSarifLimit(const ScanResult &scan)
{
    if (scan.findings.size() <= mostSarifResults)
        return {};
    return QString("GitHub refuses a log of more than %1 results, so this one holds the surest %1 of %2 findings. "
                   "Name fewer paths, or use --format json, for the others.")
        .arg(mostSarifResults)
        .arg(scan.findings.size());
}

std::string asGitHubAnnotations(const ScanResult &scan)
{
    return joinedLines(scan.findings, [&](const Finding &finding) {
        const std::string &path = finding.place.path();
        const auto [line, column] = scan.gitLines.positionOf(finding.place);
        // GitHub's endColumn is inclusive.
        const QString position = QString(",line=%1,col=%2,endColumn=%3,title=Stet::")
                                     .arg(line)
                                     .arg(column)
                                     .arg(column + std::max(0, widthOf(finding) - 1));
        // The job's log shows only the message, and GitHub annotates only the first few findings, so the message
        // repeats the place.
        const QString message
            = QString("%1 (%2:%3:%4)")
                  .arg(descriptionOf(finding), printable(path), QString::number(line), QString::number(column));
        return std::string(finding.confidence == Confidence::Possible ? "::notice" : "::warning")
            + " file=" + workflowProperty(path) + position.toStdString() + workflowMessage(message);
    });
}

QString noticeOfAnnotationLimit(const ScanResult &scan)
{
    const auto notices = std::ranges::count(scan.findings, Confidence::Possible, &Finding::confidence);
    if (std::max(notices, std::ssize(scan.findings) - notices) <= mostAnnotationsOfLevel)
        return {};
    return QString("GitHub annotates only %1 findings of a level in one step. This log names all %2.")
        .arg(mostAnnotationsOfLevel)
        .arg(scan.findings.size());
}

std::string asGitLabReport(const ScanResult &scan)
{
    QJsonArray report;
    Fingerprints fingerprints;
    for (const Finding &finding : scan.findings) {
        const QJsonObject location{{"path", toQString(finding.place.path())},
                                   {"lines", QJsonObject{{"begin", scan.gitLines.positionOf(finding.place).line}}}};
        report.append(QJsonObject{{"description", descriptionOf(finding)},
                                  {"check_name", "stet/" + QString(nameOf(finding.kind))},
                                  {"fingerprint", fingerprints.next(finding)},
                                  {"severity", QString(finding.confidence == Confidence::Possible ? "info" : "minor")},
                                  {"location", location}});
    }
    return jsonText(QJsonDocument(report), QJsonDocument::Indented);
}

} // namespace stet
