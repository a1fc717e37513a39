#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/markup.h"

#include <deque>

namespace stet {

namespace {

constexpr std::string_view rubyKeywords
    = "alias and begin break case class def do else elsif end ensure false for if in module next nil not or redo rescue "
      "retry return self super then true undef unless until when while yield";

/// RDoc's `+name+`, and YARD's `[Type]` and `{Name#method}`.
std::size_t endOfRDocMarkup(std::string_view text, std::size_t i)
{
    const std::size_t kind = std::string_view("+[{").find(text[i]);
    if (kind == npos || !isSpace(at(text, i - 1)))
        return npos;
    const std::size_t end = skipForward(text, i + 1, [](char c) { return isNameChar(c) || isOneOf(c, ":#.?!<>"); });
    return at(text, end) == "+]}"[kind] && at(text, end + 1) != '(' ? end + 1 : npos;
}

class RubyLexer : public LexerOfMarks<'#', '"', '\'', '`', '/', '%', '<', '\n'> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    struct HereDocument {
        std::string_view marker;
        bool interpolates;
    };

    void construct(char mark) override
    {
        if (mark == '\n')
            lineStart();
        else if (isPartOfName())
            return;
        else if (mark == '#')
            docComment(endOfLine(), endOfRDocMarkup);
        else if (isOneOf(mark, "\"'`"))
            quoted(1, mark, mark != '\'');
        else if (mark == '/' && expectsValue())
            literal({.quote = "/", .codeOpener = "#{"});
        else if (mark == '%' && expectsValue())
            percentLiteral();
        else if (sees("<<"))
            noteHereDocument();
    }

    /// The global `$'`, or the character `?"`.
    bool isPartOfName() const
    {
        return at(m_text, m_at - 1) == '$'
            || (at(m_text, m_at - 1) == '?' && isOneOf(at(m_text, m_at - 2), " \t\n([,"));
    }

    /// After an operator, or after a method's name and a space where none follows: `split /,/`.
    bool expectsValue() const
    {
        const std::size_t end = skipBack(m_text, m_at, isBlank);
        const bool isArgument = isLower(at(tokenEndingAt(end), 0)) && tokenEndingAt(end) != "def" && end < m_at
            && !isOneOf(at(m_text, m_at + 1), " \t\n=");
        return isArgument || isOneOf(at(m_text, end - 1), "\n(,=[!&|?{;~+>")
            || (at(m_text, end - 1) == ':' && end < m_at);
    }

    void quoted(std::size_t openerSize, char closer, bool interpolates, Region region = Region::String)
    {
        literal({.quote = m_text.substr(m_at, openerSize),
                 .spansLines = true,
                 .codeOpener = interpolates ? "#{" : "",
                 .closer = {&closer, 1},
                 .region = region});
    }

    void percentLiteral()
    {
        const char kind = isOneOf(at(m_text, m_at + 1), "qQwWiIrsx") ? m_text[m_at + 1] : '\0';
        const char opener = at(m_text, m_at + (kind ? 2 : 1));
        if (!isOneOf(opener, "([{<|!/\"'~^"))
            return;
        const std::size_t pair = std::string_view("([{<").find(opener);
        // A list of words or symbols holds values, not a sentence.
        quoted(kind ? 3 : 2, pair == npos ? opener : ")]}>"[pair], !isOneOf(kind, "qwis"),
               isOneOf(kind, "wWiIs") ? Region::Setting : Region::String);
    }

    void noteHereDocument()
    {
        const std::size_t quote = m_at + (isOneOf(at(m_text, m_at + 2), "~-") ? 3 : 2);
        const bool isQuoted = isOneOf(at(m_text, quote), "'\"`");
        const std::size_t begin = quote + std::size_t(isQuoted);
        const std::size_t end = skipForward(m_text, begin, isNameChar);
        const bool isShift = begin == end || (quote == m_at + 2 && !isQuoted && !isUpper(m_text[begin]));
        if (isShift)
            return;
        m_pending.push_back({slice(m_text, begin, end), m_text[quote] != '\''});
        take(end + std::size_t(isQuoted), Region::Verbatim);
    }

    void lineStart()
    {
        if (!m_pending.empty() && !isEmbedded()) {
            hereDocument(m_pending.front().marker, m_pending.front().interpolates ? "#{" : "");
            m_pending.pop_front();
        } else if (sees("\n=begin")) {
            takeThrough("\n=end", m_at, Region::Comment);
        } else if (sees("\n__END__")) {
            take(m_text.size(), Region::Data);
        }
    }

    std::deque<HereDocument> m_pending;
};

Regions lexRuby(std::string_view text)
{
    if (!text.starts_with("=begin"))
        return lexWith<RubyLexer>(text);
    // The lexer finds a block comment by the line end before it.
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
       .memberReaders = "instance_variable to_yaml .dump",
       .spreadMark = "**",
       .reach = NameRules::Reach::Linker,
       .overridesByName = true},
};

} // namespace stet
