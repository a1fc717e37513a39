#include "engine/languages/definitions.h"

#include "engine/text/paths.h"

namespace stet {

KSyntaxHighlighting::Repository &syntaxRepository()
{
    thread_local KSyntaxHighlighting::Repository repository;
    return repository;
}

KSyntaxHighlighting::Definition definitionFor(std::string_view path, std::string_view text)
{
    const QString name = toQString(fileNameOf(path));
    QStringList names{name, name.toLower()};
    if (name.endsWith(u".in"))
        names << name.chopped(3);
    const std::string_view firstLine = text.substr(0, findOrEnd(text.substr(0, 200), '\n', 0));
    for (const auto &[program, extension] :
         {std::pair{"python", "py"}, {"perl", "pl"}, {"ruby", "rb"}, {"tclsh", "tcl"}, {"node", "js"}, {"sh", "sh"}}) {
        if (firstLine.starts_with("#!") && firstLine.contains(program))
            names << "script." + toQString(extension);
    }
    for (const QString &candidate : std::as_const(names)) {
        if (auto definition = syntaxRepository().definitionForFileName(candidate); definition.isValid())
            return definition;
    }
    return {};
}

} // namespace stet
