#pragma once

#include "engine/git/trees.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// One thing in which two versions of a file differ.
struct Difference {
    enum class Class : std::uint8_t {
        /// A mistake that Stet finds too, with a correction that it offers. Only a scan can tell it from Wording.
        Spelling,
        /// Any other change in a comment, a document or a text for people.
        Wording,
        /// A name, with each use in the file bound as before. Only a scan can tell whether other files follow.
        Rename,
        /// White space that leaves the syntax tree as it was.
        Layout,
        /// All that is not proved to be one of the others.
        Code,
    };
    /// Why it is Code.
    enum class Cause : std::uint8_t {
        None,
        /// The words differ in a string or a setting, and nothing in its file shows that only people read it.
        UnknownReader,
        /// In the code that a document or a comment quotes, or in the target of a link.
        QuotedCode,
        ToolComment,
        Address,
        /// A placeholder, an escape or a tag.
        Markup,
        DeceptiveCharacter,
        /// No parser has understood the place.
        Unparsed,
        Structure,
        Binding,
        // These concern the whole file, and have no ranges.
        NewFile,
        DeletedFile,
        Mode,
        /// A symbolic link or a submodule.
        Pointer,
        /// It is binary, or too large.
        Unreadable,
        /// Its encoding or its line ends.
        Encoding,
    };

    /// In the earlier text and in the later one.
    Range before, after;
    Class kind = Class::Code;
    Cause cause = Cause::None;
    /// Whatever its class, it divides the text into other parts, such as a heading, a list or a span of code.
    bool changesOutline = false;

    bool isOfFile() const { return cause >= Cause::NewFile; }
};

/// The name that the command line prints, which is a public interface.
const char *nameOf(Difference::Class kind);

/// In order and apart. No byte is passed over: putting each later stretch in place of its earlier one gives `after`.
std::vector<Difference> compareTexts(const std::string &path, std::string_view before, std::string_view after,
                                     const Lexicon &lexicon);

/// How one path differs between two trees.
struct FileComparison : TreeDifference {
    /// With plain line feeds. Empty for what is absent or is no text.
    std::string oldText, newText;
    /// Those of the whole file come first.
    std::vector<Difference> differences;
};

/// Reads both from git's objects, and heeds no attribute of either. Throws Error or Cancelled.
std::vector<FileComparison> compareTrees(const Repository &repository, const ObjectId &from, const ObjectId &to,
                                         const Lexicon &lexicon, const std::stop_token &stop = {});

} // namespace stet
