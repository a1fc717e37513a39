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

/// A place where a typo stands, reported or not, and so a possible end of a link.
struct Occurrence {
    enum class Kind : std::uint8_t {
        /// A string or a page that a person is shown.
        Shown,
        /// A string of which nothing more is known.
        Text,
        /// A string that is compared with other text, or searched for in it.
        Matched,
        Key,
        /// A string that holds code.
        Program,
        Translated,
        /// In a snapshot, a golden file, or a comment that a tool reads.
        Expected,
        /// In an example of a comment or a document.
        Quoted,
        /// In a comment or a manual.
        Remark,
        Setting,
        /// Says where a document begins or ends its excerpt of another file.
        Marker,
        Reference,
        /// In a catalogue of translations, which looks a message up by its text.
        Catalogue,
        Patch,
        /// In a file that is not text, or is too large to read as text.
        Binary,
        FileName,
        /// What a highlighter takes for code, in a format that Stet has no lexer for.
        Foreign,
        /// In a name. A file's first stands for all with the same letters.
        Code,
    };
    enum class Access : std::uint8_t { Editable, Generated, Fixed };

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
    bool isResult = false;
    bool isHeading = false;
    /// It has no word beside it, as a label or a key has none; or it is marked as one, as in `@label` and `KEY: label`.
    bool isLabel = false;
    bool hasSigil = false;
    Phrase phrase;
    /// The letters of its line, in case that is a title; and of the key or option that it is part of.
    WordKey title = 0;
    WordKey key = 0;
    /// All the letters of its line.
    WordKey line = 0;
    /// Null for most, of which a large scan has hundreds of thousands.
    std::shared_ptr<const Reference> reference;
};

/// By the typo in lower case, each list in the order of offsets.
using OccurrencesByTypo = std::map<std::string, std::vector<Occurrence>, std::less<>>;

/// The words beside a finding's first word in its line, the nearest first. Zero stands for none.
struct Neighbours {
    std::array<WordKey, 2> before{}, after{};
};
Neighbours neighboursOf(const Finding &finding);

/// Finds the places of some typos, in any letter case.
class OccurrenceFinder {
public:
    struct Probe {
        enum class Reach : std::uint8_t {
            Anywhere,
            /// A test, or a string that is searched for, may also have it with one of its two neighbours.
            AlsoInPart,
            /// Only in a test: as a whole string or pattern, or in the plural.
            AloneInTests,
        };

        /// A slip made of real words counts only beside its neighbours. Nothing if it has too few to be told by.
        static std::optional<Probe> of(const Finding &finding);
        std::string_view firstWord() const { return std::string_view(typo).substr(0, skipForward(typo, 0, isLetter)); }

        std::string typo;
        WordKey before = 0;
        WordKey after = 0;
        /// The word beyond `after`, or else beyond `before`, where one side or a comment's phrase has to be matched.
        WordKey further = 0;
        /// The word that has to follow a slip of several words, whose `after` is its own.
        WordKey beyond = 0;
        Reach reach = Reach::Anywhere;

        auto operator<=>(const Probe &) const = default;
    };
    using Probes = std::set<Probe>;

    static constexpr std::size_t shortestGluedTypo = 5;

    explicit OccurrenceFinder(const Probes &probes);

    /// At least those that begin in these stretches, which are in order.
    OccurrencesByTypo occurrencesIn(SourceOnDemand &source, std::span<const Range> stretches,
                                    Occurrence::Access access) const;

    /// In what is not read as a file's text: its name, or some of its bytes.
    void addOccurrencesInData(std::string_view path, std::string_view data, Occurrence::Kind kind,
                              OccurrencesByTypo &occurrences) const;

private:
    /// A program prints one text right after another, or after a terminal's colour code: `[31mrecieve`.
    std::size_t startOfGluedTypo(std::string_view text, Range word) const;
    /// Each with its typo, in rising order.
    std::vector<std::pair<Range, std::string_view>> matchesIn(std::string_view path, std::string_view text,
                                                              std::span<const Range> stretches) const;

    // The table below is slow to say no, so these have its first words and its keys.
    KeySet m_firstWords;
    KeySet m_companies;
    /// By the first word, or by it and its neighbours. Each with the word that has to follow it, or zero.
    std::unordered_multimap<WordKey, std::pair<std::string, WordKey>> m_typos;
};

} // namespace stet
