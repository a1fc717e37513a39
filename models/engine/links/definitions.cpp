#include "engine/links/definitions.h"

#include "engine/languages/tokens.h"
#include "engine/links/fields.h"
#include "engine/syntax/hints.h"
#include "engine/syntax/macros.h"
#include "engine/syntax/names.h"

namespace stet {

namespace {

/// A macro's name that more files than this may define is a common word, and the further files are not read.
constexpr std::size_t mostDefiningFiles = 40;
/// Bounds each walk through a hierarchy of classes, and the files that are read for one class.
constexpr std::size_t mostRelatedClasses = 300;

} // namespace

Definitions::OpenFile &Definitions::open(std::string_view path)
{
    constexpr std::size_t mostOpenFiles = 8;
    if (const auto known = std::ranges::find(m_open, path, &OpenFile::path); known != m_open.end()) {
        m_open.splice(m_open.begin(), m_open, known);
        return m_open.front();
    }
    if (m_open.size() == mostOpenFiles)
        m_open.pop_back();
    return m_open.emplace_front(std::string(path), m_search.textOf(path));
}

const ParsedText &Definitions::parsed(OpenFile &file)
{
    return file.parsed ? *file.parsed : file.parsed.emplace(file.path, file.text);
}

auto Definitions::ask(std::string_view path, std::string_view question, std::string_view subject, const auto &answer)
{
    const auto make = [&] { return answer(open(path)); };
    const Digest ofFile = m_search.digestOfFile(path);
    return ofFile == 0 ? make() : m_search.cache->resultFor(digestOf(subject, digestOf(question, ofFile)), path, make);
}

const std::vector<Use> &Definitions::usesIn(std::string_view path, std::string_view name)
{
    const auto findUses = [&](OpenFile &file) {
        std::vector<Use> uses;
        if (!hasTokenAmong(file.text, name))
            return uses;
        const ParsedText &source = parsed(file);
        PlaceMaker places(path, source.text);
        for (const std::size_t offset : source.placesOf(name)) {
            Use &use = uses.emplace_back(Use{{offset}, places.placeAt(offset), &source.language});
            describeName(source, use);
        }
        return uses;
    };
    const auto [known, isNew] = m_uses.try_emplace({std::string(path), std::string(name)});
    if (isNew)
        known->second = ask(path, "uses of a name", name, findUses);
    return known->second;
}

std::vector<const Use *> Definitions::definitionsOf(std::string_view name)
{
    std::vector<const Use *> uses;
    for (const std::string_view path : m_search.filesThatMayDefine(name) | std::views::take(mostRelatedClasses)) {
        for (const Use &use : usesIn(path, name)) {
            if (use.part == NameUse::Part::NameOfClass)
                uses.push_back(&use);
        }
    }
    return uses;
}

bool Definitions::hasType(std::string_view name)
{
    const auto definesIt = [](const Use &use) {
        return use.isNonLocalDeclaration() && use.role < Role::Environment && !use.definesMacro;
    };
    return std::ranges::any_of(
        m_search.filesThatMayDefine(name) | std::views::take(mostRelatedClasses),
        [&](std::string_view path) { return std::ranges::any_of(usesIn(path, name), definesIt); });
}

std::set<std::string> Definitions::ancestorsOf(const Use &member)
{
    std::set<std::string> ancestors;
    std::vector<std::string> pending{member.bases};
    const auto addBasesOf = [&](std::string_view type) {
        for (const Use *use : definitionsOf(type))
            pending.push_back(use->bases);
    };
    if (member.rules().attachesMethods)
        addBasesOf(member.owner);
    while (!pending.empty() && ancestors.size() < mostRelatedClasses) {
        const std::string bases = std::move(pending.back());
        pending.pop_back();
        for (const std::string_view base : split(bases, ' ')) {
            if (ancestors.emplace(base).second && !isAmong(base, member.rules().knownBases))
                addBasesOf(base);
        }
    }
    return ancestors;
}

std::set<std::string_view> Definitions::filesOfRelatives(const Use &member)
{
    std::set<std::string_view> paths;
    for (const std::string &ancestor : ancestorsOf(member)) {
        if (isAmong(ancestor, member.rules().knownBases))
            continue;
        for (const Use *use : definitionsOf(ancestor))
            paths.insert(use->place.path());
    }
    std::set<std::string_view> seen{member.owner};
    std::vector<std::string_view> pending{member.owner};
    while (!pending.empty() && seen.size() < mostRelatedClasses) {
        const std::string_view type = pending.back();
        pending.pop_back();
        for (const Use *use : definitionsOf(type))
            paths.insert(use->place.path());
        for (const std::string_view path : m_search.filesThatMayDerive(type) | std::views::take(mostRelatedClasses)) {
            for (const Use &use : usesIn(path, type)) {
                if (use.part != NameUse::Part::Base)
                    continue;
                paths.insert(use.place.path());
                if (seen.insert(use.owner).second)
                    pending.push_back(use.owner);
            }
        }
    }
    return paths;
}

Definitions::Macro Definitions::judgeMacro(std::string_view name, int depth)
{
    if (const auto known = m_macros.find({std::string(name), depth}); known != m_macros.end())
        return known->second;
    std::vector<MacroBody> bodies;
    for (const std::string_view path : m_search.filesThatMayDefine(name) | std::views::take(mostDefiningFiles)) {
        auto inFile = ask(path, "macros", name, [&](OpenFile &file) { return macrosNamed(parsed(file), name); });
        std::ranges::move(inFile, std::back_inserter(bodies));
    }
    // Only a macro that the repository does not define has to be judged by its name.
    Macro verdict = !bodies.empty() || isDiagnostic(name) ? Macro::Plain : Macro::Unknown;
    const auto reflects
        = [&](const std::string &inner) { return depth > 0 && judgeMacro(inner, depth - 1) == Macro::Reflecting; };
    for (const MacroBody &body : bodies) {
        if (body.takesNamesAsData || std::ranges::any_of(body.callees, reflects))
            verdict = Macro::Reflecting;
    }
    m_macros[{std::string(name), depth}] = verdict;
    return verdict;
}

const std::vector<std::string_view> &Definitions::filesWith(std::string_view name, const NameRules &rules)
{
    const auto [known, isNew] = m_filesByNameAndFamily.try_emplace({std::string(name), rules.family});
    if (!isNew)
        return known->second;
    const auto hasName = [&](const OpenFile &file) { return hasTokenAmong(file.text, name); };
    for (const std::string_view path : m_search.filesThatMayHold(name)) {
        if (languageOf(path, {}).names.family == rules.family && ask(path, "has a name", name, hasName))
            known->second.push_back(path);
    }
    return known->second;
}

Place Definitions::readerIn(std::string_view path, const NameRules &rules)
{
    const auto findReader = [&](OpenFile &file) {
        const bool mayHaveOne = containsAny(lowered(file.text), rules.reflectionHints) && parsed(file).hasGrammar();
        const std::size_t offset = mayHaveOne ? memberReaderIn(parsed(file)) : npos;
        return offset == npos ? Place() : PlaceMaker(path, file.text).citationAt(offset);
    };
    const auto [known, isNew] = m_readersByPath.try_emplace(std::string(path));
    if (isNew)
        known->second = ask(path, "reader of members", rules.reflectionHints, findReader);
    return known->second;
}

Place Definitions::readerAmongRelativesOf(const Use &member)
{
    // Only where members are found by name can a class compute those of another.
    if (!member.rules().overridesByName || member.owner.empty())
        return {};
    const auto findReader = [&](OpenFile &file) {
        const SyntaxNode *reader = ownReaderIn(parsed(file).scopesAt(0), member);
        return reader ? PlaceMaker(file.path, file.text).citationAt(reader->begin) : Place();
    };
    const std::string_view sortOfMember = member.isFunction ? "function" : "field";
    for (const std::string_view path : filesOfRelatives(member)) {
        if (path == member.place.path())
            continue;
        Place reader = ask(path, "own reader", sortOfMember, findReader);
        if (reader.line)
            return reader;
    }
    return {};
}

Place Definitions::memberReaderOf(const Use &member)
{
    const NameRules &rules = member.rules();
    if (rules.reflectionHints.empty())
        return {};
    Place own = readerIn(member.place.path(), rules);
    if (own.line || member.owner.empty())
        return own;
    const auto [known, isNew] = m_readersByClass.try_emplace(std::string(rules.family) + ' ' + member.owner);
    if (!isNew)
        return known->second;
    // Whatever stores a class also stores its bases and its fields, so the search goes on to the classes that have this
    // one as either.
    std::set<std::string> seen{member.owner};
    std::vector<std::string> pending{member.owner};
    while (!pending.empty()) {
        const std::string type = std::move(pending.back());
        pending.pop_back();
        for (const std::string_view path : filesWith(type, rules)) {
            const Place reader = readerIn(path, rules);
            if (reader.line) {
                known->second = reader;
                return reader;
            }
            // Where fields have no declared types, only a base leads to another class.
            const bool mayLeadOn
                = !rules.overridesByName || std::ranges::contains(m_search.filesThatMayDerive(type), path);
            if (!mayLeadOn)
                continue;
            for (const Use &use : usesIn(path, type)) {
                const bool carriesIt = use.part == NameUse::Part::Base || use.part == NameUse::Part::TypeOfField;
                if (carriesIt && !use.owner.empty() && seen.insert(use.owner).second)
                    pending.push_back(use.owner);
            }
        }
    }
    return known->second;
}

Place Definitions::callWithSpreadOf(const Use &parameter)
{
    if (parameter.owner.empty() || parameter.rules().spreadOperator.empty())
        return {};
    for (const std::string_view path : filesWith(parameter.owner, parameter.rules())) {
        const std::string_view mark = parameter.rules().spreadOperator;
        if (!ask(path, "has a mark", mark, [&](const OpenFile &file) { return file.text.contains(mark); }))
            continue;
        const std::vector<Use> &uses = usesIn(path, parameter.owner);
        if (const auto call = std::ranges::find(uses, NameUse::Part::CalledWithSpread, &Use::part); call != uses.end())
            return call->place;
    }
    return {};
}

} // namespace stet
