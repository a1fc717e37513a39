#include "models/review/editrisk.h"

#include "engine/languages/sourcetext.h"
#include "engine/relocation/samelines.h"
#include "models/diff/worddiff.h"

#include <QCoreApplication>

namespace stet {

namespace {

constexpr WarningKind editsCodeKind{"edits-code", QT_TRANSLATE_NOOP("Warning", "This edit touches code.")};
constexpr WarningKind editsBoundaryKind{
    "edits-boundary", QT_TRANSLATE_NOOP("Warning", "This edit changes where a comment or a string ends.")};

bool holdsWords(Region region)
{
    return region == Region::Comment || region == Region::Prose || region == Region::String;
}

bool holdsCode(const SourceText &source, Range range)
{
    for (std::size_t offset = range.begin; offset < range.end; ++offset) {
        if (!holdsWords(source.regions.at(offset)))
            return true;
    }
    return false;
}

/// The regions from an offset to the end of the text, in order.
std::vector<Region> regionsFrom(const SourceText &source, std::size_t offset)
{
    std::vector<Region> regions{source.regions.at(offset)};
    for (const Regions::Span &span : source.regions.spans()) {
        if (span.begin > offset && span.begin < source.text.size())
            regions.push_back(span.region);
    }
    return regions;
}

} // namespace

Warning whyEditIsRisky(std::string_view text, const SourceLine &line, std::string_view newLine)
{
    const LineIndex lines(text);
    const int number = findAgain(line, lines);
    if (number == 0)
        return {};
    const std::size_t start = lines.range(number).begin;
    const std::string edited = std::string(text).replace(start, line.text.size(), newLine);
    const SourceText before(line.path, text);
    const SourceText after(line.path, edited);
    bool removesCode = false;
    bool addsCode = false;
    bool changesRegionOfKeptText = false;
    // `shift` maps offsets from the old text to the new. It is unsigned, and wraps around when the line gets shorter.
    std::size_t shift = 0;
    std::size_t done = start;
    const auto compareUpTo = [&](std::size_t end) {
        for (; done < end; ++done)
            changesRegionOfKeptText
                |= !isBlank(text[done]) && before.regions.at(done) != after.regions.at(done + shift);
    };
    for (const Edit &edit : wordEdits(line.text, newLine)) {
        const std::size_t offset = start + edit.offset;
        compareUpTo(offset);
        removesCode = removesCode || holdsCode(before, {offset, offset + edit.expected.size()});
        addsCode = addsCode || holdsCode(after, {offset + shift, offset + shift + edit.replacement.size()});
        shift += edit.replacement.size() - edit.expected.size();
        done += edit.expected.size();
    }
    compareUpTo(start + line.text.size());
    // In C and similar languages, a backslash at the end continues a comment on the next line.
    const bool movesBoundary = changesRegionOfKeptText || regionsFrom(before, start) != regionsFrom(after, start)
        || line.text.ends_with('\\') != newLine.ends_with('\\');
    const bool isDocument = std::ranges::contains(before.regions.spans(), Region::Prose, &Regions::Span::region);
    if (movesBoundary && !removesCode && !isDocument)
        return editsBoundaryKind;
    return removesCode || addsCode || (movesBoundary && !isDocument) ? Warning(editsCodeKind) : Warning();
}

} // namespace stet
