#include "cli/formatparts.h"

#include "engine/base/parallel.h"

#include <QJsonObject>

namespace stet {

namespace {

std::string percentEncoded(std::string_view text, std::string_view special)
{
    std::string escaped;
    for (const char c : text)
        escaped += isOneOf(c, special) ? '%' + QByteArray(1, c).toHex().toUpper().toStdString() : std::string{c};
    return printable(escaped).toStdString();
}

} // namespace

std::string workflowMessage(const QString &text) { return percentEncoded(text.toStdString(), "%\r\n"); }

std::string workflowProperty(std::string_view text) { return percentEncoded(text, "%\r\n:,"); }

QJsonValue placeObject(const Place &place)
{
    return place.line ? QJsonObject{{"path", toQString(place.path())}, {"line", place.line->number}} : QJsonValue();
}

QString styled(TextStyle style, const QString &text, bool withColour)
{
    return withColour ? "\x1b[" + QString::number(int(style)) + 'm' + text + "\x1b[0m" : text;
}

QString suggestionsOf(const Finding &finding)
{
    QStringList shown;
    for (const std::string &suggestion : finding.suggestions)
        shown << printable(suggestion);
    return shown.isEmpty() ? "?" : shown.join(", ");
}

QJsonValue nullIfEmpty(const QString &text) { return text.isEmpty() ? QJsonValue() : text; }

std::string jsonText(const QJsonDocument &document, QJsonDocument::JsonFormat format)
{
    const QByteArray json = document.toJson(format);
    if (std::ranges::all_of(json, [](char c) { return isAscii(c) && c != '\x7f'; }))
        return json.toStdString();
    QString escaped;
    for (const QChar c : QString::fromUtf8(json)) {
        // Qt has already escaped the characters below a space, except for the line breaks of its own layout.
        if (c >= ' ' && isUnprintable(c.unicode()))
            escaped += QString("\\u%1").arg(uint(c.unicode()), 4, 16, QChar('0'));
        else
            escaped += c;
    }
    return escaped.toStdString();
}

std::string joinedLines(const std::vector<Finding> &findings, const std::function<std::string(const Finding &)> &lineOf)
{
    std::vector<std::string> lines(findings.size());
    parallelFor(lines.size(), {}, [&](std::size_t i, unsigned) { lines[i] = lineOf(findings[i]); });
    std::string output;
    for (const std::string &line : lines)
        output.append(line).push_back('\n');
    return output;
}

} // namespace stet
