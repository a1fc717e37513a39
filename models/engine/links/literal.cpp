#include "engine/links/literal.h"

#include "engine/languages/tokens.h"
#include "engine/spelling/wordinline.h"
#include "engine/syntax/holders.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

using Purpose = Literal::Purpose;

// Evidence that a text is for people. These lists only take warnings away: what is in none of them is warned.

/// Functions whose result is their argument's text, so that what holds the call decides.
constexpr std::string_view textMakers
    = "format formatted sprintf sprint sprintln str string qstring qstringliteral qlatin1string dedent concat strcat "
      "strformat stringprintf text l _t arg to_string to_owned into from some ok c_str strip lstrip rstrip trim "
      "chomp freeze squish trimindent trimmargin stripmargin format_args byte string_format style color colored colorize bold wrap fill indent";
/// Words in the names of functions.
constexpr std::string_view showingWords
    = "print printf println printfln fprint fprintf fprintln eprint eprintln puts fputs perror echo secho log logf debug debugf "
      "info infof warn warnf warnx warning error errorf errx err exception fatal fatalf fail failed failure panic panicf abort die "
      "bail skip skipf skipped pr printk dbg unreachable unimplemented todo raise throw alert notice deprecate deprecated obsolete "
      "message msg usage help description report anyhow show trace desc summary";
constexpr std::string_view showingObjects = "log logger logging console errors stderr stdout";
constexpr std::string_view titledCalls
    = "test run displayname test_case scenario suite specify ignore disabled describe it context section";
constexpr std::string_view optionWords = "flag flags option options opt opts argument define";
constexpr std::string_view showingStreams
    = "cout cerr clog log vlog dlog fail failure skip debug warning stderr stdout";
/// Words in the names of keywords, fields, variables and of the functions that return a text.
constexpr std::string_view explainingWords
    = "msg message messages errmsg err error errors reason desc description describe scenario help usage warning hint "
      "summary epilog caption tooltip placeholder doc banner short long title prompt explanation what repr inspect";
constexpr std::string_view describingFunctions = "__str__ toString ToString __toString String to_s fmt";
constexpr std::string_view textBuilders = "append write writeline writestring writeln push push_str add concat";

// Evidence that a program reads a text. These lists choose the warning, and tell a test's expectation from a message.

constexpr std::string_view translators
    = "_ __ _e _x _n _t N_ C_ Q_ NC_ P_ t T tr trUtf8 translate trans qsTr qsTranslate i18n i18nc i18np i18ncp ki18n "
      "xi18n msg lazy_gettext localize NSLocalizedString formatMessage defineMessages TTR RTR";
constexpr std::string_view searchers
    = "startswith endswith starts_with ends_with start_with end_with hasprefix hassuffix contains includes include "
      "indexof find rfind match matches matchstring fullmatch search compile mustcompile regexp regex strncmp strstr grep "
      "given when then step replace split scanf sscanf fscanf should_panic";
constexpr std::string_view equalityTests = "equals equalsignorecase strcmp strcasecmp compare index";
constexpr std::string_view lookers = "get set getenv getattr hasattr setattr pop setdefault put getproperty";
constexpr std::string_view interpreters = "asm eval exec execute query prepare sql system popen";
constexpr std::string_view expectingWords = "want expect expected err error message msg text label title substr";
constexpr std::string_view assertingWords = "to assert expect check require verify raises warns throws should must be";
/// Assertions whose argument after the first, or after the second, explains their failure.
constexpr std::string_view unaryAssertions
    = "assert ok true false null nil none notnull empty check require qverify argument state";
constexpr std::string_view binaryAssertions = "equal equals eq ne same in is instance of greater less";

bool isString(std::string_view argument) { return isOneOf(at(argument, 0), "\"'`"); }

std::string lastWordOf(std::string_view name)
{
    std::string last;
    forEachWord(name, [&](Range word) { last = lowered(word.in(name)); });
    return last;
}

/// `errorMessage` names a text for people, but `errorCode` and `messageKey` do not.
bool namesExplanation(std::string_view name)
{
    const std::string last = lastWordOf(name);
    const bool isOfAnyText = isAmong(last, "text string str fmt format template line lines prefix suffix");
    // Go's errors are named as in `ErrNotFound`.
    const bool namesError = startsWithAny(lowered(name), "err_ error_ msg_") && !isAmong(last, "code key id type name");
    return isAmong(last, explainingWords) || (isOfAnyText && hasWordAmong(name, explainingWords)) || namesError;
}

bool isAssertion(const Holder &call)
{
    // `writeAndCheck` checks its own work, not the text.
    const bool writes = lowered(call.name).starts_with("write");
    return (hasWordAmong(call.name, assertingWords) && !writes) || isAmong(lowered(call.object), "assert require");
}

