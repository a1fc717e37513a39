#pragma once

#include "engine/languages/sourcetext.h"

#include <optional>

// Recognises headings and the references to them, such as `page.md#a-title`, so that a typo in a heading can be fixed
// together with the links that point at it.
namespace stet {

/// Text that looks up a heading or a label, or that gives a heading an id of its own.
struct Reference {
    /// The keyOfLetters of the heading or label that it looks up.
    WordKey key = 0;
    /// The address before its `#`. It is empty for the same page, and absent if any document may be meant.
    std::optional<std::string> address;
    /// The character between its words, such as `-`. Zero stands for a space.
    char separator = 0;
    /// It sets an id, as `{#an-id}` does, and looks nothing up.
    bool isExplicitId = false;

    /// The keys of the pages that it may point at from the file `from`. A page fits if namesOfPage gives one of them.
    std::vector<WordKey> pagesMeant(std::string_view from) const;
    bool isAbsolute() const { return address && address->contains("://"); }
};

/// A key for each way in which a reference may name a page: by its path, its stem, or the folder that it is the index
/// of.
std::vector<WordKey> namesOfPage(std::string_view path);
/// Every page has this among its names.
constexpr WordKey anyPage = 1;

/// The reference that the word is part of: `page.md#a-title`, :ref:`label`, `Title`_, <<id>>, [[Title]].
std::optional<Reference> referenceAround(const SourceText &source, Range word);
/// Whether the line begins with `#`, `=` or a tag such as `<h2>`, or is underlined.
bool isHeading(std::string_view text, Range line);
/// The Reference::key that a reference to the word's line would have, if that line were a heading or a label.
WordKey titleKeyOf(const SourceText &source, Range word);

} // namespace stet
