#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/syntax/nameuse.h"

#include <optional>

namespace stet {

/// Reads the preprocessor directives of a C or C++ file, and prepares the rest for the parser. Directives can stand
/// anywhere and would break the parse, so they are hidden from it. Nothing is expanded or evaluated.
class Preprocessor {
public:
    struct Macro {
        Range name;
        /// The text between the brackets. Nothing for a macro without parameters.
        std::optional<Range> parameters;
        Range body;
    };

    explicit Preprocessor(const SourceText &source);

    /// The directive around the offset, with its continuation lines, or an empty range.
    Range directiveAt(std::size_t offset) const;
    /// The first `#include` in the range, or an empty range. In a function, it brings in code that can use the locals.
    Range includeIn(Range range) const;
    /// The word after the `#`, such as "define".
    std::string_view nameOf(Range directive) const;
    /// Nothing unless the directive is a `#define`.
    std::optional<Macro> macroOf(Range directive) const;
    std::vector<Macro> macrosNamed(std::string_view name) const;
    /// Does the work of describeName() for a name in a directive.
    void describe(Range directive, NameUse &use) const;

    /// The top-level declaration around an offset, which can be parsed without the rest of the file. Nothing if its
    /// braces do not match, or if the offset is in a skipped branch (see Layout).
    std::optional<Range> declarationAt(std::size_t offset) const;
    /// The text of the range as the parser is to see it, with the same length. Directives, comments and macros that
    /// would confuse it are replaced by spaces.
    std::string codeIn(Range range) const;

private:
    /// How the file divides into top-level declarations.
    struct Layout {
        /// The end of each declaration. The last entry is past the end of the text.
        std::vector<std::size_t> ends;
        /// The `#else` branches after a branch that opens or closes a block. They would do so a second time.
        std::vector<Range> skippedBranches;
        /// The heads and closing braces of `namespace a {` and `extern "C" {`. Their content counts as top-level.
        std::vector<Range> wrappers;
        bool endsInsideBlock = false;
    };

    /// It is computed when it is first asked for.
    const Layout &layout() const;
    bool isIncludeGuard(std::string_view name) const;

    const SourceText &m_source;
    std::string_view m_text;
    std::vector<Range> m_directives, m_includes;
    mutable std::optional<Layout> m_layout;
};

/// Whether the name is in capitals, as macros are by custom, and has at least three characters.
bool looksLikeMacro(std::string_view name);

} // namespace stet
