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

class RustLexer : public LexerOfMarks<'/', '"', '\''> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    void construct(char mark) override
    {
        if (sees("/*"))
            take(endOfNestingComment(), Region::Comment);
        else if (mark == '"')
            string();
        else if (mark != '\'' || !isLifetime())
            plainConstruct();
    }

    bool isLifetime() const { return isNameChar(at(m_text, m_at + 1)) && at(m_text, m_at + 2) != '\''; }

    void string()
    {
        const std::size_t hashes = skipBack(m_text, m_at, [](char c) { return c == '#'; });
        if (isAmong(tokenEndingAt(hashes), "r br cr"))
            takeThrough('"' + std::string(m_at - hashes, '#'), m_at + 1, Region::String);
        else
            literal({.quote = "\"", .spansLines = true});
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
              .stringsCapture = true,
              .attachesMethods = true,
              .hasTraits = true},
    .testsMarker = "#[cfg(test)]",
};

} // namespace stet
