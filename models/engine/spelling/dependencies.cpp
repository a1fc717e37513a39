#include "engine/spelling/dependencies.h"

namespace stet {

namespace {

constexpr std::string_view importingWords = "import from use using require library crate";
/// Some languages begin a package's name with its maker's domain.
constexpr std::string_view domainsOfPackages = "org. com. io. net.";
constexpr std::string_view installingCommands = "install add";

/// Matches `import name`, `require("name")`, `import org.name.Class` and `pip install name`.
bool isImported(const WordInLine &place)
{
    std::string_view before = place.upToToken();
    if (endsWithAny(before, domainsOfPackages))
        before = before.substr(0, skipBack(before, before.size() - 1, isLetter));
    const std::size_t end = skipBack(before, before.size(), [](char c) { return isOneOf(c, " (\"'"); });
    const std::size_t begin = skipBack(before, end, isNameChar);
    const std::string_view keyword = slice(before, begin, end);
    const std::string_view after = slice(place.line, place.token.end, npos);
    if (isAmong(keyword, installingCommands)) {
        const bool isCommand = place.region != Region::Comment && place.region != Region::Prose;
        return isCommand && begin > 1
            && isAmong(lastChunkOf(before.substr(0, begin)), "pip apt apt-get npm cargo brew gem conda");
    }
    // `import name from "module"` gives a name of the importer's choosing.
    const bool isQuoted = isOneOf(place.beforeToken(), "\"'");
    const bool beginsStatement = trimmed(before.substr(0, begin)).empty() && place.region == Region::Code;
    return isAmong(keyword, importingWords)
        && (isQuoted ? place.region == Region::String && isOneOf(place.afterToken(), "\"'/") : beginsStatement)
        && !after.starts_with(" from ");
}

/// Matches `name = "1.2"`, `"name": "^1.2"`, `name>=1.2` and `name v1.2.3`, but not `name = 0.5`.
bool precedesVersion(const WordInLine &place)
{
    std::string_view rest = slice(place.line, place.token.end, npos);
    rest = rest.substr(skipForward(rest, 0, [](char c) { return isLetter(c) || c == '-'; }));
    // Cargo may give the version in an inline table. Its key ends at the first "n".
    if (rest.starts_with(" = { version"))
        rest = rest.substr(rest.find('n') + 1);
    const std::size_t number = skipForward(rest, 0, [](char c) { return isOneOf(c, " \"':=<>~^@v"); });
    const std::string_view marks = rest.substr(0, number);
    const std::string_view version
        = slice(rest, number, skipForward(rest, number, [](char c) { return isDigit(c) || c == '.'; }));
    const auto dots = std::ranges::count(version, '.');
    const bool isMarkedAsVersion = endsWithAny(marks, "\" ' ^ ~ @ v") || startsWithAny(marks, "== >= ~=") || dots == 2;
    return isDigit(at(version, 0)) && dots > 0 && isMarkedAsVersion;
}

} // namespace

bool namesDependency(const WordInLine &place)
{
    if (place.word != place.token || !isLower(place.text()[0]) || place.region == Region::Comment)
        return false;
    const bool mayListPackages
        = place.region != Region::Code && (place.region != Region::Prose || place.token.begin == 0);
    return isImported(place) || (mayListPackages && precedesVersion(place))
        || place.upToToken().ends_with("<artifactId>");
}

} // namespace stet
