#pragma once

#include "engine/languages/role.h"
#include "engine/text/regions.h"

#include <span>

// What Stet knows of a language, as one record. Code outside this folder asks the record for a property, and should not
// ask which language it has. list.h says how to add one.
//
// Each string_view that holds several items is a list with single spaces between them, such as "kt kts kotlin". The
// items are plain text: there are no wildcards, and an item cannot contain a space.
namespace stet {

class Project;
struct Place;
struct SourceText;

/// A value for NameRules::reflectionHints in languages whose libraries serialize an object by its fields, private ones
/// too. Each item is a part of such a library's name: "jackson" matches `import com.fasterxml.jackson.databind.*`.
constexpr std::string_view serializingLibraries
    = "json gson bson jackson xml xstream yaml kryo reflect marshal serializ persistence getdeclared";

/// A language's rules of scope, visibility and inheritance. They decide whether a misspelled identifier can be renamed
/// safely, or gets a warning; most are read in links/. What a syntax tree shows is left to the language's queries.
struct NameRules {
    /// Where the top-level names of two files share a namespace, so that a new name can collide with another file's.
    enum class Reach : std::uint8_t {
        Unknown, ///< No namespace is assumed, and only related files are searched for the new name.
        Imports, ///< Only where one file imports the name, as in Python and Rust.
        Folder, ///< In all files of a folder, which is a package, as in Go and Java.
        Linker, ///< In the whole program, as in C and PHP.
    };

    /// Languages whose names refer to each other directly have the same family: TypeScript's is "javascript". Names of
    /// different families never collide. A new language usually takes its own name.
    std::string_view family;
    /// The reserved words. A rename to one of them, such as `retrun` to `return`, is warned of. The default is for
    /// shells and unknown languages.
    std::string_view keywords
        = "if then else elif fi for while until do done case esac function select in end return class def module";
    /// The role of every name in code if the file has no grammar. In a Makefile it is Role::Environment, since any
    /// variable can be set from outside.
    Role roleWithoutGrammar = Role::Unknown;
    /// The role of a definition by its spelling alone: in Go, `Open` is exported and `open` is internal. It is required
    /// if the queries use `@visibility.by_name`.
    Role (*roleOfName)(std::string_view name) = nullptr;
    /// Whether the file is a header, whose declarations other files include. It is required with hasPreprocessor.
    bool (*isHeader)(std::string_view path) = nullptr;
    /// Finds a declaration of `name` in the system's headers that the file at `path` can see, so that a rename to
    /// `signal` is warned of in C. Returns its path and line, or an empty Place. `isAtTopLevel` is false for the new
    /// name of a local or a member.
    Place (*findInSystem)(std::string_view name, const std::string &path, bool isAtTopLevel, Project &project)
        = nullptr;
    /// Base classes of the standard library that are known not to call or read members that a subclass has named, such
    /// as "Object Exception". Renaming a method of a class with any other base from outside the repository is warned
    /// of, since the method may override one of that base.
    std::string_view knownBases;
    /// The members of those bases and of every object, such as "equals hashCode". A rename to one of them is warned of,
    /// since it would begin to override.
    std::string_view inheritedNames;
    /// Lower-case substrings that hint at code which lists or serializes an object's fields by name. Python's are
    /// "vars( dir( __dict__", where the bracket is simply part of the text to find. Only a file that contains one is
    /// parsed to look for `@reads.members`, and an `@import` that contains one counts as such code by itself. Renaming
    /// a field of a class that this file uses is then warned of. If it is empty, there is no such warning.
    std::string_view reflectionHints;
    /// The operator that passes a map as named arguments: `**` for Python's `f(**options)`. A file that contains it is
    /// parsed to look for `@spread` in calls of a function whose parameter is to be renamed.
    std::string_view spreadOperator;
    /// Whether other projects can use what this header or module declares, as when a Python module is in a package. It
    /// is required if names can have Role::InHeader or Role::InModule.
    bool (*isPublished)(const std::string &path, Project &project) = nullptr;
    Reach reach = Reach::Unknown;
    /// The text goes through the C preprocessor. Its directives are read by syntax/preprocessor.h and hidden from the
    /// parser, and any call may be a macro.
    bool hasPreprocessor = false;
    /// A local is visible in its whole scope, also above its definition, as in Python.
    bool hoistsLocals = false;
    /// A function sees the variables of its callers, as in a shell, so a new name can collide in any script.
    bool scopesDynamically = false;
    /// A plain string can refer to a variable, as in Rust's `println!("{name}")`. It is renamed with the variable.
    bool formatStringsCaptureVariables = false;
    /// Methods are declared outside their type, as in Go's `func (p Pot) Boil()`, so any file can add one.
    bool attachesMethods = false;
    /// Any trait can give a type a method, as in Rust, so a renamed method may hide one of an unrelated type.
    bool hasTraits = false;
    /// Members are looked up by name at run time, as in Python. Any two classes may be mixed, so a member may override
    /// a field or method of that name in an unrelated class.
    bool overridesByName = false;
    /// A member replaces an inherited one only if it is marked `override`, or if it is public and a base is an
    /// interface, as in C#. Other members need no warning of unknown bases.
    bool requiresExplicitOverride = false;
    /// Objects can have members that no class declares, as JavaScript's `{name: 1}` has.
    bool hasClasslessObjects = false;
};

/// All that Stet knows of one language. Only `lex`, and one of `kinds`, `fileNames` and `claims`, are required.
struct Language {
    /// What the files are for. Many rules ask this where they do not care about the language.
    enum class Form : std::uint8_t {
        /// Source code. Its doc comments are checked for stale names. In a Markdown fence, its comments are checked
        /// too.
        Program,
        /// Configuration with comments, such as YAML. A comment may be a setting that is switched off.
        Settings,
        /// Values that a program reads, such as JSON.
        Data,
        /// Documentation with headings and links that Stet follows, such as Markdown.
        Manual,
        /// Other prose, such as plain text, HTML and LaTeX.
        Text,
    };

