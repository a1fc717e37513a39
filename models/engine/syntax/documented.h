#pragma once

#include "engine/syntax/parsedtext.h"

namespace stet {

/// The declaration that a doc comment documents. prose/stalenames.cpp compares the names in the comment with it.
struct Documented {
    /// Finds the declaration on the line after the comment or, for a docstring, the function or class that it is in.
    static Documented by(const ParsedText &source, Range comment);

    /// Empty if the comment documents no declaration.
    Range name;
    /// It defines a function, a type or a macro with parameters.
    bool isDefinition = false;
    /// The names of a function's parameters, or of a type's members.
    std::vector<Range> parameters;
    /// It has a list of parameters, and is not variadic, so `parameters` is complete.
    bool listsAll = false;
    /// The declaration's text without a function's body. For a class's docstring, the constructor's head is a second
    /// one.
    std::vector<Range> heads;
};

} // namespace stet
