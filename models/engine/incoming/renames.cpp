#include "engine/incoming/renames.h"

#include "engine/base/limits.h"
#include "engine/incoming/steps.h"
#include "engine/links/collisions.h"
#include "engine/links/grouping.h"
#include "engine/spelling/slip.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

using Class = Difference::Class;

constexpr WarningKind halfRenameKind{"half-rename",
                                     QT_TRANSLATE_NOOP("Warning", "The branch leaves the old name at %1.")};
constexpr WarningKind movesFileKind{"moves-file",
                                    QT_TRANSLATE_NOOP("Warning", "%1 bears the name too, and moves with it.")};
constexpr WarningKind newUseKind{
    "new-use",
    QT_TRANSLATE_NOOP("Warning", "The base has gained a use of the old name at %1, which a merge would leave.")};
constexpr WarningKind noCorrectionKind{
    "not-a-correction",
    QT_TRANSLATE_NOOP("Warning", "Stet would not correct the name so, and tools find some names by their spelling.")};

/// An incomplete rename leaves a use without its declaration, which the verifier reports as a changed binding.
bool changesName(const Change &change)
{
    return change.kind == Class::Rename || change.cause == Difference::Cause::Binding;
}
bool changesOpenName(const Change &change) { return changesName(change) && change.state == Change::State::Open; }

/// Returns the new names by the old ones, for the names whose declaration the branch changes. If only a use gets
/// another name, that is no rename: the program then uses something else.
std::map<std::string, std::string> namesChangedAtDeclarations(const Incoming &incoming)
{
    std::map<std::string, std::string> names;
    const auto isSameFile = [](const Change &one, const Change &other) { return one.file == other.file; };
    for (const auto inFile : incoming.changes | std::views::chunk_by(isSameFile)) {
        UseFinder::Changes changed;
        for (const Change &change : inFile | std::views::filter(changesOpenName))
            changed.insert({change.oldText});
        if (changed.empty())
            continue;
        const IncomingFile &file = incoming.files[inFile.front().file];
        const UsesByName uses = UseFinder(changed).usesIn(file.basePath, file.baseText);
        for (const Change &change : inFile | std::views::filter(changesOpenName)) {
            const std::vector<Use> &ofName = usesOf(uses, change.oldText);
            const auto use = std::ranges::lower_bound(ofName, change.offset, {}, &Use::offset);
            if (use != ofName.end() && use->offset == change.offset && isDeclaration(use->role))
                names.try_emplace(change.oldText, change.newText);
        }
    }
    return names;
}

Finding findingForFirstChangedWord(const std::string &oldName, const std::string &newName)
{
    const auto commonPrefixLength = std::size_t(std::ranges::mismatch(oldName, newName).in1 - oldName.begin());
    Range changed{0, oldName.size()};
    forEachWord(oldName, [&](Range word) {
        if (word.begin <= commonPrefixLength)
            changed = word;
    });
    const std::size_t rest = oldName.size() - changed.end;
    const bool isOnlyChange = newName.size() > changed.begin + rest && newName.ends_with(oldName.substr(changed.end));
    if (!isOnlyChange)
        changed = {0, oldName.size()};
    return {.typo = std::string(changed.in(oldName)),
            .token = oldName,
            .startInToken = std::uint32_t(changed.begin),
            .suggestions = {isOnlyChange ? std::string(slice(newName, changed.begin, newName.size() - rest)) : newName},
            .context = Context::Identifier,
            .confidence = Confidence::Likely,
            .kind = Mistake::Sentence};
}

