#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/syntax/preprocessor.h"
#include "engine/syntax/scopes.h"

#include <QtClassHelperMacros>

#include <map>
#include <memory>

namespace stet {

/// A SourceText with its syntax tree. If the language's lexer can be wrong about comments and strings, the constructor
/// parses the text and corrects the regions. Otherwise nothing is parsed until a tree is asked for. It is not
/// thread-safe, even when const.
class ParsedText : public SourceText {
public:
    ParsedText(std::string_view filePath, std::string_view fileText) : ParsedText(SourceText(filePath, fileText)) {}
    explicit ParsedText(SourceText lexed);
    /// Takes regions that have been corrected before, and so parses nothing until a tree is asked for.
    ParsedText(std::string_view filePath, std::string_view fileText, Regions known);
    Q_DISABLE_COPY_MOVE(ParsedText)
    ~ParsedText() = default;

    bool hasGrammar() const { return !m_grammar.empty(); }
    /// Null unless the language has the C preprocessor.
    const Preprocessor *preprocessor() const;
    /// The preprocessor directive around the offset, or an empty range.
    Range directiveAt(std::size_t offset) const;

    // These three need hasGrammar(). With a preprocessor, each top-level declaration has a tree of its own. Otherwise
    // there is one for the whole file.
    const SyntaxTree &treeAt(std::size_t offset) const { return partAt(offset).tree; }
    const SyntaxNode &nodeAt(std::size_t offset) const { return treeAt(offset).nodeAt(offset); }
    const Scopes &scopesAt(std::size_t offset) const;

    /// Whether the region at this offset is uncertain, because the lexer is not exact and the parser has failed there.
    bool isInDoubt(std::size_t offset) const;
    /// The offsets at which the token occurs in code, in ascending order.
    std::span<const std::size_t> placesOf(std::string_view token) const;
    /// Empty if the node is null.
    std::string_view textOf(const SyntaxNode *node) const { return node ? node->range().in(text) : ""; }

private:
    /// A part of the text that has been parsed. Its scopes are made when they are first asked for.
    struct Part {
        SyntaxTree tree;
        std::optional<Scopes> scopes;
    };

    Part &partAt(std::size_t offset) const;
    SyntaxTree parse(Range range) const;

    std::string_view m_grammar;
    mutable std::optional<Preprocessor> m_preprocessor;
    /// By the offset at which each begins. The key npos has the error tree for all that cannot be parsed.
    mutable std::map<std::size_t, Part> m_parts;
    mutable std::optional<std::unordered_map<std::string_view, std::vector<std::size_t>>> m_tokens;
};

/// The regions of a text that are slow to find, so that a later step of the scan can reuse them.
struct KnownRegions {
    /// From KSyntaxHighlighting.
    std::optional<Regions> highlighted;
    /// As the parser has corrected them.
    std::optional<Regions> parsed;
};

/// A text that is lexed and parsed only when that is first needed. Most files hold nothing that a search looks for, and
/// so never are.
class SourceOnDemand {
public:
    SourceOnDemand(std::string_view filePath, std::string_view fileText, KnownRegions known = {})
        : path(filePath)
        , text(fileText)
        , m_known(std::move(known))
    {
    }

    const SourceText &lexed();
    const ParsedText &parsed();
    /// The slow regions that lexed() and parsed() have produced so far.
    KnownRegions knownRegions() const;

    std::string_view path;
    std::string_view text;

private:
    KnownRegions m_known;
    std::optional<SourceText> m_lexed;
    std::optional<ParsedText> m_parsed;
};

} // namespace stet
