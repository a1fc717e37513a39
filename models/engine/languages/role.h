#pragma once

#include <cstdint>

namespace stet {

/// What one occurrence of an identifier does: whether it mentions, refers to or declares the name, and how far a
/// declaration is visible. syntax/names.h finds it, and links/ decides by it whether a rename is safe. Code compares
/// roles by their order. Stored batches hold these numbers, so a new role goes last.
enum class Role : std::uint8_t {
    // Outside code.
    Mention, ///< In a comment, a document, or a string with other words.
    Key, ///< A string or setting that may be looked up by this name.
    Path, ///< A part of a file's path.
    // References.
    Plain, ///< An unqualified name that is not a local.
    Member, ///< The `name` of `a.name` or `A::name`, or a method that overrides one declared elsewhere.
    KeywordArgument, ///< The `name` of `f(name=1)`.
    InMacro, ///< In the body of a C macro.
    Pasted, ///< Joined to another token with `##` in a C macro.
    // Declarations, from the narrowest visibility to the widest.
    Local, ///< A local variable. References to it have this role too.
    Parameter, ///< A local that callers can pass by its name.
    FilePrivate, ///< Visible only in its file, as a `static` function is in C.
    Internal, ///< Visible to other files, but not to other projects.
    Linked, ///< Defined with external linkage. It is public unless a private header declares it.
    InHeader, ///< Public if the header is.
    InModule, ///< Public if the Python module is part of a package.
    Exported, ///< Public: other projects may use it.
    Field, ///< A field of a schema, or of data that leaves the program.
    Environment, ///< An environment variable or build option.
    // Occurrences that may be declarations or references.
    Unknown, ///< In a language that Stet has no grammar for.
    Unparsed, ///< In code that the parser has not understood.
    CommandWord, ///< An argument of a shell command.
};

constexpr bool isInCode(Role role) { return role >= Role::Plain; }
constexpr bool isLocal(Role role) { return role == Role::Local || role == Role::Parameter; }
/// Whether Stet cannot tell if the occurrence declares the name or only uses it.
constexpr bool isNotUnderstood(Role role) { return role >= Role::Unknown; }
/// Also true of the roles that are not understood, and of references to locals.
constexpr bool isDeclaration(Role role) { return role >= Role::Local; }

} // namespace stet