/// Whether the change replaces an unknown word within a name by a similar one. That counts as a correction even if Stet
/// does not report the word, since the names that tools look for are made of known words.
bool replacesUnknownWord(const Finding &change, const Lexicon &lexicon)
{
    constexpr std::size_t shortest = 5;
    constexpr int mostEdits = 2;
    const std::string &old = change.typo;
    const std::string &now = change.suggestions[0];
    const bool isOneWord
        = old.size() >= shortest && std::ranges::all_of(old + now, isLetter) && letterCaseOf(old) != LetterCase::Mixed;
    const bool isNear = isOneWord && now.size() <= maxWordLength && old.size() <= maxWordLength
        && isUpper(old[0]) == isUpper(now[0]) && slipBetween(lowered(old), lowered(now)).count <= mostEdits;
    return isNear && change.startInToken > 0 && !lexicon.find(old).isKnown();
}

/// Whether the change lies within this use of the old name, and turns it into the new name.
bool renamesUse(const Change &change, const Use &use, const Link &rename)
{
    if (change.place.line->number != use.place.line->number || change.place.start < use.place.start)
        return false;
    const std::size_t start = change.place.start - use.place.start;
    const bool givesNewName = start + change.oldText.size() <= rename.oldName.size()
        && std::string(rename.oldName).replace(start, change.oldText.size(), change.newText) == rename.newName;
    const bool isPlainText = !isInCode(use.role) && change.cause < Difference::Cause::DeceptiveCharacter;
    return givesNewName && (changesName(change) || isPlainText);
}

/// Reclassifies a change as one use of a rename, and makes it cover the whole name.
void turnIntoRename(Change &change, const Use &use, const Link &rename)
{
    // A warning that says why the change is code no longer holds, while one about a new mistake does.
    if (change.kind == Class::Code)
        change.warning = {};
    // A spelling fix in a comment covers only the misspelled part of the name.
    const std::size_t startInName = change.place.start - use.place.start;
    change.before = {change.before.begin - startInName, change.before.begin - startInName + rename.oldName.size()};
    change.after = {change.after.begin - startInName, change.after.begin - startInName + rename.newName.size()};
    change.offset -= startInName;
    change.place = use.place;
    change.oldText = rename.oldName;
    change.newText = rename.newName;
    change.kind = Class::Rename;
    change.cause = Difference::Cause::None;
}

/// Whether the name's spelling cannot matter to anything, because it is a plain local. That does not hold in a shell,
/// where locals are visible to other functions. A leading sign or capital may also mean something to the language or a
/// framework, and a few plain words are defined without a declaration.
bool isPlainLocal(const Link &rename)
{
    constexpr std::string_view predefined = "it field value self arguments linux unix";
    const auto isSeenOnlyInside = [](const Use &use) {
        return (use.role == Role::Local && !use.rules().scopesDynamically
                && (!use.follows("$") || use.language->grammars == "php"))
            || use.role == Role::Mention;
    };
    return std::ranges::all_of(rename.uses, isSeenOnlyInside) && isLower(rename.oldName[0])
        && isLower(rename.newName[0]) && !isAmong(rename.newName, predefined);
}

} // namespace

IncomingRenames::IncomingRenames(Incoming &incoming, const std::vector<Finding> &found, const Lexicon &lexicon)
    : m_incoming(incoming)
{
    for (const auto &[oldName, newName] : namesChangedAtDeclarations(incoming))
        m_renames[oldName] = {newName, findingForFirstChangedWord(oldName, newName)};
    const NameChanges suggested = nameChangesOf(found);
    for (const Finding &finding : found) {
        const auto known = finding.context == Context::Identifier ? m_renames.find(finding.token) : m_renames.end();
        if (known == m_renames.end() || known->second.isCorrection)
            continue;
        Rename &rename = known->second;
        for (const std::string &suggestion : finding.suggestions) {
            const bool isThisWord = rename.newName
                == std::string(finding.token).replace(finding.startInToken, finding.typo.size(), suggestion);
            if (isThisWord || (!rename.isCorrection && rename.newName == suggested.at(finding.token).newName)) {
                rename = {rename.newName, finding, true};
                rename.finding.suggestions = {suggestion};
            }
        }
    }
    for (Rename &rename : std::views::values(m_renames)) {
        if (!rename.isCorrection && replacesUnknownWord(rename.finding, lexicon)) {
            rename.isCorrection = true;
            rename.finding.kind = Mistake::Misspelling;
        }
    }
    for (const Change &change : incoming.changes | std::views::filter(changesOpenName)) {
        if (const auto rename = m_renames.find(change.oldText); rename != m_renames.end()) {
            Finding &finding = m_findings.emplace_back(rename->second.finding);
            finding.place = change.place;
            finding.place.start += finding.startInToken;
        }
    }
}

