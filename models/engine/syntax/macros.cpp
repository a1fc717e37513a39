#include "macros.h"

#include "engine/languages/tokens.h"

namespace stet {

namespace {

constexpr std::string_view diagnosticWords
    = "assert assertion check expect require verify ensure enforce precondition log debug trace warn warning error err bug "
      "fail failed failure fatal panic throw dcheck icheck vlog dlog unused just try min max fd printk pr stderr cerr";

/// Whether what stands at this offset of a body goes into a diagnostic call, or is printed as a part of a diagnostic.
bool isOnlyShown(std::string_view body, std::size_t offset, std::string_view macro)
{
    int depth = 0;
    std::size_t begin = offset;
    std::string_view callee;
    for (; begin > 0 && !(depth == 0 && isOneOf(body[begin - 1], ";{}")) && callee.empty(); --begin) {
        depth += int(body[begin - 1] == ')') - int(body[begin - 1] == '(');
        callee = depth < 0 ? tokenBefore(body, begin - 1) : "";
        depth = std::max(depth, 0);
    }
    const std::string_view before = slice(body, begin, offset);
    const bool isPrinted = before.contains("<<") || before.contains('"') || callee.contains("print");
    return isDiagnostic(callee) || (callee.empty() && isDiagnostic(macro) && at(body, begin - 1) == '{')
        || (isPrinted && (isDiagnostic(macro) || isDiagnostic(before)));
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
        const bool isPasted = (before.ends_with("##") && !dropsComma)
            || body.substr(skipForward(body, token.end, isBlank)).starts_with("##");
        const bool isQuoted = before.ends_with('#') && !before.ends_with("##");
        if (isParameter
            && (isPasted || (isQuoted && !isOnlyShown(body, before.size() - 1, macro.name.in(source.text)))))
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
