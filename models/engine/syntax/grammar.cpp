#include "grammar.h"

#include "engine/text/ascii.h"

#include <tree_sitter/api.h>

#include <map>
#include <mutex>
#include <stdexcept>

// The build writes grammarlist.h from grammars.cmake and the files in queries/. It is included three times: to declare
// each grammar's C function, to make a table of those, and to make a table of the queries' texts.
#define STET_GRAMMAR(name) extern "C" const TSLanguage *tree_sitter_##name();
#define STET_QUERIES(name, text)
#include "grammarlist.h"
#undef STET_GRAMMAR
#undef STET_QUERIES

namespace stet {

namespace {

constexpr std::array grammarsByName{
#define STET_GRAMMAR(name) std::pair{std::string_view(#name), &tree_sitter_##name},
#define STET_QUERIES(name, text)
#include "grammarlist.h"
#undef STET_GRAMMAR
#undef STET_QUERIES
};

constexpr std::array queryFilesByName{
#define STET_GRAMMAR(name)
#define STET_QUERIES(name, text) std::pair<std::string_view, std::string_view>{#name, text},
#include "grammarlist.h"
#undef STET_GRAMMAR
#undef STET_QUERIES
};

/// The names that queries use for the values of Capture and Visibility, in the order of those enumerations.
constexpr std::string_view captureNames
    = "comment string code foreign documents "
      "scope.function scope.block scope.class closed open body base parameters receiver variadic template_parameters "
      "definition declaration function nameable hoisted local attached outer prototype extern test hidden unstored "
      "modifier section module import "
      "member method variable keyword field exported word unknown "
      "annotation attribute attribute.next reads.locals reads.globals reads.members reads.own reads.fields stores_fields prints_name "
      "names_itself computes_name mirror spread macro macro_definition stringifies "
      "call arguments trailing_argument join list streams assigns returns shows raises compares indexes runs translates "
      "captures_output opens_here_document here_document shown compared sought";
constexpr std::string_view visibilityNames
    = "inherited file internal class linked script by_name exported environment override";
static_assert(std::ranges::count(captureNames, ' ') + 1 == int(Capture::Count));

/// The text of a query file, after that of the files which its first line names as `; inherits: a, b`.
std::string queriesOf(std::string_view name)
{
    constexpr std::string_view inherits = "; inherits:";
    const std::string_view own
        = std::ranges::find(queryFilesByName, name, [](auto &file) { return file.first; })->second;
    std::string all;
    if (own.starts_with(inherits)) {
        for (const std::string_view base : split(slice(own, inherits.size(), own.find('\n')), ','))
            all += queriesOf(trimmed(base));
    }
    return all.append(own);
}

std::size_t indexAmong(std::string_view name, std::string_view names)
{
    const std::vector<std::string_view> all = split(names, ' ');
    const auto found = std::ranges::find(all, name);
    if (found == all.end())
        throw std::logic_error("A query has the unknown capture " + std::string(name));
    return std::size_t(found - all.begin());
}

TSQuery *compiledQuery(const TSLanguage *language, const std::string &queries)
{
    std::uint32_t offset = 0;
    TSQueryError error = TSQueryErrorNone;
    TSQuery *query = ts_query_new(language, queries.data(), std::uint32_t(queries.size()), &offset, &error);
    if (!query)
        throw std::logic_error("A query does not fit its grammar at: " + queries.substr(offset, 80));
    return query;
}

} // namespace

const Grammar &Grammar::named(std::string_view name)
{
    // Compiling the queries takes up to a tenth of a second, so each grammar has its own flag, and blocks no other.
    static std::array<std::pair<std::once_flag, std::unique_ptr<Grammar>>, grammarsByName.size()> compiled;
    const auto *entry = std::ranges::find(grammarsByName, name, [](auto &grammar) { return grammar.first; });
    auto &[once, grammar] = compiled.at(std::size_t(entry - grammarsByName.begin()));
    std::call_once(once, [&] { grammar = std::make_unique<Grammar>(entry->first, entry->second()); });
    return *grammar;
}

Grammar::Grammar(std::string_view name, const TSLanguage *language)
    : m_name(name)
    , m_language(language)
    , m_query(compiledQuery(language, queriesOf(name)), ts_query_delete)
{
    for (std::uint32_t id = 0; id < ts_query_capture_count(query()); ++id) {
        std::uint32_t size = 0;
        const char *name = ts_query_capture_name_for_id(query(), id, &size);
        m_meanings.push_back(meaningOf({name, size}));
    }
    for (std::uint32_t pattern = 0; pattern < ts_query_pattern_count(query()); ++pattern)
        m_predicates.push_back(predicatesOf(pattern));
}

Grammar::Meaning Grammar::meaningOf(std::string_view captureName)
{
    constexpr std::string_view visibilityPrefix = "visibility.";
    static const std::map<std::string_view, const SyntaxNode * SyntaxNode::*> labels{{"name", &SyntaxNode::name},
                                                                                     {"object", &SyntaxNode::object},
                                                                                     {"type", &SyntaxNode::type},
                                                                                     {"value", &SyntaxNode::value}};
    if (captureName.starts_with('_'))
        return {};
    if (captureName == "subject")
        return {.isSubject = true};
    if (labels.contains(captureName))
        return {.label = labels.at(captureName)};
    if (captureName.starts_with(visibilityPrefix))
        return {.visibility = Visibility(indexAmong(captureName.substr(visibilityPrefix.size()), visibilityNames))};
    return {.capture = Capture(indexAmong(captureName, captureNames))};
}

std::vector<Grammar::Predicate> Grammar::predicatesOf(std::uint32_t pattern) const
{
    using View = std::string_view;
    static const std::map<View, Predicate::Test> tests{
        {"any-of?", [](View text, View argument) { return text == argument; }},
        {"eq?", [](View text, View argument) { return text == argument; }},
        {"starts-with?", [](View text, View argument) { return text.starts_with(argument); }},
        {"contains?", [](View text, View argument) { return text.contains(argument); }},
        {"has-word?", [](View text, View argument) { return hasWordAmong(text, argument); }},
        {"is-lower-case?", [](View text, View) { return !isUpper(at(text, 0)); }},
    };
    constexpr View negation = "not-";

    // tree-sitter gives the predicates as a flat list: a name, then captures and strings, then an end marker.
    std::uint32_t count = 0;
    const TSQueryPredicateStep *steps = ts_query_predicates_for_pattern(query(), pattern, &count);
    std::vector<Predicate> predicates;
    Predicate next;
    for (const TSQueryPredicateStep &step : std::span(steps, count)) {
        if (step.type == TSQueryPredicateStepTypeDone) {
            predicates.push_back(std::exchange(next, {}));
        } else if (step.type == TSQueryPredicateStepTypeCapture) {
            next.captures.push_back(step.value_id);
        } else {
            std::uint32_t size = 0;
            const char *bytes = ts_query_string_value_for_id(query(), step.value_id, &size);
            const View word(bytes, size);
            if (next.test) {
                next.arguments.emplace_back(word);
                continue;
            }
            next.isNegated = word.starts_with(negation);
            next.test = tests.at(word.substr(next.isNegated ? negation.size() : 0));
        }
    }
    return predicates;
}

bool Grammar::accepts(const TSQueryMatch &match, std::string_view text) const
{
    const auto textOf = [&](std::uint32_t id) {
        const std::span captures(match.captures, match.capture_count);
        const auto found = std::ranges::find(captures, id, &TSQueryCapture::index);
        return found == captures.end() ? ""
                                       : slice(text, ts_node_start_byte(found->node), ts_node_end_byte(found->node));
    };
    return std::ranges::all_of(m_predicates[match.pattern_index], [&](const Predicate &predicate) {
        const std::string_view subject = textOf(predicate.captures.front());
        const auto passes = [&](std::string_view argument) { return predicate.test(subject, argument); };
        const bool holds = predicate.arguments.empty() ? passes(textOf(predicate.captures.back()))
                                                       : std::ranges::any_of(predicate.arguments, passes);
        return holds != predicate.isNegated;
    });
}

void Grammar::apply(const TSQueryMatch &match, std::span<SyntaxNode *const> nodes) const
{
    using enum Capture;
    const auto meaningAt = [&](std::size_t i) -> const Meaning & { return m_meanings[match.captures[i].index]; };
    const auto indexes = std::views::iota(std::size_t(0), nodes.size());
    const bool namesSubject = std::ranges::any_of(indexes, [&](std::size_t i) { return meaningAt(i).isSubject; });
    // Whether a label of this match is tied to the node that has the capture `owner`.
    const auto takesLabel = [&](const Meaning &owner, const Meaning &label) {
        if (namesSubject)
            return owner.isSubject;
        if (label.label == &SyntaxNode::value)
            return owner.capture == Definition;
        return std::ranges::contains(std::array{Function, Class, Call, Assigns, Declaration}, owner.capture);
    };
    for (const std::size_t i : indexes) {
        const Meaning &meaning = meaningAt(i);
        if (meaning.capture != Count)
            nodes[i]->captures.set(std::size_t(meaning.capture));
        // As in editors' queries, the last pattern that matches counts.
        if (meaning.visibility != Visibility::Inherited && match.pattern_index >= nodes[i]->patternOfVisibility) {
            nodes[i]->visibility = meaning.visibility;
            nodes[i]->patternOfVisibility = match.pattern_index;
        }
        if (!meaning.label)
            continue;
        for (const std::size_t owner : indexes) {
            if (!takesLabel(meaningAt(owner), meaning))
                continue;
            const bool isCallee = meaningAt(owner).capture == Call && meaning.label == &SyntaxNode::name;
            const auto member = isCallee ? &SyntaxNode::callee : meaning.label;
            nodes[owner]->*member = nodes[i];
        }
    }
}

} // namespace stet
