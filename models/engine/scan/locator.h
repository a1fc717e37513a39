#pragma once

#include "engine/config/config.h"
#include "engine/config/directives.h"
#include "engine/languages/sourcetext.h"
#include "engine/links/finding.h"
#include "engine/links/risks.h"
#include "engine/prose/passage.h"
#include "engine/scan/import.h"
#include "engine/scan/suspects.h"
#include "engine/spelling/textkind.h"
#include "engine/syntax/parsedtext.h"

namespace stet {

/// Turns the suspects and the slips in one file into findings. A verdict is about a word in the whole repository. The
/// locator looks at each place of the word, and decides whether it is reported there, with which correction and in
/// which tier.
///
/// locatorhits.cpp has the rules for one place, and locatorsentences.cpp checks the sentences again after their fixes.
class Locator {
    Q_DECLARE_TR_FUNCTIONS(Locator)

public:
    Locator(const Lexicon &lexicon, const Vocabulary &vocabulary, const Suspects &suspects, Confidence lowest)
        : m_lexicon(lexicon)
        , m_vocabulary(vocabulary)
        , m_suspects(suspects)
        , m_lowest(lowest)
    {
    }

    /// Returns a file's slips, given the places of its misspellings.
    using SlipFinder = std::function<std::vector<ProseSlip>(std::span<const Range> misspellings)>;
    /// Says where to look for findings in a file.
    struct Candidates {
        /// The parts of the text that may hold suspects.
        std::vector<Range> stretches;
        SlipFinder slips;
        /// Whether a sentence that holds a finding is read again, as it will stand after the fix.
        bool rereadsSentences = false;
    };

    std::vector<Finding> inText(SourceOnDemand &onDemand, FileId file, const FileRules &rules,
                                const Candidates &candidates) const;
    /// The findings in the last part of the path, which is a file's or a folder's name.
    std::vector<Finding> inName(std::string_view path, const Config &config) const;
    /// Turns another tool's reports into findings with Stet's contexts and warnings. A report is dropped if its typo is
    /// no longer there.
    std::vector<Finding> imported(const ParsedText &source, const std::vector<ImportedTypo> &typos) const;

private:
    /// A finding in the making. It has no place or warning yet, and may still lose to another that overlaps it.
    struct Hit {
        Range range;
        Usage usage;
        Finding finding;
        /// Of hits that overlap, the one with the lowest is kept.
        int precedence = 0;
        /// The sentence model's tagger found it. That goes by the other words of the sentence, so the hit is valid only
        /// if those are right.
        bool isTagged = false;

        /// Whether it has a correction and is at least `likely`.
        bool isFix() const { return finding.confidence != Confidence::Possible && !finding.suggestions.empty(); }
    };

    /// One occurrence of a word, in a file's text or in its name.
    struct Site {
        std::string_view text;
        Range word;
        Region region = Region::Code;
        FileId file = idOfNames;
        /// These two are null for a file's name.
        const SourceText *source = nullptr;
        TextClassifier *classifier = nullptr;
    };

    /// If `risks` is given, each occurrence of a suspect is noted there. It is null for the quick check before a parse.
    std::vector<Hit> hitsIn(const SourceText &source, FileId file, const FileRules &rules, const Directives &directives,
                            const Candidates &candidates, Risks *risks) const;
    // Each of these returns nothing if there is nothing to report at the place.
    std::optional<Hit> judgeSite(const Site &site, const FileRules &rules) const;
    std::optional<Hit> judgeMisspelling(const Site &site, const Usage &usage, const Verdict &verdict) const;
    static std::optional<Hit> judgeByRule(std::string_view text, Range range, Region region, const Usage &usage,
                                          const FileRules::Correction &rule);
    std::optional<Hit> judgeVariant(std::string_view text, Range word, Region region, const Usage &usage,
                                    Locale locale) const;
    std::optional<Hit> judgeSlip(const SourceText &source, const ProseSlip &slip, const FileRules &rules,
                                 TextClassifier &classifier) const;
    /// Has the tagger read one sentence as it will be after the fixes of these hits. Returns the hits that then hold,
    /// sorted and without overlaps.
    std::vector<Hit> reread(const SourceText &source, Sentence sentence, std::vector<Hit> hits, const FileRules &rules,
                            TextClassifier &classifier) const;
    void rereadSentences(const SourceText &source, std::vector<Hit> &hits, const FileRules &rules,
                         TextClassifier &classifier) const;
    /// Sorts the hits by offset. Of those that overlap, only the one that takes precedence is kept.
    static void removeOverlaps(std::vector<Hit> &hits);
    static Hit makeHit(std::string_view text, Range word, Region region, const Usage &usage,
                       const std::vector<std::string> &corrections);

    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
    const Suspects &m_suspects;
    Confidence m_lowest;
};

} // namespace stet
