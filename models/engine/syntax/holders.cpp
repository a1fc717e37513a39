#include "holders.h"

#include "engine/languages/tokens.h"
#include "engine/syntax/names.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

using HolderKind = Holder::Kind;

/// Of an argument or a name, more is never looked at.
constexpr std::size_t longestQuotedCode = 100;
constexpr std::size_t mostHolders = 8;

class HolderReader {
public:
    HolderReader(const ParsedText &source, std::size_t offset) : m_source(source), m_scopes(source.scopesAt(offset))
    {
        const SyntaxNode &leaf = source.nodeAt(offset);
        const SyntaxNode *string = source.regions.at(offset) == Region::Code ? nullptr : leaf.within(Capture::String);
        m_node = string ? string : &leaf;
        // `$name`, `self.name`
        const bool endsLongerName = leaf.parent && leaf.parent->end == leaf.end
            && (leaf.is(Capture::Member) || leaf.parent->is(Capture::Code)) && leaf.parent->begin < leaf.begin
            && !leaf.parent->isAny(Capture::Call, Capture::Assigns, Capture::Join, Capture::Arguments);
        if (!string && endsLongerName)
            m_node = leaf.parent;
        m_value = {.range = m_node->range(), .isInError = leaf.isInError};
    }

    HeldValue read() &&
    {
        for (const SyntaxNode *function = m_node->within(Capture::Function); function && m_value.function.empty();
             function = function->parent ? function->parent->within(Capture::Function) : nullptr)
            m_value.function = plainNameOf(m_source, function->name);
        if (const SyntaxNode *type = Scopes::classAround(*m_node))
            m_value.type = plainNameOf(m_source, type->name);
        const SyntaxNode *assigns = m_node->within(Capture::Assigns);
        m_value.isAssignedTo = !m_node->is(Capture::String)
            && (m_node->is(Capture::Definition)
                || (m_node->parent && m_node->parent->is(Capture::Streams) && m_node->parent->firstChild() == m_node)
                || (assigns && assigns->name && assigns->name->holds(*m_node)));
        // In a long sum of strings, each is one step further from what holds them all.
        for (int step = 0; m_node && m_node->parent && step < SyntaxNode::longestClimb; ++step)
            m_node = m_value.holders.size() < mostHolders ? climb(*m_node, *m_node->parent) : nullptr;
        return std::move(m_value);
    }

private:
    Holder &add(HolderKind kind, std::string_view name = {})
    {
        return m_value.holders.emplace_back(kind, std::string(name.substr(0, longestQuotedCode)));
    }

    const SyntaxNode *end(HolderKind kind, std::string_view name = {})
    {
        add(kind, name);
        return nullptr;
    }

    /// Returns the node whose value has this one's in it, or null.
    const SyntaxNode *climb(const SyntaxNode &node, const SyntaxNode &parent)
    {
        using enum Capture;
        if (node.is(Shown))
            return end(HolderKind::Shown);
        if (node.isAny(Sought, Compared))
            return end(node.is(Sought) ? HolderKind::Sought : HolderKind::Compared);
        if (node.isAny(Runs, Translates) || parent.is(Runs))
            return end(node.is(Translates) ? HolderKind::Translated : HolderKind::Run);
        if (node.is(HereDocument))
            return openerOf(node);
        if (parent.is(Assigns) && parent.name && !node.is(Arguments))
            return parent.name->holds(node) ? end(HolderKind::Key) : assignment(parent);
        if (parent.isAny(Arguments, TrailingArgument))
            return argument(node, parent);
        if (const SyntaxNode *call = callOn(node)) {
            add(HolderKind::Receiver, plainNameOf(m_source, call->callee));
            return call;
        }
        if (parent.is(Call) && node.is(String))
            return argument(node, parent);
        if (parent.is(Raises))
            return end(HolderKind::Raised);
        if (parent.isAny(Compares, Indexes, Shows))
            return end(parent.is(Shows)          ? HolderKind::Shown
                           : parent.is(Compares) ? HolderKind::Compared
                                                 : HolderKind::Key);
        if (parent.is(Streams))
            return stream(parent);
        if (parent.is(Returns))
            return end(HolderKind::Return, m_value.function);
        m_value.isInList = m_value.isInList || parent.is(List);
        const bool isJoinedText = parent.is(Join) && m_value.holders.empty() && !m_value.isInList;
        if (isJoinedText && !parent.isAny(Block, Function)
            && m_source.regions.at(m_value.range.begin) == Region::String)
            widenTo(parent);
        return parent.isAny(Join, List, String) || (parent.is(Code) && !parent.is(CapturesOutput) && node.isLeaf())
            ? &parent
            : nullptr;
    }

