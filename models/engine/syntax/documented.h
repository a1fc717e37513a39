#pragma once

#include "engine/syntax/parsedtext.h"

namespace stet {

/// The declaration that a comment documents.
struct Documented {
    /// What follows the comment directly; for a docstring, the function or class that it begins.
    static Documented by(const ParsedText &source, Range comment);

    /// Empty if it declares nothing.
    Range name;
    /// It defines a function, a type or a macro with parameters.
    bool isDefinition = false;
    /// Or the members of a type.
    std::vector<Range> parameters;
    /// It has a list of parameters, and takes none beyond them.
    bool listsAll = false;
    /// Its text without the body of a function, and that of the constructor which a class's docstring describes.
    std::vector<Range> heads;
};

} // namespace stet
