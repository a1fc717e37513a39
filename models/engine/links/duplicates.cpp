#include "engine/links/duplicates.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr WarningKind duplicateKind{
    "duplicate", QT_TRANSLATE_NOOP("Warning", "The corrected text stands at %1 already, and would be there twice.")};

/// A key by which to compare headings, or the entries of a catalogue. A heading counts whole. A catalogue's line counts
/// up to the first `"` or `<` from `offset` on that closes a text, which leaves out a translation on the same line.
WordKey keyOfLine(std::string_view line, bool isHeading, std::size_t offset = 0)
{
    const std::size_t opener = line.find_first_of("\">");
    const std::size_t closer
        = isHeading || opener == npos ? npos : line.find_first_of("\"<", std::max(opener + 1, offset));
    return keyOfLetters(line.substr(0, closer));
}

/// Finds the line that a heading or a catalogue's key would equal after a fix. It reads each file at most once for
/// each.
class DuplicateFinder {
public:
    explicit DuplicateFinder(const RepositorySearch &search) : m_search(search) {}

    Warning warningAt(const Occurrence &end, const std::string &newText)
    {
        const Place &place = end.use.place;
        const auto [lines, isNew] = m_lines.try_emplace({place.path(), end.isHeading});
        if (isNew) {
            const std::string text = m_search.textOf(place.path());
            int number = 0;
            forEachLine(text, [&](Range line) {
                ++number;
                if (!end.isHeading || isHeading(text, line))
                    lines->second.emplace(keyOfLine(line.in(text), end.isHeading), number);
            });
        }
        const std::string fixed = std::string(place.line->text).replace(place.start, end.use.text.size(), newText);
        const auto twin = lines->second.find(keyOfLine(fixed, end.isHeading, place.start));
        const bool isAnother = twin != lines->second.end() && twin->second != place.line->number;
        return isAnother ? Warning(duplicateKind, Place::ofLine(place.path(), twin->second)) : Warning();
    }

private:
    const RepositorySearch &m_search;
    /// By the path and by whether it is for headings, the number of the first line with each keyOfLine.
    std::map<std::pair<std::string_view, bool>, std::unordered_map<WordKey, int>> m_lines;
};

} // namespace

void warnOfDuplicates(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search)
{
    std::map<PlacePosition, const Occurrence *> keys;
    for (const Occurrence *occurrence : std::views::values(search.occurrences) | std::views::join) {
        const bool isTitle = occurrence->isHeading && occurrence->use.language->form == Language::Form::Manual;
        if ((isTitle || occurrence->kind == Occurrence::Kind::Catalogue)
            && occurrence->access != Occurrence::Access::ReadOnly)
            keys.emplace(occurrence->use.place.position(), occurrence);
    }
    DuplicateFinder finder(search);
    const auto warningAt = [&](const Place &place, const std::string &newText) {
        const auto key = keys.find(place.position());
        return key == keys.end() ? Warning() : finder.warningAt(*key->second, newText);
    };
    for (Link &link : links) {
        for (const Use &end : link.uses) {
            if (link.warning.isEmpty() && !link.isName())
                link.warning = warningAt(end.place, link.newTextAt(end, link.newName));
        }
    }
    for (Finding &finding : findings) {
        if (finding.isUnwarnedAndUnlinked())
            finding.warning = warningAt(finding.place, finding.suggestions[0]);
    }
}

} // namespace stet
