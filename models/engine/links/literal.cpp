#include "engine/links/literal.h"

#include "engine/languages/scopes.h"
#include "engine/links/call.h"
#include "engine/spelling/usage.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

constexpr std::string_view translators
    = "_ __ _e _x _n _t N_ C_ Q_ NC_ P_ t T tr trUtf8 translate trans qsTr qsTranslate i18n i18nc i18np i18ncp ki18n "
      "xi18n msg lazy_gettext localize NSLocalizedString formatMessage defineMessages TTR RTR";
constexpr std::string_view matchers
    = "startswith endswith starts_with ends_with start_with end_with hasprefix hassuffix contains includes include equals "
      "equalsignorecase indexof index find rfind match matches matchstring fullmatch search compile mustcompile regexp "
      "regex strcmp strncmp strcasecmp strstr compare grep given when then step replace split";
constexpr std::string_view lookers
    = "get set getenv getattr hasattr setattr pop setdefault put getproperty groupby sort_values set_index";
constexpr std::string_view keyKeywords = "by on columns fieldnames subset";
constexpr std::string_view equalityTests = "equals equalsignorecase strcmp strcasecmp compare index";
/// Words in the names of functions, attributes and variables.
constexpr std::string_view expectingWords = "want expect expected err error message msg text label title substr";
constexpr std::string_view interpreters
    = "asm __asm __asm__ volatile __volatile__ global_asm eval exec execute executemany executescript query queryrow "
      "prepare preparestatement sql gql graphql system popen check_call check_output spawn execsync";
/// Words in the names of functions.
constexpr std::string_view showingWords
    = "print printf println fprintf fprintln eprint eprintln puts fputs perror echo log logf debug debugf info infof warn "
      "warnf warning error errorf exception fatal fatalf fail failure panic abort die bail skip skipf skipped pr printk "
      "unreachable unimplemented todo describe it context section";
constexpr std::string_view showingObjects = "log logger logging console errors LOG LOGGER";
constexpr std::string_view titledCalls = "test Run DisplayName TEST_CASE SCENARIO suite specify Ignore Disabled";
constexpr std::string_view showingStatements
    = "raise throw puts print echo warn die fail abort it describe context test printf";
constexpr std::string_view showingStreams = "cout cerr clog LOG VLOG DLOG FAIL ADD_FAILURE GTEST_SKIP qDebug qWarning";
constexpr std::string_view assertingWords = "to assert expect check require verify raises warns throws should must be";
constexpr std::string_view explainingKeywords = "msg err_msg reason desc description scenario help";
/// Assertions whose argument after the first, or after the second, explains their failure.
constexpr std::string_view unaryAssertions = "assert ok true false null nil none notnull empty check require qverify";
constexpr std::string_view binaryAssertions = "equal equals eq ne same in is instance greater less";
constexpr std::string_view sqlVerbs = "select insert update delete create alter drop with replace";
constexpr std::string_view sqlPartners = "from into set table index view values";
constexpr std::string_view sqlClauses = "SELECT FROM WHERE JOIN VALUES INSERT ORDER GROUP HAVING";

bool isQuoteMark(char c) { return isOneOf(c, "\"'`"); }

/// What may stand between two strings that are read as one.
bool joinsStrings(const SourceText &source, Range gap)
{
    constexpr std::size_t longestGap = 200;
    const std::string_view text = source.text;
    if (gap.size() > longestGap)
        return false;
    const bool isEmbeddedCode = isOneOf(at(text, gap.begin - 1), "{$")
        && (at(text, gap.end) == '}' || std::ranges::all_of(gap.in(text), isNameChar));
    const std::string_view between = trimmed(gap.in(text));
    const std::string_view mark
        = trimmed(between.substr(0, skipBack(between, between.size(), [](char c) { return isOneOf(c, "fr"); })));
    return isEmbeddedCode || mark.empty() || isAmong(mark, "+ \\ << .");
}

