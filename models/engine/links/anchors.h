#pragma once

#include "engine/languages/sourcetext.h"

#include <optional>

namespace stet {

/// Text that looks up a heading or a label, or that gives a heading an id of its own.
struct Reference {
    /// The letters of what it looks up.
    WordKey key = 0;
    /// The address before its `#`; nothing if it is looked up in all documents.
    std::optional<std::string> address;
    /// What parts its words, if not a space.
    char separator = 0;
    bool isExplicitId = false;

    /// From a file at this path, it can mean a title of each page that has one of these among its namesOfPage.
    std::vector<WordKey> pagesMeant(std::string_view from) const;
    bool isAbsolute() const { return address && address->contains("://"); }
};

/// The ways in which a reference may name a page: by its path, by its stem, or by the folder that it stands for.
std::vector<WordKey> namesOfPage(std::string_view path);
/// Every page has this among its names.
constexpr WordKey anyPage = 1;

/// The reference that the word is part of: `page.md#a-title`, :ref:`label`, `Title`_, <<id>>, [[Title]].
std::optional<Reference> referenceAround(const SourceText &source, Range word);
/// Marked with `#`, `=` or a tag, or underlined.
bool isHeading(std::string_view text, Range line);
/// The letters of the word's line, as a reference to it would have them if it were a heading or a label.
WordKey titleKeyOf(const SourceText &source, Range word);

} // namespace stet
