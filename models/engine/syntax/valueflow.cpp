#include "valueflow.h"

#include "engine/languages/tokens.h"
#include "engine/syntax/names.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

using ConsumerKind = Consumer::Kind;

/// A consumer keeps no more than so many bytes of a name or an argument.
constexpr std::size_t longestQuotedCode = 100;
constexpr std::size_t mostConsumers = 8;
/// No more than so many other occurrences of a variable are listed.
constexpr std::size_t mostVariableUses = 50;

/// Climbs from a string or a name towards the root of its tree, and lists the consumers on the way. Each step returns
/// the node that carries the value on, or null if the flow ends or is not known.
class ValueFlowTracer {
public:
    ValueFlowTracer(const ParsedText &source, std::size_t offset) : m_source(source), m_scopes(source.scopesAt(offset))
    {
        const SyntaxNode &leaf = source.nodeAt(offset);
        const SyntaxNode *string = source.regions.at(offset) == Region::Code ? nullptr : leaf.within(Capture::String);
        m_node = string ? string : &leaf;
        // If the name is the end of `$name` or `self.name`, the value is that whole expression.
        const bool endsLongerName = leaf.parent && leaf.parent->end == leaf.end
            && (leaf.is(Capture::Member) || leaf.parent->is(Capture::Code)) && leaf.parent->begin < leaf.begin
            && !leaf.parent->isAny(Capture::Call, Capture::Assigns, Capture::Join, Capture::Arguments);
        if (!string && endsLongerName)
            m_node = leaf.parent;
        m_value = {.range = m_node->range(), .isInError = leaf.isInError};
    }

    ValueFlow read() &&
    {
        const SyntaxNode *function = m_node->within(Capture::Function);
        while (function && m_value.function.empty()) {
            m_value.function = plainNameOf(m_source, function->name);
            function = function->enclosing(Capture::Function);
        }
        if (const SyntaxNode *type = Scopes::classAround(*m_node))
            m_value.type = plainNameOf(m_source, type->name);
        m_value.isAssignedTo = !m_node->is(Capture::String) && isWritten(*m_node);
        // The limit matters in a long concatenation, where each string is one step further from the consumer.
        for (int step = 0; m_node && m_node->parent && step < SyntaxNode::maxWalkSteps; ++step)
            m_node = m_value.consumers.size() < mostConsumers ? climb(*m_node, *m_node->parent) : nullptr;
        return std::move(m_value);
    }

private:
    /// Whether the variable is declared or assigned here, or is the stream of a `<<`.
    static bool isWritten(const SyntaxNode &variable)
    {
        const SyntaxNode *assigns = variable.within(Capture::Assigns);
        const SyntaxNode *parent = variable.parent;
        const bool isStream = parent && parent->is(Capture::Streams) && parent->firstChild() == &variable;
        const bool isTarget = assigns && assigns->name && assigns->name->holds(variable);
        return variable.is(Capture::Definition) || isStream || isTarget;
    }

    Consumer &add(ConsumerKind kind, std::string_view name = {})
    {
        return m_value.consumers.emplace_back(kind, std::string(name.substr(0, longestQuotedCode)));
    }

    /// Adds the last consumer, and ends the climb.
    const SyntaxNode *endWith(ConsumerKind kind, std::string_view name = {})
    {
        add(kind, name);
        return nullptr;
    }

