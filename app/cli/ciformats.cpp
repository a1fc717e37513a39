#include "cli/formatparts.h"
#include "cli/formats.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>

// The formats that CI services read.
namespace stet {

namespace {

QString descriptionOf(const Finding &finding)
{
    const QString claim = finding.suggestions.empty()
        ? QString("“%1” should not be used.").arg(printable(finding.typo))
        : QString("“%1” should be “%2”.").arg(printable(finding.typo), suggestionsOf(finding));
    return QString("%1 %2 %3").arg(claim, finding.reason, finding.warning.text()).trimmed();
}

/// A file's name has no columns.
int endColumnOf(const Finding &finding)
{
    return finding.place.column + (finding.context == Context::FileName ? 0 : countCharacters(finding.typo));
}

/// Tells findings apart by their file and their line's words, so that each keeps its fingerprint when lines move.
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

/// SARIF reads square brackets as links, and braces as placeholders.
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

QJsonObject sarifRegion(const Place &place, int endColumn)
{
    return {{"startLine", place.line->number},
            {"startColumn", place.column},
            {"endLine", place.line->number},
            {"endColumn", endColumn}};
}

QJsonObject sarifReplacement(const Place &place, const std::string &oldText, const std::string &newText)
{
    return {{"deletedRegion", sarifRegion(place, place.column + countCharacters(oldText))},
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

/// A link between texts has one fix, with all its ends. A rename has none, since its uses are found when it is made.
QJsonArray sarifFixes(const Rename &link)
{
    if (link.isName() || !link.isSelfContained() || link.uses.size() > mostEndsListed)
        return {};
    QJsonArray changes;
    for (const auto file : byFile(link.uses)) {
        QJsonArray replacements;
        for (const Use &end : file)
            replacements.append(sarifReplacement(end.place, end.text, link.newTextAt(end, link.newName)));
        changes.append(sarifChange(file.front().place.path(), replacements));
    }
    return {sarifFix(link.newName, changes)};
}

QJsonArray sarifFixes(const Finding &finding)
{
    const bool hasAnotherEnd = finding.isName() || finding.warning.evidence.line;
    if (hasAnotherEnd)
        return {};
    QJsonArray fixes;
    for (const std::string &suggestion : finding.suggestions)
        fixes.append(
            sarifFix(suggestion,
                     {sarifChange(finding.place.path(), {sarifReplacement(finding.place, finding.typo, suggestion)})}));
    return fixes;
}

QJsonObject sarifResult(const Finding &finding, const QString &fingerprint, const QJsonArray &fixes)
{
    const QJsonObject location{{"artifactLocation", sarifArtifact(finding.place.path())},
                               {"region", sarifRegion(finding.place, endColumnOf(finding))}};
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

/// In a property, a colon and a comma are special too.
std::string workflowText(std::string_view text, std::string_view special)
{
    std::string escaped;
    for (const char c : text)
        escaped += isOneOf(c, special) ? '%' + QByteArray(1, c).toHex().toUpper().toStdString() : std::string{c};
    return printable(escaped).toStdString();
}

} // namespace

std::string asSarif(const ScanResult &scan)
{
    QJsonArray results;
    Fingerprints fingerprints;
    for (const Finding &finding : scan.findings) {
        const QJsonArray fixes
            = finding.rename < 0 ? sarifFixes(finding) : sarifFixes(scan.renames[std::size_t(finding.rename)]);
        results.append(sarifResult(finding, fingerprints.next(finding), fixes));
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
    const QJsonObject run{
        {"tool", QJsonObject{{"driver", driver}}}, {"columnKind", "unicodeCodePoints"}, {"results", results}};
    const QJsonObject log{
        {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}, {"runs", QJsonArray{run}}};
    return jsonText(QJsonDocument(log), QJsonDocument::Indented);
}

std::string asGitHubAnnotations(const std::vector<Finding> &findings)
{
    return joinedLines(findings, [](const Finding &finding) {
        const Place &place = finding.place;
        // GitHub's last column is part of the stretch.
        const QString position = QString(",line=%1,col=%2,endColumn=%3,title=Stet::")
                                     .arg(place.line->number)
                                     .arg(place.column)
                                     .arg(std::max(place.column, endColumnOf(finding) - 1));
        return std::string(finding.confidence == Confidence::Possible ? "::notice" : "::warning")
            + " file=" + workflowText(place.path(), "%\r\n:,") + position.toStdString()
            + workflowText(descriptionOf(finding).toStdString(), "%\r\n");
    });
}

std::string asGitLabReport(const std::vector<Finding> &findings)
{
    QJsonArray report;
    Fingerprints fingerprints;
    for (const Finding &finding : findings) {
        const QJsonObject location{{"path", toQString(finding.place.path())},
                                   {"lines", QJsonObject{{"begin", finding.place.line->number}}}};
        report.append(QJsonObject{{"description", descriptionOf(finding)},
                                  {"check_name", "stet/" + QString(nameOf(finding.kind))},
                                  {"fingerprint", fingerprints.next(finding)},
                                  {"severity", QString(finding.confidence == Confidence::Possible ? "info" : "minor")},
                                  {"location", location}});
    }
    return jsonText(QJsonDocument(report), QJsonDocument::Indented);
}

} // namespace stet
