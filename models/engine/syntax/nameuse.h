#pragma once

#include "engine/languages/role.h"
#include "engine/text/words.h"

#include "engine/text/ascii.h"

namespace stet {

/// What the syntax tree says of one occurrence of a name.
struct NameUse {
    /// What the name is to a class or a call, besides its role.
    enum class Part : std::uint8_t {
        None,
        NameOfClass, ///< The `A` of `class A`.
        Base, ///< The `B` of `class A : B`.
        TypeOfField, ///< The `B` of `class A { B b; }`.
        CalledWithSpread, ///< The `f` of `f(**options)`.
    };

    static constexpr std::size_t noFunction = 0xffffffff;
    /// The `owner` of the members of an anonymous class.
    static constexpr std::string_view unnamedClass = "{}";

    /// Where the name begins in the file's text.
    std::size_t offset = 0;
    Role role = Role::Plain;
    Part part = Part::None;
    /// The offset of the outermost function, block or directive around it, or noFunction.
    std::size_t function = noFunction;
    /// It declares a parameter that callers can pass by its name.
    bool isParameter = false;
    bool definesMacro = false;
    bool isFunction = false;
    /// It declares a member of an object or type whose other members may be declared elsewhere, as a Go method does.
    bool isAttached = false;
    /// It declares a field that is part of its object's state, and so may be serialized.
    bool isStored = false;
    /// The name of what it belongs to, or nothing: the class of a member, base or field type, the function of a
    /// parameter or keyword argument, or the macro whose body it is in.
    std::string owner;
    /// The bases of its class, or of the class that it declares, with spaces between them.
    std::string bases;

    /// Something at this occurrence that may depend on how the name is spelled, in a way that renaming all of its
    /// occurrences does not follow. links/reflection.cpp decides whether it deserves a warning.
    struct RenameHazard {
        enum Kind : std::uint8_t {
            /// An annotation, decorator, attribute or derive that the queries do not list as harmless.
            Annotation,
            /// The name is somewhere in the arguments of a C call, which may turn out to be a macro.
            MacroAround,
            /// The name is passed to what is evidently a macro, as in `DECLARE(name)`.
            MacroOfName,
            /// Code that reads names at run time, such as `vars()`.
            Introspection,
            /// The name is a member of a local with this declared type, which may be from outside the repository.
            Receiver,
            /// It is a member that is copied from one of the same name in another object.
            Mirror,
        };

        Kind kind = Annotation;
        /// Where the annotation, macro, call or type begins, and the start of its text.
        std::size_t offset = 0;
        std::string name;
        /// The line of that offset. The caller of findRenameHazards() sets it.
        int line = 0;
    };
    std::vector<RenameHazard> hazards;
};

} // namespace stet
