#pragma once

#include "engine/links/search.h"

#include <list>

namespace stet {

/// Answers what a rename has to know of files that need not hold its name. It opens and parses them when it is asked,
/// since most renames ask little. For one thread.
class Definitions {
public:
    explicit Definitions(const RepositorySearch &search) : m_search(search) {}

    /// Whether the repository defines a type of this name.
    bool hasType(std::string_view name);
    /// All that the member's class inherits from, up to the bases that its language knows.
    std::set<std::string> ancestorsOf(const Use &member);
    /// The files that define the member's class, its ancestors or its descendants.
    std::set<std::string_view> filesOfRelatives(const Use &member);

    enum class Macro : std::uint8_t { Unknown, Plain, Reflecting };
    /// Follows its arguments through so many further macros.
    Macro judgeMacro(std::string_view name, int depth);

    /// A place that lists or stores members, in a file that names the member's class, or a class that inherits from it
    /// or has it as a field.
    Place readerOf(const Use &member);
    /// A place at which a base or a subclass reaches its own members by computed names.
    Place readerAmongRelativesOf(const Use &member);
    /// A call of the parameter's function with names that only the run knows, as with Python's `**`.
    Place callWithSpreadOf(const Use &parameter);

    /// What the name does in the code of one file.
    const std::vector<Use> &usesIn(std::string_view path, std::string_view name);

private:
    struct OpenFile {
        std::string path;
        std::string text;
        std::optional<ParsedText> parsed;
    };

    OpenFile &open(std::string_view path);
    static const ParsedText &parsed(OpenFile &file);
    /// What `answer(OpenFile &)` gives. The file is opened only if the cache lacks the answer to this question.
    auto ask(std::string_view path, std::string_view question, std::string_view subject, const auto &answer);
    /// Of the classes with this name.
    std::vector<const Use *> definitionsOf(std::string_view name);
    const std::vector<std::string_view> &filesWith(std::string_view name, const NameRules &rules);
    Place readerIn(std::string_view path, const NameRules &rules);

    const RepositorySearch &m_search;
    /// The last few, the latest first.
    std::list<OpenFile> m_open;
    std::map<std::pair<std::string, std::string>, std::vector<Use>> m_uses;
    std::map<std::pair<std::string, std::string_view>, std::vector<std::string_view>> m_filesByNameAndFamily;
    std::map<std::pair<std::string, int>, Macro> m_macros;
    std::map<std::string, Place, std::less<>> m_readersByClass, m_readersByPath;
};

} // namespace stet
