#pragma once

#include "engine/text/words.h"

#include "engine/text/ascii.h"

namespace stet {

/// What a name does in one place, as far as the text shows.
enum class Role : std::uint8_t {
    // Outside code.
    Mention, ///< In a comment, a document, or a string with other words.
    Key, ///< A string or setting that may be looked up.
    Path,
    // References.
    Plain,
    Member,
    KeywordArgument,
    InMacro,
    Pasted,
    // Declarations, from the narrowest. A reference to a local of its function is Local too.
    Local,
    Parameter, ///< A local that callers can name.
    FilePrivate,
    Internal,
    Linked, ///< Defined with external linkage; public unless a private header declares it.
    InHeader, ///< Public if the header is.
    InModule, ///< Public if the Python module is part of a package.
    Exported,
    Field, ///< Of a schema, or of data that leaves the program.
    Environment, ///< An environment variable or build option.
    Unknown, ///< In a language whose scopes Stet cannot read.
};

constexpr bool isInCode(Role role) { return role >= Role::Plain; }
constexpr bool isLocal(Role role) { return role == Role::Local || role == Role::Parameter; }
constexpr bool isDeclaration(Role role) { return role >= Role::Local; }

/// Of a longer head of a class, only so much is kept.
constexpr std::size_t longestOwner = 300;

/// What a language's scopes say of one occurrence of a name.
struct NameUse {
    /// In the file's text.
    std::size_t offset = 0;
    Role role = Role::Plain;
    /// Where the outermost function around it, or else its statement, begins.
    std::size_t function = 0;
    bool definesMacro = false;
    bool isFunction = false;
    /// It is declared on an object or a type whose other declarations stand elsewhere, as a Go method is.
    bool isAttached = false;
    /// A field that is part of its object's state.
    bool isStored = false;
    /// The head of the class that declares it, such as "class A : public B"; the function of a parameter; or
    /// the macro whose body it stands in.
    std::string owner;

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
    void reflectsIn(Reflector::Kind kind, std::string_view code, Range name)
    {
        reflectors.push_back({kind, name.begin, std::string(name.in(code))});
    }
    /// Set by the caller, since they take time to find.
    bool wantsReflectors = false;
    std::vector<Reflector> reflectors;
};

} // namespace stet
