#pragma once

#include <bitset>
#include <cstdint>

// What the query files in queries/ can say of a node. Each value is the capture of its name, as in `@scope.block`.
namespace stet {

enum class Capture : std::uint8_t {
    // The kind of place. All else is code.
    Comment,
    String,
    /// Inside a string.
    Code,
    /// In another language, of which the lexer knows more.
    Foreign,
    /// A string that is attached as documentation, if it has several lines.
    Documents,

    // Scopes.
    Function,
    Block,
    Class,
    /// The locals around it cannot be seen from inside.
    Closed,
    /// A block whose names belong to the scope around it.
    Open,
    Body,
    Base,
    Parameters,
    /// The list in which a method names its object.
    Receiver,
    /// It takes more parameters than it names.
    Variadic,
    TemplateParameters,

    // Declarations.
    Definition,
    /// The node that gives its definitions a `@type`.
    Declaration,
    NamesFunction,
    /// A parameter that callers can pass by its name.
    Nameable,
    /// It belongs to the function, not to its block.
    Hoisted,
    /// It is a local wherever it stands.
    Local,
    /// It is a member wherever it stands, as in `self.name = 1`.
    Attached,
    /// It says that the name is not a local, as `global` does.
    Outer,
    /// It announces what is defined elsewhere.
    Prototype,
    Extern,
    Test,
    /// No code outside its class can reach it, not even by a computed name.
    Hidden,
    /// It is no part of an object's state.
    Unstored,
    /// Its visibility, and being unstored, are those of its parent.
    Modifier,
    /// Its visibility is that of the siblings after it.
    Section,
    /// It makes the file a module, whose top level is not global.
    Module,
    Import,

    // References, and names that are public wherever they stand.
    Member,
    /// It cannot mean a variable, unless it is captured as one too.
    Method,
    Variable,
    Keyword,
    Field,
    Exported,
    /// A word of a command line.
    Word,
    /// What is inside cannot be trusted, though it parses.
    Unknown,

    // What takes names as data.
    Annotation,
    /// It holds annotations of its parent, or of the sibling after it.
    Attribute,
    AttributeOfNext,
    ReadsLocals,
    ReadsGlobals,
    /// Of any object, or only of the one whose method it stands in.
    ReadsMembers,
    ReadsOwnMembers,
    /// It reads the state of that object, but none of its methods.
    ReadsOwnFields,
    StoresFields,
    PrintsName,
    /// The name is read if it is that of a function or a class.
    NamesItself,
    ComputesName,
    /// The member is set from a member of the same name of its `@object`.
    Mirror,
    /// It passes arguments by names that only the run knows.
    Spread,
    Macro,
    MacroDefinition,
    Stringifies,

    // What holds a string. These say what a node does with its children, or with the last three, what is done to it.
    Call,
    Arguments,
    /// An argument that stands outside the brackets.
    TrailingArgument,
    /// Its value is made of theirs.
    Join,
    List,
    Streams,
    Assigns,
    Returns,
    Shows,
    Raises,
    Compares,
    Indexes,
    Runs,
    Translates,
    CapturesOutput,
    /// The mark in a statement, and the text after that statement.
    OpensHereDocument,
    HereDocument,
    Shown,
    Compared,
    Sought,

    Count,
};

using Captures = std::bitset<std::size_t(Capture::Count)>;

/// From `@visibility.NAME`. It holds for the definitions below its node, up to the next that has one. Of two
/// modifiers, the later in this list counts.
enum class Visibility : std::uint8_t {
    Inherited,
    File,
    Internal,
    /// A member that is public where its class is, as in C++.
    Class,
    Linked,
    /// Private in a module, and global otherwise.
    Script,
    /// The language's convention for names decides.
    ByName,
    Exported,
    Environment,
    /// It answers to a declaration elsewhere.
    Override,
};

} // namespace stet
