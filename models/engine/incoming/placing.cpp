// Finds each change of somebody else's branch in the base, which may have moved on since the branch parted from it.

#include "engine/incoming/steps.h"
#include "engine/languages/sourcetext.h"
#include "engine/relocation/relocator.h"

namespace stet {

namespace {

using Class = Difference::Class;
using Fate = Relocator::Fate;

constexpr WarningKind baseChangedKind{
    "base-changed", QT_TRANSLATE_NOOP("Warning", "The base has changed this place since the branch parted from it.")};

/// The text before or after the branch's changes, with its diff against the base's text.
class Side {
public:
    Side(std::string_view text, std::string_view baseText) : lines(text), m_mapping(text, baseText) {}

    /// Returns the base's number for the range's first line, or zero unless the base has all lines of the range,
    /// unchanged and in a row.
    int lineInBase(Range range) const
    {
        const int first = lines.lineAt(range.begin);
        const int mapped = m_mapping.map(first);
        for (int line = first; line <= lines.lineAt(range.end) && mapped != 0; ++line) {
            if (m_mapping.map(line) != mapped + line - first)
                return 0;
        }
        return mapped;
    }

    LineIndex lines;

private:
    LineMapping m_mapping;
};

class Placer {
public:
    explicit Placer(const IncomingFile &file)
        : m_file(file)
        , m_old(file.oldText, file.baseText)
        , m_new(file.newText, file.baseText)
        , m_relocator(file.oldText, file.baseText)
    {
    }

    void place(Change &change) const
    {
        const LineIndex &baseLines = m_relocator.newLines();
        const int oldLine = m_old.lines.lineAt(change.before.begin);
        const std::size_t start = change.before.begin - m_old.lines.startOf(oldLine);
        const int sameLine = m_old.lineInBase(change.before);
        // Where lines are only added, the base has the old ones whether it has added those too or not.
        const bool addsLines = std::ranges::count(change.newText, '\n') > std::ranges::count(change.oldText, '\n');
        const bool baseHasNewText = m_new.lineInBase(change.after) != 0 && m_file.baseText != m_file.oldText;
        if (baseHasNewText && (sameLine == 0 || addsLines)) {
            change.state = Change::State::Made;
        } else if (sameLine != 0) {
            placeAt(change, baseLines.startOf(sameLine) + start);
        } else if (!change.spansLines() && !change.oldText.empty()) {
            const Place place
                = PlaceMaker(m_file.path, m_file.oldText, m_old.lines, oldLine).placeAt(change.before.begin);
            const auto [fate, line, startThere] = m_relocator.find(
                {.place = place, .expected = change.oldText, .replacement = change.newText, .oldLine = oldLine});
            // The scan judges these two classes anew in the base. Any other change is right only in the line that its
            // author has read.
            const bool isJudgedAgain = change.kind == Class::Spelling || change.kind == Class::Rename;
            if (fate == Fate::AlreadyMade && change.kind != Class::Code)
                change.state = Change::State::Made;
            else if (fate == Fate::SameLine || (fate == Fate::Reworded && isJudgedAgain))
                placeAt(change, baseLines.startOf(line) + startThere);
        }
    }

private:
    void placeAt(Change &change, std::size_t offset) const
    {
        if (offset <= m_file.baseText.size()
            && m_file.baseText.compare(offset, change.oldText.size(), change.oldText) == 0) {
            change.state = Change::State::Open;
            change.offset = offset;
        }
    }

    const IncomingFile &m_file;
    Side m_old, m_new;
    Relocator m_relocator;
};

/// Gives a spelling fix the base's finding at its place, and so the warning that Stet gives it there.
void findAgainInBase(Change &change, std::span<const FindingInText> findings)
{
    const auto found
        = std::ranges::lower_bound(findings, change.offset, {}, [](auto &each) { return each.range.begin; });
    const bool isSameFinding = found != findings.end() && found->range.begin == change.offset
        && found->finding->typo == change.oldText && !found->finding->isName()
        && std::ranges::contains(found->finding->suggestions, change.newText);
    if (isSameFinding)
        change.finding = *found->finding;
    else
        change.state = Change::State::Unplaced;
}

} // namespace

void placeInBase(const IncomingFile &file, std::span<Change> changes, std::span<const FindingInText> inBaseText)
{
    const Placer placer(file);
    const SourceText old(file.path, file.oldText);
    const std::optional<SourceText> moved = file.baseText == file.oldText && file.basePath == file.path
        ? std::nullopt
        : std::optional(SourceText(file.basePath, file.baseText));
    std::vector<Change *> open;
    for (Change &change : changes) {
        if (!change.isOfFile() && !file.baseText.empty())
            placer.place(change);
        if (change.state == Change::State::Open && change.kind == Class::Spelling)
            findAgainInBase(change, inBaseText);
        // A change of the lines above can make a string or code of the same line.
        const Region region = old.regions.at(change.before.begin);
        if (change.state == Change::State::Open && moved && moved->regions.at(change.offset) != region)
            change.state = Change::State::Unplaced;
        change.context = contextOf(region);
        if (change.state == Change::State::Open)
            open.push_back(&change);
        else if (change.state == Change::State::Unplaced && change.warning.isEmpty())
            change.warning = baseChangedKind;
    }
    // The base may have the lines in another order.
    std::ranges::stable_sort(open, {}, &Change::offset);
    PlaceMaker places(file.basePath, file.baseText);
    for (Change *change : open)
        change->place = places.placeAt(change->offset);
}

} // namespace stet
