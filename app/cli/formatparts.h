#pragma once

#include "engine/links/finding.h"

#include <QJsonDocument>

// Helpers that the output formats of `stet scan` and `stet verify` share.
namespace stet {

/// Each finding of a link lists the link's other ends, so without this limit the output would grow quadratically.
constexpr std::size_t mostEndsListed = 100;

/// Returns the suggestions with commas between them, or "?" if there are none.
QString suggestionsOf(const Finding &finding);
QJsonValue nullIfEmpty(const QString &text);
/// Returns an object with `path` and `line`, or null for an empty place.
QJsonValue placeObject(const Place &place);
/// The styles of text on a terminal. Each value is the number in its ANSI escape sequence.
enum class TextStyle : std::uint8_t { Bold = 1, Faint = 2, Red = 31, Green = 32, Yellow = 33 };
QString styled(TextStyle style, const QString &text, bool withColour);
/// These escape a message and a property for GitHub's workflow commands, so that no text can begin another command or
/// property.
std::string workflowMessage(const QString &text);
std::string workflowProperty(std::string_view text);
/// Writes JSON with control and text-direction characters as `\u` escapes, which cannot affect a terminal and parse to
/// the same text.
std::string jsonText(const QJsonDocument &document, QJsonDocument::JsonFormat format);
/// Returns one line for each finding. A large repository has tens of thousands, so `lineOf` runs on all cores.
std::string joinedLines(const std::vector<Finding> &findings,
                        const std::function<std::string(const Finding &)> &lineOf);

} // namespace stet
