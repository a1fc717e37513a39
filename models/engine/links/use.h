#pragma once

#include "engine/languages/language.h"
#include "engine/links/finding.h"
#include "engine/syntax/nameuse.h"

#include <ranges>
#include <span>

namespace stet {

/// One end of a link: a whole-token occurrence of a name, or the words that a text repeats.
struct Use : NameUse {
    Place place;
    const Language *language = nullptr;
    Context context = Context::Identifier;
    /// Set as code is: in backticks, or followed by a bracket.
    bool isMarkedAsCode = false;

    /// Of a new name in a file without the old one: the file is not parsed, so the role says only that it is in code.
    bool isOnlyCited = false;
    /// Of a link between texts: the words as they stand here.
    std::string text;
    /// What parts the words here in place of a space, as in an anchor; zero in a sentence.
    char separator = 0;

    const NameRules &rules() const { return language->names; }
    bool follows(std::string_view marks) const { return slice(place.line->text, 0, place.start).ends_with(marks); }
    bool isPreprocessed() const { return rules().hasPreprocessor; }
    /// As a member, it would override or hide one of the same name in an unrelated type.
    bool overridesByName() const { return rules().overridesByName || (rules().hasTraits && isFunction); }
};

/// Views of uses: one for each file that has any, in the order of paths.
using UsesInFiles = std::vector<std::span<const Use>>;

inline UsesInFiles byFile(const std::vector<Use> &uses)
{
    const auto isSameFile = [](const Use &a, const Use &b) { return a.place.path() == b.place.path(); };
    UsesInFiles files;
    for (const auto file : uses | std::views::chunk_by(isSameFile))
        files.emplace_back(file);
    return files;
}

} // namespace stet
