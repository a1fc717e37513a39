#pragma once

#include "engine/syntax/parsedtext.h"

namespace stet {

/// Something that a value is given to.
struct Holder {
    enum class Kind : std::uint8_t {
        /// It is an argument of the function `name`.
        Call,
        /// Its method `name` is called.
        Receiver,
        /// It is set as the variable, field or keyword `name`.
        Assignment,
        /// It is sent with `<<` to `name`, which may be a call.
        Stream,
        /// The function `name` returns it.
        Return,
        /// A statement prints it, or a page shows it.
        Shown,
        Raised,
        Compared,
        /// It is a pattern, or is looked for in another text.
        Sought,
        Key,
        Run,
        Translated,
    };

    Kind kind = Kind::Call;
    std::string name;
    /// Of a call: what stands before the function's name and a dot, the position from zero, and the arguments.
    std::string object;
    int index = 0;
    std::vector<std::string> arguments;
    /// A command's output goes into a pipe, a file or a variable.
    bool isOutputCaptured = false;
    /// Of an assignment to a variable: where else that variable stands in its scope.
    std::vector<std::size_t> uses;
    /// The variable is declared outside all functions and classes.
    bool isGlobal = false;
};

/// A value, with what it is given to.
struct HeldValue {
    /// With the strings that are joined to it and the code inside it.
    Range range;
    /// From the innermost outward: the result of each is given to the next. Ends where the way is not known.
    std::vector<Holder> holders;
    /// The innermost around it that have a name.
    std::string function;
    std::string type;
    /// It is a variable that is set or declared here, not read.
    bool isAssignedTo = false;
    bool isInList = false;
    bool isInError = false;
};

/// Of the string or the name at this offset. Without a grammar, only a command at the start of its line is known.
HeldValue valueAt(const ParsedText &source, std::size_t offset);

} // namespace stet
