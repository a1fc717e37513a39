#pragma once

#include "engine/languages/sourcetext.h"

namespace stet {

/// The call that has a stretch of code among its arguments, as far as brackets and commas show.
struct Call {
    /// Looks through brackets that only group, and through functions that only put text together.
    static Call around(const SourceText &source, Range argument);

    /// Empty if there is none.
    std::string_view function;
    /// What stands before the function's name and a dot.
    std::string_view object;
    /// From zero, and without a leading test context such as Go's `t`.
    int index = 0;
    /// The name that the argument is passed or listed under: `name=`, `name:`.
    std::string_view keyword;
    std::string_view firstArgument;
    /// Without brackets around: the statement up to the argument.
    std::string_view statement;
    bool isInBrackets = false;
};

} // namespace stet
