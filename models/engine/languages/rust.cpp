#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/tokens.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view rustKeywords
    = "abstract as async await become box break const continue crate do dyn else enum extern false final fn for if "
      "impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait "
      "true try type typeof unsafe unsized use virtual where while yield";

class RustLexer : public LexerStoppingAt<'/', '"', '\''> {
public:
    using LexerStoppingAt::LexerStoppingAt;

private:
    void lexConstruct(char trigger) override
    {
        if (lookingAt("/*"))
            consume(endOfNestingComment(), Region::Comment);
        else if (trigger == '"')
            lexString();
        else if (trigger != '\'' || !isLifetime())
            lexCStyleConstruct();
    }

    /// Whether the apostrophe here begins a lifetime such as `'a`, and not a character such as `'a'`.
    bool isLifetime() const { return isNameChar(at(m_text, m_position + 1)) && at(m_text, m_position + 2) != '\''; }

    /// Consumes a plain string, or a raw one such as `r#"text"#`.
    void lexString()
    {
        const std::size_t hashes = skipBack(m_text, m_position, [](char c) { return c == '#'; });
        if (isAmong(tokenEndingAt(hashes), "r br cr"))
            consumeThrough('"' + std::string(m_position - hashes, '#'), m_position + 1, Region::String);
        else
            lexLiteral({.quote = "\"", .spansLines = true});
    }
};

} // namespace

extern const Language rustLanguage{
    .kinds = "rs rust",
    .lex = lexWith<RustLexer>,
    .grammars = "rust",
    .hasExactLexer = true,
    .names = {.family = "rust",
              .keywords = rustKeywords,
              .reach = NameRules::Reach::Imports,
              .formatStringsCaptureVariables = true,
              .attachesMethods = true,
              .hasTraits = true},
    .testsMarker = "#[cfg(test)]",
};

} // namespace stet
