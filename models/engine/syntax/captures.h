#pragma once

#include <bitset>
#include <cstdint>

// The vocabulary of the query files in queries/. A query file is a list of tree-sitter patterns, and a *capture* such
// as `@comment` tags the node before it. The rest of Stet asks only for captures, and never for a grammar's node types,
// so this is all that a new grammar has to supply. queries/lua.scm is a short example. `@comment` and `@string` come
// first: they correct the lexer. Scopes, declarations and references then decide which renames are safe, and value flow
// which strings are.
//
// Besides the captures of the two enumerations below, a pattern can use these.
//
// Labels tie a node to the main node of the same pattern, and are stored in that one's SyntaxNode:
//   @name     the name of a `@scope.function` or `@scope.class`, the callee of a `@call`, the target of an `@assigns`
//   @object   what stands before the dot in a `@call`: the `log` of `log.warn(x)`
//   @type     the declared type of a `@declaration`
//   @value    the initializer of a `@definition`, in which the new name is not visible yet: `let a = a + 1`
//   @subject  makes its node the one that the pattern's labels are tied to, such as the `@member` of an `@object`
//   @_any     a name that begins with an underscore means nothing, and serves only as the argument of a predicate
//
// Predicates restrict a pattern by a capture's text. The prefix `not-` negates one, as in `#not-any-of?`:
//   (#any-of? @x "a" "b")       it is one of these
//   (#eq? @x @y)                it equals another capture's text
//   (#starts-with? @x "test")   it starts with one of these
//   (#contains? @x "(?<")       it contains one of these
//   (#has-word? @x "error")     one of its words, in lower case, is one of these, as in `ParseError`
//   (#is-lower-case? @x)        it does not begin with a capital
//
// A first line `; inherits: a, b` includes other query files. tree-sitter allows at most three captures on one node of
// a pattern, so a fourth needs a second pattern. An unknown capture or node type throws when the grammar is first used.
namespace stet {

/// The names in queries are listed in grammar.cpp, in the same order as here.
enum class Capture : std::uint8_t {
    // Regions. What has none of these is code.

    /// `@comment`: a comment, or a docstring.
    Comment,
    /// `@string`: a whole string or character literal.
    String,
    /// `@code`: code that is interpolated into a string, such as the `${a}` of "x${a}".
    Code,
    /// `@foreign`: text in another language, such as the HTML around PHP. The lexer's regions are kept there.
    Foreign,
    /// `@documents`: a string that code attaches as documentation, as in `add_docstr(f, """text""")`. It counts as a
    /// comment if it is in triple quotes.
    Documents,

    // Scopes. A definition belongs to the nearest scope around it, and is a local if that is a function or a block.

    /// `@scope.function`: a whole function, method or lambda. Label its name with `@name`, which puts that name in the
    /// scope outside.
    Function,
    /// `@scope.block`: a block, loop or other statement that has its own locals.
    Block,
    /// `@scope.class`: a whole class, struct or interface, with `@name`. The definitions in it are its members.
    Class,
    /// `@closed`: a scope that cannot see the locals around it, as a Ruby method cannot.
    Closed,
    /// `@open`: a `@scope.block` whose names belong to the scope around it, as those of Lua's `repeat` are visible in
    /// the `until`.
    Open,
    /// `@body`: the body of a function or class. It separates the head, which has the name, parameters and annotations,
    /// from the code inside.
    Body,
    /// `@base`: one class or interface that the enclosing class inherits from. See NameRules::knownBases.
    Base,
    /// `@parameters`: a function's whole list of parameters. A doc comment's `@param` tags are compared with it.
    Parameters,
    /// `@receiver`: a `@parameters` list that only names the method's object, as the `(p Pot)` of Go's
    /// `func (p Pot) Boil()` does.
    Receiver,
    /// `@variadic`: a parameter such as `*args`. The function's doc comment may then name parameters that it lacks.
    Variadic,
    /// `@template_parameters`: a list such as `<T>`. Its definitions are locals of the declaration that has the list.
    TemplateParameters,

    // Declarations. A name without a definition in the repository is not safe to rename.