    /// Takes one step from a node that has the value.
    const SyntaxNode *climb(const SyntaxNode &node, const SyntaxNode &parent)
    {
        using enum Capture;
        if (node.is(Shown))
            return endWith(ConsumerKind::Shown);
        if (node.is(Sought))
            return endWith(ConsumerKind::Sought);
        if (node.is(Compared))
            return endWith(ConsumerKind::Compared);
        if (node.is(Translates))
            return endWith(ConsumerKind::Translated);
        if (node.is(Runs) || parent.is(Runs))
            return endWith(ConsumerKind::Run);
        if (node.is(HereDocument))
            return openerOf(node);
        if (parent.is(Assigns) && parent.name && !node.is(Arguments))
            return parent.name->holds(node) ? endWith(ConsumerKind::Key) : assignment(parent);
        if (parent.isAny(Arguments, TrailingArgument))
            return argument(node, parent);
        if (const SyntaxNode *call = callOn(node)) {
            add(ConsumerKind::Receiver, plainNameOf(m_source, call->callee));
            return call;
        }
        if (parent.is(Call) && node.is(String))
            return argument(node, parent);
        if (parent.is(Raises))
            return endWith(ConsumerKind::Raised);
        if (parent.is(Shows))
            return endWith(ConsumerKind::Shown);
        if (parent.is(Compares))
            return endWith(ConsumerKind::Compared);
        if (parent.is(Indexes))
            return endWith(ConsumerKind::Key);
        if (parent.is(Streams))
            return stream(parent);
        if (parent.is(Returns))
            return endWith(ConsumerKind::Return, m_value.function);
        return passThrough(node, parent);
    }

    /// Goes on through a parent that consumes nothing, such as a concatenation, a list or an interpolation.
    const SyntaxNode *passThrough(const SyntaxNode &node, const SyntaxNode &parent)
    {
        using enum Capture;
        if (parent.is(List))
            m_value.isInList = true;
        const bool isJoinedText = parent.is(Join) && m_value.consumers.empty() && !m_value.isInList;
        if (isJoinedText && !parent.isAny(Block, Function)
            && m_source.regions.at(m_value.range.begin) == Region::String)
            widenTo(parent);
        const bool isInterpolated = parent.is(Code) && !parent.is(CapturesOutput) && node.isLeaf();
        return parent.isAny(Join, List, String) || isInterpolated ? &parent : nullptr;
    }

    /// Widens the value's range to a concatenation. It stops for good at a choice such as `c ? "a" : "b"`, whose
    /// branches are separate texts.
    void widenTo(const SyntaxNode &join)
    {
        constexpr int mostChildren = 4;
        const SyntaxNode *child = join.firstChild();
        for (int count = 0; child && count < mostChildren && !m_isRangeFinal; ++count) {
            m_isRangeFinal = isAmong(m_source.textOf(child), "? if or || ?? ,");
            child = child->nextSibling();
        }
        if (!m_isRangeFinal)
            m_value.range = join.range();
    }

    /// The `<<END` of a here-document's body. The bodies are in the same order as their openers.
    const SyntaxNode *openerOf(const SyntaxNode &body) const
    {
        const auto bodies = m_scopes.captured(Capture::HereDocument);
        const auto openers = m_scopes.captured(Capture::OpensHereDocument);
        const auto index = std::size_t(std::ranges::lower_bound(bodies, &body) - bodies.begin());
        return bodies.size() == openers.size() ? openers[index] : nullptr;
    }

    /// The call of a method on this node, as in `node.method()`, or null.
    static const SyntaxNode *callOn(const SyntaxNode &node)
    {
        for (const SyntaxNode *call : {node.parent, node.parent->parent}) {
            if (call && call->is(Capture::Call) && call->object == &node)
                return call;
        }
        return nullptr;
    }

    const SyntaxNode *assignment(const SyntaxNode &assigns)
    {
        const Range target = assigns.name->range();
        // The name in `int name[]` is before the brackets, but that in `table["name"]` is inside them.
        const std::string_view targetText = m_source.textOf(assigns.name);
        const bool hasStringKey = targetText.ends_with("\"]") || targetText.ends_with("']");
        const std::size_t begin = hasStringKey ? m_source.text.rfind('[', target.end - 1) + 1 : target.begin;
        const Range name = plainNameIn(m_source.text, {begin, target.end});
        Consumer &consumer = add(ConsumerKind::Assignment, name.in(m_source.text));
        const SyntaxNode &leaf = m_source.nodeAt(name.begin);
        // A keyword argument goes on to its call.
        if (assigns.parent && assigns.parent->is(Capture::Arguments))
            return &assigns;
        const bool isVariable
            = !leaf.isAny(Capture::Field, Capture::Keyword) && m_source.regions.at(name.begin) == Region::Code;
        if (isVariable && name.size() > 0)
            consumer.uses = otherUsesOf(leaf, name);
        consumer.isGlobal = leaf.is(Capture::Definition) && !m_scopes.blockAround(leaf) && !Scopes::classAround(leaf);
        return nullptr;
    }

