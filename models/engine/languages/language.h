#pragma once

#include "engine/languages/role.h"
#include "engine/text/regions.h"

#include <span>

namespace stet {

class Project;
struct Place;
struct SourceText;

/// Parts of the names of libraries that store an object by its fields, private ones too.
constexpr std::string_view serializingLibraries
    = "json gson bson jackson xml xstream yaml kryo reflect marshal serializ persistence getdeclared";

/// How the names of a language find each other.
struct NameRules {
    /// Where the top-level names of two files can meet.
    enum class Reach : std::uint8_t { Unknown, Imports, Folder, Linker };

    /// Languages whose names refer to each other without a binding have the same.
    std::string_view family;
    std::string_view keywords
        = "if then else elif fi for while until do done case esac function select in end return class def module";
    /// Of every name in code, if the language has no grammar.
    Role roleOfAll = Role::Unknown;
    /// Where the name itself says who may use it, as with Go's capitals.
    Role (*roleOfName)(std::string_view name) = nullptr;
    /// Whether other files include this one for its declarations.
    bool (*isHeader)(std::string_view path) = nullptr;
    /// The header of the system that declares a name for this file, as path and line; or else nothing.
    Place (*findInSystem)(std::string_view name, const std::string &path, bool isAtTopLevel, Project &project)
        = nullptr;
    /// Classes of the language's own libraries that reach no member by a name of the project's choosing.
    std::string_view knownBases;
    /// The names that those classes and every object have.
    std::string_view inheritedNames;
    /// In lower case. A file that lists or stores the members of objects has one of these texts in it, and an import
    /// with one of them brings in a library that does.
    std::string_view memberReaders;
    /// What a call has if it may pass arguments by names that only the run knows.
    std::string_view spreadMark;
    /// Whether other projects can use what a header or a module declares.
    bool (*isPublished)(const std::string &path, Project &project) = nullptr;
    Reach reach = Reach::Unknown;
    /// Macros replace tokens in any scope, and files include each other as text.
    bool hasPreprocessor = false;
    /// A local can be seen above its definition too.
    bool hoistsLocals = false;
    /// A function sees the locals of those that call it.
    bool scopesDynamically = false;
    /// A format string can capture a variable, as in "{name}".
    bool stringsCapture = false;
    /// Methods are declared outside their type.
    bool attachesMethods = false;
    /// Any trait may give a type a method, which one of its own would hide.
    bool hasTraits = false;
    /// Any two classes may be mixed, and a member overrides another by its name alone.
    bool overridesByName = false;
    /// A member takes the place of an inherited one only if it says so, or if it is public and its base an interface.
    bool overridesOnlyOpenly = false;
    /// Objects have members that no class declares.
    bool hasClasslessObjects = false;
};

/// All that Stet knows of one language. Each has a file of its own, and a line in list.h.
struct Language {
    enum class Form : std::uint8_t { Program, Settings, Data, Manual, Text };

    /// Extensions, and the names that fences, kernels and interpreters go by. In lower case.
    std::string_view kinds;
    std::string_view fileNames;
    /// For files that neither their kind nor their name gives away.
    bool (*claims)(std::string_view path, std::string_view text) = nullptr;
    /// Takes any bytes, in time proportional to their number.
    Regions (*lex)(std::string_view text) = nullptr;
    Form form = Form::Program;
    /// Files in syntax/queries. The first entry that fits counts: `c:h` is for the extension h, `:pyx` says that there
    /// is none for pyx, and `cpp` is for all.
    std::string_view grammars;
    /// The language tells comments and strings from code without a grammar, and the lexer does just the same.
    bool hasExactLexer = false;
    NameRules names;
    /// Whether a tool of this language reads the comment at this offset, as expected output or a grammar.
    bool (*readsComment)(const SourceText &source, std::size_t offset) = nullptr;
    /// In a file that holds its own tests, what they follow.
    std::string_view testsMarker;
    /// Only a rough reading: KSyntaxHighlighting gives the true one, far more slowly.
    bool needsHighlighter = false;
    /// Its dialects differ too much to lex an example that only names it.
    bool hasDialects = false;
    /// Its data is text that tests match.
    bool holdsExpectations = false;
    /// Escapes such as \n stand in all of its text, not only in strings.
    bool escapesEverywhere = false;
    /// Text in brackets looks up the link that is defined under it.
    bool looksUpLabels = false;
    /// By custom, a doc comment begins with the name that it documents.
    bool docsBeginWithName = false;
    /// Titles and tables are drawn to the width of their text.
    bool isDrawnToWidth = false;
};

std::span<const Language *const> allLanguages();
/// By the file's name in any letter case, or else by its `#!` line.
const Language &languageOf(std::string_view path, std::string_view text);
/// By the name on a Markdown fence or of a notebook's kernel.
const Language &languageNamed(std::string_view name);

} // namespace stet
