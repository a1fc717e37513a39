#include "engine/scan/oldtypos.h"

#include "engine/text/paths.h"

namespace stet {

namespace {

/// A typo with its context, by which an added typo is matched to a removed one. All but `hunk` is in lower case.
struct TypoInLine {
    TypoInLine(std::string_view lineText, Range range, const std::string &path, std::size_t hunkInFile)
        : typo(lowered(range.in(lineText)))
        , hunk(path + ':' + std::to_string(hunkInFile))
    {
        const auto isGap = [](char c) { return !isLetter(c); };
        const std::size_t beforeEnd = skipBack(lineText, range.begin, isGap);
        const std::size_t afterBegin = skipForward(lineText, range.end, isGap);
        before = lowered(slice(lineText, skipBack(lineText, beforeEnd, isLetter), beforeEnd));
        after = lowered(slice(lineText, afterBegin, skipForward(lineText, afterBegin, isLetter)));
        constexpr std::size_t reach = 120;
        line = lowered(slice(lineText, range.begin - std::min(range.begin, reach), range.end + reach));
        std::erase_if(line, isSpace);
    }

    std::string typo;
    std::string hunk;
    /// The neighbouring words.
    std::string before;
    std::string after;
    /// The text near the typo, without white space.
    std::string line;
    bool isMatched = false;
};

/// The parts of their context in which two typos have to agree.
using MatchRule = std::vector<std::string TypoInLine::*>;

/// The strictest rules come first. They match a moved or reindented line, then an edited or rewrapped one, and last one
/// that was both moved and edited.
const std::vector<MatchRule> &matchRules()
{
    constexpr auto line = &TypoInLine::line, hunk = &TypoInLine::hunk;
    constexpr auto before = &TypoInLine::before, after = &TypoInLine::after;
    static const std::vector<MatchRule> all{{line, hunk},    {line},         {hunk, before, after},
                                            {before, after}, {hunk, before}, {hunk, after},
                                            {hunk},          {before},       {after}};
    return all;
}

std::string matchKey(const TypoInLine &typoInLine, const MatchRule &rule)
{
    std::string key = typoInLine.typo;
    for (const auto part : rule)
        key.append(1, '\n').append(typoInLine.*part);
    return key;
}

/// Marks each added typo as matched, together with the earliest unmatched removed one that agrees with it.
void pairOff(std::vector<TypoInLine> &removed, std::vector<TypoInLine> &added, const MatchRule &rule)
{
    std::multimap<std::string, TypoInLine *> unmatched;
    for (TypoInLine &old : removed) {
        if (!old.isMatched)
            unmatched.emplace(matchKey(old, rule), &old);
    }
    for (TypoInLine &typoInLine : added) {
        const std::string key = matchKey(typoInLine, rule);
        const auto old = unmatched.lower_bound(key);
        if (typoInLine.isMatched || old == unmatched.end() || old->first != key)
            continue;
        typoInLine.isMatched = old->second->isMatched = true;
        unmatched.erase(old);
    }
}

Range firstWordOf(std::string_view text)
{
    Range first;
    forEachWord(text, [&](Range word) {
        if (first.size() == 0)
            first = word;
    });
    return first;
}

/// Where the findings' typos stand in the removed lines.
std::vector<TypoInLine> removedTypos(const std::vector<Finding> &findings, ChangedLines &changes)
{
    if (findings.empty())
        return {};
    // A typo may be several words, as a phrase or a stale name is. Each is kept with the offset of its first word.
    std::unordered_map<std::string, std::set<std::pair<std::string, std::size_t>>> byFirstWord;
    for (const Finding &finding : findings) {
        const Range first = firstWordOf(finding.typo);
        byFirstWord[lowered(first.in(finding.typo))].emplace(lowered(finding.typo), first.begin);
    }
    std::vector<TypoInLine> found;
    for (const RemovedLines &lines : changes.removedLines()) {
        forEachLine(lines.text, [&](Range range) {
            const std::string_view line = range.in(lines.text);
            forEachWord(line, [&](Range word) {
                const auto typos = byFirstWord.find(lowered(word.in(line)));
                if (typos == byFirstWord.end())
                    return;
                for (const auto &[typo, offsetOfWord] : typos->second) {
                    const std::size_t begin = word.begin - offsetOfWord;
                    if (offsetOfWord <= word.begin && lowered(line.substr(begin, typo.size())) == typo)
                        found.emplace_back(line, Range{begin, begin + typo.size()}, lines.path, lines.hunk);
                }
            });
        });
    }
    return found;
}

/// Whether the typo is in a name in code, or in a name of several words that a comment or a string mentions.
bool standsInName(const Finding &finding)
{
    return finding.isName()
        || (finding.token.size() > finding.typo.size() && std::ranges::all_of(finding.token, isNameChar));
}

} // namespace

void dropCarriedOver(std::vector<Finding> &findings, ChangedLines &changes)
{
    std::vector<TypoInLine> removed = removedTypos(findings, changes);
    std::vector<TypoInLine> added;
    added.reserve(findings.size());
    for (const Finding &finding : findings) {
        const Place &place = finding.place;
        const bool isInPath = finding.context == Context::FileName;
        const Range range = isInPath ? Range() : Range{place.start, place.start + finding.typo.size()};
        added.emplace_back(place.line->text, range, place.path(), isInPath ? 0 : changes.hunkOf(finding));
    }
    for (const MatchRule &rule : matchRules())
        pairOff(removed, added, rule);
    std::vector<Finding> kept;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        if (!added[i].isMatched)
            kept.push_back(std::move(findings[i]));
    }
    findings = std::move(kept);
}

void dropUsesOfOldNames(std::vector<Finding> &findings, const std::vector<Finding> &elsewhere, ChangedLines &changes,
                        const std::vector<ScannedFile> &files, const std::string &root)
{
    std::set<std::string, std::less<>> newNames;
    for (const Finding &finding : findings) {
        if (standsInName(finding))
            newNames.insert(finding.token);
    }
    if (newNames.empty())
        return;
    for (const Finding &finding : elsewhere) {
        if (standsInName(finding))
            newNames.erase(finding.token);
    }
    const auto dropNamesIn = [&](std::string_view text) {
        forEachToken(text, [&](Range token) {
            if (const auto found = newNames.find(token.in(text)); found != newNames.end())
                newNames.erase(found);
        });
    };
    for (const std::string &path : changes.oldPaths())
        dropNamesIn(fileNameOf(path));
    for (const RemovedLines &lines : changes.removedLines())
        dropNamesIn(lines.text);
    // A name that a vendored or generated file has is not new either, since the author cannot choose its spelling.
    FileReader reader(root);
    for (const ScannedFile &file : files) {
        const bool isOthersCode = file.leftOut && file.leftOut->reason <= LeftOut::Generated;
        if (isOthersCode && !newNames.empty())
            dropNamesIn(reader.read(file).value_or(""));
    }
    std::erase_if(findings,
                  [&](const Finding &finding) { return standsInName(finding) && !newNames.contains(finding.token); });
}

void dropRemovedTypos(std::vector<Finding> &findings, ChangedLines &changes)
{
    std::set<std::string> removed;
    for (TypoInLine &typoInLine : removedTypos(findings, changes))
        removed.insert(std::move(typoInLine.typo));
    std::erase_if(findings, [&](const Finding &finding) { return removed.contains(lowered(finding.typo)); });
}

} // namespace stet
