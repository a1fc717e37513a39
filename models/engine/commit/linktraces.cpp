#include "engine/commit/linktraces.h"

namespace stet {

namespace {

/// The batch's corrections in lower case. They are needed because a word next to a link's own may be corrected too.
using Corrections = std::map<std::string, std::string>;

LinkTrace traceOfName(const Link &rename, Spelling spelling, const std::vector<const Link *> &moves)
{
    const bool isNew = spelling == Spelling::New;
    LinkTrace trace{.text = isNew ? rename.newName : rename.oldName,
                    .counterpart = isNew ? rename.oldName : rename.newName};
    for (const std::string &path : rename.movedPaths)
        trace.namedPaths.push_back(isNew ? pathAfterMoves(path, moves) : path);
    const bool isOfLocals = !rename.isShared && std::ranges::contains(rename.uses, Role::Local, &Use::role)
        && std::ranges::none_of(rename.uses, [](const Use &use) { return use.role > Role::Local; });
    if (!isOfLocals)
        return trace;
    for (const auto file : byFile(rename.uses)) {
        trace.files.push_back(file.front().place.path());
        trace.files.push_back(pathAfterMoves(trace.files.back(), moves));
    }
    return trace;
}

std::vector<LinkTrace> tracesOfText(const AcceptedLink &accepted, Spelling spelling, const Corrections &corrections)
{
    std::set<std::string> wordsBefore, wordsAfter;
    for (const Fix &end : accepted.ends()) {
        const std::string_view line = end.place.line->text;
        const std::string left = spacedWordsOf(line.substr(0, end.place.start));
        const std::string right = spacedWordsOf(slice(line, end.place.start + end.expected.size(), npos));
        wordsBefore.emplace(left == " " ? "" : split(left, ' ').back());
        wordsAfter.emplace(right == " " ? "" : split(right, ' ').front());
    }
    const auto sharedWord = [&](const std::set<std::string> &words) {
        const std::string word = words.size() == 1 ? *words.begin() : "";
        return spelling == Spelling::New && corrections.contains(word) ? corrections.at(word) : word;
    };
    const std::string &linkedWord = spelling == Spelling::New ? accepted.link.newName : accepted.link.oldName;
    std::set texts{spacedWordsOf(sharedWord(wordsBefore) + ' ' + linkedWord + ' ' + sharedWord(wordsAfter))};
    // A test may match only the start or the end of a message.
    if (accepted.link.kind != Link::Kind::Anchor && !sharedWord(wordsBefore).empty() && !sharedWord(wordsAfter).empty())
        texts.insert({spacedWordsOf(sharedWord(wordsBefore) + ' ' + linkedWord),
                      spacedWordsOf(linkedWord + ' ' + sharedWord(wordsAfter))});
    std::vector<LinkTrace> traces;
    traces.reserve(texts.size());
    for (const std::string &text : texts)
        traces.push_back({accepted.link.kind, text});
    return traces;
}

} // namespace

std::string spacedWordsOf(std::string_view text)
{
    std::string words = " ";
    for (const char c : text) {
        if (isWordByte(c) && c != '_')
            words += toLower(c);
        else if (!words.ends_with(' '))
            words += ' ';
    }
    return words.ends_with(' ') ? words : words + ' ';
}

std::vector<LinkTrace> tracesOf(const Batch &batch, Spelling spelling)
{
    Corrections corrections;
    std::vector<const Link *> moves;
    for (const Fix &fix : batch.fixes)
        corrections[lowered(fix.expected)] = lowered(fix.replacement);
    for (const AcceptedLink &accepted : batch.links) {
        corrections[lowered(accepted.link.oldName)] = lowered(accepted.link.newName);
        if (!accepted.link.movedPaths.empty())
            moves.push_back(&accepted.link);
    }
    std::vector<LinkTrace> traces;
    for (const AcceptedLink &accepted : batch.links) {
        if (accepted.link.isName())
            traces.push_back(traceOfName(accepted.link, spelling, moves));
        else
            std::ranges::move(tracesOfText(accepted, spelling, corrections), std::back_inserter(traces));
    }
    return traces;
}

} // namespace stet
