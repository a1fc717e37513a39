#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/markup.h"

namespace stet {

namespace {

constexpr std::string_view phpKeywords
    = "abstract and array as break callable case catch class clone const continue declare default do echo else elseif "
      "empty enum extends final finally fn for foreach function global goto if implements include instanceof insteadof "
      "interface isset list match namespace new or print private protected public readonly require return static "
      "switch throw trait try unset use var while xor yield";

/// The type after a tag, as in `@param Type $name`, and annotations with their arguments: `@Route("/a")`.
std::size_t endOfPhpDocMarkup(std::string_view text, std::size_t i)
{
    constexpr std::string_view typedTags
        = "param return var throws property method see uses covers dataProvider depends template extends";
    if (text[i] != '@')
        return npos;
    const std::size_t end = skipForward(text, i + 1, [](char c) { return isNameChar(c) || c == '\\'; });
    if (at(text, end) == '(')
        return endOfInline(text, end, ")");
    if (!isAmong(slice(text, i + 1, end), typedTags))
        return npos;
    return skipForward(text, skipForward(text, end, isBlank), [](char c) { return !isSpace(c); });
}

class PhpLexer : public LexerOfMarks<'/', '#', '"', '\'', '`', '<', '?'> {
public:
    explicit PhpLexer(std::string_view text) : LexerOfMarks(text)
    {
        // An example in a document has no opening tag.
        if (text.contains("<?"))
            page();
    }

private:
    void construct(char mark) override
    {
        if (sees("?>"))
            page();
        else if (sees("//") || (mark == '#' && !sees("#[")))
            take(endOfLineComment(), Region::Comment);
        else if (sees("/*"))
            docComment(findOrEnd(m_text, "*/", m_at + 2) + 2, endOfPhpDocMarkup);
        else if (mark == '\'')
            literal({.quote = "'", .spansLines = true});
        else if (isOneOf(mark, "\"`"))
            literal({.quote = m_text.substr(m_at, 1), .spansLines = true, .codeOpener = "{$", .nameSigil = '$'});
        else if (sees("<<<"))
            hereDocumentAfterMarker();
    }

    /// Looks no further than the closing tag, since one line may hold many comments.
    std::size_t endOfLineComment() const
    {
        std::size_t end = m_at;
        while (end < m_text.size() && m_text[end] != '\n' && !m_text.substr(end).starts_with("?>"))
            ++end;
        return end;
    }

    /// What stands outside the tags is sent as it is, and is mostly HTML.
    void page()
    {
        const std::size_t end = findOrEnd(m_text, "<?", m_at);
        const std::string_view html = slice(m_text, m_at, end);
        // After code inside a tag, the rest of the tag comes first.
        const std::size_t tagEnd = html.find('>', 2) < html.find('<') ? html.find('>', 2) + 1 : 0;
        m_regions.switchTo(m_at, Region::Verbatim);
        m_regions.embed(m_at + tagEnd, languageNamed("html").lex(html.substr(tagEnd)));
        m_regions.switchTo(m_at = end, Region::Code);
    }

    void hereDocumentAfterMarker()
    {
        const std::size_t begin = skipForward(m_text, m_at + 3, [](char c) { return isOneOf(c, " '\""); });
        const std::string_view marker = slice(m_text, begin, skipForward(m_text, begin, isNameChar));
        if (marker.empty())
            return;
        const bool interpolates = m_text[begin - 1] != '\'';
        take(endOfLine(), Region::Verbatim);
        hereDocument(marker, interpolates ? "{$" : "", interpolates ? '$' : '\0');
    }
};

} // namespace

extern const Language phpLanguage{
    .kinds = "php phtml",
    .lex = lexWith<PhpLexer>,
    .grammars = "php",
    .names
    = {.family = "php",
       .keywords = phpKeywords,
       .knownBases
       = "Exception RuntimeException LogicException InvalidArgumentException Countable IteratorAggregate ArrayAccess Stringable TestCase",
       .inheritedNames = "message code file line previous trace count setUp tearDown",
       .memberReaders = "get_object_vars serialize var_export",
       .spreadMark = "...",
       .reach = NameRules::Reach::Linker,
       .hoistsLocals = true},
};

} // namespace stet
