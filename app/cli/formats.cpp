#include "cli/formats.h"

#include "engine/parallel.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet {

namespace {

QString suggestionsOf(const Finding &finding)
{
    QStringList shown;
    for (const std::string &suggestion : finding.suggestions)
        shown << printable(suggestion);
    return shown.isEmpty() ? "?" : shown.join(", ");
}

QJsonObject textObject(const QString &text) { return {{"text", text}}; }

QJsonObject sarifResult(const Finding &finding)
{
    const Place &place = finding.place;
    const QJsonObject artifact{
        {"uri", QString::fromLatin1(QByteArray::fromStdString(place.path()).toPercentEncoding("/"))},
        {"uriBaseId", "SRCROOT"}};
    const QJsonObject region{{"startLine", place.line->number},
                             {"startColumn", place.column},
                             {"endColumn", place.column + countCharacters(finding.typo)}};
    QJsonObject location{{"artifactLocation", artifact}};
    if (finding.context != Context::FileName)
        location["region"] = region;
    // Square brackets would be read as links.
    const QString message = QString("“%1” should be “%2”. %3 %4")
                                .arg(printable(finding.typo), suggestionsOf(finding), finding.reason, finding.warning)
                                .trimmed()
                                .replace('[', "\\[")
                                .replace(']', "\\]");
    QJsonObject result{
        {"ruleId", "typo"},
        {"level", QString(finding.confidence == Confidence::Possible ? "note" : "warning")},
        {"message", textObject(message)},
        {"locations", QJsonArray{QJsonObject{{"physicalLocation", location}}}},
        {"properties",
         QJsonObject{{"context", QString(nameOf(finding.context))},
                     {"confidence", QString(nameOf(finding.confidence))},
                     {"warning", finding.warning.isEmpty() ? QJsonValue() : finding.warning}}},
    };
    // A fix of one place would be half a rename.
    QJsonArray fixes;
    for (const std::string &suggestion :
         finding.isName() || finding.rename >= 0 ? std::vector<std::string>() : finding.suggestions) {
        const QJsonObject replacement{{"deletedRegion", region},
                                      {"insertedContent", textObject(toQString(suggestion))}};
        const QJsonObject change{{"artifactLocation", artifact}, {"replacements", QJsonArray{replacement}}};
        fixes.append(QJsonObject{{"description", textObject(QString("Replace with “%1”").arg(printable(suggestion)))},
                                 {"artifactChanges", QJsonArray{change}}});
    }
    if (!fixes.isEmpty())
        result["fixes"] = fixes;
    return result;
}

/// A large repository has tens of thousands of findings, so their lines are made on all cores.
std::string joinedLines(const std::vector<Finding> &findings, const std::function<std::string(const Finding &)> &lineOf)
{
    std::vector<std::string> lines(findings.size());
    parallelFor(lines.size(), {}, [&](std::size_t i, unsigned) { lines[i] = lineOf(findings[i]); });
    std::string output;
    for (const std::string &line : lines)
        output.append(line).push_back('\n');
    return output;
}

} // namespace

std::string asText(const std::vector<Finding> &findings, bool withColour)
{
    const auto styled = [withColour](const char *code, const QString &text) {
        return withColour ? "\x1b[" + std::string(code) + 'm' + text.toStdString() + "\x1b[0m" : text.toStdString();
    };
    return joinedLines(findings, [&](const Finding &finding) {
        std::string output = styled("1", finding.place.label() + ':' + QString::number(finding.place.column) + ':')
            + ' ' + styled("31", printable(finding.typo)) + " -> " + styled("32", suggestionsOf(finding));
        if (finding.token != finding.typo)
            output += " in " + finding.token;
        output += ' '
            + styled("2",
                     QString("[%1, %2]").arg(QString(nameOf(finding.confidence)), QString(nameOf(finding.context))));
        return output + (finding.warning.isEmpty() ? "" : ' ' + styled("33", "warning: " + finding.warning));
    });
}

std::string asJsonLines(const std::vector<Finding> &findings)
{
    return joinedLines(findings, [](const Finding &finding) {
        QJsonArray suggestions;
        for (const std::string &suggestion : finding.suggestions)
            suggestions.append(toQString(suggestion));
        const QJsonObject object{
            {"path", toQString(finding.place.path())},
            {"line", finding.place.line->number},
            {"column", finding.place.column},
            {"typo", toQString(finding.typo)},
            {"token", toQString(finding.token)},
            {"suggestions", suggestions},
            {"context", QString(nameOf(finding.context))},
            {"confidence", QString(nameOf(finding.confidence))},
            {"warning", finding.warning.isEmpty() ? QJsonValue() : finding.warning},
            {"reason", finding.reason},
        };
        return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
    });
}

std::string asSarif(const std::vector<Finding> &findings)
{
    QJsonArray results;
    for (const Finding &finding : findings)
        results.append(sarifResult(finding));
    const QJsonObject rule{
        {"id", "typo"}, {"name", "Typo"}, {"shortDescription", textObject("A misspelled word or name.")}};
    const QJsonObject driver{
        {"name", "Stet"}, {"version", QCoreApplication::applicationVersion()}, {"rules", QJsonArray{rule}}};
    const QJsonObject run{
        {"tool", QJsonObject{{"driver", driver}}}, {"columnKind", "unicodeCodePoints"}, {"results", results}};
    const QJsonObject log{
        {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}, {"runs", QJsonArray{run}}};
    return QJsonDocument(log).toJson().toStdString();
}

} // namespace stet
