#pragma once

#include "engine/links/search.h"

#include <list>

namespace stet {

/// Looks up the classes and macros around a name that is to be renamed. They may be defined in files that do not hold
/// the name, and that the search has therefore not parsed. Such a file is parsed on demand, since most renames need
/// few. An object belongs to one thread.
///
/// A "reader" is code that reaches members by their names at run time, such as a serializer or Python's `vars()`.
class Definitions {
public:
    explicit Definitions(const RepositorySearch &search) : m_search(search) {}

    /// Whether the repository defines a type of this name.
    bool hasType(std::string_view name);
    /// The names of all classes that the member's class inherits from. The search stops at NameRules::knownBases.
    std::set<std::string> ancestorsOf(const Use &member);
    /// The files that define the member's class, its ancestors or its descendants.
    std::set<std::string_view> filesOfRelatives(const Use &member);

    /// A macro is `Reflecting` if it makes a string or another name of an argument, as `#x` and `a##x` do.
    enum class Macro : std::uint8_t { Unknown, Plain, Reflecting };
    /// Follows the macro's arguments through at most `depth` further macros.
    Macro judgeMacro(std::string_view name, int depth);

    // Each of these three returns a Place without a line if it finds nothing.
    /// A reader in a file that names the member's class, or a class that inherits from it or has it as a field.
    Place memberReaderOf(const Use &member);
    /// A place at which a base or a subclass reaches its own members by computed names.
    Place readerAmongRelativesOf(const Use &member);
    /// A call of the parameter's function whose argument names are known only at run time, as with Python's `**`.
    Place callWithSpreadOf(const Use &parameter);

    /// The uses of the name in the code of one file.
    const std::vector<Use> &usesIn(std::string_view path, std::string_view name);

private:
    struct OpenFile {
        std::string path;
        std::string text;
        std::optional<ParsedText> parsed;
    };

    OpenFile &open(std::string_view path);
    static const ParsedText &parsed(OpenFile &file);
    /// Returns `answer(OpenFile &)`. The result is cached under the file, the question and its subject, and the file is
    /// opened only if the cache lacks it.
    auto ask(std::string_view path, std::string_view question, std::string_view subject, const auto &answer);
    /// The places that define a class of this name.
    std::vector<const Use *> definitionsOf(std::string_view name);
    const std::vector<std::string_view> &filesWith(std::string_view name, const NameRules &rules);
    Place readerIn(std::string_view path, const NameRules &rules);

    const RepositorySearch &m_search;
    /// The few files that were used last, with the latest first.
    std::list<OpenFile> m_open;
    std::map<std::pair<std::string, std::string>, std::vector<Use>> m_uses;
    std::map<std::pair<std::string, std::string_view>, std::vector<std::string_view>> m_filesByNameAndFamily;
    std::map<std::pair<std::string, int>, Macro> m_macros;
    std::map<std::string, Place, std::less<>> m_readersByClass, m_readersByPath;
};

} // namespace stet
