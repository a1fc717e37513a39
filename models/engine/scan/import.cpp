#include "engine/scan/import.h"

#include "engine/base/error.h"
#include "engine/text/document.h"
#include "engine/text/lines.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace stet {

namespace {

/// Returns whether the line is in the format of typos, even if it reports something other than a typo.
bool readTyposLine(std::string_view line, ImportedTypos &typos)
{
    const QJsonObject object = QJsonDocument::fromJson(QByteArrayView(line).toByteArray()).object();
    if (object["type"] != "typo")
        return object.contains("type");
    ImportedTypo typo{object["line_num"].toInt(),
                      std::size_t(std::max(0, object["byte_offset"].toInt())),
                      object["typo"].toString().toStdString(),
                      {}};
    for (const auto &correction : object["corrections"].toArray())
        typo.corrections.push_back(correction.toString().toStdString());
    if (typo.typo.empty())
        return false;
    typos[object["path"].toString().toStdString()].push_back(std::move(typo));
    return true;
}

/// Reads a line such as `a.txt:3: teh ==> the`, and returns whether it has that format.
bool readCodespellLine(std::string_view line, ImportedTypos &typos)
{
    static const QRegularExpression colour("\x1b\\[[0-9;]*m");
    static const QRegularExpression report(R"(^(.+?)(?::(\d+))?: (\S+) ==> ([^|]*))");
    const QRegularExpressionMatch match = report.match(toQString(line).remove(colour));
    if (!match.hasMatch())
        return false;
    ImportedTypo typo{match.captured(2).toInt(), std::nullopt, match.captured(3).toStdString(), {}};
    for (const QString &correction : match.captured(4).trimmed().split(',', Qt::SkipEmptyParts))
        typo.corrections.push_back(correction.trimmed().toStdString());
    typos[match.captured(1).toStdString()].push_back(std::move(typo));
    return true;
}

} // namespace

ImportedTypos parseImport(std::string bytes)
{
    constexpr std::size_t longestLine = 20'000;
    const Document document(std::move(bytes));
    const std::string_view text = document.text();
    ImportedTypos typos;
    bool isUnderstood = trimmed(text).empty() || text.starts_with("Used config files:");
    forEachLine(text, [&](Range range) {
        const std::string_view line = trimmed(range.in(text)).substr(0, longestLine);
        if (line.starts_with('{'))
            isUnderstood |= readTyposLine(line, typos);
        else if (line.contains(" ==> "))
            isUnderstood |= readCodespellLine(line, typos);
    });
    if (!isUnderstood) {
        throw Error(QCoreApplication::translate(
            "Import", "The input is neither the output of “typos --format json” nor that of codespell."));
    }
    return typos;
}

} // namespace stet
