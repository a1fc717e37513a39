#pragma once

#include "engine/languages/role.h"
#include "engine/text/words.h"

#include "engine/text/ascii.h"

namespace stet {

/// What the syntax tree says of one occurrence of a name.
struct NameUse {
    /// What it is to a class or a call, beside its role.
    enum class Part : std::uint8_t { None, NameOfClass, Base, TypeOfField, CalledWithSpread };

    static constexpr std::size_t noFunction = 0xffffffff;
    static constexpr std::string_view unnamedClass = "{}";

    /// In the file's text.
    std::size_t offset = 0;
    Role role = Role::Plain;
    Part part = Part::None;
    /// Where the outermost function, block or directive around it begins.
    std::size_t function = noFunction;
    /// Callers can pass it by its name.
    bool isParameter = false;
    bool definesMacro = false;
    bool isFunction = false;
    /// It is declared on an object or a type whose other declarations stand elsewhere, as a Go method is.
    bool isAttached = false;
    /// A field that is part of its object's state.
    bool isStored = false;
    /// The class that declares it or that it is a part of, the function of a parameter or a keyword, or the macro
    /// whose body it stands in.
    std::string owner;
    /// Of its class, or of the class that it names, with spaces between them.
    std::string bases;

    /// Something at this place that may take the name as data.
    struct Reflector {
        enum Kind : std::uint8_t {
            /// An annotation, decorator, attribute or derive that the language does not know to be harmless.
            Annotation,
            /// A macro that has it in an argument, or as a whole argument.
            MacroAround,
            MacroOfName,
            /// A call or an import that reads names at run time, such as `vars()`.
            Introspection,
            /// The type of the object whose member it is.
            Receiver,
            /// It copies a member of the same name from another object.
            Mirror,
        };

        Kind kind = Annotation;
        std::size_t offset = 0;
        std::string name;
        /// Of the offset. Set by the caller.
        int line = 0;
    };
    std::vector<Reflector> reflectors;
};

} // namespace stet