Range wholeLiteral(const SourceText &source, std::size_t offset)
{
    constexpr int mostPieces = 40;
    const Regions &regions = source.regions;
    Range range = regions.rangeAt(offset);
    for (int piece = 0; piece < mostPieces && range.begin > 0; ++piece) {
        const Range gap = regions.rangeAt(range.begin - 1);
        if (gap.begin == 0 || regions.at(gap.begin - 1) != Region::String || !joinsStrings(source, gap))
            break;
        range.begin = regions.rangeAt(gap.begin - 1).begin;
    }
    for (int piece = 0; piece < mostPieces && range.end < source.text.size(); ++piece) {
        const Range gap = regions.rangeAt(range.end);
        if (gap.end >= source.text.size() || regions.at(gap.end) != Region::String || !joinsStrings(source, gap))
            break;
        range.end = regions.rangeAt(gap.end).end;
    }
    return {range.begin, std::min(range.end, source.text.size())};
}

/// A string with the code on either side of it.
struct Surroundings {
    Surroundings(const SourceText &source, Range literal, std::size_t offset)
        : call(Call::around(source, literal))
        , function(lowered(call.function))
        , content(slice(source.text, std::max(literal.begin, offset - std::min(offset, scopeReach)),
                        std::min(literal.end, offset + scopeReach)))
        , after(slice(source.text, skipForward(source.text, literal.end, isBlank), npos))
    {
        // Past a prefix such as Python's r or f.
        const std::size_t begin = skipBack(source.text, literal.begin, isNameChar);
        tag = slice(source.text, begin, literal.begin);
        before = source.text.substr(0, skipBack(source.text, begin, isSpace));
        previousToken = tokenBefore(source.text, begin);
        const Range line = lineAround(source.text, offset, WordInLine::reach);
        if (line.begin > literal.begin && line.end < literal.end)
            ownLine = trimmed(line.in(source.text));
    }

    Call call;
    std::string function;
    std::string_view content, before, after, tag, previousToken;
    /// In a string of several lines, the one with the word, unless it is the first or the last.
    std::string_view ownLine;
};

/// `_("text")`
bool isTranslated(const Surroundings &string)
{
    return isAmong(string.call.function, translators) || containsAny(string.call.function, "gettext _NOOP");
}

/// `"SELECT a FROM b"`; in lower case, only if no article shows it to be English.
bool isSql(std::string_view content)
{
    int clauses = 0;
    forEachToken(content, [&](Range token) { clauses += int(isAmong(token.in(content), sqlClauses)); });
    const std::string text = lowered(content.substr(skipForward(content, 0, [](char c) { return !isLetter(c); })));
    const bool isStatement = isAmong(std::string_view(text).substr(0, skipForward(text, 0, isLetter)), sqlVerbs)
        && hasTokenAmong(text, sqlPartners);
    return clauses >= 2 || (clauses == 1 && content.contains(" BY "))
        || (isStatement && !hasTokenAmong(text, "the an this your"));
}

/// `asm("nop")`, sql`…`, or a line of a long string that ends as code does.
bool isProgram(const Surroundings &string)
{
    const std::string_view line = string.ownLine;
    const bool isCodeLine
        = !line.empty() && (isOneOf(line.back(), ";{}") || (!line.contains(' ') && !isOneOf(line.back(), ".!?")));
    return isAmong(string.function, interpreters) || isAmong(string.tag, interpreters) || isSql(string.content)
        || isCodeLine;
}

/// `table["text"]`, `{"text": 1}`, `getenv("text")`
bool isLookedUp(const Surroundings &string)
{
    const bool isSubscript = string.before.ends_with('[') && string.after.starts_with(']')
        && !isOneOf(at(string.before, string.before.size() - 2), " \n(=,");
    const bool isLabel = string.after.starts_with(':') && !string.before.ends_with('?')
        && !isAmong(string.previousToken, "case in") && !string.before.ends_with('=');
    return isSubscript || isLabel || (isAmong(string.function, lookers) && string.call.index == 0)
        || isAmong(string.call.keyword, keyKeywords);
}

