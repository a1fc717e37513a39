#include "engine/links/usefinder.h"

#include "engine/languages/scopes.h"
#include "engine/languages/toolcomments.h"
#include "engine/links/literal.h"
#include "engine/links/testfiles.h"
#include "engine/spelling/notwords.h"
#include "engine/text/keyat.h"

#include <unordered_set>

namespace stet {

namespace {

/// Nothing inside an address, which a rename does not change.
std::optional<Role> roleOutsideCode(const SourceText &source, const WordInLine &place, std::size_t offset)
{
    const std::string_view upToName = slice(place.line, place.chunk.begin, place.token.begin);
    const bool isIncluded = place.region == Region::Verbatim && source.language.names.hasPreprocessor;
    if (upToName.contains("://"))
        return std::nullopt;
    const bool isRemark = place.region == Region::Comment || place.region == Region::Verbatim;
    if (isRemark && !isIncluded && source.language.form == Language::Form::Program && isReadByTool(source, offset))
        return Role::Key;
    if (isIncluded || isInPath(place) || place.beforeToken() == '/' || place.afterToken() == '/'
        || upToName.contains("]("))
        return Role::Path;
    if (source.language.names.stringsCapture && place.region == Region::String && place.beforeToken() == '{'
        && isOneOf(place.afterToken(), "}:"))
        return Role::Plain;
    if (place.region == Region::String) {
        const Literal::Purpose purpose = Literal::at(source, offset).purpose;
        return purpose == Literal::Purpose::Shown || purpose == Literal::Purpose::Unknown ? Role::Mention : Role::Key;
    }
    return place.region == Region::Setting || place.region == Region::Data ? Role::Key : Role::Mention;
}

std::optional<Use> useOutsideCode(const SourceText &source, Range token, Region region)
{
    const WordInLine place(source.text, token, region);
    const std::optional<Role> role = roleOutsideCode(source, place, token.begin);
    if (!role)
        return std::nullopt;
    const bool isMarkedAsCode = region == Region::Verbatim || isOneOf(place.beforeToken(), "`{$")
        || place.afterToken() == '('
        || (region == Region::Comment && isInCodeExample(source.text, source.regions, token.begin));
    return Use{{token.begin, *role},
               {},
               &source.language,
               isInCode(*role) ? Context::Identifier : contextOf(region),
               isMarkedAsCode};
}

/// A plain search for "##" would stop at every directive.
std::size_t nextPasting(std::string_view text, std::size_t from)
{
    for (; from < text.size(); from += 63) {
        const std::uint64_t marks = detail::Block(text, from).among<'#'>();
        if (const std::uint64_t doubled = marks & marks >> 1)
            return from + unsigned(std::countr_zero(doubled));
    }
    return text.size();
}

/// The `include` of `#include`.
bool namesDirective(std::string_view text, Range token)
{
    const std::size_t mark = skipBack(text, token.begin, isBlank) - 1;
    return at(text, mark) == '#' && at(text, skipBack(text, mark, isBlank) - 1) == '\n';
}

/// From another file only a declaration collides, or a macro, for which one use is evidence enough.
bool addsEvidenceFromAfar(const Use &use, const std::vector<Use> &earlier, bool mayBecomeMacro)
{
    if (use.role <= Role::FilePrivate && use.role != Role::InMacro)
        return mayBecomeMacro && use.isPreprocessed() && !use.definesMacro && earlier.empty();
    const auto traitsOf = [](const Use &each) { return std::tie(each.role, each.definesMacro, each.owner); };
    return earlier.empty() || traitsOf(earlier.back()) != traitsOf(use);
}

} // namespace

UseFinder::UseFinder(const Changes &changes)
{
    for (const auto &[oldName, newName, mayBeMacro] : changes) {
        Name &old = add(oldName);
        old.isOld = true;
        if (newName.empty())
            continue;
        Name &wanted = add(newName);
        wanted.mayBeMacro = wanted.mayBeMacro || mayBeMacro;
        old.newNames.push_back(&wanted);
    }
}

UseFinder::Name &UseFinder::add(const std::string &name)
{
    const WordKey key = roughKeyAt(name, {0, name.size()});
    for (auto [known, end] = m_allNames.equal_range(key); known != end; ++known) {
        if (known->second.text == name)
            return known->second;
    }
    m_filter.add(key);
    return m_allNames.emplace(key, Name{name})->second;
}

const UseFinder::Name *UseFinder::find(std::string_view text, Range token) const
{
    for (auto [known, end] = m_allNames.equal_range(roughKeyAt(text, token)); known != end; ++known) {
        if (known->second.text == token.in(text))
            return &known->second;
    }
    return nullptr;
}

std::vector<UseFinder::Match> UseFinder::matchesIn(std::string_view text) const
{
    std::vector<Match> matches;
    forEachToken(text, [&](Range token) {
        if (m_filter.contains(roughKeyAt(text, token)) || at(text, token.begin - 1) == '\\') [[unlikely]] {
            if (const Name *name = find(text, token))
                matches.push_back({token, name});
            else if (const Name *escaped = find(text, withoutEscape(text, token)))
                matches.push_back({withoutEscape(text, token), escaped});
        }
    });
    return matches;
}

UsesByName UseFinder::usesIn(std::string_view path, std::string_view text) const
{
    std::optional<SourceText> source;
    return usesIn(path, text, [&]() -> const SourceText & { return source.emplace(path, text); });
}

UsesByName UseFinder::usesIn(std::string_view path, std::string_view text, const SourceOnDemand &lexed) const
{
    const NameRules &rules = languageOf(path, text).names;
    const auto isOld = [](const Match &match) { return match.name->isOld; };
    std::vector<Match> matches = matchesIn(text);
    // Where a new name is a keyword or a directive, nothing can collide with it.
    std::unordered_map<const Name *, bool> isKeyword;
    std::erase_if(matches, [&](const Match &match) {
        const auto [known, isFirst] = isKeyword.try_emplace(match.name);
        if (isFirst)
            known->second = isAmong(match.name->text, rules.keywords);
        return !isOld(match) && (known->second || (rules.hasPreprocessor && namesDirective(text, match.token)));
    });
    const bool hasUnknownReach = rules.reach == NameRules::Reach::Unknown;
    if (matches.empty() || (hasUnknownReach && std::ranges::none_of(matches, isOld)))
        return {};

    const SourceText &source = lexed();
    std::vector<std::pair<const Name *, Use>> found;
    found.reserve(matches.size());
    RegionCursor regions(source.regions, 0);
    for (const auto &[token, name] : matches) {
        const Region region = regions.at(token.begin);
        if (region == Region::Code)
            found.emplace_back(name, Use{{token.begin}, {}, &source.language});
        else if (std::optional<Use> use = name->isOld ? useOutsideCode(source, token, region) : std::nullopt)
            found.emplace_back(name, *std::move(use));
    }
    // The old names that are used here, and their new ones.
    std::unordered_set<const Name *> near;
    for (const Name *name : std::views::keys(found)) {
        if (name->isOld) {
            near.insert(name);
            near.insert(name->newNames.begin(), name->newNames.end());
        }
    }
    if (hasUnknownReach && near.empty())
        return {};
    std::vector<NameUse *> inCode;
    for (auto &[name, use] : found) {
        use.wantsReflectors = name->isOld;
        if (isInCode(use.role))
            inCode.push_back(&use);
    }
    if (!inCode.empty())
        (rules.readScopes ? rules.readScopes : giveEachTheRole<Role::Unknown>)(source, inCode);

    PlaceMaker places(path, text);
    const bool isTest = isTestFile(path);
    std::optional<LineIndex> lines;
    UsesByName byName;
    for (auto &[name, use] : found) {
        for (NameUse::Reflector &reflector : use.reflectors)
            reflector.line = (lines ? *lines : lines.emplace(text)).lineAt(reflector.offset);
        const bool isNear = near.contains(name);
        if (!isNear && !addsEvidenceFromAfar(use, usesOf(byName, name->text), name->mayBeMacro))
            continue;
        // Those from afar are many, and are only cited. In a test, the line tells whether they name one.
        use.place = isNear || isTest ? places.placeAt(use.offset) : places.citationAt(use.offset);
        byName[name->text].push_back(std::move(use));
    }
    for (std::vector<Use> &uses : std::views::values(byName))
        uses.shrink_to_fit();
    return byName;
}

std::set<std::string> pastedFragments(std::string_view text)
{
    std::set<std::string> fragments;
    for (std::size_t marks = nextPasting(text, 0); marks < text.size(); marks = nextPasting(text, marks + 2)) {
        const std::size_t end = skipBack(text, marks, isBlank);
        const std::size_t begin = skipForward(text, marks + 2, isBlank);
        fragments.emplace(slice(text, skipBack(text, end, isNameChar), end));
        fragments.emplace(tokenAt(text, begin));
    }
    return fragments;
}

} // namespace stet
