#include "engine/config/dialect.h"

#include "engine/text/ascii.h"

#include <pcre2.h>

namespace stet {

namespace {

/// Copies an expression piece by piece, knowing only escapes, character classes and flag groups.
class Respeller {
public:
    Respeller(std::string_view expression, Dialect dialect, bool isUnicode)
        : m_rest(expression)
        , m_dialect(dialect)
        , m_isUnicode(isUnicode)
    {
    }

    std::optional<std::string> result()
    {
        while (!m_rest.empty()) {
            if (m_dialect == Dialect::Rust && needsBacktracking())
                return std::nullopt;
            if (m_rest[0] == '\\')
                escape();
            else if (m_classDepth > 0)
                classMember();
            else if (m_rest[0] == '[')
                classStart();
            else if (m_rest.starts_with("(?"))
                flagGroup();
            else
                copy(1);
        }
        return m_result;
    }

private:
    void replace(std::size_t size, std::string_view text)
    {
        m_result += text;
        m_rest.remove_prefix(std::min(size, m_rest.size()));
    }

    void copy(std::size_t size) { replace(size, m_rest.substr(0, size)); }

    bool needsBacktracking() const
    {
        const bool looksAround = startsWithAny(m_rest, "(?= (?! (?<= (?<!");
        return m_classDepth == 0 && (looksAround || (m_rest[0] == '\\' && isDigit(at(m_rest, 1))));
    }

    static bool startsWithClassEscape(std::string_view text)
    {
        return text.starts_with('\\') && isOneOf(at(text, 1), "dDsSwW");
    }

    void escape()
    {
        constexpr std::size_t longEscapeSize = 10;
        const char letter = at(m_rest, 1);
        if (m_dialect == Dialect::JavaScript)
            javaScriptEscape(letter);
        else if (m_dialect == Dialect::Rust && isOneOf(letter, "xU") && at(m_rest, 2) == '{')
            replace(2, "\\u");
        else if (letter == 'U')
            replace(longEscapeSize, "\\u{" + std::string(slice(m_rest, 2, longEscapeSize)) + '}');
        else if (m_dialect == Dialect::Python && letter == 'Z')
            replace(2, "\\z");
        else if (m_dialect != Dialect::Rust || !wordEdge())
            copy(2);
    }

    void javaScriptEscape(char letter)
    {
        const bool hasMeaning = isOneOf(letter, "bBcdDfknrsStuvwWx") || (m_isUnicode && isOneOf(letter, "pP"));
        if (isLetter(letter) && !hasMeaning)
            replace(1, "");
        else if (m_classDepth > 0 && startsWithClassEscape(m_rest) && at(m_rest, 2) == '-')
            replace(3, std::string(m_rest.substr(0, 2)) + "\\-");
        else
            copy(2);
    }

    bool wordEdge()
    {
        constexpr std::string_view start = R"(\b(?=\w))";
        constexpr std::string_view end = R"(\b(?<=\w))";
        for (const auto &[written, meant] : {std::pair<std::string_view, std::string_view>{"\\<", start},
                                             {"\\>", end},
                                             {"\\b{start}", start},
                                             {"\\b{end}", end},
                                             {"\\b{start-half}", R"((?<!\w))"},
                                             {"\\b{end-half}", R"((?!\w))"}}) {
            if (m_classDepth == 0 && m_rest.starts_with(written)) {
                replace(written.size(), meant);
                return true;
            }
        }
        return false;
    }

    void classStart()
    {
        ++m_classDepth;
        copy(at(m_rest, 1) == '^' ? 2 : 1);
        // Only in JavaScript can a class be empty.
        if (m_dialect != Dialect::JavaScript && m_rest.starts_with(']'))
            replace(1, "\\]");
        // PCRE2 would take these for the start of a POSIX class.
        else if (m_classDepth == 1 && isOneOf(at(m_rest, 0), ":.="))
            replace(1, std::string{'\\', m_rest[0]});
    }

    void classMember()
    {
        const char c = m_rest[0];
        const bool isPlainHyphen
            = m_dialect == Dialect::JavaScript && c == '-' && startsWithClassEscape(m_rest.substr(1));
        if (c == '[' && m_dialect == Dialect::Rust) {
            classStart();
        } else if (isOneOf(c, "[|") || isPlainHyphen) {
            replace(1, std::string{'\\', c});
        } else {
            m_classDepth -= int(c == ']');
            copy(1);
        }
    }

    /// Rust's R lets lines end in CRLF, as they may for every pattern here, and u is an option of the whole.
    void flagGroup()
    {
        const std::size_t end = skipForward(m_rest, 2, [](char c) { return isLetter(c) || c == '-'; });
        std::string flags(slice(m_rest, 2, end));
        if (isOneOf(at(m_rest, end), ":)"))
            std::erase_if(flags, [](char c) { return isOneOf(c, "Ru"); });
        // Rust's x also passes over the spaces in a class.
        if (const std::size_t x = flags.find('x'); x != npos && m_dialect == Dialect::Rust)
            flags.insert(x, "x");
        replace(end, "(?" + flags);
    }

    std::string_view m_rest;
    Dialect m_dialect;
    bool m_isUnicode;
    std::string m_result;
    int m_classDepth = 0;
};

std::uint32_t optionsOf(Dialect dialect)
{
    switch (dialect) {
    case Dialect::Rust:
        return PCRE2_UCP | PCRE2_DOLLAR_ENDONLY | PCRE2_ALT_EXTENDED_CLASS | PCRE2_ALT_CIRCUMFLEX;
    case Dialect::Python:
        return PCRE2_UCP | PCRE2_ALT_CIRCUMFLEX;
    case Dialect::JavaScript:
        break;
    }
    return PCRE2_DOLLAR_ENDONLY | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_MATCH_UNSET_BACKREF | PCRE2_ALT_CIRCUMFLEX;
}

} // namespace

std::optional<PcreSource> pcreSourceOf(std::string_view expression, Dialect dialect, std::string_view flags)
{
    std::optional<std::string> respelled = Respeller(expression, dialect, flags.contains('u')).result();
    if (!respelled)
        return std::nullopt;
    PcreSource source{*std::move(respelled), optionsOf(dialect), PCRE2_EXTRA_ALT_BSUX | PCRE2_EXTRA_ASCII_POSIX};
    for (const auto &[flag, option] :
         {std::pair{'i', PCRE2_CASELESS}, {'m', PCRE2_MULTILINE}, {'s', PCRE2_DOTALL}, {'x', PCRE2_EXTENDED}})
        source.options |= flags.contains(flag) ? option : 0U;
    return source;
}

} // namespace stet
