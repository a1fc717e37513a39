#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/syntax/preprocessor.h"
#include "engine/syntax/scopes.h"

#include <QtClassHelperMacros>

#include <map>
#include <memory>

namespace stet {

/// A file's text as its grammar reads it. Where a lexer can be wrong about what is a comment or a string, the text is
/// parsed at once and its regions are put right. Otherwise only what is asked for is parsed. For one thread.
class ParsedText : public SourceText {
public:
    ParsedText(std::string_view filePath, std::string_view fileText) : ParsedText(SourceText(filePath, fileText)) {}
    explicit ParsedText(SourceText lexed);
    /// For a text whose regions have been put right before. Only what is asked for is parsed.
    ParsedText(std::string_view filePath, std::string_view fileText, Regions known);
    Q_DISABLE_COPY_MOVE(ParsedText)
    ~ParsedText() = default;

    bool hasGrammar() const { return !m_grammar.empty(); }
    /// Null outside C's family.
    const Preprocessor *preprocessor() const;
    /// The directive around the offset, or an empty range.
    Range directiveAt(std::size_t offset) const;

    /// These need a grammar. The tree is that of the whole file or, in C's family, of one top-level declaration.
    const SyntaxTree &treeAt(std::size_t offset) const { return partAt(offset).tree; }
    const SyntaxNode &nodeAt(std::size_t offset) const { return treeAt(offset).nodeAt(offset); }
    const Scopes &scopesAt(std::size_t offset) const;
    /// An offset in each tree.
    std::vector<std::size_t> startsOfTrees() const;

    /// Whether the kind of this place rests on a parse that failed there.
    bool isInDoubt(std::size_t offset) const;
    /// The offsets at which the token stands in code.
    std::span<const std::size_t> placesOf(std::string_view token) const;
    std::string_view textOf(const SyntaxNode *node) const { return node ? node->range().in(text) : ""; }

private:
    struct Part {
        SyntaxTree tree;
        std::optional<Scopes> scopes;
    };

    Part &partAt(std::size_t offset) const;
    SyntaxTree parse(Range range) const;

    std::string_view m_grammar;
    mutable std::optional<Preprocessor> m_preprocessor;
    /// By where each begins.
    mutable std::map<std::size_t, Part> m_parts;
    mutable std::optional<std::unordered_map<std::string_view, std::vector<std::size_t>>> m_tokens;
};

/// The regions of one text that are slow to find again.
struct KnownRegions {
    std::optional<Regions> highlighted;
    std::optional<Regions> parsed;
};

/// Most files hold nothing that is looked for, and so are never lexed. The others are lexed and parsed once.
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
    /// As far as they have been asked for.
    KnownRegions knownRegions() const;

    std::string_view path;
    std::string_view text;

private:
    KnownRegions m_known;
    std::optional<SourceText> m_lexed;
    std::optional<ParsedText> m_parsed;
};

} // namespace stet
