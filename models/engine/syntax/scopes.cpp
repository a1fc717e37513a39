#include "scopes.h"

namespace stet {

namespace {

/// The captures that Scopes::captured() can be asked for.
constexpr std::array indexedCaptures{Capture::Module,           Capture::Import,       Capture::ReadsLocals,
                                     Capture::ReadsGlobals,     Capture::ReadsMembers, Capture::ReadsOwnMembers,
                                     Capture::ReadsOwnFields,   Capture::StoresFields, Capture::ComputesName,
                                     Capture::Spread,           Capture::Stringifies,  Capture::HereDocument,
                                     Capture::OpensHereDocument};

/// Whether the definition can belong to this ancestor. The name of a function or class belongs to the scope outside it.
bool isScopeFor(const SyntaxNode &scope, const SyntaxNode &definition)
{
    const bool isBlock = scope.is(Capture::Block) && !scope.is(Capture::Open) && !definition.is(Capture::Hoisted);
    const bool isNamedByIt = scope.name && scope.name->holds(definition);
    return isBlock || (scope.isAny(Capture::Function, Capture::Class) && !isNamedByIt);
}

} // namespace

Scopes::Scopes(const SyntaxTree &tree, const SourceText &source)
    : m_tree(tree)
    , m_hoistsLocals(source.language.names.hoistsLocals)
    , m_outer(tree.nodes().size())
    , m_functions(tree.nodes().size())
    , m_blocks(tree.nodes().size())
{
    std::vector<bool> hasLocals(tree.nodes().size());
    for (const SyntaxNode &node : tree.nodes()) {
        if (node.captures.none())
            continue;
        if (node.is(Capture::Definition) && isLocal(node)) {
            const SyntaxNode &scope = scopeOf(node);
            m_locals.try_emplace({&scope, node.range().in(source.text)}, &node);
            hasLocals[tree.indexOf(scope)] = true;
        }
        if (const SyntaxNode *type = node.is(Capture::Base) ? classAround(node) : nullptr)
            m_bases[type].push_back(&node);
        if (node.is(Capture::Annotation))
            addAnnotation(node);
        for (const Capture capture : indexedCaptures) {
            if (node.is(capture))
                m_captured[capture].push_back(&node);
        }
    }
    // A parent comes before its children, so each node can build on its parent's entries.
    for (const SyntaxNode &node : tree.nodes().subspan(1)) {
        const std::size_t index = tree.indexOf(node);
        const std::size_t parent = tree.indexOf(*node.parent);
        m_outer[index] = hasLocals[parent] || node.parent->is(Capture::Closed) ? node.parent : m_outer[parent];
        m_functions[index] = m_functions[parent];
        if (!m_functions[index] && node.parent->is(Capture::Function))
            m_functions[index] = node.parent;
        m_blocks[index] = m_blocks[parent];
        if (!m_blocks[index] && node.parent->isAny(Capture::Function, Capture::Block, Capture::Parameters))
            m_blocks[index] = node.parent;
    }
}

const SyntaxNode *Scopes::parametersWith(const SyntaxNode &definition)
{
    const SyntaxNode *list
        = definition.within(Capture::Parameters, Capture::Body, Capture::Function, Capture::Block, Capture::Class);
    return list && list->is(Capture::Parameters) ? list : nullptr;
}

const SyntaxNode &Scopes::scopeOf(const SyntaxNode &definition) const
{
    const SyntaxNode *list = nullptr;
    const SyntaxNode *node = definition.parent;
    for (int step = 0; node && step < SyntaxNode::maxWalkSteps; node = node->parent, ++step) {
        if (node->is(Capture::TemplateParameters) && node->parent)
            return *node->parent;
        if (!list && node->is(Capture::Parameters))
            list = node;
        // The parameters of a prototype or of a function type belong to no function, so their list is their scope.
        if (isScopeFor(*node, definition))
            return list && node->is(Capture::Class) ? *list : *node;
    }
    return list ? *list : m_tree.root();
}

bool Scopes::isLocal(const SyntaxNode &definition) const
{
    if (definition.is(Capture::Attached))
        return false;
    if (definition.is(Capture::Local) || definition.within(Capture::TemplateParameters))
        return true;
    const SyntaxNode &scope = scopeOf(definition);
    if (!scope.isAny(Capture::Function, Capture::Block, Capture::Parameters))
        return false;
    const SyntaxNode *declaration = definition.within(Capture::Declaration);
    const bool isDefinedElsewhere = declaration && scope.holds(*declaration)
        && (declaration->is(Capture::Extern)
            || (declaration->is(Capture::Prototype) && definition.is(Capture::NamesFunction)));
    return !isDefinedElsewhere;
}

const SyntaxNode *Scopes::localAt(const SyntaxNode &node, std::string_view name) const
{
    const SyntaxNode *scope = m_outer[m_tree.indexOf(node)];
    for (int step = 0; scope && step < SyntaxNode::maxWalkSteps; scope = m_outer[m_tree.indexOf(*scope)], ++step) {
        if (const auto found = m_locals.find({scope, name}); found != m_locals.end()) {
            const SyntaxNode &definition = *found->second;
            const bool isDeclaredYet = m_hoistsLocals || definition.begin <= node.begin
                || definition.isAny(Capture::Hoisted, Capture::NamesFunction)
                || definition.within(Capture::TemplateParameters);
            // In `let a = a + 1`, the second `a` refers to an earlier definition.
            if (isDeclaredYet && !(definition.value && definition.value->holds(node)))
                return &definition;
        }
        if (scope->is(Capture::Closed))
            break;
    }
    return nullptr;
}

const SyntaxNode *Scopes::classAround(const SyntaxNode &node)
{
    const SyntaxNode *type = node.within(Capture::Class);
    const bool isItsName = type && type->name && type->name->holds(node);
    return isItsName && type->parent ? type->enclosing(Capture::Class) : type;
}

/// Files the annotation under the declarations that it applies to: its attribute's parent, or the sibling after that.
void Scopes::addAnnotation(const SyntaxNode &annotation)
{
    const SyntaxNode *attribute = annotation.within(Capture::Attribute, Capture::AttributeOfNext);
    if (!attribute || !attribute->parent)
        return;
    const bool isAmongDeclarations = attribute->parent->is(Capture::Body) || attribute->parent == &m_tree.root();
    if (!isAmongDeclarations)
        m_annotations[attribute->parent].push_back(&annotation);
    const SyntaxNode *next = attribute->is(Capture::AttributeOfNext) ? attribute->nextSibling() : nullptr;
    for (int step = 0; next && step < SyntaxNode::maxWalkSteps; next = next->nextSibling(), ++step) {
        if (next->isNamed && !next->isAny(Capture::AttributeOfNext, Capture::Comment, Capture::Modifier)) {
            m_annotations[next].push_back(&annotation);
            return;
        }
    }
}

std::span<const SyntaxNode *const> Scopes::listed(const Lists &lists, const SyntaxNode &node)
{
    const auto found = lists.find(&node);
    return found == lists.end() ? std::span<const SyntaxNode *const>() : found->second;
}

std::span<const SyntaxNode *const> Scopes::captured(Capture capture) const
{
    const auto found = m_captured.find(capture);
    return found == m_captured.end() ? std::span<const SyntaxNode *const>() : found->second;
}

const SyntaxNode *Scopes::firstIn(const SyntaxNode &node, Capture capture) const
{
    const auto all = captured(capture);
    const auto first = std::ranges::lower_bound(all, &node);
    return first != all.end() && node.holds(**first) ? *first : nullptr;
}

} // namespace stet
