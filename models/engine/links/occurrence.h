#pragma once

#include "engine/links/anchors.h"
#include "engine/links/phrase.h"
#include "engine/links/use.h"
#include "engine/spelling/keyset.h"
#include "engine/syntax/parsedtext.h"

#include <map>
#include <set>
#include <unordered_map>

namespace stet {

/// A place where a typo stands, whether or not it is reported there. Each becomes an end of a link, is shown to be
/// unrelated to the fix, or gives a warning.
struct Occurrence {
    /// The order matters: only the kinds before `Patch` can be linked by their phrases.
    enum class Kind : std::uint8_t {
        /// A string or a page that a person is shown.
        Shown,
        /// A string of which nothing more is known.
        Text,
        /// A string that is compared with other text, or searched for in it.
        Matched,
        /// A string or a name that is used to look something up.
        Key,
        /// A string that holds code.
        Program,
        /// A string that is given to a function such as `gettext`.
        Translated,
        /// In a snapshot, a golden file, or a comment that a tool reads.
        Expected,
        /// In an example of a comment or a document.
        Quoted,
        /// In a comment or a manual.
        Remark,
        /// In a file of settings, or in data of an unknown format.
        Setting,
        /// Says where a document begins or ends its excerpt of another file.
        Marker,
        /// In a link to a heading or a label, or in an explicit id.
        Reference,
        /// In a catalogue of translations, which looks a message up by its text.
        Catalogue,
        Patch,
        /// In a file that is not text, or is too large to read as text.
        Binary,
        FileName,
        /// What a highlighter takes for code, in a format that Stet has no lexer for.
        Foreign,
        /// In a name. Only a file's first occurrence in each name is kept.
        Code,
    };
    /// Whether Stet may change the place. It changes a generated file only together with the source of the text.
    enum class Access : std::uint8_t { Editable, Generated, ReadOnly };

    Use use;
    Kind kind = Kind::Remark;
    Access access = Access::Editable;
    bool isInTest = false;
    /// An apostrophe could end the text that it stands in.
    bool apostropheWouldEndText = false;
    /// What follows it is lined up with other lines.
    bool isInColumn = false;
    /// It may be searched for in a longer text, or among the names of tests.
    bool isSought = false;
    /// A string that its function returns.
    bool isReturned = false;
    bool isHeading = false;
    /// It has no word beside it, as a label or a key has none, or it has a sigil.
    bool isLabel = false;
    /// It is marked as a label, as in `@label` or `KEY: label`.
    bool hasSigil = false;
    Phrase phrase;
    // These three are results of keyOfLetters.
    /// Its line without markup, to be compared with Reference::key. It is zero outside comments and prose.
    WordKey title = 0;
    /// The key or option that it is part of, such as all of `max-retry-count`.
    WordKey key = 0;
    /// Its whole line.
    WordKey line = 0;
    /// The reference that it is part of, or null. A pointer saves memory, since few occurrences have one and a large
    /// scan has hundreds of thousands.
    std::shared_ptr<const Reference> reference;
};

/// By the typo in lower case, each list in the order of offsets.
using OccurrencesByTypo = std::map<std::string, std::vector<Occurrence>, std::less<>>;

/// The words beside a finding's first word in its line, the nearest first. Zero stands for none.
struct Neighbours {
    std::array<WordKey, 2> before{}, after{};
};
Neighbours neighboursOf(const Finding &finding);

/// Finds the occurrences of a set of typos in a file, in any letter case. The scan runs it on each file that may hold
/// one.
class OccurrenceFinder {
public:
    /// One typo to search for, and the words that have to stand beside it. A misspelling counts anywhere and needs no
    /// neighbours. A slip of real words, such as the `then` of `more then one`, counts only beside the same ones.
    struct TypoQuery {
        enum class Reach : std::uint8_t {
            Anywhere,
            /// A test, or a string that is searched for, may also have it with one of its two neighbours.
            AlsoInPart,
            /// Only in a test: as a whole string or pattern, or in the plural.
            AloneInTests,
        };

        /// Returns nothing for a slip of real words that has too few neighbours to tell it from correct uses.
        static std::optional<TypoQuery> of(const Finding &finding);
        std::string_view firstWord() const { return std::string_view(typo).substr(0, skipForward(typo, 0, isLetter)); }

        /// In lower case. It may have several words.
        std::string typo;
        /// The keys of the words before and after the typo's first word. Here and below, zero means that any will do.
        WordKey before = 0;
        WordKey after = 0;
        /// The second word after it, or the second before it if `after` is zero. It narrows a query that has only one
        /// neighbour, or that comes from a comment.
        WordKey further = 0;
        /// The word that has to follow a typo of several words, whose `after` is its own second word.
        WordKey afterTypo = 0;
        Reach reach = Reach::Anywhere;

        auto operator<=>(const TypoQuery &) const = default;
    };
    using TypoQueries = std::set<TypoQuery>;

    /// In a test's expected output, a typo of at least this many letters is also found at the end of a longer word.
    static constexpr std::size_t shortestGluedTypo = 5;

    explicit OccurrenceFinder(const TypoQueries &queries);

    /// Finds at least the occurrences that begin in these stretches of the text, which have to be in order.
    OccurrencesByTypo occurrencesIn(SourceOnDemand &source, std::span<const Range> stretches,
                                    Occurrence::Access access) const;

    /// Searches what is not read as a file's text, such as its name or the bytes of a binary file.
    void addOccurrencesInData(std::string_view path, std::string_view data, Occurrence::Kind kind,
                              OccurrencesByTypo &occurrences) const;

private:
    class Matcher;

    /// Each match is a range with the typo that stands there. They are in rising order.
    std::vector<std::pair<Range, std::string_view>> matchesIn(std::string_view path, std::string_view text,
                                                              std::span<const Range> stretches) const;

    // A pattern is the first word of a typo with the neighbours that it needs. Most words match none, and `m_typos` is
    // slow to say so. These two filters hold its first words and its keys, and are asked first.
    KeySet m_firstWords;
    KeySet m_patternFilter;
    /// By the key of a pattern, each typo with its TypoQuery::afterTypo.
    std::unordered_multimap<WordKey, std::pair<std::string, WordKey>> m_typos;
};

} // namespace stet
