#include "macros.h"

#include "engine/languages/tokens.h"

namespace stet {

namespace {

constexpr std::string_view diagnosticWords
    = "assert assertion check expect require verify ensure enforce precondition log debug trace warn warning error err bug "
      "fail failed failure fatal panic throw dcheck icheck vlog dlog unused just try min max fd printf fprintf printk pr";

/// Whether `#name` at this offset of a body goes into a diagnostic call or a stream.
bool isOnlyShown(std::string_view body, std::size_t hash, std::string_view macro)
{
    int depth = 0;
    for (std::size_t i = hash; i-- > 0 && !(depth == 0 && isOneOf(body[i], ";{}"));) {
        depth += int(body[i] == ')') - int(body[i] == '(');
        if (depth == 0 && body.substr(i, 2) == "<<")
            return true;
        if (depth < 0 && !tokenBefore(body, i).empty())
            return isDiagnostic(tokenBefore(body, i));
        depth = std::max(depth, 0);
    }
    return isDiagnostic(macro) && slice(body, 0, hash).contains('"');
}

MacroBody bodyOfDirective(const ParsedText &source, const Preprocessor::Macro &macro)
{
    constexpr std::size_t longestBody = 4000;
    const std::string_view body = macro.body.in(source.text).substr(0, longestBody);
    const std::string_view parameters = macro.parameters->in(source.text);
    MacroBody found;
    forEachToken(body, [&](Range token) {
        const std::string_view before = body.substr(0, skipBack(body, token.begin, isBlank));
        const bool isParameter = hasTokenAmong(parameters, token.in(body)) || token.in(body) == "__VA_ARGS__";
        // `, ##args` only drops a comma.
        const bool dropsComma = parameters.contains("...")
            && at(body, skipBack(body, token.begin, [](char c) { return isOneOf(c, " #"); }) - 1) == ',';
        const bool isPasted = (before.ends_with("##") && !dropsComma) || body.substr(skipForward(body, token.end, isBlank)).starts_with("##");
        const bool isQuoted = before.ends_with('#') && !before.ends_with("##");
        if (isParameter && (isPasted || (isQuoted && !isOnlyShown(body, before.size() - 1, macro.name.in(source.text)))))
            found.takesNamesAsData = true;
        const bool mayBeMacro = looksLikeMacro(token.in(body)) || token.in(body).starts_with("__");
        // What a diagnostic macro hands on is part of its report.
        if (at(body, token.end) == '(' && mayBeMacro && !isParameter && !isOnlyShown(body, token.begin, {}))
            found.callees.emplace_back(token.in(body));
    });
    return found;
}

} // namespace

bool isDiagnostic(std::string_view function) { return hasWordAmong(function, diagnosticWords); }

std::vector<MacroBody> macrosNamed(const ParsedText &source, std::string_view name)
{
    std::vector<MacroBody> bodies;
    if (const Preprocessor *preprocessor = source.preprocessor()) {
        for (const Preprocessor::Macro &macro : preprocessor->macrosNamed(name)) {
            if (macro.parameters)
                bodies.push_back(bodyOfDirective(source, macro));
        }
        return bodies;
    }
    for (const std::size_t offset : source.hasGrammar() ? source.placesOf(name) : std::span<const std::size_t>()) {
        const SyntaxNode &node = source.nodeAt(offset);
        if (node.is(Capture::Definition) && node.parent->is(Capture::MacroDefinition))
            bodies.push_back({source.scopesAt(offset).firstIn(*node.parent, Capture::Stringifies) != nullptr});
    }
    return bodies;
}

} // namespace stet