std::map<std::string, std::string> IncomingRenames::names() const
{
    std::map<std::string, std::string> names;
    for (const auto &[oldName, rename] : m_renames)
        names[oldName] = rename.newName;
    return names;
}

void IncomingRenames::applyLinks(const std::vector<Link> &scanned, const OpenChanges &open,
                                 const TextOfFile &textAtFork)
{
    for (const Link &link : scanned | std::views::filter(&Link::isName))
        applyLink(link, open, textAtFork);
    RenamesByNewName earlier;
    for (IncomingLink &link : m_incoming.links) {
        Warning collision = earlier.add(link);
        if (!collision.isEmpty()) {
            link.block = std::move(collision);
            link.warning = link.block;
        }
    }
    for (Change &change : m_incoming.changes) {
        if (changesName(change) && change.link < 0 && change.state != Change::State::Made)
            turnIntoCode(change);
    }
}

void IncomingRenames::applyLink(const Link &scanned, const OpenChanges &open, const TextOfFile &textAtFork)
{
    const Rename &rename = m_renames.at(scanned.oldName);
    IncomingLink link{scanned, rename.finding};
    std::vector<std::pair<Change *, const Use *>> renamedUses;
    std::vector<const Use *> unchangedUses;
    for (const Use &use : scanned.uses) {
        const std::vector<Change *> near = open.touching(use.place, scanned.oldName.size());
        const auto change
            = std::ranges::find_if(near, [&](const Change *each) { return renamesUse(*each, use, scanned); });
        if (change != near.end())
            renamedUses.emplace_back(*change, &use);
        else if (use.role == Role::Mention && use.context != Context::String)
            link.keptMentions.push_back(use.place);
        else
            unchangedUses.push_back(&use);
    }
    const auto inCode = std::ranges::find_if(renamedUses, [](const auto &each) { return isInCode(each.second->role); });
    if (inCode == renamedUses.end())
        return;
    const bool changesBinding = std::ranges::any_of(
        renamedUses, [](const auto &each) { return each.first->cause == Difference::Cause::Binding; });
    if (!scanned.block.isEmpty() || (changesBinding && unchangedUses.empty())) {
        for (Change *change : std::views::keys(renamedUses)) {
            if (changesName(*change))
                turnIntoCode(*change, scanned.block.isEmpty() ? change->warning : scanned.block);
        }
        return;
    }
    if (link.warning.isEmpty() && !rename.isCorrection && !isPlainLocal(scanned))
        link.warning = noCorrectionKind;
    if (!scanned.movedPaths.empty())
        link.warning = {movesFileKind, {}, {scanned.movedPaths.front()}};
    // The branch has missed a use if the fork had its line already. Other uses are new in the base.
    const auto missed = std::ranges::find_if(
        unchangedUses, [&](const Use *use) { return textAtFork(use->place.path()).contains(use->place.line->text); });
    if (missed != unchangedUses.end()) {
        link.warning = {halfRenameKind, (*missed)->place};
    } else if (!unchangedUses.empty()) {
        link.lacksOnlyNewUses = link.warning.isEmpty() && !changesBinding;
        if (link.warning.isEmpty())
            link.warning = Warning(newUseKind, unchangedUses.front()->place);
    }

    link.finding.place = inCode->second->place;
    link.finding.place.start += link.finding.startInToken;
    for (const auto &[change, use] : renamedUses) {
        turnIntoRename(*change, *use, scanned);
        change->link = int(m_incoming.links.size());
    }
    m_incoming.links.push_back(std::move(link));
}

} // namespace stet
