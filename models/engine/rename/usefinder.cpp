#include "engine/rename/usefinder.h"

#include "engine/rename/scopes.h"
#include "engine/scan/notwords.h"
#include "engine/scan/risks.h"
#include "engine/text/keyat.h"

#include <unordered_set>

namespace stet {

namespace {

/// Nothing inside an address, which a rename does not change.
std::optional<Role> roleOutsideCode(const SourceText &source, const WordInLine &place, std::size_t offset)
{
    const std::string_view upToName = slice(place.line, place.chunk.begin, place.token.begin);
    const bool isIncluded = place.region == Region::Verbatim && source.language == Language::C;
    if (upToName.contains("://"))
        return std::nullopt;
    if (isIncluded || isInPath(place) || place.beforeToken() == '/' || place.afterToken() == '/'
        || upToName.contains("]("))
        return Role::Path;
    // Rust's format strings capture variables.
    if (source.language == Language::Rust && place.region == Region::String && place.beforeToken() == '{'
        && isOneOf(place.afterToken(), "}:"))
        return Role::Plain;
    if (place.region == Region::String)
        return looksLikeKey(source, offset) ? Role::Key : Role::Mention;
    return place.region == Region::Setting || place.region == Region::Data ? Role::Key : Role::Mention;
}

std::optional<Use> useOutsideCode(const SourceText &source, Range token, Region region)
{
    const WordInLine place(source.text, token, region);
    const std::optional<Role> role = roleOutsideCode(source, place, token.begin);
    if (!role)
        return std::nullopt;
    return Use{.offset = token.begin,
               .context = isInCode(*role) ? Context::Identifier : contextOf(region),
               .language = source.language,
               .role = *role,
               .isMarkedAsCode = region == Region::Verbatim || isOneOf(place.beforeToken(), "`{$")
                   || place.afterToken() == '('
                   || (region == Region::Comment && isInCodeExample(source.text, source.regions, token.begin))};
}

void readScopes(const SourceText &source, std::span<Use *> uses)
{
    if (source.language <= Language::TypeScript) {
        readBraceScopes(source, uses);
    } else if (source.language == Language::Python) {
        readPythonScopes(source, uses);
    } else if (source.language >= Language::Shell && source.language <= Language::Make) {
        readScriptScopes(source, uses);
    } else {
        for (Use *use : uses)
            use->role = source.language == Language::Schema ? Role::Field : Role::Unknown;
    }
}

/// A plain reference belongs to a local that its function declares, even further down.
void bindLocals(std::vector<Use> &uses)
{
    std::set<std::size_t> declaring;
    for (const Use &use : uses) {
        if (isLocal(use.role))
            declaring.insert(use.function);
    }
    for (Use &use : uses) {
        if (use.role == Role::Plain && declaring.contains(use.function))
            use.role = Role::Local;
    }
}

/// Whether a name in this language can collide with one in another file.
bool reachesOtherFiles(Language language) { return language <= Language::TypeScript || language == Language::Python; }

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
    const std::vector<Match> matches = matchesIn(text);
    // The old names that stand here, and their new ones.
    std::unordered_set<const Name *> near;
    for (const auto &[token, name] : matches) {
        if (name->isOld) {
            near.insert(name);
            for (const Name *newName : name->newNames)
                near.insert(newName);
        }
    }
    if (matches.empty() || (near.empty() && !reachesOtherFiles(languageOf(path, text))))
        return {};

    const SourceText source(path, text);
    std::vector<std::pair<const Name *, Use>> found;
    found.reserve(matches.size());
    RegionCursor regions(source.regions, 0);
    for (const auto &[token, name] : matches) {
        const Region region = regions.at(token.begin);
        if (region == Region::Code)
            found.emplace_back(name, Use{.offset = token.begin, .language = source.language});
        else if (std::optional<Use> use = name->isOld ? useOutsideCode(source, token, region) : std::nullopt)
            found.emplace_back(name, *std::move(use));
    }
    std::vector<Use *> inCode;
    for (auto &[name, use] : found) {
        if (isInCode(use.role))
            inCode.push_back(&use);
    }
    if (!inCode.empty())
        readScopes(source, inCode);

    PlaceMaker places(path, text);
    UsesByName byName;
    for (auto &[name, use] : found) {
        // From another file only a declaration collides, or a macro, for which one use is evidence enough.
        if (near.contains(name) || use.role > Role::FilePrivate
            || (name->mayBeMacro && source.language == Language::C && !use.definesMacro
                && !byName.contains(name->text))) {
            use.place = places.placeAt(use.offset);
            byName[name->text].push_back(std::move(use));
        }
    }
    if (source.language != Language::C && source.language != Language::Java)
        std::ranges::for_each(std::views::values(byName), bindLocals);
    return byName;
}

std::set<std::string> pastedFragments(std::string_view text)
{
    std::set<std::string> fragments;
    for (std::size_t marks = nextPasting(text, 0); marks < text.size(); marks = nextPasting(text, marks + 2)) {
        const std::size_t end = skipBack(text, marks, isBlank);
        const std::size_t begin = skipForward(text, marks + 2, isBlank);
        fragments.emplace(slice(text, skipBack(text, end, isNameChar), end));
        fragments.emplace(slice(text, begin, skipForward(text, begin, isNameChar)));
    }
    return fragments;
}

} // namespace stet
