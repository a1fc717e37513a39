#include "engine/decisions/decision.h"

#include "engine/relocation/samelines.h"

#include <QCoreApplication>

namespace stet {

namespace {

// The ids and keys that this file computes are stored, so no formula in it may change.

/// Unlike keyOf, this tells upper case from lower.
std::uint64_t stableHashOf(std::string_view text)
{
    std::uint64_t hash = text.size();
    for (const char c : text)
        hash = hash * 0x100000001b3 ^ static_cast<unsigned char>(c);
    return hash;
}

std::uint64_t keyOfTextInFile(std::string_view path, std::string_view text)
{
    return mixBits(stableHashOf(path), stableHashOf(text));
}

} // namespace

QString Decision::whyReopened() const
{
    if (state != Undecided || lapse == Holds)
        return {};
    return lapse == GainedWarning
        ? QCoreApplication::translate("Decision", "Undecided again: it has gained a warning since you accepted it.")
        : QCoreApplication::translate("Decision", "Undecided again: it has gained a use in %1 since you accepted it.")
              .arg(printable(lapsePath));
}

Shown Shown::of(const Link &link)
{
    Shown shown{std::string(link.warning.id())};
    for (const Use &use : link.uses)
        ++shown.usesByPath[use.place.path()];
    for (const std::string &path : link.movedPaths)
        ++shown.usesByPath[path];
    return shown;
}

Place inFile(Place place, std::string path)
{
    auto line = std::make_shared<SourceLine>(*place.line);
    line->path = std::move(path);
    place.line = std::move(line);
    return place;
}

DecisionRecord DecisionRecord::of(const Finding &finding, Decision decision)
{
    const Place &place = finding.place;
    const std::uint64_t position = std::uint64_t(place.line->number) << 32 | place.start;
    const std::uint64_t typoAtPosition = mixBits(keyOfTextInFile(place.path(), finding.typo), position);
    return {.id = std::int64_t(mixBits(typoAtPosition, keyOf(place.line->text))),
            .word = finding.typo,
            .place = place,
            .decision = std::move(decision),
            .shown = Shown{std::string(finding.warning.id())}};
}

DecisionRecord DecisionRecord::of(const Link &link, Decision decision)
{
    const auto firstInCode = std::ranges::find_if(link.uses, isInCode, &Use::role);
    const bool belongsToOneFile = !link.isShared && firstInCode != link.uses.end();
    const std::string path = belongsToOneFile ? firstInCode->place.path() : "";
    const Place place = link.isName() ? Place::ofFile(path) : link.uses.front().place;
    return {.id = std::int64_t(keyOfLink(place, link.oldName)),
            .isRename = true,
            .word = link.oldName,
            .place = place,
            .decision = std::move(decision),
            .shown = Shown::of(link)};
}

std::uint64_t keyOfLink(const Place &place, std::string_view oldName)
{
    // Adding one keeps links apart from findings of the same word.
    const std::uint64_t nameInFile = mixBits(stableHashOf(place.path()), stableHashOf(oldName) + 1);
    const std::string &line = place.line->text;
    const bool isRename = line.empty();
    if (isRename)
        return nameInFile;
    // One file may begin many links between texts with the same word, so their first line tells them apart.
    return mixBits(nameInFile, stableHashOf(trimmed(line)) + startAfterIndentation(place));
}

std::uint64_t mentionKey(const Place &place)
{
    const SourceLine &line = *place.line;
    const std::uint64_t amongTwins = line.hasTwin ? std::uint64_t(line.above) << 32 : 0;
    return mixBits(keyOfTextInFile(line.path, line.text), place.start + amongTwins);
}

} // namespace stet
