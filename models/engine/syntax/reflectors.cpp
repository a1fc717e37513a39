// What may take a name as data where it stands: annotations, macros, and code that reads names as it runs.

#include "engine/languages/tokens.h"
#include "engine/syntax/names.h"

namespace stet {

namespace {

class ReflectorFinder {
public:
    ReflectorFinder(const ParsedText &source, NameUse &use)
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
    using Kind = NameUse::Reflector::Kind;

    void add(Kind kind, Range range)
    {
        constexpr std::size_t longestQuoted = 60;
        const std::string_view quoted = range.in(m_source.text).substr(0, longestQuoted);
        m_use.reflectors.push_back({kind, range.begin, std::string(quoted.substr(0, quoted.find_first_of("\r\n")))});
    }
    void add(Kind kind, const SyntaxNode &node) { add(kind, node.range()); }

    /// By a definition in this file.
    bool isNameOfFunctionOrClass() const
    {
        constexpr std::size_t mostPlaces = 50;
        const auto definesOne = [this](std::size_t offset) {
            const SyntaxNode &node = m_source.nodeAt(offset);
            const SyntaxNode *last = node.is(Capture::Definition) ? node.parent->firstChild() : nullptr;
            for (int step = 0; last && last->nextSibling() && step < 4; ++step)
                last = last->nextSibling();
            return last && node.parent->name == &node
                && (node.parent->isAny(Capture::Function, Capture::Class)
                    || last->isAny(Capture::Function, Capture::Class));
        };
        return std::ranges::any_of(m_source.placesOf(m_source.textOf(&m_node)) | std::views::take(mostPlaces),
                                   definesOne);
    }

    /// The declared type of the local whose member the name is.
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

    void noteMacros()
    {
        constexpr int mostCalls = 12;
        const bool anyCallMayBeMacro = m_source.language.names.hasPreprocessor;
        const SyntaxNode *call = m_node.within(Capture::Call);
        for (int count = 0; call && count < mostCalls; ++count) {
            const SyntaxNode *callee = call->callee;
            if (callee && !callee->holds(m_node) && call->is(Capture::Macro))
                add(Kind::MacroOfName, plainNameIn(m_source.text, callee->range()));
            else if (callee && !callee->holds(m_node) && anyCallMayBeMacro && callee->isLeaf())
                noteCallOrMacro(*callee, m_node.parent->is(Capture::Arguments) && count == 0);
            call = call->parent ? call->parent->within(Capture::Call) : nullptr;
        }
        // Outside functions, the use of a macro reads as a declaration with parameters.
        const SyntaxNode *list = anyCallMayBeMacro ? m_node.within(Capture::Parameters) : nullptr;
        if (list && list->parent->firstChild()->isLeaf() && looksLikeMacro(m_source.textOf(list->parent->firstChild())))
            add(Kind::MacroOfName, *list->parent->firstChild());
    }

    void noteCallOrMacro(const SyntaxNode &callee, bool isWholeArgument)
    {
        add(isWholeArgument && looksLikeMacro(m_source.textOf(&callee)) ? Kind::MacroOfName : Kind::MacroAround,
            callee);
    }

    /// Those of its own declaration, and for a member that is stored, those of its class.
    void noteAnnotations()
    {
        const SyntaxNode *type = Scopes::classAround(m_node);
        bool reachesClass = type && !m_scopes.isLocal(m_node);
        const SyntaxNode *node = &m_node;
        for (int step = 0; node && step < SyntaxNode::longestClimb; node = node->parent, ++step) {
            if (node->is(Capture::Body) && (!reachesClass || node->parent->is(Capture::Function)))
                return;
            reachesClass = reachesClass && node != type && !node->is(Capture::Unstored);
            for (const SyntaxNode *annotation : m_scopes.annotationsOf(*node))
                add(Kind::Annotation, *annotation);
        }
    }

    void noteIntrospection()
    {
        const SyntaxNode &root = m_source.treeAt(m_use.offset).root();
        const SyntaxNode *reader = nullptr;
        if (m_scopes.isLocal(m_node)) {
            const SyntaxNode *function = m_scopes.functionAround(m_node);
            reader = m_scopes.firstIn(function ? *function : root, Capture::ReadsLocals);
            if (!reader && isNameOfFunctionOrClass())
                reader = m_scopes.firstIn(root, Capture::ReadsGlobals);
            // What the function takes under other names may come under the new one.
            if (const SyntaxNode *list
                = m_node.is(Capture::Nameable) && !reader ? Scopes::parametersWith(m_node) : nullptr)
                reader = m_scopes.firstIn(*list, Capture::Spread);
            if (const Range include
                = function && m_source.preprocessor() ? m_source.preprocessor()->includeIn(function->range()) : Range();
                include.size() > 0)
                add(Kind::Introspection, include);
        } else if (!m_use.owner.empty() || m_use.isAttached) {
            reader = m_node.is(Capture::Hidden) ? nullptr : ownReaderIn(m_scopes, m_use);
        } else {
            reader = m_use.isFunction ? computedCommand() : nullptr;
            reader = reader ? reader : m_scopes.firstIn(root, Capture::ReadsGlobals);
        }
        if (reader)
            add(Kind::Introspection, *reader);
    }

    /// `"cmd_$1"` may be any function that begins so, and `"$@"` any at all.
    const SyntaxNode *computedCommand() const
    {
        const std::string_view name = m_source.textOf(&m_node);
        const auto commands = m_scopes.captured(Capture::ComputesName);
        for (const SyntaxNode *command :
             commands.first(std::min<std::size_t>(commands.size(), SyntaxNode::longestClimb))) {
            const std::string_view text = m_source.textOf(command);
            const std::string_view start = tokenAt(text, std::size_t(text.starts_with('"')));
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

void findReflectors(const ParsedText &source, NameUse &use)
{
    if (source.hasGrammar() && source.directiveAt(use.offset).size() == 0 && use.role != Role::Unparsed)
        ReflectorFinder(source, use).find();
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
        if (containsAny(lowered(source.textOf(import)), source.language.names.memberReaders))
            return import->begin;
    }
    const auto readers = scopes.captured(Capture::ReadsMembers);
    return readers.empty() ? npos : readers.front()->begin;
}

} // namespace stet
