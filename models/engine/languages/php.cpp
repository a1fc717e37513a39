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

/// The end of the PHPDoc markup that begins here, or npos: a tag with its type, as in `@param Type $name`, or an
/// annotation with its arguments, as in `@Route("/a")`.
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

class PhpLexer : public LexerStoppingAt<'/', '#', '"', '\'', '`', '<', '?'> {
public:
    explicit PhpLexer(std::string_view text) : LexerStoppingAt(text)
    {
        // A file begins as HTML. A text without any opening tag is an example in a document, and is code throughout.
        if (text.contains("<?"))
            lexHtml();
    }

private:
    void lexConstruct(char trigger) override
    {
        if (lookingAt("?>"))
            lexHtml();
        else if (lookingAt("//") || (trigger == '#' && !lookingAt("#[")))
            consume(endOfLineComment(), Region::Comment);
        else if (lookingAt("/*"))
            lexDocComment(findOrEnd(m_text, "*/", m_position + 2) + 2, endOfPhpDocMarkup);
        else if (trigger == '\'')
            lexLiteral({.quote = "'", .spansLines = true});
        else if (isOneOf(trigger, "\"`"))
            lexLiteral(
                {.quote = m_text.substr(m_position, 1), .spansLines = true, .codeOpener = "{$", .nameSigil = '$'});
        else if (lookingAt("<<<"))
            lexHereDocumentWithOpener();
    }

    /// A line comment also ends at `?>`. The search stops there, since one line may hold many comments.
    std::size_t endOfLineComment() const
    {
        std::size_t end = m_position;
        while (end < m_text.size() && m_text[end] != '\n' && !m_text.substr(end).starts_with("?>"))
            ++end;
        return end;
    }

    /// Consumes the text up to the next `<?`, which PHP prints as it is, and lexes it as HTML.
    void lexHtml()
    {
        const std::size_t end = findOrEnd(m_text, "<?", m_position);
        const std::string_view html = slice(m_text, m_position, end);
        // If the code stood inside a tag, as in `<a href="<?= $url ?>">`, the rest of that tag comes first.
        const std::size_t tagEnd = html.find('>', 2) < html.find('<') ? html.find('>', 2) + 1 : 0;
        m_regions.switchTo(m_position, Region::Verbatim);
        m_regions.embed(m_position + tagEnd, languageNamed("html").lex(html.substr(tagEnd)));
        m_position = end;
        m_regions.switchTo(m_position, Region::Code);
    }

    /// Consumes `<<<END` and its body. With `<<<'END'`, the body interpolates nothing.
    void lexHereDocumentWithOpener()
    {
        const std::size_t begin = skipForward(m_text, m_position + 3, [](char c) { return isOneOf(c, " '\""); });
        const std::string_view marker = slice(m_text, begin, skipForward(m_text, begin, isNameChar));
        if (marker.empty())
            return;
        const bool interpolates = m_text[begin - 1] != '\'';
        consume(endOfLine(), Region::Verbatim);
        lexHereDocument(marker, interpolates ? "{$" : "", interpolates ? '$' : '\0');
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
       .reflectionHints = "get_object_vars serialize var_export",
       .spreadOperator = "...",
       .reach = NameRules::Reach::Linker,
       .hoistsLocals = true},
};

} // namespace stet