    /// File extensions without the dot, and the names by which Markdown fences, notebook kernels and `#!` lines ask for
    /// the language. In lower case: "py pyi python". No two languages may share one.
    std::string_view kinds;
    /// Whole file names in lower case, such as "rakefile gemfile". They take precedence over extensions.
    std::string_view fileNames;
    /// Recognizes files by other signs, as a manual page `ls.1` is by its first byte. It is asked after `fileNames` and
    /// before `kinds`, for every file, so it has to be quick. The text may be empty.
    bool (*claims)(std::string_view path, std::string_view text) = nullptr;
    /// Divides a text into code, comments, strings and so on; see codelexer.h. It runs on every file of the language,
    /// so it has to accept any bytes, and take time in proportion to their number.
    Regions (*lex)(std::string_view text) = nullptr;
    Form form = Form::Program;
    /// The tree-sitter grammar, by the name of its file in syntax/queries/: "kotlin". If it is empty, fixes in the
    /// language's strings and names are warned of. Where it depends on the extension, it is a list, and the first entry
    /// that applies counts:
    ///
    ///     cpp     the grammar cpp, for any extension
    ///     c:h     the grammar c, for files that end in .h
    ///     :pyx    no grammar, for files that end in .pyx
    ///
    /// The name "markdown" stands for the parser md4c.
    std::string_view grammars;
    /// The lexer always agrees with the compiler on where comments and strings are, as it can in C, Go and Java. A file
    /// is then parsed only to learn about a name or a string, and the index leaves out pairs of words in its code.
    /// Otherwise the parser corrects the lexer's regions. If in doubt, leave it false.
    bool hasExactLexer = false;
    NameRules names;
    /// Whether a tool of this language reads the comment at this offset, as `go test` reads `// Output:`. A fix there
    /// is warned of. toolcomments.h has the rules that hold in all languages.
    bool (*isCommentReadByTool)(const SourceText &source, std::size_t offset) = nullptr;
    /// The text after which the rest of a source file is test code: "#[cfg(test)]" in Rust. It is not a list.
    std::string_view testsMarker;
    /// `lex` is only a rough guess, and KSyntaxHighlighting gives the true regions, far more slowly. This is for the
    /// one record that stands for all unknown languages.
    bool needsHighlighter = false;
    /// Its dialects differ so much, as those of INI do, that `lex` is not used on a Markdown fence that names it.
    bool hasDialects = false;
    /// All but its prose is text that tests match, as Gherkin's steps are.
    bool holdsExpectations = false;
    /// Backslash escapes occur in all of its text and not only in strings, as in a notebook's JSON. The `n` of `\nword`
    /// is then no part of the word.
    bool escapesEverywhere = false;
    /// `[label]` refers to a link that is defined elsewhere as `[label]: address`, so a fix in one of them is warned
    /// of.
    bool hasReferenceLinks = false;
    /// By custom, a doc comment begins with the name that it documents, as in Go's `// Open opens a file.` Another name
    /// in that position is reported as stale.
    bool docsBeginWithName = false;
    /// Underlines and table borders have to match the width of their text, as in reStructuredText. A fix that changes a
    /// word's length then redraws the underline, or is warned of.
    bool isDrawnToWidth = false;
};

/// In the order of list.h.
std::span<const Language *const> allLanguages();
/// Finds a file's language by its name in any letter case, by `claims`, by its extension, or else by its `#!` line. A
/// final `.in` is ignored. An unknown file gets the record of other.cpp.
const Language &languageOf(std::string_view path, std::string_view text);
/// Finds the language that has this name among its `kinds`, in any letter case. An unknown name gets the record of
/// other.cpp.
const Language &languageNamed(std::string_view name);

} // namespace stet