/// `className="a b"`, `addClass("a b")`, `"<p class='a b'>"`
bool namesStyles(const Surroundings &string, std::string_view upToWord)
{
    const auto speaksOfClasses = [](std::string_view name) {
        return isAmong(name, "class cls clsx")
            || containsAny(lowered(name), "classname classlist classes addclass removeclass toggleclass queryselector");
    };
    const std::size_t attribute = upToWord.rfind("class=");
    const bool isInAttribute = attribute != npos && std::ranges::count_if(upToWord.substr(attribute), isQuoteMark) == 1;
    const std::string_view code
        = string.before.substr(string.before.size() - std::min(string.before.size(), WordInLine::reach));
    const bool isInExpression = code.contains("className={") && !code.substr(code.rfind("className={")).contains('}');
    return isInAttribute || isInExpression || speaksOfClasses(string.call.keyword)
        || speaksOfClasses(string.call.function);
}

/// `"text" in x`, `x.contains("text")`, `/text/`, `"*text*"`
bool isSearchPattern(const Surroundings &string)
{
    return string.after.starts_with("in ") || string.after.starts_with("not in ") || string.before.ends_with("=~")
        || string.content.starts_with('/')
        || (string.content.ends_with("*\"") && string.content.starts_with("\"*") && !string.content.contains(' '))
        || (isAmong(string.function, matchers) && !isAmong(string.function, equalityTests))
        || hasTokenAmong(string.call.statement, "grep") || isAmong(string.call.keyword, "match regex pattern")
        || string.previousToken.ends_with("REGULAR_EXPRESSION") || string.function == "should_panic";
}

/// `x == "text"`, `case "text":`
bool isCompared(const Surroundings &string)
{
    const bool isShellTest
        = string.before.ends_with(" =") && (string.call.statement.contains("test ") || string.after.starts_with(']'));
    return endsWithAny(string.before, "== != ~=") || startsWithAny(string.after, "== != => .equals") || isShellTest
        || isAmong(string.previousToken, "case when") || isAmong(string.function, equalityTests);
}

bool isAssertion(const Call &call)
{
    // `writeAndCheck` checks its own work, not the text.
    const bool writes = lowered(call.function).starts_with("write");
    return (hasWordAmong(call.function, assertingWords) && !writes) || isAmong(call.object, "assert require")
        || call.function == "QVERIFY2";
}

/// `assertEqual(a, b, "text")`, `assertTrue("text", a)`
bool explainsAssertion(const Surroundings &string)
{
    const Call &call = string.call;
    const std::string_view name = call.function;
    std::string last;
    forEachWord(name, [&](Range word) { last = lowered(word.in(name)); });
    const bool leadsWithString = isQuoteMark(at(call.firstArgument, 0));
    if (isAmong(last, unaryAssertions))
        return call.index == 0 ? leadsWithString && name.starts_with("assert") && name.size() > last.size() + 1
                && string.after.starts_with(',')
                               : !leadsWithString && string.before.ends_with(',') && last != "check";
    // With a string first, JUnit 4 and JUnit 5 disagree on which of the two explains.
    return isAmong(last, binaryAssertions) && call.index >= 2 && !(leadsWithString && last == "equals");
}

/// `raise "text"`, `assert a, "text"`, `std::cerr << "text"`
bool isShownByStatement(const Surroundings &string)
{
    const std::string_view statement = string.call.statement;
    const std::string_view first = tokenAt(statement, 0);
    if (string.before.ends_with("<<"))
        return hasTokenAmong(statement, showingStreams) || hasWordAmong(first, "assert expect check dcheck icheck log");
    if (first == "assert")
        return isOneOf(
            at(statement,
               skipBack(statement, statement.size(), [](char c) { return isSpace(c) || isOneOf(c, "(\\fr"); }) - 1),
            ",:");
    return isAmong(first, showingStatements);
}