    /// `@definition`: the identifier that a declaration introduces, such as the `a` of `int a = 1`.
    Definition,
    /// `@declaration`: the whole statement or parameter around definitions, with their `@type`. The type tells which
    /// class the `b` of `a.b` is a member of.
    Declaration,
    /// `@function`: a `@definition` that names a function. It is visible above its definition, and may override a
    /// method.
    NamesFunction,
    /// `@nameable`: a parameter's `@definition` that callers can pass by name, as in `f(size=1)`. It is as public as
    /// its function.
    Nameable,
    /// `@hoisted`: a `@definition` that is visible in its whole function and not only its block, such as JavaScript's
    /// `var`.
    Hoisted,
    /// `@local`: a `@definition` that is a local even outside any function, as a Ruby variable is.
    Local,
    /// `@attached`: a `@definition` of a member, wherever it stands, such as the `name` of `self.name = 1`.
    Attached,
    /// `@outer`: a `@definition` that says that the name is not a local, as Python's `global a` does.
    Outer,
    /// `@prototype`: a `@declaration` of a function that is defined elsewhere, such as C's `int f();`.
    Prototype,
    /// `@extern`: a `@declaration` of anything that is defined elsewhere, such as C's `extern int a;`.
    Extern,
    /// `@test`: the name of a test, which only labels a report and so is internal. Its `@object` is its suite.
    Test,
    /// `@hidden`: a member that not even a computed name can reach, such as JavaScript's `#name`.
    Hidden,
    /// `@unstored`: a declaration that is no part of an object's state, such as a method or a static field. Serializers
    /// and the annotations of its class do not concern it.
    Unstored,
    /// `@modifier`: a keyword such as `private`. Its `@visibility.NAME` and `@unstored` are passed up to its parent.
    Modifier,
    /// `@section`: a label such as C++'s `private:`. Its `@visibility.NAME` holds for the siblings after it.
    Section,
    /// `@module`: anything that makes the file a module, such as JavaScript's `export`. See Visibility::Script.
    Module,
    /// `@import`: a whole import statement. Its text is searched for NameRules::reflectionHints.
    Import,

    // References. An identifier without a capture refers to the nearest local of its name, or else to a global.

    /// `@member`: the `b` of `a.b` or `A::b`. It never refers to a local.
    Member,
    /// `@method`: a name that cannot refer to a variable, such as the `f` of `f()` in Java.
    Method,
    /// `@variable`: takes back `@method` from a name that a broader pattern has given it, such as PHP's `$a`.
    Variable,
    /// `@keyword`: the name of a keyword argument, such as the `size` of `f(size=1)`. It is not a reserved word.
    Keyword,
    /// `@field`: a name that becomes data wherever it stands, such as the key of `{size: 1}`. Renaming it is warned of.
    Field,
    /// `@exported`: a name that is public wherever it stands, such as a global function in Lua. Renaming it is warned
    /// of.
    Exported,
    /// `@word`: a bare word in a shell command, which may be a name or only text.
    Word,
    /// `@unknown`: a construct that the grammar is known to misread. It is treated as a syntax error.
    Unknown,

    // Reflection: constructs that make behaviour depend on the spelling of a name, so that renaming it is warned of.
    // See NameUse::RenameHazard.

    /// `@annotation`: the name of an annotation or decorator, such as `@JsonProperty`, inside one of the next two.
    /// Leave out the harmless ones with `#not-any-of?`.
    Annotation,
    /// `@attribute`: a node with annotations that apply to its parent, such as Java's list of modifiers.
    Attribute,
    /// `@attribute.next`: a node with annotations that apply to the sibling after it, such as Rust's `#[derive(A)]`.
    AttributeOfNext,
    /// `@reads.locals`: code that reaches the function's locals by name, such as Python's `locals()`.
    ReadsLocals,
    /// `@reads.globals`: code that reaches the file's globals by name, such as Python's `globals()`.
    ReadsGlobals,
    /// `@reads.members`: code that lists the members of any object, such as `vars(a)`. It is looked for only in files
    /// that contain one of NameRules::reflectionHints.
    ReadsMembers,
    /// `@reads.own`: code that reaches the fields and methods of its own object by name, such as `getattr(self, name)`.
    ReadsOwnMembers,
    /// `@reads.fields`: code that reaches only the fields of its own object by name, such as `self.__dict__`.
    ReadsOwnFields,
    /// `@stores_fields`: something in a class that has its fields serialized, such as Java's `implements Serializable`.
    StoresFields,
    /// `@prints_name`: a node whose names are turned into text, such as the argument of C#'s `nameof(a)`.
    PrintsName,
    /// `@names_itself`: the `f` of JavaScript's `f.name`, which gives its name as text if it is a function or a class.
    NamesItself,
    /// `@computes_name`: a shell command whose name a variable completes, such as `"cmd_$1"`.
    ComputesName,
    /// `@mirror`: a member that is copied from one of the same name in its `@object`: `self.size = other_type.size`.
    Mirror,
    /// `@spread`: an argument or parameter that carries a map of named arguments, such as `**options`. See
    /// NameRules::spreadOperator.
    Spread,
    /// `@macro`: a `@call` that invokes a macro, such as Rust's `m!(a)`.
    Macro,
    /// `@macro_definition`: the whole definition of a macro. Its name is a `@definition` directly inside it.
    MacroDefinition,
    /// `@stringifies`: something in a macro's definition that makes a string or a new name of an argument.
    Stringifies,

