#pragma once

#include <cstdint>

namespace stet {

/// What a name does in one place. Stored batches hold these numbers, so a new role goes last.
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
    Unknown, ///< In a language that Stet has no grammar for.
    Unparsed, ///< In code that the parser has not understood.
    CommandWord, ///< An argument of a shell command.
};

constexpr bool isInCode(Role role) { return role >= Role::Plain; }
constexpr bool isLocal(Role role) { return role == Role::Local || role == Role::Parameter; }
/// It may declare the name, or only use it.
constexpr bool isNotUnderstood(Role role) { return role >= Role::Unknown; }
constexpr bool isDeclaration(Role role) { return role >= Role::Local; }

} // namespace stet
