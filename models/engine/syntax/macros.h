#pragma once

#include "engine/syntax/parsedtext.h"

namespace stet {

/// What one definition of a macro does with its arguments.
struct MacroBody {
    /// It makes another name of one, or a string that is not only shown to a person.
    bool takesNamesAsData = false;
    /// What it may pass them on to.
    std::vector<std::string> callees;
};

/// Those with parameters that the file defines.
std::vector<MacroBody> macrosNamed(const ParsedText &source, std::string_view name);

/// By its name, it shows its arguments only to the person who reads a failure or a log.
bool isDiagnostic(std::string_view function);

} // namespace stet
