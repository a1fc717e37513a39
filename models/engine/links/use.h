#pragma once

#include "engine/languages/language.h"
#include "engine/links/finding.h"
#include "engine/syntax/nameuse.h"

#include <ranges>
#include <span>

namespace stet {

/// Place::position() as the key of a map. It views the place's path, so the place has to outlive it.
using PlacePosition = std::tuple<std::string_view, int, std::uint32_t>;

/// One end of a link: a whole-token occurrence of a name, or the words that a text repeats.
struct Use : NameUse {
    Place place;
    const Language *language = nullptr;
    Context context = Context::Identifier;
    /// It stands outside code but is written as code: in backticks, in an example, or followed by a bracket.
    bool isMarkedAsCode = false;

    /// It is a new name in a file that was not parsed, so its role says only that it is in code.
    bool isOnlyCited = false;
    /// In a link between texts, the typo as it is written here.
    std::string text;
    /// The character that stands for a space here, such as the `-` of an anchor. It is zero in a sentence.
    char separator = 0;

    const NameRules &rules() const { return language->names; }
    // These two rely on the order of Role, and also hold for the roles that Stet does not understand.
    /// It declares something other than a local variable or a parameter.
    bool isNonLocalDeclaration() const { return role > Role::Parameter; }
    /// It declares something that other files can refer to.
    bool isVisibleToOtherFiles() const { return role > Role::FilePrivate; }
    /// Whether these characters stand right before it.
    bool follows(std::string_view marks) const { return slice(place.line->text, 0, place.start).ends_with(marks); }
    bool isPreprocessed() const { return rules().hasPreprocessor; }
    /// As a member, it would override or hide one of the same name in an unrelated type.
    bool overridesByName() const { return rules().overridesByName || (rules().hasTraits && isFunction); }
};

/// Views of uses: one for each file that has any, in the order of paths.
using UsesInFiles = std::vector<std::span<const Use>>;

/// The uses have to be sorted by path, and to outlive the result.
inline UsesInFiles byFile(const std::vector<Use> &uses)
{
    const auto isSameFile = [](const Use &a, const Use &b) { return a.place.path() == b.place.path(); };
    UsesInFiles files;
    for (const auto file : uses | std::views::chunk_by(isSameFile))
        files.emplace_back(file);
    return files;
}

} // namespace stet
