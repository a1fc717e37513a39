#pragma once

#include "engine/syntax/parsedtext.h"

namespace stet {

// Follows a string or a variable up the syntax tree, to find what consumes its value. links/literal.cpp decides from
// that whether only people read a string. In `log(format("text", a))`, the string has two consumers: the call of
// `format`, and then that of `log`.

/// A call, assignment, comparison or statement that takes a value.
struct Consumer {
    enum class Kind : std::uint8_t {
        /// The value is an argument of the function `name`.
        Call,
        /// The method `name` is called on the value, as in `"text".format()`.
        Receiver,
        /// It is assigned to the variable, field or keyword argument `name`.
        Assignment,
        /// It is sent with `<<` to `name`, which is a stream or a call.
        Stream,
        /// The function `name` returns it.
        Return,
        /// A statement prints it, or a page shows it.
        Shown,
        /// It is thrown as an error.
        Raised,
        Compared,
        /// It is a pattern, or is searched for in another text.
        Sought,
        /// It is the key of a map, or an index.
        Key,
        /// It is run as a program.
        Run,
        /// It is looked up in a catalogue of translations.
        Translated,
    };

    Kind kind = Kind::Call;
    std::string name;
    /// For a call, what stands before the function's name: the `log` of `log.warn(a)`.
    std::string object;
    /// For a call, which argument the value is, from zero.
    int index = 0;
    /// For a call, the start of each argument's source text.
    std::vector<std::string> arguments;
    /// The call is a shell command whose output goes into a pipe, a file or a variable.
    bool isOutputCaptured = false;
    /// For an assignment or a stream, the offsets of the variable's other occurrences in its scope.
    std::vector<std::size_t> uses;
    /// The variable is declared outside all functions and classes.
    bool isGlobal = false;
};

/// A value, and where it goes.
struct ValueFlow {
    /// The value in the text, with the strings that are concatenated to it and the code that is interpolated.
    Range range;
    /// From the innermost outward: each passes its result to the next. The list ends where the flow is not known.
    std::vector<Consumer> consumers;
    /// The names of the innermost named function and of the innermost class around the value, if there are any.
    std::string function;
    std::string type;
    /// The value is a variable that is declared or written here, and not read.
    bool isAssignedTo = false;
    /// It is an element of a list on its way.
    bool isInList = false;
    /// The parser has not understood the code around it.
    bool isInError = false;
};

/// Follows the string or the name at this offset. Without a grammar, only a command that begins the line is recognized.
ValueFlow valueFlowAt(const ParsedText &source, std::size_t offset);

} // namespace stet