/// `assertEqual(a, b, "text")`, `assertTrue("text", a)`, Rust's `expect("text")`, Chai's `expect(a, "text")`
bool explainsAssertion(const Holder &call)
{
    // Go's assertions take the test first.
    const int skipped = int(call.arguments.size() > 1 && isAmong(call.arguments[0], "t b tb s.T()"));
    const int index = call.index - skipped;
    const bool leadsWithString = !call.arguments.empty() && isString(call.arguments[std::size_t(skipped)]);
    const std::string last = lastWordOf(call.name);
    if (call.name == "expect")
        return call.object.empty() ? call.index == 1 && call.arguments.size() == 2 && !leadsWithString
                                   : call.arguments.size() == 1;
    if (isAmong(last, unaryAssertions)) {
        const bool isOfJUnit4 = call.name.starts_with("assert") && last != "assert" && call.arguments.size() > 1;
        return index == 0 ? leadsWithString && isOfJUnit4 : !leadsWithString && last != "check";
    }
    // With a string first, JUnit 4 and JUnit 5 disagree on which of the two explains.
    return isAmong(last, binaryAssertions) && index >= 2 && !(leadsWithString && last == "equals");
}

/// `flag.Bool("all", false, "text")`, `option("--all", "text")`
bool describesOption(const Holder &call)
{
    const bool declaresOption = hasWordAmong(call.name, optionWords) || hasWordAmong(call.object, optionWords);
    const bool isLastOfThree = call.index >= 2 && std::cmp_equal(call.index + 1, call.arguments.size());
    const bool followsFlag = call.index > 0 && std::cmp_less(call.index, call.arguments.size())
        && startsWithAny(call.arguments[std::size_t(call.index) - 1], R"("- '- "< '< "[ '[)");
    return declaresOption && (isLastOfThree || followsFlag);
}

bool isShowingCall(const Holder &call)
{
    const std::string name = lowered(call.name);
    // `isError` and `parseMessage` read their argument.
    std::string first;
    forEachWord(call.name, [&](Range word) { first = first.empty() ? lowered(word.in(call.name)) : first; });
    if (call.isOutputCaptured || isAmong(first, "is has get set find parse match hash sign lookup contains"))
        return first == "set" && (namesExplanation(call.name) || isAmong(lastWordOf(call.name), "text tip failed"));
    const bool writesToPerson
        = call.index > 0 && !call.arguments.empty() && hasWordAmong(call.arguments[0], "stderr stdout");
    // A program fills a buffer to do anything with it.
    if (endsWithAny(name, "sprintf snprintf scnprintf"))
        return !call.arguments.empty() && namesExplanation(call.arguments[0]);
    const bool namesTest = isAmong(name, titledCalls) && call.index == 0 && (name != "run" || call.object == "t");
    return hasWordAmong(call.name, showingWords) || endsWithAny(name, "log printk printf warn dbg")
        || isAmong(lowered(call.object), showingObjects) || writesToPerson || namesTest || describesOption(call);
}

/// Follows a value from one holder to the next, and from a variable to its uses.
class PurposeFinder {
public:
    PurposeFinder(const ParsedText &source, const HeldValue &value, int hopsLeft)
        : m_source(source)
        , m_value(value)
        , m_hopsLeft(hopsLeft)
    {
    }

    Purpose find()
    {
        for (const Holder &holder : m_value.holders) {
            if (const std::optional<Purpose> purpose = purposeUnder(holder))
                return *purpose;
        }
        return m_isExplanation ? Purpose::Shown : Purpose::Unknown;
    }

    bool isSearchedFor = false;

private:
    /// Nothing if the text passes through.
    std::optional<Purpose> purposeUnder(const Holder &holder)
    {
        using enum Holder::Kind;
        switch (holder.kind) {
        case Call:
            return purposeAsArgument(holder);
        case Receiver:
            if (isAmong(lowered(holder.name), textMakers))
                return std::nullopt;
            return isAmong(lowered(holder.name), equalityTests) ? Purpose::Matched : Purpose::Unknown;
        case Assignment:
            return purposeAsValue(holder);
        case Stream:
            if (hasWordAmong(holder.name, showingStreams)
                || hasWordAmong(holder.name, "assert expect check dcheck icheck"))
                return Purpose::Shown;
            return purposeOfVariable(holder);
        case Return:
            return isInDescribingFunction() ? Purpose::Shown : Purpose::Unknown;
        case Shown:
        case Raised:
            return Purpose::Shown;
        case Sought:
            isSearchedFor = true;
            return Purpose::Matched;
        case Compared:
            return Purpose::Matched;
        case Key:
            return Purpose::Key;
        case Run:
            return Purpose::Program;
        case Translated:
            break;
        }
        return Purpose::Translated;
    }

