#include "engine/languages/bracescopes.h"
#include "engine/languages/codelexer.h"
#include "engine/languages/outline.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view rustKeywords
    = "abstract as async await become box break const continue crate do dyn else enum extern false final fn for if "
      "impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait "
      "true try type typeof unsafe unsized use virtual where while yield";

/// Attributes, and the traits of derives, that put no name where a program could read it back.
constexpr std::string_view harmlessAttributes
    = "derive cfg cfg_attr test allow warn deny expect inline cold must_use doc repr non_exhaustive track_caller deprecated "
      "should_panic ignore default rustfmt tokio Debug Clone Copy PartialEq Eq PartialOrd Ord Hash Default";
constexpr std::string_view standardMacros
    = "format format_args print println eprint eprintln write writeln vec matches dbg unreachable unimplemented todo cfg";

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

constexpr BraceSyntax rustSyntax{.classWords = "struct union trait impl", .namespaceWords = "mod extern"};

class RustScopes : public BraceScopes {
public:
    explicit RustScopes(const SourceText &source) : BraceScopes(source, rustSyntax) {}

private:
    void describe(const NameInCode &name, NameUse &use) override { use.role = roleOf(name); }

    void findReflectors(const NameInCode &name, NameUse &use) const override
    {
        noteReceiver(name, use);
        for (const std::size_t bracket : m_walker.openBrackets())
            noteMacro(bracket, use);
        if (m_walker.head().ends_with('!'))
            noteMacro(rangeOf(m_walker.head()).end, use);
        if (!isDeclaration(use.role) || (m_walker.inFunction() && use.role == Role::Local))
            return;
        noteAttributes(rangeOf(m_walker.statement()), use);
        if (!isIn(Kind::Namespace))
            noteAttributes(rangeOf(m_walker.head()), use);
    }

    /// `packet: &mut Packet`
    void noteReceiver(const NameInCode &name, NameUse &use) const
    {
        const std::optional<NameInCode> receiver = use.isFunction ? std::nullopt : firstMentionOfReceiver(name);
        if (!receiver || receiver->next != ':')
            return;
        const std::string_view declared = receiver->upTo(",)=<;");
        const Range type = rangeOfTokenBefore(m_code, receiver->range.end + declared.size());
        if (type.size() > 2 && at(m_code, type.end) != '<' && type.in(m_code) != "Self")
            use.reflectsIn(NameUse::Reflector::Receiver, m_code, type);
    }

    void noteMacro(std::size_t opener, NameUse &use) const
    {
        const std::size_t mark = skipBack(m_code, opener, isBlank) - 1;
        const Range macro
            = at(m_code, mark) == '!' && isNameChar(at(m_code, mark - 1)) ? rangeOfTokenBefore(m_code, mark) : Range();
        if (macro.size() > 0 && !isAmong(macro.in(m_code), standardMacros))
            use.reflectsIn(NameUse::Reflector::MacroOfName, m_code, macro);
    }

    void noteAttributes(Range within, NameUse &use) const
    {
        const std::string_view code = std::string_view(m_code).substr(0, within.end);
        for (std::size_t open = code.find("#[", within.begin); open != npos; open = code.find("#[", open + 1)) {
            const std::string_view attribute = slice(code, open, code.find(']', open));
            forEachToken(attribute, [&](Range token) {
                const bool isApplied
                    = token.begin == 2 || (attribute.contains("derive") && isUpper(attribute[token.begin]));
                if (isApplied && !isAmong(token.in(attribute), harmlessAttributes))
                    use.reflectsIn(NameUse::Reflector::Annotation, code, {open + token.begin, open + token.end});
            });
        }
    }

    Role roleOf(const NameInCode &name) const
    {
        const std::string_view statement = m_walker.statement();
        const bool isItem = isAmong(name.previousToken, "fn struct enum const static type trait mod union")
            || name.isAfter("macro_rules!");
        const bool isField = (isIn(Kind::Class) || isIn(Kind::Enum)) && !inBrackets() && !isItem
            && (isIn(Kind::Enum) ? isOneOf(name.previous, "{,]") : name.next == ':' && !name.isBefore("::"));
        if (name.isMember() || statement.starts_with("use ") || (!isField && isFieldOfLiteral(name)))
            return Role::Member;
        if (!isItem && !isField) {
            const bool isPattern = isLower(name.name[0]) || name.name[0] == '_';
            const bool isBound = name.previousToken == "for"
                || (statement.starts_with("let") && statement.find_first_of("=:") == npos)
                || (name.previous == '|' && isOneOf(name.next, "|,:") && !name.isAfter("||"))
                || (inBrackets() && name.next == ':' && !name.isBefore("::"));
            return isPattern && isBound && name.next != '(' ? Role::Local : Role::Plain;
        }
        const std::string_view head = isIn(Kind::Namespace) ? std::string_view() : m_walker.head();
        const bool implementsTrait
            = hasTokenAmong(head, "impl") && hasTokenAmong(head, "for") && !hasTokenAmong(head, "fn");
        const bool isImported = !isIn(Kind::Function) && hasTokenAmong(m_walker.head(), "extern")
            && !hasTokenAmong(m_walker.head(), "crate");
        if (implementsTrait || isImported)
            return Role::Member;
        if (m_walker.inFunction())
            return Role::Local;
        const auto isPublic = [](std::string_view text) {
            return text.contains("pub ") || containsAny(text, "no_mangle macro_export");
        };
        return isPublic(statement) || statement.ends_with("pub")
                || (isPublic(head) && hasTokenAmong(head, "enum trait"))
            ? Role::Exported
            : Role::Internal;
    }
};

void outlineRust(std::string_view text, Outline &found)
{
    forEachLine(text, [&](Range line) {
        const std::size_t first = skipForward(text, line.begin, isBlank);
        const std::size_t second = skipForward(text.substr(0, line.end), first, [](char c) { return c != ' '; }) + 1;
        const NameInCode keyword(text.substr(0, line.end),
                                 std::min(line.end, tokenAt(text, first) == "pub" ? second : first));
        if (isAmong(keyword.name, "struct enum union type")) {
            found.add(keyword.nextToken, Outline::Definition::Class);
        } else if (keyword.name == "macro_rules") {
            constexpr std::size_t longestMacro = 8000;
            const std::string_view rest = text.substr(line.begin, longestMacro);
            const std::string_view body
                = rest.substr(0, rest.find('\n' + std::string(slice(text, line.begin, first)) + '}'));
            found.add(tokenAt(text, skipForward(text, keyword.range.end + 1, isBlank)),
                      containsAny(body, "stringify! paste! concat_idents! derive(")
                          ? Outline::Definition::ReflectingMacro
                          : Outline::Definition::Macro);
        }
    });
}

} // namespace

extern const Language rustLanguage{
    .kinds = "rs rust",
    .lex = lexWith<RustLexer>,
    .names = {.family = "rust",
              .keywords = rustKeywords,
              .readScopes = readHoistedScopesWith<RustScopes>,
              .outline = outlineRust,
              .reach = NameRules::Reach::Imports,
              .stringsCapture = true,
              .attachesMethods = true},
    .testsMarker = "#[cfg(test)]",
};

} // namespace stet
