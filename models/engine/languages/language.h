#pragma once

#include "engine/text/regions.h"

#include <span>

namespace stet {

class Project;
struct NameUse;
struct Outline;
struct Place;
struct SourceText;

/// How the names of a language find each other.
struct NameRules {
    /// Where the top-level names of two files can meet.
    enum class Reach : std::uint8_t { Unknown, Imports, Folder, Linker };

    /// Languages whose names refer to each other without a binding have the same.
    std::string_view family;
    std::string_view keywords
        = "if then else elif fi for while until do done case esac function select in end return class def module";
    /// Says what each use does. They are in code, and in rising order. Without it, every rename is warned.
    void (*readScopes)(const SourceText &source, std::span<NameUse *> uses) = nullptr;
    /// The classes and macros that a file defines. Called on every file, so it has to be quick.
    void (*outline)(std::string_view text, Outline &found) = nullptr;
    /// The header of the system that declares a name for this file, as path and line; or else nothing.
    Place (*findInSystem)(std::string_view name, const std::string &path, Project &project) = nullptr;
    /// Classes of the language's own libraries that reach no member by a name of the project's choosing.
    std::string_view knownBases;
    /// The names that those classes and every object have.
    std::string_view inheritedNames;
    /// Whether other projects can use what a header or a module declares.
    bool (*isPublished)(const std::string &path, Project &project) = nullptr;
    Reach reach = Reach::Unknown;
    /// Macros replace tokens in any scope, and files include each other as text.
    bool hasPreprocessor = false;
    /// A format string can capture a variable, as in "{name}".
    bool stringsCapture = false;
    /// Methods are declared outside their type.
    bool attachesMethods = false;
    /// Any two classes may be mixed, and a member overrides another by its name alone.
    bool overridesByName = false;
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
    /// A declaration gives the name first and its type after it, and ends with its line.
    bool namesPrecedeTypes = false;
    /// Titles and tables are drawn to the width of their text.
    bool isDrawnToWidth = false;
};

std::span<const Language *const> allLanguages();
/// By the file's name in any letter case, or else by its `#!` line.
const Language &languageOf(std::string_view path, std::string_view text);
/// By the name on a Markdown fence or of a notebook's kernel.
const Language &languageNamed(std::string_view name);

} // namespace stet
