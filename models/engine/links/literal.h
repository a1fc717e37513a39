#pragma once

#include "engine/syntax/parsedtext.h"

namespace stet {

/// A string literal, and what the code around it does with it. That decides whether a typo in it can be fixed freely.
struct Literal {
    enum class Purpose : std::uint8_t {
        /// Nothing shows that it is for people, so it counts as code.
        Unknown,
        /// Printed, logged or raised, or it describes a test or its failure.
        Shown,
        /// Compared with other text, or searched for in it.
        Matched,
        /// Used to look something up, or written as a key is, without spaces.
        Key,
        /// A query, a command, assembly or other code.
        Program,
        /// Given to a function such as `gettext`.
        Translated,
    };

    static Literal at(const ParsedText &source, std::size_t offset);

    /// It includes the strings that are concatenated with it, and the code that is interpolated into it.
    Range range;
    Purpose purpose = Purpose::Unknown;
    /// It is searched for in a longer text, as by `contains` or as a pattern.
    bool isSearchedFor = false;
    /// The keyword or function that it is given to has a name such as `want` or `message`, so a test may expect it.
    bool mayBeExpected = false;
    bool isReturned = false;
    /// A fix may add an apostrophe: that would end neither the string nor a quotation in it, and is not format syntax.
    bool takesApostrophe = false;
};

/// Whether the offset is in a sentence that a settings file holds for people, as in `description: Sends the mail
/// twice`.
bool isDescription(const SourceText &source, std::size_t offset);

} // namespace stet