    bool isInDescribingFunction() const
    {
        return isAmong(m_value.function, describingFunctions) || namesExplanation(m_value.function);
    }

    std::optional<Purpose> purposeAsArgument(const Holder &call)
    {
        const std::string name = lowered(call.name);
        if (isAmong(call.name, translators) || containsAny(call.name, "gettext _NOOP"))
            return Purpose::Translated;
        if (isAmong(name, textMakers) && !isAmong(lowered(call.object), showingObjects))
            return std::nullopt;
        isSearchedFor = isSearchedFor || isAmong(name, searchers);
        if (isSearchedFor || isAmong(name, equalityTests))
            return Purpose::Matched;
        if (m_isExplanation)
            return Purpose::Shown;
        if (isAssertion(call))
            return explainsAssertion(call) ? Purpose::Shown : Purpose::Matched;
        const bool constructsError = isAmong(name, "super __init__ __construct") && isErrorClass();
        const bool buildsExplanation
            = isAmong(name, textBuilders) && (isInDescribingFunction() || namesExplanation(call.object));
        const bool printsHereDocument = name == "cat" && !call.isOutputCaptured;
        const bool isRaised = isUpper(at(call.name, 0)) && &call != &m_value.holders.back()
            && ((&call)[1].kind == Holder::Kind::Raised || (&call)[1].name == "raise");
        // `set("help", "text")`
        const bool followsItsKey = call.index == 1 && call.arguments.size() == 2 && isString(call.arguments[0])
            && !call.arguments[0].contains(' ') && namesExplanation(call.arguments[0]);
        if (isShowingCall(call) || isRaised || followsItsKey || constructsError || buildsExplanation
            || printsHereDocument)
            return Purpose::Shown;
        if (isAmong(name, lookers) && call.index == 0)
            return Purpose::Key;
        return isAmong(name, interpreters) ? Purpose::Program : Purpose::Unknown;
    }

    bool isErrorClass() const { return hasWordAmong(m_value.type, "error exception warning"); }

    std::optional<Purpose> purposeAsValue(const Holder &assignment)
    {
        const bool isKeyword = &assignment != &m_value.holders.back();
        if (!isKeyword)
            return purposeOfVariable(assignment);
        isSearchedFor = isAmong(assignment.name, "match regex pattern");
        m_isExplanation = namesExplanation(assignment.name);
        return std::nullopt;
    }

    /// It is for people if all uses of the variable show it, or if its name says so and no use reads it.
    Purpose purposeOfVariable(const Holder &variable)
    {
        bool isAlwaysShown = false;
        bool hasUnknownUse = false;
        for (const std::size_t use : variable.uses | std::views::take(m_hopsLeft > 0 ? variable.uses.size() : 0)) {
            const HeldValue value = valueAt(m_source, use);
            if (value.isAssignedTo)
                continue;
            PurposeFinder finder(m_source, value, m_hopsLeft - 1);
            const Purpose purpose = finder.find();
            const bool isDigested = std::ranges::any_of(value.holders, [](const Holder &holder) {
                return holder.kind != Holder::Kind::Assignment
                    && hasWordAmong(holder.name, "hash digest sha md hmac sign verify encode bytes update");
            });
            if (purpose == Purpose::Matched || purpose == Purpose::Program || purpose == Purpose::Key || isDigested) {
                isSearchedFor = finder.isSearchedFor;
                return isDigested ? Purpose::Program : purpose;
            }
            isAlwaysShown = isAlwaysShown || purpose == Purpose::Shown;
            hasUnknownUse = hasUnknownUse || purpose != Purpose::Shown;
        }
        const bool namesTestCase = variable.name == "name" && variable.uses.empty()
            && m_value.range.in(m_source.text).contains(' ') && m_source.path.contains("test");
        // Other files may do anything with a global, so its name is not enough.
        const bool isNamedSo = namesExplanation(variable.name) && (!variable.isGlobal || isAlwaysShown);
        return isNamedSo || namesTestCase || (isAlwaysShown && !hasUnknownUse) ? Purpose::Shown : Purpose::Unknown;
    }

    const ParsedText &m_source;
    const HeldValue &m_value;
    int m_hopsLeft;
    /// It is passed under a keyword such as `help=`.
    bool m_isExplanation = false;
};

/// A string without spaces, which a program is likelier to read than a person.
bool looksLikeKey(const SourceText &source, std::size_t offset)
{
    const Range literal = source.regions.rangeAt(offset);
    const std::size_t begin = std::max(literal.begin, offset - std::min(offset, WordInLine::reach));
    const std::string_view content = slice(source.text, begin, std::min(literal.end, offset + WordInLine::reach));
    return content.find_first_of(" \t") == npos && std::ranges::all_of(content, isAscii)
        && isOneOf(at(source.text, literal.begin), "\"'`");
}

