#include "engine/languages/definitions.h"

#include "engine/languages/datalexing.h"
#include "engine/text/paths.h"

namespace stet {

int commentLinesIn(std::string_view text, const KSyntaxHighlighting::Definition &definition)
{
    return linesBeginningWith(text, definition.singleLineCommentMarker().toStdString())
        + linesBeginningWith(text, definition.multiLineCommentMarker().first.toStdString());
}

KSyntaxHighlighting::Repository &syntaxRepository()
{
    thread_local KSyntaxHighlighting::Repository repository;
    return repository;
}

KSyntaxHighlighting::Definition definitionFor(std::string_view path, std::string_view text)
{
    const QString name = toQString(fileNameOf(path));
    QStringList names{name, name.toLower()};
    if (isQtCatalogue(path, text))
        names.prepend("catalogue.xml");
    if (name.endsWith(u".in"))
        names << name.chopped(3);
    const std::string_view firstLine = text.substr(0, findOrEnd(text.substr(0, 200), '\n', 0));
    for (const auto &[program, extension] :
         {std::pair{"python", "py"}, {"perl", "pl"}, {"ruby", "rb"}, {"tclsh", "tcl"}, {"node", "js"}, {"sh", "sh"}}) {
        if (firstLine.starts_with("#!") && firstLine.contains(program))
            names << "script." + toQString(extension);
    }
    for (const QString &candidate : std::as_const(names)) {
        // Of languages that share an extension, the usual one comes first, and so wins a tie.
        const auto definitions = syntaxRepository().definitionsForFileName(candidate);
        if (!definitions.isEmpty())
            return std::ranges::max(definitions, {}, [&](const auto &each) { return commentLinesIn(text, each); });
    }
    return {};
}

} // namespace stet
