#include "models/review/twinlines.h"

#include "engine/base/error.h"
#include "engine/files/workfiles.h"
#include "models/diff/worddiff.h"
#include "models/review/editedlines.h"
#include "models/review/editrisk.h"

namespace stet {

namespace {

/// Space at the end stays, since it may be a line break of Markdown's, or part of a string.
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
    // More are not copies of one text, but a commonplace of the language.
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
    // Git does not search what it does not track, nor UTF-16.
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
    // A warning that the reviewer has not passed on the edited line is not passed for them on a twin.
    std::set<std::string_view> passedWarnings{""};
    bool stillStands = false;
    for (const Spot &spot : review.items().spots.on(edit.line)) {
        const Decision &decision = review.decision(spot.item);
        passedWarnings.insert(review.item(spot.item).warning().id());
        stillStands = stillStands
            || (decision.state == Decision::Accepted && decision.editsLine && decision.replacement == edit.newText);
    }
    if (!stillStands)
        return {};

    std::vector<Review::EditedLine> edited;
    for (const Place &twin : twins) {
        std::string text = editedLike(twin.line->text, edit);
        const std::vector<Edit> changes = wordEdits(twin.line->text, text);
        const auto standsAgainst = [&](const Spot &spot) {
            const Item &item = review.item(spot.item);
            const Decision &decision = review.decision(spot.item);
            if (spot.line || spot.place->line->text != twin.line->text
                || (decision.editsLine && decision.state != Decision::Undecided))
                return true;
            const Edit own{spot.place->start, spot.use ? item.link->oldTextAt(*spot.use) : item.original()};
            if (std::ranges::none_of(changes, [&](const Edit &change) { return overlap(change, own); }))
                return !spot.use && decision.state == Decision::Accepted;
            return spot.use || decision.state > Decision::Accepted || !passedWarnings.contains(item.warning().id());
        };
        const std::span<const Spot> spots = review.items().spots.on(*twin.line);
        if (std::ranges::none_of(spots, standsAgainst))
            edited.push_back({spots.empty() ? twin : Place{spots.front().place->line}, std::move(text)});
    }
    return edited;
}

} // namespace stet
