#pragma once

#include "engine/syntax/parsedtext.h"

namespace stet {

/// A string, and what the code around it does with it.
struct Literal {
    enum class Purpose : std::uint8_t {
        /// Nothing shows that it is for people, so it counts as code.
        Unknown,
        /// Printed, logged or raised, or it describes a test or its failure.
        Shown,
        /// Compared with other text, or searched for in it.
        Matched,
        Key,
        /// A query, a command, assembly or other code.
        Program,
        Translated,
    };

    static Literal at(const ParsedText &source, std::size_t offset);

    /// With the strings that are joined to it and the code inside it.
    Range range;
    Purpose purpose = Purpose::Unknown;
    /// In a longer text, as by `contains` or a pattern.
    bool isSearchedFor = false;
    /// If it stands in a test: its keyword or its function speaks of a result or a text.
    bool mayBeExpected = false;
    bool isReturned = false;
    /// One more would end neither the string nor a quotation in it, and is no sign of its format.
    bool takesApostrophe = false;
};

/// A sentence that a file of settings holds for people: `description: Sends the mail twice`.
bool isDescription(const SourceText &source, std::size_t offset);

} // namespace stet
