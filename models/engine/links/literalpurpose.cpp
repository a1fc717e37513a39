#include "engine/links/literalpurpose.h"

#include "engine/languages/tokens.h"

namespace stet {

namespace {

using Purpose = Literal::Purpose;

// Each table is a list with spaces between its entries. A table of "words" is matched against the words of a name, so
// that `error` matches `showErrorDialog`. Any other holds whole names, in lower case unless it has capitals itself.

// The first tables are evidence that a text is for people. They only take warnings away: a string that none of them
// explains is warned.

/// Functions that return their argument's text, so that the next consumer decides: the `format` of
/// `print(format("text"))`.
constexpr std::string_view passThroughFunctions
    = "format formatted sprintf sprint sprintln str string qstring qstringliteral qlatin1string dedent concat strcat "
      "strformat stringprintf text l _t arg to_string to_owned into from some ok c_str strip lstrip rstrip trim "
      "chomp freeze squish trimindent trimmargin stripmargin format_args byte string_format style color colored colorize bold wrap fill indent";
/// Words in the names of functions that show a text: `logWarning("text")`.
constexpr std::string_view showingWords
    = "print printf println printfln fprint fprintf fprintln eprint eprintln puts fputs perror echo secho log logf debug debugf "
      "info infof warn warnf warnx warning error errorf errx err exception fatal fatalf fail failed failure panic panicf abort die "
      "bail skip skipf skipped pr printk dbg unreachable unimplemented todo raise throw alert notice deprecate deprecated obsolete "
      "message msg usage help description report anyhow show trace desc summary";
/// Objects all of whose methods show a text: `console.table("text")`.
constexpr std::string_view showingObjects = "log logger logging console errors stderr stdout";
/// Functions whose first argument is the title of a test: `describe("text", ...)`.
constexpr std::string_view testTitleFunctions
    = "test run displayname test_case scenario suite specify ignore disabled describe it context section";
/// Words in the name of a function or an object that declares a command-line option: `addOption("--all", "text")`.
constexpr std::string_view optionWords = "flag flags option options opt opts argument define";
/// Words in the names of streams that a person reads: `std::cerr << "text"`.
constexpr std::string_view showingStreams
    = "cout cerr clog log vlog dlog fail failure skip debug warning stderr stdout";
/// Words that end the name of a keyword, a variable or a function that holds or returns a text for people:
/// `help="text"`.
constexpr std::string_view explainingWords
    = "msg message messages errmsg err error errors reason desc description describe scenario help usage warning hint "
      "summary epilog caption tooltip placeholder doc banner short long title prompt explanation what repr inspect";
/// Functions that return an object's description.
constexpr std::string_view describingFunctions = "__str__ toString ToString __toString String to_s fmt";
/// Methods that add to a text, which is for people if the object's name says so: `message.append("text")`.
constexpr std::string_view textBuilders = "append write writeline writestring writeln push push_str add concat";

// The other tables are evidence that a program reads a text. They choose the warning, and tell what a test expects from
// the message of its failure.

/// Functions that look a text up in a catalogue: `tr("text")`.
constexpr std::string_view translationFunctions
    = "_ __ _e _x _n _t N_ C_ Q_ NC_ P_ t T tr trUtf8 translate trans qsTr qsTranslate i18n i18nc i18np i18ncp ki18n "
      "xi18n msg lazy_gettext localize NSLocalizedString formatMessage defineMessages TTR RTR";
/// Functions that search for a text in a longer one: `line.startswith("text")`.
constexpr std::string_view searchFunctions
    = "startswith endswith starts_with ends_with start_with end_with hasprefix hassuffix contains includes include "
      "indexof find rfind match matches matchstring fullmatch search compile mustcompile regexp regex strncmp strstr grep "
      "given when then step replace split scanf sscanf fscanf should_panic";
/// Functions that compare a whole text: `name.equals("text")`.
constexpr std::string_view equalityTests = "equals equalsignorecase strcmp strcasecmp compare index";
/// Functions whose first argument is a key: `getenv("text")`.
constexpr std::string_view lookupFunctions = "get set getenv getattr hasattr setattr pop setdefault put getproperty";
/// Functions that run a text as code: `cursor.execute("text")`.
constexpr std::string_view interpretingFunctions = "asm eval exec execute query prepare sql system popen";
/// Words in the name of what holds a test's expected text: `wantErr: "text"`.
constexpr std::string_view expectingWords = "want expect expected err error message msg text label title substr";
/// Words in the names of assertions: `assertEqual(a, "text")`.
constexpr std::string_view assertingWords = "to assert expect check require verify raises warns throws should must be";
/// The last words of assertions with one operand, as in `assertTrue(a, "text")`, and of those with two, as in
/// `assertEqual(a, b, "text")`. An argument after the operands explains the failure.
constexpr std::string_view unaryAssertions
    = "assert ok true false null nil none notnull empty check require qverify argument state";
constexpr std::string_view binaryAssertions = "equal equals eq ne same in is instance of greater less";

bool isString(std::string_view argument) { return isOneOf(at(argument, 0), "\"'`"); }

std::string firstWordOfName(std::string_view name)
{
    std::string first;
    forEachWord(name, [&](Range word) {
        if (first.empty())
            first = lowered(word.in(name));
    });
    return first;
}

/// `errorMessage` names a text for people, but `errorCode` and `messageKey` do not.
bool namesExplanation(std::string_view name)
{
    const std::string last = lastWordOfName(name);
    const bool isOfAnyText = isAmong(last, "text string str fmt format template line lines prefix suffix");
    // Constants are often named by a prefix, as in `ERR_NOT_FOUND`.
    const bool namesError = startsWithAny(lowered(name), "err_ error_ msg_") && !isAmong(last, "code key id type name");
    return isAmong(last, explainingWords) || (isOfAnyText && hasWordAmong(name, explainingWords)) || namesError;
}

bool isAssertion(const Consumer &call)
{
    // `writeAndCheck` checks its own work, not the text.
    const bool writes = lowered(call.name).starts_with("write");
    return (hasWordAmong(call.name, assertingWords) && !writes) || isAmong(lowered(call.object), "assert require");
}

/// Whether the string is an assertion's failure message and not an operand, as in `assertEqual(a, b, "text")`,
/// `assertTrue("text", a)`, Rust's `result.expect("text")` and Chai's `expect(a, "text")`.
bool explainsAssertion(const Consumer &call)
{
    // Go's assertions take the test first.
    const bool takesTestFirst = call.arguments.size() > 1 && isAmong(call.arguments[0], "t b tb s.T()");
    const int skipped = takesTestFirst ? 1 : 0;
    const int index = call.index - skipped;
    const bool leadsWithString = !call.arguments.empty() && isString(call.arguments[std::size_t(skipped)]);
    const std::string last = lastWordOfName(call.name);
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

/// Whether the string is an option's help, as in `flag.Bool("all", false, "text")` and `option("--all", "text")`.
bool describesOption(const Consumer &call)
{
    const bool declaresOption = hasWordAmong(call.name, optionWords) || hasWordAmong(call.object, optionWords);
    const bool isLastOfThree = call.index >= 2 && std::cmp_equal(call.index + 1, call.arguments.size());
    // The argument before it is a string that begins with `-`, `<` or `[`.
    const bool followsFlag = call.index > 0 && std::cmp_less(call.index, call.arguments.size())
        && startsWithAny(call.arguments[std::size_t(call.index) - 1], R"("- '- "< '< "[ '[)");
    return declaresOption && (isLastOfThree || followsFlag);
}

/// Whether the call prints, logs or raises its argument, or uses it as a title or as help.
bool isShowingCall(const Consumer &call)
{
    const std::string name = lowered(call.name);
    // `isError` and `parseMessage` read their argument and do not show it. `setMessage` and `setToolTip` do.
    const std::string first = firstWordOfName(call.name);
    if (call.isOutputCaptured || isAmong(first, "is has get set find parse match hash sign lookup contains"))
        return first == "set" && (namesExplanation(call.name) || isAmong(lastWordOfName(call.name), "text tip failed"));
    const bool writesToPerson
        = call.index > 0 && !call.arguments.empty() && hasWordAmong(call.arguments[0], "stderr stdout");
    // A buffer may be used for anything, so only its name can show that it is for people.
    if (endsWithAny(name, "sprintf snprintf scnprintf"))
        return !call.arguments.empty() && namesExplanation(call.arguments[0]);
    const bool namesTest
        = isAmong(name, testTitleFunctions) && call.index == 0 && (name != "run" || call.object == "t");
    return hasWordAmong(call.name, showingWords) || endsWithAny(name, "log printk printf warn dbg")
        || isAmong(lowered(call.object), showingObjects) || writesToPerson || namesTest || describesOption(call);
}

/// Follows a value outward from one consumer to the next until one shows its purpose. From a variable it goes on to
/// that variable's uses, at most `hopsLeft` times in a row.
class PurposeFinder {
public:
    PurposeFinder(const ParsedText &source, const ValueFlow &value, int hopsLeft)
        : m_source(source)
        , m_value(value)
        , m_hopsLeft(hopsLeft)
    {
    }

    Purpose find()
    {
        for (const Consumer &consumer : m_value.consumers) {
            if (const std::optional<Purpose> purpose = purposeUnder(consumer))
                return *purpose;
        }
        return m_isExplanation ? Purpose::Shown : Purpose::Unknown;
    }

    /// `find` sets this.
    bool isSearchedFor = false;

private:
    /// Returns nothing if the consumer only passes the text on, so that the next one decides.
    std::optional<Purpose> purposeUnder(const Consumer &consumer)
    {
        using enum Consumer::Kind;
        switch (consumer.kind) {
        case Call:
            return purposeAsArgument(consumer);
        case Receiver:
            if (isAmong(lowered(consumer.name), passThroughFunctions))
                return std::nullopt;
            return isAmong(lowered(consumer.name), equalityTests) ? Purpose::Matched : Purpose::Unknown;
        case Assignment:
            return purposeAsValue(consumer);
        case Stream:
            if (hasWordAmong(consumer.name, showingStreams)
                || hasWordAmong(consumer.name, "assert expect check dcheck icheck"))
                return Purpose::Shown;
            return purposeOfVariable(consumer);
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

    std::optional<Purpose> purposeAsArgument(const Consumer &call)
    {
        const std::string name = lowered(call.name);
        if (isAmong(call.name, translationFunctions) || containsAny(call.name, "gettext _NOOP"))
            return Purpose::Translated;
        if (isAmong(name, passThroughFunctions) && !isAmong(lowered(call.object), showingObjects))
            return std::nullopt;
        isSearchedFor = isSearchedFor || isAmong(name, searchFunctions);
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
        const Consumer *next = holderAfter(call);
        // `throw Failure("text")`
        const bool isRaised
            = isUpper(at(call.name, 0)) && next && (next->kind == Consumer::Kind::Raised || next->name == "raise");
        // `set("help", "text")`
        const bool followsItsKey = call.index == 1 && call.arguments.size() == 2 && isString(call.arguments[0])
            && !call.arguments[0].contains(' ') && namesExplanation(call.arguments[0]);
        if (isShowingCall(call) || isRaised || followsItsKey || constructsError || buildsExplanation
            || printsHereDocument)
            return Purpose::Shown;
        if (isAmong(name, lookupFunctions) && call.index == 0)
            return Purpose::Key;
        return isAmong(name, interpretingFunctions) ? Purpose::Program : Purpose::Unknown;
    }

    /// Takes an element of `m_value.consumers`, and returns null for the last.
    const Consumer *holderAfter(const Consumer &consumer) const
    {
        return &consumer == &m_value.consumers.back() ? nullptr : std::next(&consumer);
    }

    bool isErrorClass() const { return hasWordAmong(m_value.type, "error exception warning"); }

    std::optional<Purpose> purposeAsValue(const Consumer &assignment)
    {
        // An assignment inside another consumer is a keyword argument or a field, as in `add(help="text")`.
        const bool isKeyword = holderAfter(assignment) != nullptr;
        if (!isKeyword)
            return purposeOfVariable(assignment);
        isSearchedFor = isAmong(assignment.name, "match regex pattern");
        m_isExplanation = namesExplanation(assignment.name);
        return std::nullopt;
    }

    /// It is for people if all uses of the variable show it, or if its name says so and no use reads it.
    Purpose purposeOfVariable(const Consumer &variable)
    {
        bool isEverShown = false;
        bool hasUnknownUse = false;
        const auto followedUses = m_hopsLeft > 0 ? std::span(variable.uses) : std::span<const std::size_t>();
        for (const std::size_t use : followedUses) {
            const ValueFlow value = valueFlowAt(m_source, use);
            if (value.isAssignedTo)
                continue;
            PurposeFinder finder(m_source, value, m_hopsLeft - 1);
            const Purpose purpose = finder.find();
            const bool isDigested = std::ranges::any_of(value.consumers, [](const Consumer &consumer) {
                return consumer.kind != Consumer::Kind::Assignment
                    && hasWordAmong(consumer.name, "hash digest sha md hmac sign verify encode bytes update");
            });
            if (purpose == Purpose::Matched || purpose == Purpose::Program || purpose == Purpose::Key || isDigested) {
                isSearchedFor = finder.isSearchedFor;
                return isDigested ? Purpose::Program : purpose;
            }
            isEverShown = isEverShown || purpose == Purpose::Shown;
            hasUnknownUse = hasUnknownUse || purpose != Purpose::Shown;
        }
        const bool namesTestCase = variable.name == "name" && variable.uses.empty()
            && m_value.range.in(m_source.text).contains(' ') && m_source.path.contains("test");
        // Other files may do anything with a global, so its name is not enough.
        const bool isNamedSo = namesExplanation(variable.name) && (!variable.isGlobal || isEverShown);
        const bool isAlwaysShown = isEverShown && !hasUnknownUse;
        return isNamedSo || namesTestCase || isAlwaysShown ? Purpose::Shown : Purpose::Unknown;
    }

    const ParsedText &m_source;
    const ValueFlow &m_value;
    int m_hopsLeft;
    /// It is passed under a keyword such as `help=`.
    bool m_isExplanation = false;
};

} // namespace

PurposeOfValue findPurpose(const ParsedText &source, const ValueFlow &value)
{
    constexpr int mostHops = 1;
    PurposeFinder finder(source, value, mostHops);
    const Purpose purpose = finder.find();
    return {purpose, finder.isSearchedFor};
}

bool mayBeExpectedByTest(const ValueFlow &value)
{
    return std::ranges::any_of(value.consumers | std::views::take(2),
                               [](const Consumer &consumer) { return hasWordAmong(consumer.name, expectingWords); });
}

std::string lastWordOfName(std::string_view name)
{
    std::string last;
    forEachWord(name, [&](Range word) { last = lowered(word.in(name)); });
    return last;
}

} // namespace stet
