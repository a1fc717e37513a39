#include "cli/formats.h"

#include "cli/formatparts.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stet {

namespace {

/// Returns the places that all findings of a link list. It has one more than the limit, since each finding leaves
/// itself out.
QJsonArray firstEndsOf(const Link &link)
{
    QJsonArray places;
    for (const Use &end : link.uses | std::views::take(mostEndsListed + 1))
        places.append(placeObject(end.place));
    return places;
}

/// Returns the fields `linked` and `linked_count`: the first of the other places that change with the finding, and the
/// number of all.
std::pair<QJsonArray, qint64> linkedPlaces(const Finding &finding, const ScanResult &scan,
                                           const std::vector<QJsonArray> &firstEnds)
{
    if (finding.link < 0)
        return {};
    const Link &link = scan.links[std::size_t(finding.link)];
    QJsonArray places = firstEnds[std::size_t(finding.link)];
    // The end of a rename begins at the start of the whole name, and the finding at the misspelled word in it.
    const std::uint32_t start = finding.place.start - (link.isName() ? finding.startInToken : 0);
    const bool isAnEnd = finding.context != Context::FileName;
    const auto listed = std::span(link.uses).first(std::size_t(places.size()));
    const auto itself = std::ranges::find_if(listed, [&](const Use &end) {
        return isAnEnd && end.place.position() == std::tie(finding.place.path(), finding.place.line->number, start);
    });
    if (itself != listed.end())
        places.removeAt(itself - listed.begin());
    else if (listed.size() > mostEndsListed)
        places.removeLast();
    const qint64 endCount = std::ssize(link.uses);
    return {places, isAnEnd ? endCount - 1 : endCount};
}

} // namespace

std::string asText(const std::vector<Finding> &findings, bool withColour)
{
    const auto styled = [withColour](TextStyle style, const QString &text) {
        return stet::styled(style, text, withColour).toStdString();
    };
    return joinedLines(findings, [&](const Finding &finding) {
        std::string output
            = styled(TextStyle::Bold, finding.place.label() + ':' + QString::number(finding.place.column) + ':') + ' '
            + styled(TextStyle::Red, printable(finding.typo)) + " -> "
            + styled(TextStyle::Green, suggestionsOf(finding));
        if (finding.token != finding.typo)
            output += " in " + printable(finding.token).toStdString();
        output += ' '
            + styled(TextStyle::Faint,
                     QString("[%1, %2]").arg(QString(nameOf(finding.confidence)), QString(nameOf(finding.context))));
        return output
            + (finding.warning.isEmpty() ? "" : ' ' + styled(TextStyle::Yellow, "warning: " + finding.warning.text()));
    });
}

std::string asJsonLines(const ScanResult &scan)
{
    std::vector<QJsonArray> firstEnds(scan.links.size());
    std::ranges::transform(scan.links, firstEnds.begin(), firstEndsOf);
    return joinedLines(scan.findings, [&](const Finding &finding) {
        const auto [linked, linkedCount] = linkedPlaces(finding, scan, firstEnds);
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
            {"kind", QString(nameOf(finding.kind))},
            {"warning", nullIfEmpty(finding.warning.text())},
            {"warning_kind", nullIfEmpty(toQString(finding.warning.id()))},
            {"warning_place", placeObject(finding.warning.evidence)},
            {"linked", linked},
            {"linked_count", linkedCount},
            {"reason", finding.reason},
        };
        return jsonText(QJsonDocument(object), QJsonDocument::Compact);
    });
}

} // namespace stet
