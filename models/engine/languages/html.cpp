#include "engine/languages/markup.h"

namespace stet {

namespace {

constexpr std::string_view codeElements = "code pre kbd tt samp var textarea svg math i18n";
constexpr std::string_view textAttributes = "alt title placeholder aria-label";
/// The marks that open and close an expression in the usual template languages.
constexpr auto templateMarks = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"{{", "}}"}, {"{%", "%}"}, {"<%", "%>"}, {"<?", "?>"}, {"${", "}"}, {"{", "}"}});

/// A page or a template: its text is prose, and its scripts and expressions are code.
class HtmlLexer {
public:
    explicit HtmlLexer(std::string_view text) : m_text(text) {}

    Regions run() &&
    {
        while ((m_at = m_marks.next(m_at)) < m_text.size()) {
            if (sees("<!--"))
                take(findOrEnd(m_text, "-->", m_at) + 3, Region::Comment);
            else if (const std::size_t end = endOfExpression(m_at); end != npos)
                expression(end);
            else if (sees("<") && (isLetter(at(m_text, m_at + 1)) || isOneOf(at(m_text, m_at + 1), "/!")))
                tag();
            else
                ++m_at;
        }
        return std::move(m_regions);
    }

private:
    bool sees(std::string_view bytes) const { return slice(m_text, m_at, npos).starts_with(bytes); }

    void take(std::size_t end, Region region)
    {
        m_regions.mark({m_at, std::min(end, m_text.size())}, region);
        m_at = std::min(end, m_text.size());
    }

    void takeScript(std::size_t end, std::string_view language = "js")
    {
        const Region outer = m_regions.spans().back().region;
        m_regions.embed(m_at, languageNamed(language).lex(slice(m_text, m_at, end)));
        m_regions.switchTo(m_at = end, outer);
    }

    std::size_t endOfExpression(std::size_t from) const
    {
        for (const auto &[opener, closer] : templateMarks) {
            if (m_text.substr(from).starts_with(opener))
                return endOfInline(m_text, from + opener.size(), closer);
        }
        return npos;
    }

    void expression(std::size_t end)
    {
        const bool isComment = sees("{{!") || sees("<%#") || sees("{{/*") || (sees("{#") && m_text[end - 2] == '#');
        if (isComment) {
            take(end, Region::Comment);
            return;
        }
        // Past the marks, which a script's lexer would take for the start of an element.
        take(m_at + (sees("<") ? 2 : 1), Region::Verbatim);
        takeScript(std::max(m_at, end - 1), "ts");
    }

    void tag()
    {
        const auto isInName = [](char c) { return isNameChar(c) || c == '-'; };
        const std::string name = lowered(slice(m_text, m_at + 1, skipForward(m_text, m_at + 1, isInName)));
        m_regions.switchTo(m_at++, Region::Verbatim);
        while (m_at < m_text.size() && !isOneOf(m_text[m_at], "><")) {
            if (const std::size_t end = m_text[m_at] == '{' ? endOfExpression(m_at) : npos; end != npos)
                expression(end);
            else if (isOneOf(m_text[m_at], "\"'") && m_text[m_at - 1] == '=')
                attributeValue();
            else
                ++m_at;
        }
        const bool hasContent = sees(">") && m_text[m_at - 1] != '/';
        m_at += std::size_t(sees(">"));
        if (hasContent && name == "script")
            takeScript(findOrEnd(m_text, "</script", m_at), "ts");
        else if (hasContent && (name == "style" || isAmong(name, codeElements)))
            m_at = findOrEnd(m_text, "</" + name, m_at);
        m_regions.switchTo(m_at, Region::Prose);
    }

    void attributeValue()
    {
        const std::size_t nameBegin
            = skipBack(m_text, m_at - 1, [](char c) { return !isSpace(c) && !isOneOf(c, "\"'<"); });
        const std::string_view name = slice(m_text, nameBegin, m_at - 1);
        const std::size_t end = findOrEnd(m_text, m_text[m_at], m_at + 1);
        const bool isBound = isOneOf(at(name, 0), ":@#[(*") || name.starts_with("v-") || name.starts_with("on")
            || name.starts_with("ng-") || name.starts_with("x-");
        const bool isText = isAmong(name, textAttributes) && !slice(m_text, m_at, end).contains('{');
        ++m_at;
        if (isBound)
            takeScript(end, "ts");
        else
            take(end, isText ? Region::Prose : Region::Verbatim);
        m_at = std::min(end + 1, m_text.size());
    }

    std::string_view m_text;
    ByteFinder<'<', '{', '$'> m_marks{m_text};
    Regions m_regions = proseRegions();
    std::size_t m_at = 0;
};

} // namespace

extern const Language htmlLanguage{
    .kinds = "html htm xhtml vue svelte hbs handlebars ejs njk twig",
    .lex = [](std::string_view text) { return HtmlLexer(text).run(); },
    .form = Language::Form::Text,
    .names = {.family = "javascript"},
};

} // namespace stet
