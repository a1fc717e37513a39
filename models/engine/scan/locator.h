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

/// Turns the suspects in one file into findings.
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

    /// Gives a file's slips. It is told where its misspellings stand.
    using SlipFinder = std::function<std::vector<ProseSlip>(std::span<const Range> misspellings)>;
    /// Where a file may have findings.
    struct Leads {
        /// All its suspects stand in these.
        std::vector<Range> stretches;
        SlipFinder slips;
        /// Whether a sentence that holds a finding is read again, as it will stand after the fix.
        bool rereadsSentences = false;
    };

    std::vector<Finding> inText(SourceOnDemand &onDemand, FileId file, const FileRules &rules,
                                const Leads &leads) const;
    /// In the last part of the path, which may be a folder's.
    std::vector<Finding> inName(std::string_view path, const Config &config) const;
    /// Gives another tool's reports Stet's contexts and warnings. Drops those that are no longer there.
    std::vector<Finding> imported(const ParsedText &source, const std::vector<ImportedTypo> &typos) const;

private:
    struct Hit {
        Range range;
        Usage usage;
        Finding finding;
        /// Of hits that overlap, the one with the lowest is kept.
        int precedence = 0;
        /// The tagger chose it from the other words of its sentence, so it stands only if those are right.
        bool isTagged = false;

        bool isFix() const { return finding.confidence != Confidence::Possible && !finding.suggestions.empty(); }
    };

    /// A word in a file's text, or else in its name.
    struct Site {
        std::string_view text;
        Range word;
        Region region = Region::Code;
        FileId file = idOfNames;
        /// These two are null for a file's name.
        const SourceText *source = nullptr;
        TextClassifier *classifier = nullptr;
    };

    /// Notes the suspects in code with `risks`, if given.
    std::vector<Hit> hitsIn(const SourceText &source, FileId file, const FileRules &rules, const Directives &directives,
                            const Leads &leads, Risks *risks) const;
    std::optional<Hit> judgePlace(const Site &site, const FileRules &rules) const;
    std::optional<Hit> judgeMisspelling(const Site &site, const Usage &usage, const Verdict &verdict) const;
    static std::optional<Hit> judgeByRule(std::string_view text, Range range, Region region, const Usage &usage,
                                          const FileRules::Correction &rule);
    std::optional<Hit> judgeVariant(std::string_view text, Range word, Region region, const Usage &usage,
                                    Locale locale) const;
    std::optional<Hit> judgeSlip(const SourceText &source, const ProseSlip &slip, const FileRules &rules,
                                 TextClassifier &classifier) const;
    /// The hits of one sentence, in rising order and apart, once the tagger has read it as their fixes will leave it.
    std::vector<Hit> reread(const SourceText &source, Sentence sentence, std::vector<Hit> hits, const FileRules &rules,
                            TextClassifier &classifier) const;
    void rereadSentences(const SourceText &source, std::vector<Hit> &hits, const FileRules &rules,
                         TextClassifier &classifier) const;
    /// Leaves them in rising order and apart.
    static void keepBest(std::vector<Hit> &hits);
    static Hit makeHit(std::string_view text, Range word, Region region, const Usage &usage,
                       const std::vector<std::string> &corrections);

    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
    const Suspects &m_suspects;
    Confidence m_lowest;
};

} // namespace stet
