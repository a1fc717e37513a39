#pragma once

#include "engine/syntax/parsedtext.h"

namespace stet {

/// What one definition of a macro does with its arguments. links/ asks this before it renames a name that is passed to
/// it.
struct MacroBody {
    /// It pastes an argument into another name, or makes a string of one that is not merely shown in a diagnostic.
    bool takesNamesAsData = false;
    /// The names of the other macros that it seems to call, and may pass its arguments on to.
    std::vector<std::string> callees;
};

/// All of the file's definitions of a macro with this name that take parameters.
std::vector<MacroBody> macrosNamed(const ParsedText &source, std::string_view name);

/// Whether the name, such as `assert` or `LOG_ERROR`, is that of a function or macro that only shows its arguments in a
/// failure or a log.
bool isDiagnostic(std::string_view function);

} // namespace stet
