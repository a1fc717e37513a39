#include "engine/languages/bracescopes.h"
#include "engine/languages/codelexer.h"
#include "engine/languages/outline.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view javaKeywords
    = "abstract assert boolean break byte case catch char class const continue default do double else enum extends "
      "false final finally float for goto if implements import instanceof int interface long native new null package "
      "private protected public return short static strictfp super switch synchronized this throw throws transient "
      "true try void volatile while";

constexpr std::string_view harmlessAnnotations
    = "Override Deprecated SuppressWarnings SafeVarargs FunctionalInterface Nullable NonNull Nonnull NotNull CheckForNull "
      "VisibleForTesting CanIgnoreReturnValue CheckReturnValue GuardedBy Immutable ThreadSafe Test ParameterizedTest ValueSource "
      "CsvSource DisplayName Disabled Ignore Timeout Nested Before After BeforeEach AfterEach BeforeAll AfterAll BeforeClass AfterClass";
/// Parts of the names of libraries that store an object by its fields, private ones too.
constexpr std::string_view fieldReaders
    = "json gson bson jackson xml xstream yaml kryo reflect marshal serializ persistence";

class JavaLexer : public LexerOfMarks<'/', '"', '\''> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    void construct(char) override
    {
        if (sees(R"(""")"))
            literal({.quote = R"(""")", .spansLines = true});
        else
            plainConstruct();
    }
};

class JavaScopes : public TypeFirstScopes {
public:
    explicit JavaScopes(const SourceText &source) : TypeFirstScopes(source, {}) {}

private:
    void describe(const NameInCode &name, NameUse &use) override
    {
        use.role = roleOf(name);
        use.isStored = isIn(Kind::Class) && !hasTokenAmong(m_walker.statement(), "static transient");
        bindLocal(use, name.name);
    }

    void findReflectors(const NameInCode &name, NameUse &use) const override
    {
        noteReceiver(name, use);
        if (!isDeclaration(use.role) || m_walker.inFunction())
            return;
        noteAnnotations(m_code, rangeOf(m_walker.statement()), harmlessAnnotations, use);
        // Frameworks that go by a class's annotation pass over its parameters, constants and private methods.
        if (use.role != Role::Local && use.isStored
            && !(use.isFunction && hasTokenAmong(m_walker.statement(), "private")))
            noteAnnotations(m_code, rangeOf(m_walker.head()), harmlessAnnotations, use);
    }

    /// Where the name before the open bracket ends, ahead of any type parameters.
    std::size_t endOfCallee() const
    {
        const std::size_t bracket = m_walker.openBracket();
        const Range statement = rangeOf(m_walker.statement());
        const std::size_t parameters = slice(m_code, statement.begin, bracket).find('<');
        return at(m_code, bracket - 1) == '>' && parameters != npos ? statement.begin + parameters : bracket;
    }

    Role roleOf(const NameInCode &name) const
    {
        if (name.isMember() && !name.isAfter("->"))
            return Role::Member;
        const bool isOfLambda = name.isBefore("->") && !hasTokenAmong(m_walker.statement(), "case");
        if (isOfLambda)
            return Role::Local;
        const bool declaresRecord = name.previousToken == "record";
        if (!declares(name))
            return Role::Plain;
        if (isInLocalClass())
            return name.next == '(' ? Role::Member : Role::Unknown;
        if (inBrackets() && !declaresRecord
            && tokenBefore(m_code, rangeOfTokenBefore(m_code, endOfCallee()).begin) == "record")
            return Role::Field;
        if (m_walker.inFunction() || inBrackets())
            return Role::Local;
        const std::string_view statement = m_walker.statement();
        if (hasTokenAmong(statement, "Override"))
            return Role::Member;
        if (isEnumerator(name)
            || (hasTokenAmong(m_walker.head(), "Serializable") && name.next != '('
                && !hasTokenAmong(statement, "static transient")))
            return Role::Field;
        const bool isPublic
            = hasTokenAmong(statement, "public protected native") || hasTokenAmong(m_walker.head(), "interface");
        return isPublic ? Role::Exported : Role::Internal;
    }
};

void outlineJava(std::string_view text, Outline &found)
{
    outlineClasses(text, found);
    for (std::size_t i = text.find("import "); i != npos && found.readsFieldsAt == 0;
         i = text.find("\nimport ", i + 1)) {
        if (containsAny(lowered(slice(text, i, findOrEnd(text, '\n', i + 1))), fieldReaders))
            found.readsFieldsAt = LineCounter(text).lineAt(i + 1);
    }
}

} // namespace

extern const Language javaLanguage{
    .kinds = "java",
    .lex = lexWith<JavaLexer>,
    .names
    = {.family = "java",
       .keywords = javaKeywords,
       .readScopes = readScopesWith<JavaScopes>,
       .outline = outlineJava,
       .knownBases
       = "Object Throwable Exception RuntimeException IOException IllegalArgumentException Error Cloneable "
         "Serializable Comparable Comparator Runnable Callable Closeable AutoCloseable Iterable Iterator TestCase",
       .inheritedNames = "equals hashCode toString clone finalize notify wait getMessage getCause compareTo compare "
                         "reversed run call close iterator forEach hasNext next remove setUp tearDown",
       .reach = NameRules::Reach::Folder},
};

} // namespace stet
