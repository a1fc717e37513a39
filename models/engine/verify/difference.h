#pragma once

#include "engine/git/repository.h"

#include <functional>

namespace stet {

/// One thing in which two versions of a file differ.
struct Difference {
    enum class Class : std::uint8_t {
        /// A known mistake with its correction, in a comment, a document or a text for people.
        Spelling,
        /// Any other change there.
        Wording,
        /// A name, in all its uses in the file, with each bound as before.
        Rename,
        /// White space that leaves the syntax tree as it was.
        Layout,
        /// All that is not proved to be one of the others.
        Code,
    };
    /// Why it is Code.
    enum class Cause : std::uint8_t {
        None,
        /// The words differ in a string, a setting or a comment that a program reads.
        ReadByProgram,
        Structure,
        Binding,
        /// It is new, gone or binary, or its mode has changed.
        File,
    };

    std::string path;
    /// In the later version.
    int line = 1;
    std::string oldText;
    std::string newText;
    Class kind = Class::Code;
    Cause cause = Cause::None;
};

/// Whether Stet finds the first a mistake, and offers the second for it.
using IsCorrection = std::function<bool(std::string_view oldText, std::string_view newText)>;

/// In the order of their lines.
std::vector<Difference> compareTexts(const std::string &path, std::string_view before, std::string_view after,
                                     const IsCorrection &isCorrection);
/// Reads both from git's objects.
std::vector<Difference> compareTrees(const Repository &repository, const ObjectId &from, const ObjectId &to,
                                     const IsCorrection &isCorrection);

} // namespace stet