    /// The branches of a choice are not read as one text.
    void widenTo(const SyntaxNode &join)
    {
        const auto isChoice
            = [this](const SyntaxNode &child) { return isAmong(m_source.textOf(&child), "? if or || ?? ,"); };
        int count = 0;
        for (const SyntaxNode *child = join.firstChild(); child && count < 4; child = child->nextSibling(), ++count)
            m_isWhole = m_isWhole || isChoice(*child);
        if (!m_isWhole)
            m_value.range = join.range();
    }

    /// The texts of here documents follow in the order of their marks.
    const SyntaxNode *openerOf(const SyntaxNode &body) const
    {
        const auto bodies = m_scopes.captured(Capture::HereDocument);
        const auto openers = m_scopes.captured(Capture::OpensHereDocument);
        const auto index = std::size_t(std::ranges::lower_bound(bodies, &body) - bodies.begin());
        return bodies.size() == openers.size() ? openers[index] : nullptr;
    }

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
        // `int name[]`, `table["name"]`
        const Range name
            = m_source.textOf(assigns.name).ends_with("\"]") || m_source.textOf(assigns.name).ends_with("']")
            ? plainNameIn(m_source.text, {m_source.text.rfind('[', target.end - 1) + 1, target.end})
            : plainNameIn(m_source.text, target);
        Holder &holder = add(HolderKind::Assignment, name.in(m_source.text));
        const SyntaxNode &leaf = m_source.nodeAt(name.begin);
        if (assigns.parent && assigns.parent->is(Capture::Arguments))
            return &assigns;
        const bool isVariable
            = !leaf.isAny(Capture::Field, Capture::Keyword) && m_source.regions.at(name.begin) == Region::Code;
        if (isVariable && name.size() > 0)
            holder.uses = otherUsesOf(leaf, name);
        holder.isGlobal = leaf.is(Capture::Definition) && !m_scopes.blockAround(leaf) && !Scopes::classAround(leaf);
        return nullptr;
    }

    std::vector<std::size_t> otherUsesOf(const SyntaxNode &leaf, Range name) const
    {
        constexpr std::size_t mostUses = 50;
        const SyntaxNode *local = m_scopes.localAt(leaf, m_source.textOf(&leaf));
        const Range scope = local ? m_scopes.scopeOf(*local).range() : Range{0, npos};
        const auto all = m_source.placesOf(name.in(m_source.text));
        std::vector<std::size_t> uses;
        for (auto use = std::ranges::lower_bound(all, scope.begin);
             use != all.end() && *use < scope.end && uses.size() < mostUses; ++use) {
            if (*use != name.begin)
                uses.push_back(*use);
        }
        return uses;
    }

    const SyntaxNode *argument(const SyntaxNode &node, const SyntaxNode &list)
    {
        const SyntaxNode *call = list.is(Capture::Call) ? &list : list.parent;
        // Ruby wraps what it returns as it does arguments.
        if (!call || !call->is(Capture::Call))
            return call && call->is(Capture::Returns) ? &list : nullptr;
        Holder &holder = add(HolderKind::Call, plainNameOf(m_source, call->callee));
        // Ruby makes an object with `Name.new`.
        if (holder.name == "new" && call->object)
            holder.name = plainNameOf(m_source, call->object);
        const std::string_view qualified = m_source.textOf(call->callee).substr(0, longestQuotedCode);
        const std::string_view qualifier = qualified.size() > holder.name.size() ? tokenAt(qualified, 0) : "";
        holder.object = call->object ? plainNameOf(m_source, call->object) : qualifier;
        const SyntaxNode *around = call->within(Capture::CapturesOutput, Capture::Body);
        holder.isOutputCaptured = around && around->is(Capture::CapturesOutput);
        if (list.is(Capture::TrailingArgument)) {
            holder.arguments.resize(2);
            holder.index = 1;
        } else {
            listArguments(node, list, holder);
        }
        return call;
    }

    /// By their commas, since the arguments of a Rust macro are loose tokens.
    void listArguments(const SyntaxNode &node, const SyntaxNode &list, Holder &holder)
    {
        constexpr int mostChildren = 40;
        std::size_t begin = npos;
        std::size_t end = 0;
        const auto endArgument = [&] {
            if (begin != npos)
                holder.arguments.emplace_back(slice(m_source.text, begin, end).substr(0, longestQuotedCode));
            begin = npos;
        };
        holder.index = mostChildren;
        int count = 0;
        for (const SyntaxNode *child = list.firstChild(); child && count < mostChildren;
             child = child->nextSibling(), ++count) {
            if (child == &node)
                holder.index = int(holder.arguments.size());
            if (m_source.textOf(child) == ",") {
                endArgument();
            } else if (child->isNamed && !child->is(Capture::Comment)) {
                begin = std::min<std::size_t>(begin, child->begin);
                end = child->end;
            }
        }
        endArgument();
    }

    const SyntaxNode *stream(const SyntaxNode &innermost)
    {
        const SyntaxNode *first = &innermost;
        for (int step = 0; first->is(Capture::Streams) && step < SyntaxNode::longestClimb; ++step)
            first = first->firstChild();
        const SyntaxNode *whole = &innermost;
        for (int step = 0; whole->parent->is(Capture::Streams) && step < SyntaxNode::longestClimb; ++step)
            whole = whole->parent;
        if (m_value.holders.empty())
            m_value.range = {first->end, whole->end};
        const Range name = plainNameIn(m_source.text, first->range());
        Holder &holder = add(HolderKind::Stream, name.in(m_source.text));
        if (first->isLeaf())
            holder.uses = otherUsesOf(*first, name);
        return nullptr;
    }

    const ParsedText &m_source;
    const Scopes &m_scopes;
    const SyntaxNode *m_node;
    HeldValue m_value;
    /// Nothing further out is joined to it.
    bool m_isWhole = false;
};

