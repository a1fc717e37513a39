#pragma once

#include "engine/config/config.h"
#include "engine/scan/counter.h"
#include "engine/scan/finding.h"
#include "engine/scan/import.h"
#include "engine/scan/sourcetext.h"
#include "engine/spelling/judge.h"

namespace stet {

/// The words worth looking for.
class Suspects {
public:
    /// A word that a rule corrects has no verdict of its own.
    void add(WordKey key, std::optional<Verdict> &&verdict);
    bool contains(WordKey key) const { return m_filter.contains(key) && m_verdicts.contains(key); }
    const std::optional<Verdict> &verdictOf(WordKey key) const { return m_verdicts.at(key); }

private:
    KeySet m_filter{1U << 19};
    std::unordered_map<WordKey, std::optional<Verdict>> m_verdicts;
};

/// The second pass: turns the suspects in one file into findings.
class Locator {
    Q_DECLARE_TR_FUNCTIONS(Locator)

public:
    Locator(const Lexicon &lexicon, const Judge &judge, const Suspects &suspects, Confidence lowest)
        : m_lexicon(lexicon)
        , m_judge(judge)
        , m_suspects(suspects)
        , m_lowest(lowest)
    {
    }

    /// Whether the file that the first pass summed up so may have findings.
    bool isWorthReading(const FileSummary &summary) const;
    /// Looks only where the summary points, if there is one.
    std::vector<Finding> inText(const SourceText &source, std::uint32_t file, const FileRules &rules,
                                const FileSummary *summary) const;
    /// In the last part of the path, which may be a folder's.
    std::vector<Finding> inName(std::string_view path, const Config &config) const;
    /// Gives another tool's reports Stet's contexts and warnings. Drops those that are no longer there.
    std::vector<Finding> imported(const SourceText &source, const std::vector<ImportedTypo> &typos) const;

private:
    struct Hit {
        Range range;
        Usage usage;
        Finding finding;
    };

    /// In rising order, and apart.
    std::vector<Range> stretchesWithSuspects(std::string_view text, const FileSummary &summary) const;
    std::optional<Hit> judgeSlip(const SourceText &source, const RealWordSlip &slip, const FileRules &rules) const;
    std::optional<Hit> judgePlace(std::string_view text, Range word, Region region, std::uint32_t file,
                                  const FileRules &rules) const;
    static Hit makeHit(std::string_view text, Range word, Region region, const Usage &usage,
                       const std::vector<std::string> &corrections);

    const Lexicon &m_lexicon;
    const Judge &m_judge;
    const Suspects &m_suspects;
    Confidence m_lowest;
};

} // namespace stet
