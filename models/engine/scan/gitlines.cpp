#include "engine/scan/gitlines.h"

#include <QStringDecoder>

namespace stet {

namespace {

/// The text with its line ends as they were saved.
std::string savedTextOf(const Document &document)
{
    const QByteArrayView bytes(document.bytes());
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    if (!marked || marked == QStringConverter::Utf8)
        return std::string(document.bytes());
    return QString(QStringDecoder(*marked)(bytes)).toStdString();
}

} // namespace

void GitLines::add(const std::string &path, const Document &document)
{
    if (!document.bytes().contains('\r'))
        return;
    const std::string saved = savedTextOf(document);
    if (std::ranges::count(saved, '\n') == std::ranges::count(document.text(), '\n'))
        return;
    const LineIndex lines(document.text());
    std::vector<Position> starts(1);
    for (std::size_t i = 0; i < saved.size(); ++i) {
        const Position last = starts.back();
        const bool isLoneReturn = saved[i] == '\r' && !std::string_view(saved).substr(i).starts_with("\r\n");
        if (saved[i] == '\n')
            starts.push_back({last.line + 1, 1});
        else if (isLoneReturn)
            starts.push_back({last.line, last.column + countCharacters(lines.line(int(starts.size()))) + 1});
    }
    m_starts[path] = std::move(starts);
}

GitLines::Position GitLines::positionOf(const Place &place) const
{
    const auto starts = m_starts.find(place.path());
    if (starts == m_starts.end() || place.line->number > std::ssize(starts->second))
        return {place.line->number, place.column};
    const Position start = starts->second[std::size_t(place.line->number - 1)];
    return {start.line, start.column + place.column - 1};
}

} // namespace stet
