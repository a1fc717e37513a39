#include "engine/files/changelog.h"

#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// These folders hold one file for each entry, until a release gathers them.
constexpr std::string_view foldersOfNewEntries = "changelog.d .changeset unreleased upcoming next";
constexpr std::string_view wordsForUnreleased = "upcoming next dev development snapshot tbd master main head";

bool hasYear(std::string_view heading)
{
    bool hasOne = false;
    forEachToken(heading, [&](Range range) {
        const std::string_view token = range.in(heading);
        hasOne = hasOne || (token.size() == 4 && startsWithAny(token, "19 20") && std::ranges::all_of(token, isDigit));
    });
    return hasOne;
}

/// Whether the heading has something like "1.2", "v3", "Release 4" or a date.
bool hasVersionOrDate(std::string_view heading)
{
    for (std::size_t i = 1; i < heading.size(); ++i) {
        if (isOneOf(heading[i], ".-/") && isDigit(heading[i - 1]) && isDigit(at(heading, i + 1)))
            return true;
    }
    const std::size_t number = heading.find_first_of("0123456789");
    return hasYear(heading) || (number != npos && hasWordAmong(heading.substr(0, number), "v version release"));
}

bool isUnderline(std::string_view line)
{
    return line.size() >= 3 && isOneOf(line[0], "=-~^*+") && line.find_first_not_of(line[0]) == npos;
}

/// A heading is marked as in Markdown, reStructuredText or HTML. In plain text it is only set off by not being
/// indented, so any short line that does not look like an entry may be one.
bool mayBeHeading(std::string_view line, std::string_view nextLine)
{
    constexpr std::ptrdiff_t mostSpaces = 7;
    const bool isMarked = startsWithAny(line, "# = <h") || isUnderline(trimmed(nextLine));
    const bool isEntry = isBlank(at(line, 0)) || startsWithAny(line, "- |* |+ ", '|') || line.ends_with('.');
    return isMarked || (!isEntry && std::ranges::count(line, ' ') <= mostSpaces);
}

bool saysUnreleased(std::string_view heading)
{
    const std::string words = lowered(heading);
    // "2.0.0-dev" with a date is a release like any other.
    return words.contains("unreleased") || words.contains("not yet released") || words.contains("not released")
        || (hasWordAmong(heading, wordsForUnreleased) && !hasYear(heading));
}

} // namespace

int firstReleasedLine(std::string_view path, std::string_view text)
{
    if (hasFolderAmong(path, foldersOfNewEntries) || isAmong(lowered(stemOf(path)), foldersOfNewEntries))
        return nothingIsReleased;
    const LineIndex lines(text);
    bool isInUnreleased = false;
    for (int number = 1; number <= lines.count(); ++number) {
        const std::string_view line = lines.line(number);
        if (!mayBeHeading(line, lines.line(number + 1)))
            continue;
        // The address of a link, as in "[1.2](…/v1.1...main)", is dropped, since its words say nothing about the
        // release.
        const std::size_t address = line.find("](");
        const std::string heading
            = std::string(line.substr(0, address)).append(slice(line, line.find(')', address), npos));
        if (saysUnreleased(heading) && (!isInUnreleased || !hasVersionOrDate(heading)))
            isInUnreleased = true;
        else if (hasVersionOrDate(heading))
            return isInUnreleased ? number : 1;
    }
    return isInUnreleased ? nothingIsReleased : 1;
}

} // namespace stet
