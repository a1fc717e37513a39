#pragma once

#include "engine/scan/finding.h"

#include <ranges>
#include <span>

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

/// One whole-token occurrence of a name.
struct Use {
    Place place;
    /// In the file's text.
    std::size_t offset = 0;
    Context context = Context::Identifier;
    Language language = Language::Other;
    Role role = Role::Plain;
    /// Where the outermost function around it, or else its statement, begins.
    std::size_t function = 0;
    /// Set as code is: in backticks, or followed by a bracket.
    bool isMarkedAsCode = false;
    bool definesMacro = false;
    /// The head of the class that declares it, such as "class A : public B".
    std::string owner;
};

/// Views of uses: one for each file that has any, in the order of paths.
using UsesInFiles = std::vector<std::span<const Use>>;

inline UsesInFiles byFile(const std::vector<Use> &uses)
{
    const auto isSameFile = [](const Use &a, const Use &b) { return a.place.path() == b.place.path(); };
    UsesInFiles files;
    for (const auto file : uses | std::views::chunk_by(isSameFile))
        files.emplace_back(file);
    return files;
}

} // namespace stet
