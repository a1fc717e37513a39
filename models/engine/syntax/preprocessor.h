#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/syntax/nameuse.h"

#include <optional>

namespace stet {

/// The directives of a file in C's family. They are lines of tokens, with no grammar beyond that, so they are read here
/// and hidden from the parser.
class Preprocessor {
public:
    struct Macro {
        Range name;
        /// Between the brackets.
        std::optional<Range> parameters;
        Range body;
    };

    explicit Preprocessor(const SourceText &source);

    /// The directive with the lines that are spliced to it, or an empty range.
    Range directiveAt(std::size_t offset) const;
    /// The first `#include` there, which brings in code that shares the locals around it; or an empty range.
    Range includeIn(Range range) const;
    std::string_view nameOf(Range directive) const;
    std::optional<Macro> macroOf(Range directive) const;
    std::vector<Macro> macrosNamed(std::string_view name) const;
    /// Says what a name in a directive does.
    void describe(Range directive, NameUse &use) const;

    /// The top-level declaration around an offset. It can be parsed by itself, which spares the rest of the file.
    /// Nothing if its braces do not match, or if it is in a branch that opens a block once more.
    std::optional<Range> declarationAt(std::size_t offset) const;
    std::vector<Range> declarations() const;
    /// A stretch of the text with blanks for what the parser is not to see.
    std::string codeIn(Range range) const;

private:
    struct Layout {
        std::vector<std::size_t> ends;
        std::vector<Range> skippedBranches;
        /// The heads and the closing braces of the blocks that only give their declarations a namespace or a linkage.
        std::vector<Range> wrappers;
        bool endsInsideBlock = false;
    };

    const Layout &layout() const;
    bool isIncludeGuard(std::string_view name) const;

    const SourceText &m_source;
    std::string_view m_text;
    std::vector<Range> m_directives, m_includes;
    mutable std::optional<Layout> m_layout;
};

/// Written in capitals, as macros are by custom.
bool looksLikeMacro(std::string_view name);

} // namespace stet
