#pragma once

#include "engine/links/finding.h"

#include <QJsonDocument>

// What the output formats share.
namespace stet {

/// Each finding of a link lists its other ends, so without a limit the output would grow with their square.
constexpr std::size_t mostEndsListed = 100;

QString suggestionsOf(const Finding &finding);
QJsonValue nullIfEmpty(const QString &text);
/// Null for a place without a line.
QJsonValue placeObject(const Place &place);
/// `code` is that of a terminal's colour or weight.
QString styled(const char *code, const QString &text, bool withColour);
/// For GitHub's workflow commands, in which no text may begin another command or property.
std::string workflowMessage(const QString &text);
std::string workflowProperty(std::string_view text);
/// With control and direction characters as escapes, which a parser reads as the same.
std::string jsonText(const QJsonDocument &document, QJsonDocument::JsonFormat format);
/// A large repository has tens of thousands of findings, so their lines are made on all cores.
std::string joinedLines(const std::vector<Finding> &findings,
                        const std::function<std::string(const Finding &)> &lineOf);

} // namespace stet
