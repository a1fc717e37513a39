#pragma once

#include "engine/text/words.h"

namespace stet {

/// The classes and macros of one file: what a rename has to know of the files that do not hold its name.
struct Outline {
    struct Definition {
        enum Kind : std::uint8_t {
            Class,
            Macro,
            /// A macro that makes a string or another name of an argument.
            ReflectingMacro,
        };

        WordKey name = 0;
        Kind kind = Class;
        /// A class's bases, or the macros that a macro passes its arguments to, with spaces between them.
        std::string refers;
    };

    void add(std::string_view name, Definition::Kind kind, std::string refers = {})
    {
        definitions.push_back({keyOfName(name), kind, std::move(refers)});
    }
    /// Tells `Mutex` from `mutex`, and `Max` from `MAX`.
    static WordKey keyOfName(std::string_view name)
    {
        return keyOfPair(keyOf(name), 2 + 2 * WordKey(isUpper(at(name, 0))) + WordKey(isUpper(at(name, 1))));
    }

    std::vector<Definition> definitions;
    /// The line that imports a library which reads the private fields of the objects that it is given, or zero.
    int readsFieldsAt = 0;
};

/// Adds the classes that lines such as `public class A extends B` or `class A(B):` define.
void outlineClasses(std::string_view text, Outline &found);
/// The last part of each base's name in the head of a class, with spaces between them.
std::string basesIn(std::string_view head);
std::string_view classNamedIn(std::string_view head);

/// Written in capitals, as macros are by custom.
bool looksLikeMacro(std::string_view name);
/// A macro that shows its arguments only to the person who reads a failure or a log.
bool isDiagnosticMacro(std::string_view name);

} // namespace stet