    std::vector<std::size_t> otherUsesOf(const SyntaxNode &leaf, Range name) const
    {
        const SyntaxNode *local = m_scopes.localAt(leaf, m_source.textOf(&leaf));
        const Range scope = local ? m_scopes.scopeOf(*local).range() : Range{0, npos};
        const auto all = m_source.placesOf(name.in(m_source.text));
        std::vector<std::size_t> uses;
        for (auto use = std::ranges::lower_bound(all, scope.begin);
             use != all.end() && *use < scope.end && uses.size() < mostVariableUses; ++use) {
            if (*use != name.begin)
                uses.push_back(*use);
        }
        return uses;
    }

    const SyntaxNode *argument(const SyntaxNode &node, const SyntaxNode &list)
    {
        const SyntaxNode *call = list.is(Capture::Call) ? &list : list.parent;
        // Ruby's grammar puts the value of a `return` in a list of arguments too.
        if (!call || !call->is(Capture::Call))
            return call && call->is(Capture::Returns) ? &list : nullptr;
        Consumer &consumer = add(ConsumerKind::Call, plainNameOf(m_source, call->callee));
        // Ruby makes an object with `Name.new`.
        if (consumer.name == "new" && call->object)
            consumer.name = plainNameOf(m_source, call->object);
        const std::string_view qualified = m_source.textOf(call->callee).substr(0, longestQuotedCode);
        const std::string_view qualifier = qualified.size() > consumer.name.size() ? tokenAt(qualified, 0) : "";
        consumer.object = call->object ? plainNameOf(m_source, call->object) : qualifier;
        const SyntaxNode *around = call->within(Capture::CapturesOutput, Capture::Body);
        consumer.isOutputCaptured = around && around->is(Capture::CapturesOutput);
        if (list.is(Capture::TrailingArgument)) {
            // It is taken for the second of two arguments, which is where an assertion has its message.
            consumer.arguments.resize(2);
            consumer.index = 1;
        } else {
            listArguments(node, list, consumer);
        }
        return call;
    }

    /// Sets the consumer's `arguments` and `index`. It splits at commas, since the arguments of a Rust macro are loose
    /// tokens and not one node each.
    void listArguments(const SyntaxNode &node, const SyntaxNode &list, Consumer &consumer)
    {
        constexpr int mostChildren = 40;
        std::size_t begin = npos;
        std::size_t end = 0;
        const auto endArgument = [&] {
            if (begin != npos)
                consumer.arguments.emplace_back(slice(m_source.text, begin, end).substr(0, longestQuotedCode));
            begin = npos;
        };
        consumer.index = mostChildren;
        int count = 0;
        for (const SyntaxNode *child = list.firstChild(); child && count < mostChildren;
             child = child->nextSibling(), ++count) {
            if (child == &node)
                consumer.index = int(consumer.arguments.size());
            if (m_source.textOf(child) == ",") {
                endArgument();
            } else if (child->isNamed && !child->is(Capture::Comment)) {
                begin = std::min<std::size_t>(begin, child->begin);
                end = child->end;
            }
        }
        endArgument();
    }

    /// Handles `out << a << b`, which is a chain of nested nodes with the stream as its leftmost operand.
    const SyntaxNode *stream(const SyntaxNode &innermost)
    {
        const SyntaxNode *first = &innermost;
        for (int step = 0; first->is(Capture::Streams) && step < SyntaxNode::maxWalkSteps; ++step)
            first = first->firstChild();
        const SyntaxNode *whole = &innermost;
        for (int step = 0; whole->parent->is(Capture::Streams) && step < SyntaxNode::maxWalkSteps; ++step)
            whole = whole->parent;
        if (m_value.consumers.empty())
            m_value.range = {first->end, whole->end};
        const Range name = plainNameIn(m_source.text, first->range());
        Consumer &consumer = add(ConsumerKind::Stream, name.in(m_source.text));
        if (first->isLeaf())
            consumer.uses = otherUsesOf(*first, name);
        return nullptr;
    }

