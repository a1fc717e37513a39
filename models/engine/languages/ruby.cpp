#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/markup.h"

#include <deque>

namespace stet {

namespace {

constexpr std::string_view rubyKeywords
    = "alias and begin break case class def do else elsif end ensure false for if in module next nil not or redo rescue "
      "retry return self super then true undef unless until when while yield";

/// The end of the markup that begins here in a comment, or npos: RDoc's `+name+`, or YARD's `[Type]` or
/// `{Name#method}`.
std::size_t endOfRDocMarkup(std::string_view text, std::size_t i)
{
    const std::size_t kind = std::string_view("+[{").find(text[i]);
    if (kind == npos || !isSpace(at(text, i - 1)))
        return npos;
    const std::size_t end = skipForward(text, i + 1, [](char c) { return isNameChar(c) || isOneOf(c, ":#.?!<>"); });
    return at(text, end) == "+]}"[kind] && at(text, end + 1) != '(' ? end + 1 : npos;
}

class RubyLexer : public LexerStoppingAt<'#', '"', '\'', '`', '/', '%', '<', '\n'> {
public:
    using LexerStoppingAt::LexerStoppingAt;

private:
    struct HereDocument {
        std::string_view marker;
        bool interpolates;
    };

    void lexConstruct(char trigger) override
    {
        if (trigger == '\n')
            lexLineStart();
        else if (isPartOfName())
            return;
        else if (trigger == '#')
            lexDocComment(endOfLine(), endOfRDocMarkup);
        else if (isOneOf(trigger, "\"'`"))
            lexQuoted(1, trigger, trigger != '\'');
        else if (trigger == '/' && expectsValue())
            lexLiteral({.quote = "/", .codeOpener = "#{"});
        else if (trigger == '%' && expectsValue())
            lexPercentLiteral();
        else if (lookingAt("<<"))
            noteHereDocument();
    }

    /// Whether the trigger is only part of a global such as `$'`, or of a character literal such as `?"`.
    bool isPartOfName() const
    {
        return at(m_text, m_position - 1) == '$'
            || (at(m_text, m_position - 1) == '?' && isOneOf(at(m_text, m_position - 2), " \t\n([,"));
    }

    /// Whether an operand comes next, so that `/` and `%` open literals. That is so after an operator, and after a
    /// method's name if a space stands before the sign and none after it: `split /,/`.
    bool expectsValue() const
    {
        const std::size_t end = skipBack(m_text, m_position, isBlank);
        const bool isArgument = isLower(at(tokenEndingAt(end), 0)) && tokenEndingAt(end) != "def" && end < m_position
            && !isOneOf(at(m_text, m_position + 1), " \t\n=");
        return isArgument || isOneOf(at(m_text, end - 1), "\n(,=[!&|?{;~+>")
            || (at(m_text, end - 1) == ':' && end < m_position);
    }

    void lexQuoted(std::size_t openerSize, char closer, bool interpolates, Region region = Region::String)
    {
        lexLiteral({.quote = m_text.substr(m_position, openerSize),
                    .spansLines = true,
                    .codeOpener = interpolates ? "#{" : "",
                    .closer = {&closer, 1},
                    .region = region});
    }

    /// Consumes a literal such as `%q(text)` or `%w[a b]`. The letter gives its kind, and the sign after it its
    /// delimiters.
    void lexPercentLiteral()
    {
        const char kind = isOneOf(at(m_text, m_position + 1), "qQwWiIrsx") ? m_text[m_position + 1] : '\0';
        const char opener = at(m_text, m_position + (kind ? 2 : 1));
        if (!isOneOf(opener, "([{<|!/\"'~^"))
            return;
        const std::size_t pair = std::string_view("([{<").find(opener);
        const char closer = pair == npos ? opener : ")]}>"[pair];
        const bool interpolates = !isOneOf(kind, "qwis");
        // A list of words or symbols holds values, not a sentence.
        const Region region = isOneOf(kind, "wWiIs") ? Region::Setting : Region::String;
        lexQuoted(kind ? 3 : 2, closer, interpolates, region);
    }

    /// Consumes an opener such as `<<~END`, unless this `<<` is the operator. The body begins on the next line.
    void noteHereDocument()
    {
        const std::size_t quote = m_position + (isOneOf(at(m_text, m_position + 2), "~-") ? 3 : 2);
        const bool isQuoted = isOneOf(at(m_text, quote), "'\"`");
        const std::size_t begin = isQuoted ? quote + 1 : quote;
        const std::size_t end = skipForward(m_text, begin, isNameChar);
        const bool isShift = begin == end || (quote == m_position + 2 && !isQuoted && !isUpper(m_text[begin]));
        if (isShift)
            return;
        m_pending.push_back({slice(m_text, begin, end), m_text[quote] != '\''});
        consume(isQuoted ? end + 1 : end, Region::Verbatim);
    }

    /// Consumes what can only begin after a line feed: the body of a here-document, a block comment, or the file's
    /// data.
    void lexLineStart()
    {
        if (!m_pending.empty() && !isEmbedded()) {
            lexHereDocument(m_pending.front().marker, m_pending.front().interpolates ? "#{" : "");
            m_pending.pop_front();
        } else if (lookingAt("\n=begin")) {
            consumeThrough("\n=end", m_position, Region::Comment);
        } else if (lookingAt("\n__END__")) {
            consume(m_text.size(), Region::Data);
        }
    }

    /// The here-documents that have been opened, and whose bodies are still to come.
    std::deque<HereDocument> m_pending;
};

Regions lexRuby(std::string_view text)
{
    if (!text.starts_with("=begin"))
        return lexWith<RubyLexer>(text);
    // The lexer finds a block comment by the line feed before it, so one in the first line is handled here.
    Regions regions;
    const std::size_t end = findOrEnd(text, "\n=end", 0);
    regions.switchTo(0, Region::Comment);
    regions.embed(end, lexWith<RubyLexer>(text.substr(end)));
    return regions;
}

} // namespace

extern const Language rubyLanguage{
    .kinds = "rb rake gemspec ru podspec ruby",
    .fileNames = "rakefile gemfile podfile vagrantfile guardfile",
    .lex = lexRuby,
    .grammars = "ruby",
    .names
    = {.family = "ruby",
       .keywords = rubyKeywords,
       .knownBases
       = "Object BasicObject Comparable Enumerable Exception StandardError RuntimeError ArgumentError TypeError Test TestCase",
       .inheritedNames
       = "initialize inspect display method methods class clone dup freeze hash send then tap message cause setup teardown name",
       .reflectionHints = "instance_variable to_yaml .dump",
       .spreadOperator = "**",
       .reach = NameRules::Reach::Linker,
       .overridesByName = true},
};

} // namespace stet
