#include "engine/links/usefinder.h"

#include "engine/languages/tokens.h"
#include "engine/languages/toolcomments.h"
#include "engine/links/literal.h"
#include "engine/links/testfiles.h"
#include "engine/spelling/notwords.h"
#include "engine/syntax/names.h"
#include "engine/text/keyat.h"

#include <unordered_set>

namespace stet {

namespace {

/// Returns nothing for a name inside a URL, which a rename does not change.
std::optional<Role> roleOutsideCode(const ParsedText &source, const WordInLine &place, std::size_t offset)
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
    if (source.language.names.formatStringsCaptureVariables && place.region == Region::String
        && place.beforeToken() == '{' && isOneOf(place.afterToken(), "}:"))
        return Role::Plain;
    if (place.region == Region::String) {
        // In a text for people, a name in braces, or after a dash, is still a field or an option.
        const bool isMarked
            = isOneOf(place.beforeToken(), "{-") || (place.beforeToken() == '(' && place.beforeToken(2) == '%');
        return Literal::at(source, offset).purpose == Literal::Purpose::Shown && !isMarked ? Role::Mention : Role::Key;
    }
    return place.region == Region::Setting || place.region == Region::Data ? Role::Key : Role::Mention;
}

std::optional<Use> useOutsideCode(const ParsedText &source, Range token, Region region)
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

/// Whether the token is the `Dname` of `-Dname`, which defines a macro for all that is compiled with it.
bool isCompilerOption(std::string_view text, Range token)
{
    return text[token.begin] == 'D' && at(text, token.begin - 1) == '-' && token.size() > 1
        && !isNameChar(at(text, token.begin - 2));
}

/// Whether the token is the name of a directive, such as the `include` of `#include`.
bool namesDirective(std::string_view text, Range token)
{
    const std::size_t mark = skipBack(text, token.begin, isBlank) - 1;
    return at(text, mark) == '#' && at(text, skipBack(text, mark, isBlank) - 1) == '\n';
}

/// Whether a use in a file that is not parsed is worth keeping beside the earlier ones. From another file, only a
/// declaration or a macro can collide, so one of the plain uses is enough.
bool addsEvidence(const Use &use, const std::vector<Use> &earlier)
{
    const auto traitsOf
        = [](const Use &each) { return std::tie(each.role, each.context, each.definesMacro, each.owner); };
    if (use.isOnlyCited)
        return std::ranges::none_of(earlier, &Use::isOnlyCited);
    return earlier.empty() || traitsOf(earlier.back()) != traitsOf(use);
}

} // namespace

UseFinder::UseFinder(const Changes &changes, FarFiles farFiles) : m_farFiles(farFiles)
{
    for (const auto &[oldName, newName, isRenamed] : changes) {
        Name &old = add(oldName);
        old.isSought = true;
        old.isOld = old.isOld || isRenamed;
        if (newName.empty())
            continue;
        old.newNames.push_back(&add(newName));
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
        // This runs for every token of every file, so the filter rejects most. It cannot know a name that has the
        // letter of an escape or of `-D` stuck to its start.
        if (m_filter.contains(roughKeyAt(text, token)) || at(text, token.begin - 1) == '\\'
            || isCompilerOption(text, token)) [[unlikely]] {
            const auto tryMatch = [&](Range range) {
                const Name *name = find(text, range);
                if (name)
                    matches.push_back({range, name});
                return name != nullptr;
            };
            if (tryMatch(token))
                return;
            if (isCompilerOption(text, token) && tryMatch({token.begin + 1, token.end}))
                return;
            tryMatch(withoutEscape(text, token));
        }
    });
    return matches;
}

UsesByName UseFinder::usesIn(std::string_view path, std::string_view text) const
{
    SourceOnDemand source(path, text);
    return usesIn(source);
}

