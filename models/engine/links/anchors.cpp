#include "engine/links/anchors.h"

#include "engine/base/bytes.h"
#include "engine/links/phrase.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// How many bytes of a line are read on either side of a word.
constexpr std::size_t titleReach = 240;
/// The roles of Sphinx and MyST that refer to a label, with spaces between them. One precedes the backticks:
/// :ref:`label`.
constexpr std::string_view referringRoles = ":ref: :numref: :term: :any: {ref} {term} {numref}";
/// The stems of the files that a link to their folder opens.
constexpr std::string_view indexStems = "readme index _index";

// The keys by which references and pages are matched. The seeds 1 to 3 keep the sorts of keys apart.
constexpr WordKey anyIndexPage = 2;
WordKey keyOfPath(std::string_view path) { return digestOf(path, 1); }
WordKey keyOfStem(std::string_view stem) { return digestOf(stem, 2); }
/// Takes the name of the page's folder, which is empty for the root.
WordKey keyOfIndexPage(std::string_view folder) { return digestOf(folder, 3); }

/// A slug is a title as an address writes it, such as `a-title`.
bool isInSlug(char c) { return isNameChar(c) || c == '-' || !isAscii(c); }

/// A word with the rest of its line.
struct WordOnLine {
    std::string_view line;
    Range word;

    /// What stands between these marks around the word; npos in `begin` if they are not around it.
    Range between(std::string_view opener, std::string_view closer) const
    {
        const std::size_t open = line.substr(0, word.begin).rfind(opener);
        const std::size_t close = open == npos ? npos : line.find(closer, open + opener.size());
        return close != npos && close >= word.end ? Range{open + opener.size(), close} : Range{npos, npos};
    }
    Range slug() const { return {skipBack(line, word.begin, isInSlug), skipForward(line, word.end, isInSlug)}; }
};

char separatorOf(std::string_view name)
{
    if (name.contains(' '))
        return '\0';
    return name.contains('_') && !name.contains('-') ? '_' : '-';
}

// Each of the following functions recognises one syntax of references, and returns nothing if the word is not in it.

/// `page.md#a-title`, or the explicit id `{#a-title}`
std::optional<Reference> asFragment(const WordOnLine &place)
{
    const Range slug = place.slug();
    const std::size_t hash = skipBack(place.line, slug.begin, [](char c) { return isInSlug(c) || c == '%'; }) - 1;
    if (at(place.line, hash) != '#' || place.line.find_first_not_of("# \t") > hash)
        return std::nullopt;
    std::string_view name = slug.in(place.line);
    constexpr std::string_view gitHubPrefix = "user-content-";
    if (name.starts_with(gitHubPrefix))
        name.remove_prefix(gitHubPrefix.size());
    const std::size_t begin
        = skipBack(place.line, hash, [](char c) { return !isSpace(c) && !isOneOf(c, "(<[{\"'`="); });
    const bool isId = begin == hash && isOneOf(at(place.line, hash - 1), "{[") && at(place.line, hash - 2) != '[';
    const std::string_view address = slice(place.line, begin, hash);
    // An address that code computes may mean any page: `{base}#a-title`, `base + "#a-title"`.
    const bool isComputed
        = address.ends_with('}') || (address.empty() && slice(place.line, 0, hash - 1).ends_with("+ "));
    return Reference{keyOfLetters(name), isComputed ? std::nullopt : std::optional(std::string(address)),
                     separatorOf(name), isId};
}

/// `<a name="a-title">`, `id="a-title"`, `:CUSTOM_ID: a-title`
std::optional<Reference> asExplicitId(const WordOnLine &place)
{
    const std::string_view before = place.line.substr(0, place.slug().begin);
    const std::string_view attribute
        = before.substr(0, skipBack(before, before.size(), [](char c) { return isOneOf(c, "\"' "); }));
    if (!attribute.ends_with(" id=") && !attribute.ends_with(" name=") && !attribute.ends_with("CUSTOM_ID:"))
        return std::nullopt;
    return Reference{.key = keyOfLetters(place.slug().in(place.line)), .isExplicitId = true};
}

/// :ref:`label`, :ref:`text <label>`, `A title`_
std::optional<Reference> asRole(const WordOnLine &place)
{
    const Range quoted = place.between("`", "`");
    if (quoted.begin == npos)
        return std::nullopt;
    const std::string_view before = place.line.substr(0, quoted.begin - 1);
    const bool isLocal = at(place.line, quoted.end + 1) == '_';
    if (!isLocal && !endsWithAny(before, referringRoles))
        return std::nullopt;
    const Range target = quoted.in(place.line).ends_with('>') ? place.between("<", ">") : quoted;
    if (target.begin == npos || target.in(place.line).contains("://"))
        return std::nullopt;
    // A section's title may follow its document's name.
    const std::string_view name = target.in(place.line).substr(target.in(place.line).rfind(':') + 1);
    return Reference{keyOfLetters(name), isLocal ? std::optional(std::string()) : std::nullopt, separatorOf(name)};
}