    // Value flow. valueflow.h climbs from a string through these nodes to learn what consumes it. A string that is only
    // shown to people is safe to fix, and one that is compared, or whose way leads to a node without a capture, is not.
    // Most of them go on the parent, and say what it does with its children.

    /// `@call`: a whole call, with its callee as `@name` and perhaps an `@object`.
    Call,
    /// `@arguments`: the list of arguments, a child of the `@call`. Omit it if they are children of the call itself.
    Arguments,
    /// `@trailing_argument`: an argument after the brackets, such as the lambda of Kotlin's `require(a) { "text" }`.
    TrailingArgument,
    /// `@join`: an expression that passes on its children's values, such as `a + b`, `(a)` or `c ? a : b`.
    Join,
    /// `@list`: a list of values, such as `[a, b]`. Unlike those of a `@join`, its strings are not one text.
    List,
    /// `@streams`: `out << a`, which sends the value to its first child.
    Streams,
    /// `@assigns`: an assignment, a keyword argument or an entry of a map, with its target as `@name`.
    Assigns,
    /// `@returns`: a statement that returns the value from its function.
    Returns,
    /// `@shows`: a statement that shows the value to people, such as PHP's `echo`.
    Shows,
    /// `@raises`: a statement that throws the value.
    Raises,
    /// `@compares`: `a == b`, or a `case` label.
    Compares,
    /// `@indexes`: `table[a]`, which uses the value as a key.
    Indexes,
    /// `@runs`: a node that is run as a program, or whose children are, such as a command in backticks.
    Runs,
    /// `@translates`: a string that is looked up in a catalogue of translations, such as Bash's `$"text"`.
    Translates,
    /// `@captures_output`: a pipe, redirection or substitution. What a command in it prints is read by a program.
    CapturesOutput,
    /// `@opens_here_document`: the `<<END` in a statement, if the grammar puts the body elsewhere in the tree.
    OpensHereDocument,
    /// `@here_document`: that body. Its value flows on from the opener.
    HereDocument,
    /// `@shown`: like `@shows`, but on the value itself, for a parent that shows only one of its children.
    Shown,
    /// `@compared`: like `@compares`, but on the value itself.
    Compared,
    /// `@sought`: a value that is searched for in another text, such as a regular expression or the `a` of `a in b`.
    Sought,

    Count,
};

using Captures = std::bitset<std::size_t(Capture::Count)>;

/// How far the definitions that are not locals can be seen, which decides their Role. A capture such as
/// `@visibility.file` holds for all below its node, until a lower node has another. The root node needs one, or its
/// definitions count as not understood. If several patterns match one node, the last in the file counts. If a node has
/// several `@modifier` children, the value that is later in this list counts.
enum class Visibility : std::uint8_t {
    /// The default: the same as that of the parent.
    Inherited,
    /// `@visibility.file`: private to the file, as with C's `static`. In a header, it is as public as the header.
    File,
    /// `@visibility.internal`: not visible to other projects, as with `private`.
    Internal,
    /// `@visibility.class`: a public member in C++, which is as public as the header that its class is in.
    Class,
    /// `@visibility.linked`: it has external linkage, as a C function has.
    Linked,
    /// `@visibility.script`: private to the file if that has a `@module`, and otherwise public, as in JavaScript.
    Script,
    /// `@visibility.by_name`: NameRules::roleOfName decides, as in Go.
    ByName,
    /// `@visibility.exported`: public, so that renaming it is warned of.
    Exported,
    /// `@visibility.environment`: an environment variable, as with a shell's `export`.
    Environment,
    /// `@visibility.override`: its name has to match a declaration elsewhere, as with `override`. It counts as a
    /// reference to that one.
    Override,
};

} // namespace stet