/// The body of a macro is parsed as that of a function. If it is only a value, the macro is its name.
HeldValue valueInDirective(const ParsedText &source, Range directive, std::size_t offset)
{
    constexpr std::string_view opening = "void f() { ";
    constexpr std::size_t longestBody = 8000;
    const Range region = source.regions.rangeAt(offset);
    const Range own{region.begin, std::min(region.end, directive.end)};
    const std::optional<Preprocessor::Macro> macro = source.preprocessor()->macroOf(directive);
    if (!macro || offset < macro->body.begin || macro->body.size() > longestBody) {
        const bool isShown = isAmong(source.preprocessor()->nameOf(directive), "error warning")
            || directive.in(source.text).starts_with("#pragma message");
        return {own, isShown ? std::vector{Holder{HolderKind::Shown}} : std::vector<Holder>()};
    }
    std::string code = std::string(opening).append(macro->body.in(source.text)).append("\n;}");
    for (std::size_t i = 0; i < macro->body.size(); ++i) {
        char &c = code[opening.size() + i];
        const bool splices = c == '\\' && isOneOf(code[opening.size() + i + 1], "\r\n");
        if (splices || (c == '#' && source.regions.at(macro->body.begin + i) == Region::Code))
            c = ' ';
    }
    const ParsedText body("body.cpp", code);
    HeldValue value = HolderReader(body, offset - macro->body.begin + opening.size()).read();
    value.range = own;
    value.function = macro->name.in(source.text);
    for (Holder &holder : value.holders)
        holder.uses.clear();
    if (value.holders.empty() && !macro->parameters) {
        constexpr std::size_t mostUses = 50;
        Holder &holder = value.holders.emplace_back(HolderKind::Assignment, value.function);
        holder.isGlobal = true;
        std::ranges::copy_if(source.placesOf(value.function) | std::views::take(mostUses),
                             std::back_inserter(holder.uses),
                             [&](std::size_t use) { return source.directiveAt(use).size() == 0; });
    }
    return value;
}

/// `@echo "text"`, `message(STATUS "text")`: a line that is one command, with one string and nothing after it.
HeldValue valueWithoutGrammar(const ParsedText &source, std::size_t offset)
{
    constexpr std::size_t reach = 400;
    const Range region = source.regions.rangeAt(offset);
    const Range line = lineAround(source.text, offset, reach);
    HeldValue value{{region.begin, std::min(region.end, source.text.size())}};
    const std::size_t first = skipForward(source.text, line.begin, [](char c) { return isOneOf(c, " \t@"); });
    const std::string_view command = tokenAt(source.text, first);
    bool isOneCommand = !command.empty() && source.regions.at(first) == Region::Code;
    int brackets = 0;
    for (std::size_t i = first; i < line.end; ++i) {
        const bool isSign = source.regions.at(i) == Region::Code && at(source.text, i - 1) != '$';
        brackets += int(isSign && source.text[i] == '(');
        isOneCommand = isOneCommand && !(isSign && isOneOf(source.text[i], "|>=`\\")) && brackets <= 1;
    }
    if (isOneCommand)
        value.holders.push_back({HolderKind::Call, std::string(command)});
    return value;
}

} // namespace

HeldValue valueAt(const ParsedText &source, std::size_t offset)
{
    if (const Range directive = source.directiveAt(offset); directive.size() > 0)
        return valueInDirective(source, directive, offset);
    return source.hasGrammar() ? HolderReader(source, offset).read() : valueWithoutGrammar(source, offset);
}

} // namespace stet
