// The part of names.h that finds what depends on the spelling of a name: annotations, macros, and code that reads names
// at run time.

#include "engine/languages/tokens.h"
#include "engine/syntax/names.h"

namespace stet {

namespace {

/// Fills in the hazards of one NameUse.
class RenameHazardFinder {
public:
    RenameHazardFinder(const ParsedText &source, NameUse &use)
        : m_source(source)
        , m_use(use)
        , m_node(source.nodeAt(use.offset))
        , m_scopes(source.scopesAt(use.offset))
    {
    }

    void find()
    {
        if (m_node.is(Capture::Test))
            return;
        noteReceiver();
        noteMacros();
        if (const SyntaxNode *printer = m_node.within(Capture::PrintsName))
            add(Kind::Introspection, printer->parent && printer != &m_node ? *printer->parent : *printer);
        if (m_node.is(Capture::NamesItself) && isNameOfFunctionOrClass())
            add(Kind::Introspection, *m_node.parent);
        if (m_node.is(Capture::Mirror))
            add(Kind::Mirror, *m_node.object);
        if (m_node.is(Capture::Definition) && isDeclaration(m_use.role)) {
            noteAnnotations();
            noteIntrospection();
        }
    }

private:
    using Kind = NameUse::RenameHazard::Kind;

    void add(Kind kind, Range range)
    {
        constexpr std::size_t longestQuoted = 60;
        const std::string_view quoted = range.in(m_source.text).substr(0, longestQuoted);
        m_use.hazards.push_back({kind, range.begin, std::string(quoted.substr(0, quoted.find_first_of("\r\n")))});
    }
    void add(Kind kind, const SyntaxNode &node) { add(kind, node.range()); }

    /// Whether a definition in this file makes the name that of a function or class, directly or as in `f = () => 1`.
    bool isNameOfFunctionOrClass() const
    {
        constexpr std::size_t mostPlaces = 50;
        constexpr int mostSiblings = 4;
        const auto definesOne = [this](std::size_t offset) {
            const SyntaxNode &node = m_source.nodeAt(offset);
            if (!node.is(Capture::Definition) || node.parent->name != &node)
                return false;
            const SyntaxNode *last = node.parent->firstChild();
            for (int step = 0; last->nextSibling() && step < mostSiblings; ++step)
                last = last->nextSibling();
            return node.parent->isAny(Capture::Function, Capture::Class)
                || last->isAny(Capture::Function, Capture::Class);
        };
        return std::ranges::any_of(m_source.placesOf(m_source.textOf(&m_node)) | std::views::take(mostPlaces),
                                   definesOne);
    }

    /// For the `b` of `a.b`, notes the declared type of the local `a`.
    void noteReceiver()
    {
        const bool isOfLocal = m_use.role == Role::Member && m_node.object && m_node.object->isLeaf();
        const SyntaxNode *local
            = isOfLocal ? m_scopes.localAt(*m_node.object, m_source.textOf(m_node.object)) : nullptr;
        const SyntaxNode *declaration = local ? local->within(Capture::Declaration, Capture::Body) : nullptr;
        if (!declaration || !declaration->type)
            return;
        // A generic type may be a pointer to the real one, and a method may come from any of the project's traits.
        const bool mayBeOfAnother = m_source.textOf(declaration->type).contains('<')
            || (m_source.language.names.attachesMethods && at(m_source.text, m_node.end) == '(');
        const Range type = plainNameIn(m_source.text, declaration->type->range());
        const std::string_view name = type.in(m_source.text);
        if (!mayBeOfAnother && !isAmong(name, "auto var Self") && !m_scopes.localAt(*declaration->type, name))
            add(Kind::Receiver, type);
    }

    /// Notes the macros, and in C all calls, that have the name among their arguments, from the innermost outward.
    void noteMacros()
    {
        constexpr int mostCalls = 12;
        const bool anyCallMayBeMacro = m_source.language.names.hasPreprocessor;
        const SyntaxNode *call = m_node.within(Capture::Call);
        for (int count = 0; call && count < mostCalls; ++count) {
            const SyntaxNode *callee = call->callee;
            const bool isInArguments = callee && !callee->holds(m_node);
            if (isInArguments && call->is(Capture::Macro))
                add(Kind::MacroOfName, plainNameIn(m_source.text, callee->range()));
            else if (isInArguments && anyCallMayBeMacro && callee->isLeaf())
                noteCallOrMacro(*callee, m_node.parent->is(Capture::Arguments) && count == 0);
            call = call->enclosing(Capture::Call);
        }
        // Outside functions, the parser takes `MACRO(name)` for a declaration with parameters.
        const SyntaxNode *list = anyCallMayBeMacro ? m_node.within(Capture::Parameters) : nullptr;
        const SyntaxNode *declared = list ? list->parent->firstChild() : nullptr;
        if (declared && declared->isLeaf() && looksLikeMacro(m_source.textOf(declared)))
            add(Kind::MacroOfName, *declared);
    }

