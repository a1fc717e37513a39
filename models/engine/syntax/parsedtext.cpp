#include "parsedtext.h"

#include "engine/syntax/grammar.h"
#include "engine/syntax/places.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

constexpr std::string_view markdownGrammar = "markdown";

/// Picks the file's grammar from Language::grammars, where the syntax of that list is explained. Empty if it has none.
std::string_view grammarOf(const SourceText &source)
{
    const std::string extension = extensionOf(source.path.ends_with(".in") ? stemOf(source.path) : source.path);
    for (const std::string_view entry : split(source.language.grammars, ' ')) {
        const std::size_t colon = entry.find(':');
        if (colon == npos || entry.substr(colon + 1) == extension)
            return entry.substr(0, colon);
    }
    return {};
}

} // namespace

ParsedText::ParsedText(SourceText lexed) : SourceText(std::move(lexed)), m_grammar(grammarOf(*this))
{
    if (m_grammar == markdownGrammar) {
        regions = regionsOfMarkdown(*this);
        m_grammar = {};
    } else if (hasGrammar() && !language.hasExactLexer) {
        regions = regionsOfCode(*this, treeAt(0));
    }
}

ParsedText::ParsedText(std::string_view filePath, std::string_view fileText, Regions known)
    : SourceText(filePath, fileText, std::move(known))
    , m_grammar(grammarOf(*this))
{
}

const Preprocessor *ParsedText::preprocessor() const
{
    if (!m_preprocessor && language.names.hasPreprocessor)
        m_preprocessor.emplace(*this);
    return m_preprocessor ? &*m_preprocessor : nullptr;
}

Range ParsedText::directiveAt(std::size_t offset) const
{
    return preprocessor() ? preprocessor()->directiveAt(offset) : Range();
}

SyntaxTree ParsedText::parse(Range range) const
{
    if (!preprocessor())
        return {Grammar::named(m_grammar), text};
    const std::string code = preprocessor()->codeIn(range);
    SyntaxTree tree(Grammar::named(m_grammar), code, range.begin);
    // C and C++ share the extension `.h`, so a header may have to be parsed as both.
    const bool mayBeCpp = m_grammar == "c" && language.names.isHeader(path)
        && (tree.errorCount() > 0 || containsAny(code, ":: class namespace template"));
    if (!mayBeCpp)
        return tree;
    SyntaxTree asCpp(Grammar::named("cpp"), code, range.begin);
    return asCpp.errorCount() <= tree.errorCount() ? std::move(asCpp) : std::move(tree);
}

ParsedText::Part &ParsedText::partAt(std::size_t offset) const
{
    const std::optional<Range> range = preprocessor() ? preprocessor()->declarationAt(offset) : Range{0, text.size()};
    const std::size_t key = range ? range->begin : npos;
    if (const auto known = m_parts.find(key); known != m_parts.end())
        return known->second;
    SyntaxTree tree = range ? parse(*range) : SyntaxTree::ofError({0, text.size()});
    return m_parts.emplace(key, Part{std::move(tree)}).first->second;
}

const Scopes &ParsedText::scopesAt(std::size_t offset) const
{
    Part &part = partAt(offset);
    return part.scopes ? *part.scopes : part.scopes.emplace(part.tree, *this);
}

bool ParsedText::isInDoubt(std::size_t offset) const
{
    return hasGrammar() && !language.hasExactLexer && nodeAt(offset).isInError;
}

std::span<const std::size_t> ParsedText::placesOf(std::string_view token) const
{
    if (!m_tokens) {
        auto &tokens = m_tokens.emplace();
        RegionCursor cursor(regions, 0);
        forEachToken(text, [&](Range each) {
            if (cursor.at(each.begin) == Region::Code)
                tokens[each.in(text)].push_back(each.begin);
        });
    }
    const auto found = m_tokens->find(token);
    return found == m_tokens->end() ? std::span<const std::size_t>() : found->second;
}

const SourceText &SourceOnDemand::lexed()
{
    if (m_lexed)
        return *m_lexed;
    return m_known.highlighted ? m_lexed.emplace(path, text, *m_known.highlighted) : m_lexed.emplace(path, text);
}

const ParsedText &SourceOnDemand::parsed()
{
    if (m_parsed)
        return *m_parsed;
    return m_known.parsed ? m_parsed.emplace(path, text, *m_known.parsed) : m_parsed.emplace(lexed());
}

KnownRegions SourceOnDemand::knownRegions() const
{
    KnownRegions known;
    if (m_lexed && m_lexed->language.needsHighlighter)
        known.highlighted = m_lexed->regions;
    if (m_parsed && m_parsed->hasGrammar() && !m_parsed->language.hasExactLexer)
        known.parsed = m_parsed->regions;
    return known;
}

} // namespace stet