    const ParsedText &m_source;
    const Scopes &m_scopes;
    const SyntaxNode *m_node;
    ValueFlow m_value;
    /// The value's range is not to be widened any further.
    bool m_isRangeFinal = false;
};

/// Follows a value in a preprocessor directive. A macro's body is parsed as if it were a function's. If nothing in it
/// consumes the value, the macro counts as a global variable that it is assigned to.
ValueFlow valueInDirective(const ParsedText &source, Range directive, std::size_t offset)
{
    constexpr std::string_view opening = "void f() { ";
    constexpr std::size_t longestBody = 8000;
    const Range region = source.regions.rangeAt(offset);
    const Range own{region.begin, std::min(region.end, directive.end)};
    const std::optional<Preprocessor::Macro> macro = source.preprocessor()->macroOf(directive);
    if (!macro || offset < macro->body.begin || macro->body.size() > longestBody) {
        const bool isShown = isAmong(source.preprocessor()->nameOf(directive), "error warning")
            || directive.in(source.text).starts_with("#pragma message");
        return {own, isShown ? std::vector{Consumer{ConsumerKind::Shown}} : std::vector<Consumer>()};
    }
    std::string code = std::string(opening).append(macro->body.in(source.text)).append("\n;}");
    // Line continuations and the operators `#` and `##` would be syntax errors.
    for (std::size_t i = 0; i < macro->body.size(); ++i) {
        char &c = code[opening.size() + i];
        const bool splices = c == '\\' && isOneOf(code[opening.size() + i + 1], "\r\n");
        if (splices || (c == '#' && source.regions.at(macro->body.begin + i) == Region::Code))
            c = ' ';
    }
    const ParsedText body("body.cpp", code);
    ValueFlow value = ValueFlowTracer(body, offset - macro->body.begin + opening.size()).read();
    value.range = own;
    value.function = macro->name.in(source.text);
    for (Consumer &consumer : value.consumers)
        consumer.uses.clear();
    if (value.consumers.empty() && !macro->parameters) {
        Consumer &consumer = value.consumers.emplace_back(ConsumerKind::Assignment, value.function);
        consumer.isGlobal = true;
        std::ranges::copy_if(source.placesOf(value.function) | std::views::take(mostVariableUses),
                             std::back_inserter(consumer.uses),
                             [&](std::size_t use) { return source.directiveAt(use).size() == 0; });
    }
    return value;
}

/// Recognizes a line that is one simple command, such as `@echo "text"` or `message(STATUS "text")`, as a call. A pipe,
/// a redirection, an assignment or a nested call leaves the flow unknown.
ValueFlow valueWithoutGrammar(const ParsedText &source, std::size_t offset)
{
    constexpr std::size_t reach = 400;
    const Range region = source.regions.rangeAt(offset);
    const Range line = lineAround(source.text, offset, reach);
    ValueFlow value{{region.begin, std::min(region.end, source.text.size())}};
    const std::size_t first = skipForward(source.text, line.begin, [](char c) { return isOneOf(c, " \t@"); });
    const std::string_view command = tokenAt(source.text, first);
    bool isOneCommand = !command.empty() && source.regions.at(first) == Region::Code;
    int brackets = 0;
    for (std::size_t i = first; i < line.end; ++i) {
        const bool isSign = source.regions.at(i) == Region::Code && at(source.text, i - 1) != '$';
        if (!isSign)
            continue;
        if (source.text[i] == '(')
            ++brackets;
        if (isOneOf(source.text[i], "|>=`\\") || brackets > 1)
            isOneCommand = false;
    }
    if (isOneCommand)
        value.consumers.push_back({ConsumerKind::Call, std::string(command)});
    return value;
}

} // namespace

ValueFlow valueFlowAt(const ParsedText &source, std::size_t offset)
{
    if (const Range directive = source.directiveAt(offset); directive.size() > 0)
        return valueInDirective(source, directive, offset);
    return source.hasGrammar() ? ValueFlowTracer(source, offset).read() : valueWithoutGrammar(source, offset);
}

} // namespace stet