    void noteCallOrMacro(const SyntaxNode &callee, bool isWholeArgument)
    {
        add(isWholeArgument && looksLikeMacro(m_source.textOf(&callee)) ? Kind::MacroOfName : Kind::MacroAround,
            callee);
    }

    /// Notes the annotations of the name's own declaration and, if it is a stored field, those of its class.
    void noteAnnotations()
    {
        const SyntaxNode *type = Scopes::classAround(m_node);
        bool reachesClass = type && !m_scopes.isLocal(m_node);
        const SyntaxNode *node = &m_node;
        for (int step = 0; node && step < SyntaxNode::maxWalkSteps; node = node->parent, ++step) {
            if (node->is(Capture::Body) && (!reachesClass || node->parent->is(Capture::Function)))
                return;
            reachesClass = reachesClass && node != type && !node->is(Capture::Unstored);
            for (const SyntaxNode *annotation : m_scopes.annotationsOf(*node))
                add(Kind::Annotation, *annotation);
        }
    }

    /// Notes code that may reach the definition by its name at run time.
    void noteIntrospection()
    {
        const SyntaxNode &root = m_source.treeAt(m_use.offset).root();
        const SyntaxNode *reader = nullptr;
        if (m_scopes.isLocal(m_node)) {
            reader = readerOfLocal(root);
            noteIncludeInFunction();
        } else if (!m_use.owner.empty() || m_use.isAttached) {
            reader = m_node.is(Capture::Hidden) ? nullptr : ownReaderIn(m_scopes, m_use);
        } else {
            reader = m_use.isFunction ? computedCommand() : nullptr;
            if (!reader)
                reader = m_scopes.firstIn(root, Capture::ReadsGlobals);
        }
        if (reader)
            add(Kind::Introspection, *reader);
    }

    const SyntaxNode *readerOfLocal(const SyntaxNode &root) const
    {
        const SyntaxNode *function = m_scopes.functionAround(m_node);
        const SyntaxNode *reader = m_scopes.firstIn(function ? *function : root, Capture::ReadsLocals);
        if (!reader && isNameOfFunctionOrClass())
            reader = m_scopes.firstIn(root, Capture::ReadsGlobals);
        if (reader || !m_node.is(Capture::Nameable))
            return reader;
        // If the function takes `**options`, a caller may be passing the new name into those already.
        const SyntaxNode *list = Scopes::parametersWith(m_node);
        return list ? m_scopes.firstIn(*list, Capture::Spread) : nullptr;
    }

    /// A file that is included inside a C function can use its locals.
    void noteIncludeInFunction()
    {
        const SyntaxNode *function = m_scopes.functionAround(m_node);
        if (!function || !m_source.preprocessor())
            return;
        const Range include = m_source.preprocessor()->includeIn(function->range());
        if (include.size() > 0)
            add(Kind::Introspection, include);
    }

    /// The first shell command that may call this function by a computed name, or null. `"cmd_$1"` may call any
    /// function that begins with `cmd_`, and `"$@"` any at all.
    const SyntaxNode *computedCommand() const
    {
        const std::string_view name = m_source.textOf(&m_node);
        const auto commands = m_scopes.captured(Capture::ComputesName);
        for (const SyntaxNode *command :
             commands.first(std::min<std::size_t>(commands.size(), SyntaxNode::maxWalkSteps))) {
            const std::string_view text = m_source.textOf(command);
            const std::string_view start = tokenAt(text, text.starts_with('"') ? 1 : 0);
            if (text.contains('$') && (start.empty() ? containsAny(text, "$@ $1 ${@ ${1") : name.starts_with(start)))
                return command;
        }
        return nullptr;
    }

    const ParsedText &m_source;
    NameUse &m_use;
    const SyntaxNode &m_node;
    const Scopes &m_scopes;
};

} // namespace

void findRenameHazards(const ParsedText &source, NameUse &use)
{
    if (source.hasGrammar() && source.directiveAt(use.offset).size() == 0 && use.role != Role::Unparsed)
        RenameHazardFinder(source, use).find();
}

const SyntaxNode *ownReaderIn(const Scopes &scopes, const NameUse &member)
{
    const auto ofAny = scopes.captured(Capture::ReadsOwnMembers);
    const auto ofFields = scopes.captured(Capture::ReadsOwnFields);
    if (!ofAny.empty())
        return ofAny.front();
    return member.isFunction || ofFields.empty() ? nullptr : ofFields.front();
}

std::size_t memberReaderIn(const ParsedText &source)
{
    const Scopes &scopes = source.scopesAt(0);
    for (const SyntaxNode *import : scopes.captured(Capture::Import)) {
        if (containsAny(lowered(source.textOf(import)), source.language.names.reflectionHints))
            return import->begin;
    }
    const auto readers = scopes.captured(Capture::ReadsMembers);
    return readers.empty() ? npos : readers.front()->begin;
}

} // namespace stet
