#include "documented.h"

#include "engine/syntax/names.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// A declaration's name and parameters are among its first nodes, so a search need not go further.
constexpr std::size_t longestHeadInNodes = 400;

/// The first node of the subtree that passes the test, or null.
const SyntaxNode *firstOf(const SyntaxNode &node, const auto &test)
{
    const auto nodes = node.subtree() | std::views::take(longestHeadInNodes);
    const auto found = std::ranges::find_if(nodes, test);
    return found == nodes.end() ? nullptr : &*found;
}

const SyntaxNode *bodyOf(const SyntaxNode &declaration)
{
    return firstOf(declaration, [](const SyntaxNode &node) { return node.is(Capture::Body); });
}

Documented ofMacro(const ParsedText &source, Range directive)
{
    const std::optional<Preprocessor::Macro> macro = source.preprocessor()->macroOf(directive);
    if (!macro || !macro->parameters)
        return {};
    const std::string_view list = macro->parameters->in(source.text);
    Documented documented{
        .name = macro->name, .isDefinition = true, .listsAll = !list.contains("..."), .heads = {directive}};
    forEachToken(list, [&](Range token) {
        documented.parameters.push_back({macro->parameters->begin + token.begin, macro->parameters->begin + token.end});
    });
    return documented;
}

/// The largest statement that begins at the offset, or the one after the attributes that begin there. Null if none
/// does.
const SyntaxNode *statementAt(const ParsedText &source, std::size_t offset)
{
    const SyntaxNode *node = &source.nodeAt(offset);
    const auto holdsSeveral
        = [](const SyntaxNode &parent) { return !parent.parent || parent.isAny(Capture::Body, Capture::Block); };
    while (node->parent && node->parent->begin == node->begin && !holdsSeveral(*node->parent))
        node = node->parent;
    while (node && node->isAny(Capture::AttributeOfNext, Capture::Comment))
        node = node->nextSibling();
    return node && node->begin >= offset && node->parent ? node : nullptr;
}

/// Nodes are compared by address here and below: `body < list` means that the body comes first in the text.
void addParameters(const ParsedText &source, const SyntaxNode &function, Documented &documented)
{
    const SyntaxNode *body = bodyOf(function);
    const SyntaxNode *list = firstOf(
        function, [](const SyntaxNode &node) { return node.is(Capture::Parameters) && !node.is(Capture::Receiver); });
    if (!list || (body && body < list))
        return;
    documented.isDefinition = true;
    documented.listsAll = !source.textOf(list).contains("...");
    for (const SyntaxNode &node : list->subtree()) {
        if (node.is(Capture::Variadic) || node.isInError)
            documented.listsAll = false;
        if (node.is(Capture::Definition) && Scopes::parametersWith(node) == list
            && !isAmong(source.textOf(&node), "self cls"))
            documented.parameters.push_back(node.range());
    }
}

/// Adds the fields of a type or, if the comment is a Python class's docstring, the parameters of its `__init__`.
void addMembers(const ParsedText &source, const SyntaxNode &type, bool describesConstructor, Documented &documented)
{
    const Scopes &scopes = source.scopesAt(type.begin);
    for (const SyntaxNode &node : type.subtree()) {
        if (!node.is(Capture::Definition) || &node == type.name || scopes.isLocal(node))
            continue;
        if (describesConstructor && source.textOf(&node) == "__init__" && Scopes::classAround(node) == &type) {
            addParameters(source, *node.parent, documented);
            const SyntaxNode *body = bodyOf(*node.parent);
            documented.heads.push_back({node.begin, body ? body->begin : node.end});
        } else if (!describesConstructor && !node.is(Capture::NamesFunction)) {
            documented.parameters.push_back(node.range());
        }
    }
}

Documented ofStatement(const ParsedText &source, const SyntaxNode &statement, bool isByDocstring)
{
    const SyntaxNode *body = bodyOf(statement);
    // The first thing that the statement declares. It is a whole function or class if that has a name, since a C++
    // method with a qualified name has no `@definition`.
    const SyntaxNode *first = firstOf(statement, [&](const SyntaxNode &node) {
        const bool namesScope = node.name && node.isAny(Capture::Function, Capture::Class);
        return namesScope
            || (node.is(Capture::Definition) && !Scopes::parametersWith(node)
                && !node.within(Capture::TemplateParameters));
    });
    if (!first || first->isInError || (body && body < first))
        return {};
    // Go's `a := 1` is a statement like any other, and its comment is no doc comment.
    if (first->value && source.language.docsBeginWithName
        && slice(source.text, first->begin, first->value->begin).contains(":="))
        return {};
    // An enumeration is no class, but has members too, though they belong to the scope around it.
    const bool isEnumeration
        = first->isLeaf() && body && body->parent == first->parent && !first->is(Capture::NamesFunction);
    const bool isType = first->is(Capture::Class) || isEnumeration;
    const bool isCallable = first->isAny(Capture::Function, Capture::NamesFunction)
        || firstOf(statement, [](auto &node) { return node.is(Capture::Function); });
    const bool hasOwnHead = body && (!isType || isByDocstring);
    Documented documented{.name = plainNameIn(source.text, (first->isLeaf() ? first : first->name)->range()),
                          .isDefinition = isType || isAmong(source.textOf(statement.firstChild()), "type typedef"),
                          .heads = {{statement.begin, hasOwnHead ? body->begin : statement.end}}};
    if (isType)
        addMembers(source, isEnumeration ? *body : *first, isByDocstring, documented);
    else if (isCallable || !first->value)
        addParameters(source, statement, documented);
    return documented;
}

} // namespace

Documented Documented::by(const ParsedText &source, Range comment)
{
    const std::string_view text = source.text;
    if (!source.hasGrammar())
        return {};
    if (!source.language.hasExactLexer) {
        const SyntaxNode *docstring = source.nodeAt(comment.begin).within(Capture::String);
        if (docstring) {
            const SyntaxNode *body = docstring->within(Capture::Body);
            return body && body->begin == docstring->begin ? ofStatement(source, *body->parent, true) : Documented();
        }
    }
    const std::size_t next = skipForward(text, comment.end, isSpace);
    if (next >= text.size())
        return {};
    const bool isOnNextLine = std::ranges::count(slice(text, skipBack(text, comment.end, isSpace), next), '\n') == 1;
    if (!isOnNextLine)
        return {};
    if (const Range directive = source.directiveAt(next); directive.size() > 0)
        return ofMacro(source, directive);
    const SyntaxNode *statement = statementAt(source, next);
    return statement ? ofStatement(source, *statement, false) : Documented();
}

} // namespace stet