/// `<<an-id>>`, `<<an-id,text>>`, `[[A title]]`, `[[*A title][text]]`, `@ref an_id`
std::optional<Reference> asCrossReference(const WordOnLine &place)
{
    for (const auto &[opener, closer] : {std::pair{"<<", ","}, {"<<", ">>"}, {"[[", "|"}, {"[[", "]"}}) {
        const Range name = place.between(opener, closer);
        if (name.begin == npos || name.in(place.line).find_first_of(",|>]") != npos)
            continue;
        // AsciiDoc uses the link brackets of wikis and Org to set an id, which then is alone on its line.
        constexpr std::size_t sizeOfBrackets = 4;
        const bool isAloneOnLine = trimmed(place.line).size() == name.size() + sizeOfBrackets;
        const bool isId = isAloneOnLine && opener[0] == '[' && !name.in(place.line).contains(' ');
        return Reference{keyOfLetters(name.in(place.line)), std::nullopt, separatorOf(name.in(place.line)), isId};
    }
    return std::nullopt;
}

/// `a-label_`
std::optional<Reference> asBareReference(const WordOnLine &place)
{
    const std::string_view name = place.slug().in(place.line);
    if (!name.ends_with('_') || name.starts_with('_'))
        return std::nullopt;
    return Reference{keyOfLetters(name), std::string(), separatorOf(name.substr(0, name.size() - 1))};
}

/// If markup that a title's anchor leaves out begins here, the character that ends it: in `](address)`, `{#id}` or
/// `<tag>`.
char closerOfMarkup(std::string_view rest)
{
    if (rest.starts_with("]("))
        return ')';
    if (rest.starts_with("{#"))
        return '}';
    return rest.starts_with('<') ? '>' : '\0';
}

WordOnLine onItsLine(const SourceText &source, Range word)
{
    const Range line = lineAround(source.text, word.begin, titleReach);
    return {line.in(source.text), {word.begin - line.begin, std::min(word.end, line.end) - line.begin}};
}

} // namespace

std::vector<WordKey> namesOfPage(std::string_view path)
{
    const std::string stem = lowered(stemOf(path));
    if (!isAmong(stem, indexStems))
        return {anyPage, keyOfPath(path), keyOfStem(stem)};
    return {anyPage, keyOfPath(path), anyIndexPage, keyOfIndexPage(lowered(fileNameOf(folderOf(path))))};
}

std::vector<WordKey> Reference::pagesMeant(std::string_view from) const
{
    if (!address)
        return {anyPage};
    if (address->empty())
        return {keyOfPath(from)};
    const std::string parts = lowered(*address);
    const bool namesNoFile = !fileNameOf(parts).contains('.') || isAmong(stemOf(parts), indexStems);
    std::vector<WordKey> pages;
    if (namesNoFile)
        pages.push_back(isAbsolute() ? keyOfIndexPage({}) : anyIndexPage);
    for (const std::string_view part : split(parts, '/')) {
        const std::string_view name = stemOf(part.substr(part.rfind(':') + 1));
        pages.push_back(keyOfStem(name));
        if (namesNoFile && isAbsolute())
            pages.push_back(keyOfIndexPage(name));
    }
    return pages;
}

std::optional<Reference> referenceAround(const SourceText &source, Range word)
{
    const WordOnLine place = onItsLine(source, word);
    const bool isInDocument = source.language.form == Language::Form::Manual;
    return asFragment(place)
        .or_else([&] { return asExplicitId(place); })
        .or_else([&] { return asRole(place); })
        .or_else([&] { return isInDocument ? asCrossReference(place) : std::nullopt; })
        .or_else([&] { return source.language.isDrawnToWidth ? asBareReference(place) : std::nullopt; });
}

bool isHeading(std::string_view text, Range line)
{
    const std::string_view content = trimmed(line.in(text));
    const std::string_view below = trimmed(slice(text, line.end, line.end + 6));
    const bool isMarked = isOneOf(at(content, 0), "#=") || (content.starts_with("<h") && isDigit(at(content, 2)));
    const bool isUnderlined
        = below.size() >= 3 && isOneOf(below[0], "=-~^") && below[0] == below[1] && below[0] == below[2];
    return isMarked || isUnderlined;
}

WordKey titleKeyOf(const SourceText &source, Range word)
{
    const std::string_view line = onItsLine(source, word).line;
    // In reStructuredText's `.. _label: address`, the address is not part of the label.
    const std::size_t end = trimmed(line).starts_with(".. _") ? findOrEnd(line, ": ", 0) : line.size();
    std::string title;
    for (std::size_t i = 0; i < end; ++i) {
        const std::string_view rest = line.substr(i);
        const char closer = closerOfMarkup(rest);
        if (closer && rest.contains(closer))
            i += rest.find(closer);
        else if (line[i] == '\\' && source.language.escapesEverywhere)
            ++i;
        else
            title += line[i];
    }
    return keyOfLetters(title);
}

} // namespace stet
