#include "engine/languages/markup.h"

namespace stet {

namespace {

constexpr std::string_view codeElements = "code pre kbd tt samp var textarea svg math i18n";
constexpr std::string_view textAttributes = "alt title placeholder aria-label";
/// The delimiters that open and close an expression in the usual template languages.
constexpr auto templateDelimiters = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"{{", "}}"}, {"{%", "%}"}, {"<%", "%>"}, {"<?", "?>"}, {"${", "}"}, {"{", "}"}});

/// Lexes a page or a template: its text is prose, its tags are verbatim, and its scripts and expressions are code.
class HtmlLexer {
public:
    explicit HtmlLexer(std::string_view text) : m_text(text) {}

    Regions run() &&
    {
        while ((m_position = m_marks.next(m_position)) < m_text.size()) {
            if (lookingAt("<!--"))
                consume(findOrEnd(m_text, "-->", m_position) + 3, Region::Comment);
            else if (const std::size_t end = endOfExpression(m_position); end != npos)
                lexExpression(end);
            else if (lookingAt("<")
                     && (isLetter(at(m_text, m_position + 1)) || isOneOf(at(m_text, m_position + 1), "/!")))
                lexTag();
            else
                ++m_position;
        }
        return std::move(m_regions);
    }

private:
    bool lookingAt(std::string_view bytes) const { return slice(m_text, m_position, npos).starts_with(bytes); }

    void consume(std::size_t end, Region region)
    {
        m_regions.mark({m_position, std::min(end, m_text.size())}, region);
        m_position = std::min(end, m_text.size());
    }

    /// Has the text up to `end` lexed as TypeScript, which covers JavaScript without JSX.
    void consumeScript(std::size_t end)
    {
        const Region outer = m_regions.spans().back().region;
        m_regions.embed(m_position, languageNamed("ts").lex(slice(m_text, m_position, end)));
        m_position = end;
        m_regions.switchTo(m_position, outer);
    }

    /// The end of the template expression that begins at this offset, such as `{{ name }}`, or npos.
    std::size_t endOfExpression(std::size_t from) const
    {
        for (const auto &[opener, closer] : templateDelimiters) {
            if (m_text.substr(from).starts_with(opener))
                return endOfInline(m_text, from + opener.size(), closer);
        }
        return npos;
    }

    void lexExpression(std::size_t end)
    {
        const bool isComment
            = lookingAt("{{!") || lookingAt("<%#") || lookingAt("{{/*") || (lookingAt("{#") && m_text[end - 2] == '#');
        if (isComment) {
            consume(end, Region::Comment);
            return;
        }
        // The opening delimiter is skipped, since a script's lexer would take a `<` for the start of an element.
        consume(m_position + (lookingAt("<") ? 2 : 1), Region::Verbatim);
        consumeScript(std::max(m_position, end - 1));
    }

    /// Consumes a tag, and also the content of its element if that is a script or other code.
    void lexTag()
    {
        const auto isInName = [](char c) { return isNameChar(c) || c == '-'; };
        const std::string name = lowered(slice(m_text, m_position + 1, skipForward(m_text, m_position + 1, isInName)));
        m_regions.switchTo(m_position, Region::Verbatim);
        ++m_position;
        while (m_position < m_text.size() && !isOneOf(m_text[m_position], "><")) {
            const std::size_t end = m_text[m_position] == '{' ? endOfExpression(m_position) : npos;
            if (end != npos)
                lexExpression(end);
            else if (isOneOf(m_text[m_position], "\"'") && m_text[m_position - 1] == '=')
                lexAttributeValue();
            else
                ++m_position;
        }
        const bool hasContent = lookingAt(">") && m_text[m_position - 1] != '/';
        if (lookingAt(">"))
            ++m_position;
        if (hasContent && name == "script")
            consumeScript(findOrEnd(m_text, "</script", m_position));
        else if (hasContent && (name == "style" || isAmong(name, codeElements)))
            m_position = findOrEnd(m_text, "</" + name, m_position);
        m_regions.switchTo(m_position, Region::Prose);
    }

    void lexAttributeValue()
    {
        const std::size_t nameBegin
            = skipBack(m_text, m_position - 1, [](char c) { return !isSpace(c) && !isOneOf(c, "\"'<"); });
        const std::string_view name = slice(m_text, nameBegin, m_position - 1);
        const std::size_t end = findOrEnd(m_text, m_text[m_position], m_position + 1);
        // Event handlers and the bindings of Vue, Angular and Alpine hold code: `onclick`, `:title`, `v-if`.
        const bool isBound = isOneOf(at(name, 0), ":@#[(*") || name.starts_with("v-") || name.starts_with("on")
            || name.starts_with("ng-") || name.starts_with("x-");
        const bool isText = isAmong(name, textAttributes) && !slice(m_text, m_position, end).contains('{');
        ++m_position;
        if (isBound)
            consumeScript(end);
        else
            consume(end, isText ? Region::Prose : Region::Verbatim);
        m_position = std::min(end + 1, m_text.size());
    }

    std::string_view m_text;
    ByteFinder<'<', '{', '$'> m_marks{m_text};
    Regions m_regions = proseRegions();
    std::size_t m_position = 0;
};

} // namespace

extern const Language htmlLanguage{
    .kinds = "html htm xhtml vue svelte hbs handlebars ejs njk twig",
    .lex = [](std::string_view text) { return HtmlLexer(text).run(); },
    .form = Language::Form::Text,
    .names = {.family = "javascript"},
};

} // namespace stet
