#include "engine/config/dialect.h"

#include "engine/text/ascii.h"

#include <pcre2.h>

namespace stet {

namespace {

/// Rewrites an expression in PCRE2's syntax, from left to right. It parses only escapes, character classes and flag
/// groups, and copies everything else.
class PcreTranslator {
public:
    PcreTranslator(std::string_view expression, Dialect dialect, bool isUnicode)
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
                translateEscape();
            else if (m_classDepth > 0)
                translateClassMember();
            else if (m_rest[0] == '[')
                translateClassStart();
            else if (m_rest.starts_with("(?"))
                translateFlagGroup();
            else
                copy(1);
        }
        return m_result;
    }

private:
    /// Consumes `size` bytes of the input, and writes the text in their place.
    void replace(std::size_t size, std::string_view text)
    {
        m_result += text;
        m_rest.remove_prefix(std::min(size, m_rest.size()));
    }

    void copy(std::size_t size) { replace(size, m_rest.substr(0, size)); }

    /// Whether the input continues with look-around or a backreference.
    bool needsBacktracking() const
    {
        const bool looksAround = startsWithAny(m_rest, "(?= (?! (?<= (?<!");
        return m_classDepth == 0 && (looksAround || (m_rest[0] == '\\' && isDigit(at(m_rest, 1))));
    }

    static bool startsWithClassEscape(std::string_view text)
    {
        return text.starts_with('\\') && isOneOf(at(text, 1), "dDsSwW");
    }

    /// Rust's `\x{1F600}` and `\U{1F600}`, and the `\U0001F600` of Rust and Python, become `\u{...}`. Python's `\Z` is
    /// PCRE2's `\z`.
    void translateEscape()
    {
        constexpr std::size_t longEscapeSize = 10;
        const char letter = at(m_rest, 1);
        if (m_dialect == Dialect::JavaScript)
            translateJavaScriptEscape(letter);
        else if (m_dialect == Dialect::Rust && isOneOf(letter, "xU") && at(m_rest, 2) == '{')
            replace(2, "\\u");
        else if (letter == 'U')
            replace(longEscapeSize, "\\u{" + std::string(slice(m_rest, 2, longEscapeSize)) + '}');
        else if (m_dialect == Dialect::Python && letter == 'Z')
            replace(2, "\\z");
        else if (m_dialect == Dialect::Rust)
            translateRustEscape();
        else
            copy(2);
    }

    /// JavaScript reads an escaped letter that has no meaning as that letter, and the hyphen in `[\w-.]` as a hyphen.
    void translateJavaScriptEscape(char letter)
    {
        const bool hasMeaning = isOneOf(letter, "bBcdDfknrsStuvwWx") || (m_isUnicode && isOneOf(letter, "pP"));
        if (isLetter(letter) && !hasMeaning)
            replace(1, "");
        else if (m_classDepth > 0 && startsWithClassEscape(m_rest) && at(m_rest, 2) == '-')
            replace(3, std::string(m_rest.substr(0, 2)) + "\\-");
        else
            copy(2);
    }

    /// Rust has escapes for the start and the end of a word, which become look-around.
    void translateRustEscape()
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
                return;
            }
        }
        copy(2);
    }

    void translateClassStart()
    {
        ++m_classDepth;
        copy(at(m_rest, 1) == '^' ? 2 : 1);
        if (m_dialect != Dialect::JavaScript && m_rest.starts_with(']')) {
            // Only in JavaScript can a class be empty; elsewhere this bracket is its first member.
            replace(1, "\\]");
        } else if (m_classDepth == 1 && isOneOf(at(m_rest, 0), ":.=")) {
            // PCRE2 would take these for the start of a POSIX class.
            replace(1, std::string{'\\', m_rest[0]});
        }
    }

    /// Only Rust nests classes. A character that is plain in the dialect but that PCRE2 may take for an operator is
    /// escaped.
    void translateClassMember()
    {
        const char c = m_rest[0];
        const bool isPlainHyphen
            = m_dialect == Dialect::JavaScript && c == '-' && startsWithClassEscape(m_rest.substr(1));
        if (c == '[' && m_dialect == Dialect::Rust) {
            translateClassStart();
        } else if (isOneOf(c, "[|") || isPlainHyphen) {
            replace(1, std::string{'\\', c});
        } else {
            if (c == ']')
                --m_classDepth;
            copy(1);
        }
    }

    /// Rewrites the flags in `(?flags)` or `(?flags:...)`. Two that PCRE2 lacks are dropped: Rust's R lets lines end in
    /// CRLF, as they may for every pattern here, and u (Unicode) is an option of the whole expression.
    void translateFlagGroup()
    {
        const std::size_t end = skipForward(m_rest, 2, [](char c) { return isLetter(c) || c == '-'; });
        std::string flags(slice(m_rest, 2, end));
        if (isOneOf(at(m_rest, end), ":)"))
            std::erase_if(flags, [](char c) { return isOneOf(c, "Ru"); });
        // Rust's x also ignores the spaces in a class, for which PCRE2 needs xx.
        if (const std::size_t x = flags.find('x'); x != npos && m_dialect == Dialect::Rust)
            flags.insert(x, "x");
        replace(end, "(?" + flags);
    }

    /// The input that is not yet translated.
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
    std::optional<std::string> translated = PcreTranslator(expression, dialect, flags.contains('u')).result();
    if (!translated)
        return std::nullopt;
    PcreSource source{*std::move(translated), optionsOf(dialect), PCRE2_EXTRA_ALT_BSUX | PCRE2_EXTRA_ASCII_POSIX};
    for (const auto &[flag, option] :
         {std::pair{'i', PCRE2_CASELESS}, {'m', PCRE2_MULTILINE}, {'s', PCRE2_DOTALL}, {'x', PCRE2_EXTENDED}}) {
        if (flags.contains(flag))
            source.options |= option;
    }
    return source;
}

} // namespace stet
