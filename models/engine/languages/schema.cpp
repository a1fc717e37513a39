#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"

namespace stet {

namespace {

class SchemaLexer : public LexerOfMarks<'/', '"', '\''> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    void construct(char) override { plainConstruct(); }
};

} // namespace

/// Protocol Buffers and the like.
extern const Language schemaLanguage{
    .kinds = "proto thrift fbs idl",
    .lex = lexWith<SchemaLexer>,
    .names = {.family = "schema", .roleOfAll = Role::Field},
};

} // namespace stet
