#include "places.h"

#include "engine/text/paths.h"

#include <md4c.h>

namespace stet {

namespace {

/// What the parser takes a stretch of text for. With AsLexed it has no opinion, and the lexer's region stays.
enum class Parsed : std::uint8_t { Code, Comment, String, AsLexed };

/// A stretch runs from its offset to that of the next one.
struct ParsedStretch {
    std::size_t begin;
    Parsed kind;
};
using ParsedStretches = std::vector<ParsedStretch>;

/// `outer` is the kind of the node's parent.
Parsed kindOf(const SyntaxNode &node, Parsed outer, std::string_view text)
{
    if (node.isInError || node.is(Capture::Foreign))
        return Parsed::AsLexed;
    const bool isDocumentation = node.is(Capture::Documents) && startsWithAny(node.range().in(text), R"(""" ''' r""")");
    if (node.is(Capture::Comment) || isDocumentation)
        return Parsed::Comment;
    if (node.is(Capture::String))
        return Parsed::String;
    return node.is(Capture::Code) ? Parsed::Code : outer;
}

/// Where the node begins, but after the prefix of a string such as r"text", which is not to be read as a word of it.
std::size_t beginAfterPrefix(const SyntaxNode &node, std::string_view text)
{
    constexpr std::size_t longestPrefix = 3;
    const std::size_t prefixEnd = skipForward(text.substr(0, node.begin + longestPrefix), node.begin, isNameChar);
    const bool isAtQuote = node.is(Capture::String) && isOneOf(at(text, prefixEnd), "\"'") && prefixEnd + 1 < node.end;
    return isAtQuote ? prefixEnd : node.begin;
}

ParsedStretches stretchesOf(const SyntaxTree &tree, std::string_view text)
{
    struct OpenNode {
        const SyntaxNode *node;
        Parsed kind;
    };
    ParsedStretches stretches{{0, tree.root().isInError ? Parsed::AsLexed : Parsed::Code}};
    // The ancestors of the current node at which the kind has changed.
    std::vector<OpenNode> open{{&tree.root(), stretches[0].kind}};
    const auto closeUpTo = [&](const SyntaxNode *node) {
        while (open.size() > 1 && (!node || !open.back().node->holds(*node))) {
            const std::size_t end = open.back().node->end;
            open.pop_back();
            stretches.push_back({end, open.back().kind});
        }
    };
    for (const SyntaxNode &node : tree.nodes()) {
        closeUpTo(&node);
        const Parsed kind = kindOf(node, open.back().kind, text);
        if (kind != open.back().kind) {
            open.push_back({&node, kind});
            stretches.push_back({beginAfterPrefix(node, text), kind});
        }
    }
    closeUpTo(nullptr);
    return stretches;
}

/// Combines the parser's and the lexer's opinions of one place. `followsSigil` is true after the `$` of "$name".
Region agreedRegion(Parsed parsed, Region lexed, bool followsSigil)
{
    const bool isNeverSafe = lexed == Region::Verbatim || lexed == Region::Setting || lexed == Region::Data;
    if (parsed == Parsed::AsLexed || isNeverSafe)
        return lexed;
    // Kotlin's grammar takes the name in "$name" for text, but the lexer knows that it is code.
    if (parsed == Parsed::Code || (parsed == Parsed::String && lexed == Region::Code && followsSigil))
        return Region::Code;
    return parsed == Parsed::Comment ? Region::Comment : Region::String;
}

/// Cuts the text wherever the parser's stretches or the lexer's regions change, and gives each part the region that
/// `agree(parsed, lexed, offset)` returns.
Regions overlaid(const SourceText &lexed, const ParsedStretches &stretches, const auto &agree)
{
    Regions regions;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        const auto [begin, kind] = stretches[i];
        const std::size_t end = i + 1 < stretches.size() ? stretches[i + 1].begin : lexed.text.size();
        for (std::size_t at = begin; at < end; at = lexed.regions.rangeAt(at).end)
            regions.switchTo(at, agree(kind, lexed.regions.at(at), at));
    }
    return regions;
}

/// Parses Markdown with md4c, and collects its code and its structure. md4c reports no offsets, but its texts point
/// into the source. Its callbacks return zero to go on.
class MarkdownReader {
public:
    explicit MarkdownReader(const SourceText &source) : m_text(source.text)
    {
        // MDX has no indented code, and MkDocs indents the prose of its admonitions and tabs.
        const bool indentsProse = extensionOf(source.path) == "mdx"
            || anyPart("!!! |??? |???+ |=== \"", '|', [this](auto mark) { return m_text.contains(mark); });
        const auto leave = [](auto, void *, void *reader) { return static_cast<MarkdownReader *>(reader)->note(')'); };
        const MD_PARSER parser{
            .flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS
                | (indentsProse ? MD_FLAG_NOINDENTEDCODEBLOCKS : 0U),
            .enter_block = [](MD_BLOCKTYPE type, void *detail,
                              void *reader) { return static_cast<MarkdownReader *>(reader)->enter(type, detail); },
            .leave_block = leave,
            .enter_span =
                [](MD_SPANTYPE type, void *, void *reader) {
                    return static_cast<MarkdownReader *>(reader)->note(char('a' + type),
                                                                       type == MD_SPAN_A || type == MD_SPAN_IMG);
                },
            .leave_span = leave,
            .text = [](MD_TEXTTYPE type, const MD_CHAR *begin, MD_SIZE size,
                       void *reader) { return static_cast<MarkdownReader *>(reader)->read(type, {begin, size}); }};
        md_parse(m_text.data(), MD_SIZE(m_text.size()), &parser, this);
    }

    ParsedStretches stretches{{0, Parsed::AsLexed}};
    std::vector<MarkdownElement> structure;

private:
    int note(char kind, bool isActive = false, bool isHeading = false)
    {
        structure.emplace_back(kind, m_offset, isActive, isHeading);
        return 0;
    }

    int enter(MD_BLOCKTYPE type, void *detail)
    {
        const MD_ATTRIBUTE info
            = type == MD_BLOCK_CODE ? static_cast<MD_BLOCK_CODE_DETAIL *>(detail)->info : MD_ATTRIBUTE();
        m_isInDirective = info.size > 0 && info.text[0] == '{';
        return note(char('A' + type), type == MD_BLOCK_CODE || type == MD_BLOCK_HTML, type == MD_BLOCK_H);
    }

    int read(MD_TEXTTYPE type, std::string_view piece)
    {
        const bool isInSource = std::less_equal()(m_text.data(), piece.data())
            && std::less()(piece.data(), m_text.data() + m_text.size());
        if (!isInSource)
            return 0;
        const auto begin = std::size_t(piece.data() - m_text.data());
        m_offset = begin + piece.size();
        // The fence of a MyST or Quarto directive may hold prose, which the lexer knows.
        if (type == MD_TEXT_CODE && !m_isInDirective && begin >= stretches.back().begin)
            stretches.insert(stretches.end(), {{begin, Parsed::Code}, {m_offset, Parsed::AsLexed}});
        return 0;
    }

    std::string_view m_text;
    std::size_t m_offset = 0;
    bool m_isInDirective = false;
};

} // namespace

Regions regionsOfCode(const SourceText &lexed, const SyntaxTree &tree)
{
    return overlaid(lexed, stretchesOf(tree, lexed.text), [&](Parsed parsed, Region region, std::size_t offset) {
        const bool followsSigil = at(lexed.text, offset - 1) == '$' && lexed.regions.at(offset - 1) == Region::String;
        return agreedRegion(parsed, region, followsSigil);
    });
}

Regions regionsOfMarkdown(const SourceText &lexed)
{
    return overlaid(lexed, MarkdownReader(lexed).stretches, [](Parsed parsed, Region region, std::size_t) {
        return parsed == Parsed::Code && region == Region::Prose ? Region::Verbatim : region;
    });
}

std::vector<MarkdownElement> structureOfMarkdown(const SourceText &source) { return MarkdownReader(source).structure; }

} // namespace stet