UsesByName UseFinder::usesIn(SourceOnDemand &source) const
{
    const std::string_view text = source.text;
    const NameRules &rules = languageOf(source.path, text).names;
    std::vector<Match> matches = matchesIn(text);
    const bool hasOldName = std::ranges::any_of(matches, &Name::isOld, &Match::name);
    // The new names of the old ones that this file has in its code. For all other new names, this is a far file.
    std::unordered_set<const Name *> near;
    for (const Match &match : matches) {
        if (match.name->isOld && source.parsed().regions.at(match.token.begin) == Region::Code)
            near.insert(match.name->newNames.begin(), match.name->newNames.end());
    }
    UsesByName byName;
    takeCompilerDefinitions(source, matches, byName);
    // Where a new name is a keyword or a directive, nothing can collide with it.
    std::unordered_map<const Name *, bool> isKeyword;
    std::erase_if(matches, [&](const Match &match) {
        const auto [known, isFirst] = isKeyword.try_emplace(match.name);
        if (isFirst)
            known->second = isAmong(match.name->text, rules.keywords);
        const bool cannotCollide
            = rules.reach == NameRules::Reach::Unknown && !rules.scopesDynamically && !near.contains(match.name);
        return !match.name->isSought
            && (known->second || cannotCollide || (rules.hasPreprocessor && namesDirective(text, match.token)));
    });
    const auto isToBeParsed = [&](const Match &match) {
        return m_farFiles == FarFiles::Parsed || match.name->isOld || near.contains(match.name);
    };
    const auto far = std::ranges::stable_partition(matches, isToBeParsed);

    if (far.size() < matches.size())
        addParsed(source.parsed(), {matches.begin(), far.begin()}, byName);
    if (!far.empty())
        addCited(hasOldName ? source.parsed() : source.lexed(), far, byName);
    for (std::vector<Use> &uses : std::views::values(byName))
        uses.shrink_to_fit();
    return byName;
}

/// Removes each match of a new name in a `-Dname` option. Outside manuals, the first is recorded as if a C header
/// defined that macro, since it reaches as far.
void UseFinder::takeCompilerDefinitions(const SourceOnDemand &source, std::vector<Match> &matches, UsesByName &byName)
{
    const std::string_view path = source.path;
    const std::string_view text = source.text;
    std::erase_if(matches, [&](const Match &match) {
        const Range withLetterBefore{match.token.begin - std::min<std::size_t>(match.token.begin, 1), match.token.end};
        if (match.name->isSought || !isCompilerOption(text, withLetterBefore))
            return false;
        if (!byName.contains(match.name->text) && languageOf(path, text).form != Language::Form::Manual)
            byName[match.name->text].push_back(
                {{.offset = match.token.begin, .role = Role::InHeader, .definesMacro = true},
                 PlaceMaker(path, text).citationAt(match.token.begin),
                 &languageNamed("c")});
        return true;
    });
}

void UseFinder::addParsed(const ParsedText &source, std::span<const Match> matches, UsesByName &byName)
{
    PlaceMaker places(source.path, source.text);
    std::optional<LineIndex> lines;
    RegionCursor regions(source.regions, 0);
    for (const auto &[token, name] : matches) {
        const Region region = regions.at(token.begin);
        std::optional<Use> use;
        if (region == Region::Code)
            use = Use{{token.begin}, {}, &source.language};
        else if (name->isSought)
            use = useOutsideCode(source, token, region);
        if (!use)
            continue;
        if (isInCode(use->role))
            describeName(source, *use);
        if (isInCode(use->role) && name->isOld)
            findRenameHazards(source, *use);
        for (NameUse::RenameHazard &hazard : use->hazards) {
            if (!lines)
                lines.emplace(source.text);
            hazard.line = lines->lineAt(hazard.offset);
        }
        use->place = places.placeAt(use->offset);
        byName[name->text].push_back(*std::move(use));
    }
}

void UseFinder::addCited(const SourceText &source, std::span<const Match> matches, UsesByName &byName)
{
    std::optional<Preprocessor> preprocessor;
    if (source.language.names.hasPreprocessor)
        preprocessor.emplace(source);
    PlaceMaker places(source.path, source.text);
    RegionCursor regions(source.regions, 0);
    for (const auto &[token, name] : matches) {
        const Region region = regions.at(token.begin);
        const bool isCode = region == Region::Code;
        if (!isCode && !name->isSought)
            continue;
        Use use{{token.begin, isCode ? Role::Plain : Role::Mention}, {}, &source.language, contextOf(region)};
        const Range directive = preprocessor && isCode ? preprocessor->directiveAt(token.begin) : Range();
        if (directive.size() > 0)
            preprocessor->describe(directive, use);
        use.isOnlyCited = isCode && directive.size() == 0;
        if ((use.role != Role::Local || name->isSought) && addsEvidence(use, usesOf(byName, name->text))) {
            use.place = places.citationAt(use.offset);
            byName[name->text].push_back(std::move(use));
        }
    }
}

} // namespace stet