bool mayHoldApostrophe(const SourceText &source, Range literal, std::size_t offset)
{
    constexpr std::size_t reach = 1500;
    const std::size_t begin = std::max(literal.begin, offset - std::min(offset, reach));
    const std::string_view text = slice(source.text, begin, std::min(literal.end, offset + reach));
    const std::size_t quote = skipForward(source.text, source.regions.rangeAt(offset).begin,
                                          [](char c) { return isOneOf(c, "rfbuRFL$@"); });
    const bool isDoubleQuoted = isOneOf(at(source.text, quote), "\"`") || isOneOf(at(text, text.size() - 1), "\"`");
    bool hasQuotation = false;
    for (std::size_t i = text.find('\''); i != npos; i = text.find('\'', i + 1))
        hasQuotation = hasQuotation || !isLetter(at(text, i - 1)) || !isLetter(at(text, i + 1));
    // In Java's and ICU's formats, an apostrophe quotes the placeholders after it.
    const bool mayBeMessageFormat = text.contains("{0") && isAmong(source.language.names.family, "java kotlin scala");
    return isDoubleQuoted && !hasQuotation && !mayBeMessageFormat;
}

/// `<xsd:documentation>`, `<description>`
bool isInDescribingElement(std::string_view text, std::size_t offset)
{
    constexpr std::size_t reach = 1500;
    std::string_view before = slice(text, offset - std::min(offset, reach), offset);
    if (const std::size_t data = before.rfind("<![CDATA["); data != npos && data == before.rfind('<'))
        before = before.substr(0, data);
    const std::size_t tag = before.rfind('<');
    if (tag == npos || !before.substr(tag).contains('>') || before.substr(tag).contains("/>")
        || at(before, tag + 1) == '/')
        return false;
    const std::string_view name = slice(before, tag + 1, before.find_first_of(" >\r\n", tag));
    const Range word = tokenAround(text, {offset, offset});
    const bool isAmongWords = at(text, word.begin - 1) == ' ' && isOneOf(at(text, word.end), " .,");
    return isAmongWords && isAmong(lastWordOf(name), "documentation description summary");
}

} // namespace

bool isDescription(const SourceText &source, std::size_t offset)
{
    constexpr std::ptrdiff_t fewestSpaces = 3;
    constexpr std::size_t lineReach = 1500;
    const Range range = lineAround(source.text, offset, lineReach);
    const std::string_view line = range.in(source.text);
    const std::size_t key = skipForward(line, 0, [](char c) { return isOneOf(c, " \t-\"'"); });
    const std::size_t value
        = skipForward(line, key + tokenAt(line, key).size(), [](char c) { return isOneOf(c, " \"'"); });
    // A catalogue's messages are for people, whatever their keys are.
    if (isAmong(extensionOf(source.path), "arb po ts xlf xliff")) {
        const Range word = tokenAround(source.text, {offset, offset});
        return at(source.text, word.begin - 1) == ' ' || at(source.text, word.end) == ' ';
    }
    if (isInDescribingElement(source.text, offset))
        return true;
    // A line of a longer text has no key of its own.
    const auto isOfSentence = [](char c) { return isLetter(c) || isOneOf(c, " ,.!?'\r"); };
    if (std::ranges::all_of(line, isOfSentence) && isUpper(line[key])
        && std::ranges::count(trimmed(line), ' ') >= 2 * fewestSpaces)
        return true;
    return isAmong(lowered(tokenAt(line, key)), "description summary about help placeholder")
        && isOneOf(at(line, value), ":=") && offset > range.begin + value
        && std::ranges::count(trimmed(line.substr(value + 1)), ' ') >= fewestSpaces;
}

Literal Literal::at(const ParsedText &source, std::size_t offset)
{
    constexpr int mostHops = 1;
    const HeldValue value = valueAt(source, offset);
    PurposeFinder finder(source, value, mostHops);
    const bool isBytes = stet::at(source.text, source.regions.rangeAt(offset).begin - 1) == 'b';
    Purpose purpose = value.isInError || isBytes ? Purpose::Unknown : finder.find();
    if ((purpose == Purpose::Shown || purpose == Purpose::Unknown) && looksLikeKey(source, offset))
        purpose = Purpose::Key;
    const bool mayBeExpected = std::ranges::any_of(value.holders | std::views::take(2), [](const Holder &holder) {
        return hasWordAmong(holder.name, expectingWords);
    });
    const bool isReturned = std::ranges::contains(value.holders, Holder::Kind::Return, &Holder::kind);
    return {value.range,   purpose,    finder.isSearchedFor,
            mayBeExpected, isReturned, mayHoldApostrophe(source, value.range, offset)};
}

} // namespace stet
