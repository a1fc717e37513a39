#include "macros.h"

#include "engine/languages/tokens.h"

namespace stet {

namespace {

constexpr std::string_view diagnosticWords
    = "assert assertion check expect require verify ensure enforce precondition log debug trace warn warning error err bug "
      "fail failed failure fatal panic throw dcheck icheck vlog dlog unused just try min max fd printk pr stderr cerr";

/// Whether the text at this offset of a macro's body only ends up in a diagnostic: it is an argument of such a call as
/// `assert`, or is printed as part of a report. `macro` is the name of the macro itself, or empty to ignore it.
bool isOnlyShown(std::string_view body, std::size_t offset, std::string_view macro)
{
    // Walks back to the bracket of the enclosing call, or else to the start of the statement.
    int depth = 0;
    std::size_t begin = offset;
    std::string_view callee;
    for (; begin > 0 && callee.empty(); --begin) {
        const char c = body[begin - 1];
        if (depth == 0 && isOneOf(c, ";{}"))
            break;
        if (c == ')')
            ++depth;
        else if (c == '(' && depth > 0)
            --depth;
        else if (c == '(')
            callee = tokenBefore(body, begin - 1);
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
        // In a variadic macro, `, ##args` pastes nothing. It only drops the comma if there are no arguments.
        const bool dropsComma = parameters.contains("...")
            && at(body, skipBack(body, token.begin, [](char c) { return isOneOf(c, " #"); }) - 1) == ',';
        const bool isPasted = (before.ends_with("##") && !dropsComma)
            || body.substr(skipForward(body, token.end, isBlank)).starts_with("##");
        const bool isStringified = before.ends_with('#') && !before.ends_with("##");
        if (isParameter
            && (isPasted || (isStringified && !isOnlyShown(body, before.size() - 1, macro.name.in(source.text)))))
            found.takesNamesAsData = true;
        const bool mayBeMacro = looksLikeMacro(token.in(body)) || token.in(body).starts_with("__");
        // A macro that is called inside a diagnostic only adds to the report, so it is not listed.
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
    if (!source.hasGrammar())
        return bodies;
    for (const std::size_t offset : source.placesOf(name)) {
        const SyntaxNode &node = source.nodeAt(offset);
        if (node.is(Capture::Definition) && node.parent->is(Capture::MacroDefinition))
            bodies.push_back({source.scopesAt(offset).firstIn(*node.parent, Capture::Stringifies) != nullptr});
    }
    return bodies;
}

} // namespace stet
