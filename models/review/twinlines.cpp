#include "models/review/twinlines.h"

#include "engine/base/error.h"
#include "engine/files/workfiles.h"
#include "models/diff/worddiff.h"
#include "models/review/editedlines.h"
#include "models/review/editrisk.h"

namespace stet {

namespace {

/// Trailing space is kept, since it may be a line break in Markdown or part of a string.
std::string_view unindented(std::string_view line) { return line.substr(skipForward(line, 0, isBlank)); }

/// The edited text, with the twin's own indentation.
std::string editedLike(std::string_view twin, const LineEdit &edit)
{
    return std::string(twin.substr(0, skipForward(twin, 0, isBlank))).append(unindented(edit.newText));
}

} // namespace

std::vector<Place> findTwinLines(const std::string &root, const ScanResult &scan, const LineEdit &edit,
                                 const std::stop_token &stop)
{
    // A line that occurs more often is an idiom of the language, not a copied text, and gets no twins.
    constexpr std::size_t mostTwins = 1000;
    const std::string_view text = unindented(edit.line.text);
    if (!std::ranges::any_of(text, isLetter) || unindented(edit.newText) == text)
        return {};
    Command search = Repository(toQString(root))
                         .inertGit({"grep", "--no-recurse-submodules", "--no-color", "--fixed-strings",
                                    "--files-with-matches", "-z", "-f", "-"},
                                   std::string(text) + '\n');
    search.stop = stop;
    const std::string listing = run(search).output;
    const std::vector<std::string_view> found = split(listing, '\0');
    std::set<std::string> paths(found.begin(), found.end());
    // Git does not search untracked or UTF-16 files, so the edited file and those with a matching finding are added.
    paths.insert(edit.line.path);
    for (const Finding &finding : scan.findings) {
        if (unindented(finding.place.line->text) == text)
            paths.insert(finding.place.path());
    }
    for (const LeftOut &file : scan.leftOut) {
        if (file.reason != LeftOut::LongLine)
            paths.erase(file.path);
    }

    FileReader reader(root);
    const std::string ownRisk(
        whyEditIsRisky(reader.read({.path = edit.line.path}).value_or(""), edit.line, edit.newText).id());
    std::vector<Place> twins;
    for (const std::string &path : paths) {
        const std::string_view content = reader.read({.path = path}).value_or("");
        const LineIndex lines(content);
        for (int number = 1; number <= lines.count(); ++number) {
            if (unindented(lines.line(number)) != text || (path == edit.line.path && number == edit.line.number))
                continue;
            if (stop.stop_requested())
                throw Cancelled();
            Place twin = placeOfLine(path, content, lines, number);
            const Warning risk = whyEditIsRisky(content, *twin.line, editedLike(twin.line->text, edit));
            if (risk.isEmpty() || risk.id() == ownRisk)
                twins.push_back(std::move(twin));
            if (twins.size() > mostTwins)
                return {};
        }
    }
    return twins;
}

std::vector<Review::EditedLine> editsOfTwins(const Review &review, const std::vector<Place> &twins,
                                             const LineEdit &edit)
{
    // The reviewer has seen the warnings on the edited line. A twin with any other warning is left alone.
    std::set<std::string_view> seenWarnings{""};
    bool isEditStillAccepted = false;
    for (const ItemPlace &itemPlace : review.items().itemPlaces.on(edit.line)) {
        const Decision &decision = review.decision(itemPlace.item);
        seenWarnings.insert(review.item(itemPlace.item).warning().id());
        isEditStillAccepted = isEditStillAccepted
            || (decision.state == Decision::Accepted && decision.editsLine && decision.replacement == edit.newText);
    }
    if (!isEditStillAccepted)
        return {};

    std::vector<Review::EditedLine> edited;
    for (const Place &twin : twins) {
        std::string text = editedLike(twin.line->text, edit);
        const std::vector<Edit> changes = wordEdits(twin.line->text, text);
        const auto preventsEdit = [&](const ItemPlace &itemPlace) {
            const Item &item = review.item(itemPlace.item);
            const Decision &decision = review.decision(itemPlace.item);
            if (itemPlace.line || itemPlace.place->line->text != twin.line->text
                || (decision.editsLine && decision.state != Decision::Undecided))
                return true;
            const Edit own{itemPlace.place->start,
                           itemPlace.use ? item.link->oldTextAt(*itemPlace.use) : item.original()};
            // Where the edit does not touch the place, it would discard an accepted fix there.
            if (std::ranges::none_of(changes, [&](const Edit &change) { return overlap(change, own); }))
                return !itemPlace.use && decision.state == Decision::Accepted;
            const bool isClosed = decision.state == Decision::Rejected || decision.state == Decision::Committed;
            return itemPlace.use || isClosed || !seenWarnings.contains(item.warning().id());
        };
        const std::span<const ItemPlace> itemPlaces = review.items().itemPlaces.on(*twin.line);
        if (std::ranges::none_of(itemPlaces, preventsEdit))
            edited.push_back({itemPlaces.empty() ? twin : Place{itemPlaces.front().place->line}, std::move(text)});
    }
    return edited;
}

} // namespace stet
