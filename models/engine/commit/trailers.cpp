#include "engine/commit/trailers.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

/// Where the comments and blank lines at the message's end begin.
std::size_t endOfText(std::string_view message, std::string_view commentStart)
{
    std::size_t end = 0;
    forEachLine(message, [&](Range line) {
        if (!trimmed(line.in(message)).empty() && !line.in(message).starts_with(commentStart))
            end = std::min(findOrEnd(message, '\n', line.end) + 1, message.size());
    });
    return end;
}

} // namespace

QStringList trailersOf(const Repository &repository, const std::string &message)
{
    return toQString(outputOf(repository.git({"interpret-trailers", "--parse", "--no-divider"}, message)))
        .split('\n', Qt::SkipEmptyParts);
}

std::string withTrailer(const Repository &repository, std::string message, const std::string &trailer)
{
    if (!message.ends_with('\n'))
        message += '\n';
    const std::string comment = repository.setting("core.commentChar").toStdString();
    const std::size_t end = endOfText(message, comment.empty() || comment == "auto" ? "#" : comment);
    const QStringList others = trailersOf(repository, message.substr(0, end));
    if (others.isEmpty() || others.last() != toQString(trailer))
        message.insert(end, (others.isEmpty() ? "\n" : "") + trailer + '\n');
    return message;
}

} // namespace stet