bool isShown(const Surroundings &string)
{
    const Call &call = string.call;
    const bool namesTestCase = call.keyword == "name" && std::ranges::count(string.content, ' ') >= 2;
    if (isAmong(call.keyword, explainingKeywords) || namesTestCase)
        return true;
    if (call.function.empty())
        return !call.isInBrackets && isShownByStatement(string);
    // Rust's `expect` takes the text of a panic.
    const bool isPanicText = call.function == "expect" && string.before.ends_with(".expect(");
    if (isAssertion(call))
        return isPanicText || explainsAssertion(string);
    return hasWordAmong(call.function, showingWords) || isAmong(call.object, showingObjects)
        || (isAmong(call.function, titledCalls) && call.index == 0);
}

/// A string without spaces, which a program is likelier to read than a person.
bool looksLikeKey(const SourceText &source, std::size_t offset)
{
    const Range literal = source.regions.rangeAt(offset);
    const std::size_t begin = std::max(literal.begin, offset - std::min(offset, WordInLine::reach));
    const std::string_view content = slice(source.text, begin, std::min(literal.end, offset + WordInLine::reach));
    return content.find_first_of(" \t") == npos && std::ranges::all_of(content, isAscii);
}

} // namespace

bool isDescription(const SourceText &source, std::size_t offset)
{
    constexpr std::ptrdiff_t fewestSpaces = 3;
    const Range range = lineAround(source.text, offset, scopeReach);
    const std::string_view line = range.in(source.text);
    const std::size_t key = skipForward(line, 0, [](char c) { return isOneOf(c, " \t-\"'"); });
    const std::size_t value
        = skipForward(line, key + tokenAt(line, key).size(), [](char c) { return isOneOf(c, " \"'"); });
    // A catalogue's messages are for people, whatever their keys are.
    if (isAmong(extensionOf(source.path), "arb po ts xlf xliff")) {
        const Range word = tokenAround(source.text, {offset, offset});
        return at(source.text, word.begin - 1) == ' ' || at(source.text, word.end) == ' ';
    }
    // A line of a longer text has no key of its own.
    const auto isOfSentence = [](char c) { return isLetter(c) || isOneOf(c, " ,.!?'\r"); };
    if (std::ranges::all_of(line, isOfSentence) && isUpper(line[key])
        && std::ranges::count(trimmed(line), ' ') >= 2 * fewestSpaces)
        return true;
    return isAmong(lowered(tokenAt(line, key)), "description summary about help placeholder")
        && isOneOf(at(line, value), ":=") && offset > range.begin + value
        && std::ranges::count(trimmed(line.substr(value + 1)), ' ') >= fewestSpaces;
}

Literal Literal::at(const SourceText &source, std::size_t offset)
{
    const Range range = wholeLiteral(source, offset);
    const Surroundings string(source, range, offset);
    const bool isKey = isLookedUp(string);
    const bool isSearchedFor = isSearchPattern(string);
    const auto purpose = [&] {
        if (isTranslated(string))
            return Purpose::Translated;
        if (isKey
            || namesStyles(
                string,
                slice(source.text, std::max(range.begin, offset - std::min(offset, WordInLine::reach)), offset)))
            return Purpose::Key;
        if (isSearchedFor || isCompared(string))
            return Purpose::Matched;
        const bool shown = isShown(string);
        if (isAssertion(string.call) && !shown)
            return Purpose::Matched;
        if (looksLikeKey(source, offset))
            return Purpose::Key;
        // A message may begin as a query does.
        if (isProgram(string) && !(shown && string.ownLine.empty()))
            return Purpose::Program;
        return shown ? Purpose::Shown : Purpose::Unknown;
    };
    const bool mayBeExpected = !isKey
        && (hasWordAmong(string.call.keyword, expectingWords) || hasWordAmong(string.call.function, expectingWords));
    return {range, purpose(), isSearchedFor, mayBeExpected};
}

} // namespace stet
