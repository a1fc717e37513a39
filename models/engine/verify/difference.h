#pragma once

#include "engine/git/trees.h"
#include "engine/spelling/lexicon.h"

namespace stet {

// The verifier. It compares two versions of a file or a tree, and classifies each difference by whether it can change
// what a program does. It checks Stet's own commits and other people's branches. It errs on the side of caution: what
// it cannot prove harmless is Code.

/// One thing in which two versions of a file differ.
struct Difference {
    enum class Class : std::uint8_t {
        /// A mistake that Stet finds too, with a correction that it offers. Only a scan can tell it from Wording, so
        /// the functions here never return it.
        Spelling,
        /// Any other change in a comment, a document or a text for people.
        Wording,
        /// A changed identifier, where each name in the file still refers to the same definition. Only a scan can tell
        /// whether other files follow.
        Rename,
        /// White space that leaves the syntax tree as it was.
        Layout,
        /// All that is not proved to be one of the others.
        Code,
    };
    /// Why a difference is Code. The order matters: a later cause takes precedence over an earlier one.
    enum class Cause : std::uint8_t {
        None,
        /// Words differ in a string or a setting, and nothing in its file shows that only people read it.
        UnknownReader,
        /// The change is in code that a document or a comment quotes, or in the target of a link.
        QuotedCode,
        /// It is in a comment that a tool may read, such as `# noqa`.
        ToolComment,
        /// It is in a URL, a host name, a key or a hash.
        Address,
        /// It is in a placeholder, an escape or a tag.
        Markup,
        /// The new text has a character that can mislead a reader, such as an invisible one.
        DeceptiveCharacter,
        /// No parser has understood the place.
        Unparsed,
        /// The tokens of the code, the syntax tree or a document's outline differ.
        Structure,
        /// After a rename, some name refers to another definition than before.
        Binding,
        // These concern the whole file, and have no ranges.
        NewFile,
        DeletedFile,
        /// The executable bit differs.
        Mode,
        /// The path is a symbolic link or a submodule.
        Pointer,
        /// The file is binary, or too large.
        Unreadable,
        /// Its encoding or its line ends differ.
        Encoding,
    };

    /// The bytes that differ, in the old text and in the new one.
    Range before, after;
    Class kind = Class::Code;
    Cause cause = Cause::None;
    /// Whatever its class, it adds or removes a structural element, such as a heading, a list or a span of code.
    bool changesOutline = false;

    bool isOfFile() const { return cause >= Cause::NewFile; }
};

/// The name that the command line prints, which is a public interface.
const char *nameOf(Difference::Class kind);

/// The differences are in order and do not overlap. They are complete: replacing each one's old range with its new text
/// turns `before` into `after`. The path only determines the language.
std::vector<Difference> compareTexts(const std::string &path, std::string_view before, std::string_view after,
                                     const Lexicon &lexicon);

/// How one path differs between two trees.
struct FileComparison : TreeDifference {
    /// Both are decoded, with line feeds as line ends. One is empty for a version that is absent or is not text.
    std::string oldText, newText;
    /// Those that concern the whole file come first.
    std::vector<Difference> differences;
};

/// Compares each path that differs. It reads git's objects and ignores `.gitattributes`, which a branch could use to
/// hide a change. Throws Error or Cancelled.
std::vector<FileComparison> compareTrees(const Repository &repository, const ObjectId &from, const ObjectId &to,
                                         const Lexicon &lexicon, const std::stop_token &stop = {});

} // namespace stet
