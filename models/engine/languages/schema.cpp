#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"

namespace stet {

namespace {

class SchemaLexer : public LexerStoppingAt<'/', '"', '\''> {
public:
    using LexerStoppingAt::LexerStoppingAt;

private:
    void lexConstruct(char) override { lexCStyleConstruct(); }
};

} // namespace

/// Protocol Buffers, Thrift and similar schemas. Other programs depend on all of their names.
extern const Language schemaLanguage{
    .kinds = "proto thrift fbs idl",
    .lex = lexWith<SchemaLexer>,
    .names = {.family = "schema", .roleWithoutGrammar = Role::Field},
};

} // namespace stet
