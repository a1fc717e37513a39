#include "engine/links/link.h"

#include "engine/text/lettercase.h"
#include "engine/text/paths.h"

namespace stet {

bool Link::isLocalOnly() const
{
    return std::ranges::none_of(uses, [](const Use &use) { return isInCode(use.role) && !isLocal(use.role); });
}

bool Link::isUndeclared() const
{
    // An `#ifdef` only tests a name, whereas code in an unknown language may declare anything.
    const auto declares = [](const Use &use) {
        return isDeclaration(use.role) && !(use.role >= Role::Environment && use.isPreprocessed());
    };
    return movedPaths.empty() && std::ranges::none_of(uses, declares);
}

std::string Link::newTextAt(const Use &use, const std::string &chosen) const
{
    if (isName() || (use.text == oldName && !use.separator))
        return chosen;
    const bool keepsOwnCapitals = letterCaseOf(oldName) == LetterCase::Lower && !use.separator;
    std::string text = inCaseOf(use.text, keepsOwnCapitals ? chosen : lowered(chosen));
    if (use.separator) {
        std::erase_if(text, [](char c) { return isAscii(c) && !isNameChar(c) && !isOneOf(c, " -"); });
        std::ranges::replace(text, ' ', use.separator);
    }
    return text;
}

std::vector<Use> Link::usesAmong(std::vector<Use> usesInFile) const
{
    int words = 0;
    forEachWord(oldName, [&](Range) { ++words; });
    const bool isPlainWord = words == 1 && std::ranges::all_of(oldName, isLetter);
    const bool isUsedInCode = std::ranges::any_of(usesInFile, isInCode, &Use::role);
    const auto isLocalIfInCode = [](const Use &use) { return !isInCode(use.role) || use.role == Role::Local; };
    const bool isOfLocals = !isShared && isUsedInCode && std::ranges::all_of(usesInFile, isLocalIfInCode);
    const auto namesMovedPath = [&](const Use &use) {
        return std::ranges::any_of(movedPaths, [&](std::string_view path) {
            // The name may be only a part of the file's, as in "name-notes.md".
            const std::string_view stem = stemOf(path);
            const std::size_t lead = stem.find(oldName);
            return lead <= use.place.start
                && use.place.line->text.compare(use.place.start - lead, stem.size(), stem) == 0;
        });
    };
    std::erase_if(usesInFile, [&](const Use &use) {
        // A string can name a local only through introspection, which has a warning of its own.
        if (use.role == Role::Key && isOfLocals)
            return true;
        if (use.role == Role::Path)
            return !namesMovedPath(use);
        // In a file that lacks the name in code, a plain word is the same typo made again, and does not mean the name.
        return use.role == Role::Mention && isPlainWord && !isUsedInCode && !use.isMarkedAsCode;
    });
    return usesInFile;
}

bool isConfinedToFile(std::span<const Use> usesInFile)
{
    const bool hasPrivate = std::ranges::contains(usesInFile, Role::FilePrivate, &Use::role);
    const auto staysInFile = [&](const Use &use) {
        return !isInCode(use.role) || isLocal(use.role)
            || (hasPrivate && (use.role == Role::FilePrivate || use.role == Role::Plain));
    };
    return std::ranges::any_of(usesInFile, isInCode, &Use::role) && std::ranges::all_of(usesInFile, staysInFile);
}

std::string pathAfterMoves(std::string_view path, const std::vector<const Link *> &renames)
{
    if (path.empty() || renames.empty())
        return std::string(path);
    std::string stem(stemOf(path));
    for (const Link *rename : renames) {
        if (std::ranges::contains(rename->movedPaths, path))
            stem = withNameReplaced(stem, rename->oldName, rename->newName);
    }
    const std::string folder = pathAfterMoves(folderOf(path), renames);
    return (folder.empty() ? "" : folder + '/') + stem + std::string(fileNameOf(path).substr(stemOf(path).size()));
}

std::string withNameReplaced(std::string_view text, std::string_view oldName, std::string_view newName)
{
    std::string result;
    std::size_t done = 0;
    forEachToken(text, [&](Range token) {
        if (token.in(text) == oldName) {
            result.append(slice(text, done, token.begin)).append(newName);
            done = token.end;
        }
    });
    return result.append(text.substr(done));
}

} // namespace stet
