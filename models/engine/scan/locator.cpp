#include "engine/scan/locator.h"

#include "engine/base/limits.h"
#include "engine/config/directives.h"
#include "engine/links/placewarnings.h"
#include "engine/links/risks.h"
#include "engine/text/keyat.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

constexpr WarningKind unappliedRuleKind{
    Coverage::warningId, QT_TRANSLATE_NOOP("Warning", "The rule at %1 may exempt this, and Stet cannot apply it.")};

void warnOfUnappliedRule(Finding &finding, const Coverage &coverage)
{
    if (!coverage.unapplied.isEmpty())
        finding.warning = Warning(unappliedRuleKind, {}, {coverage.unapplied.toStdString()});
}

/// Whether the tool meant this occurrence of the typo in its line. Without an offset, each whole token counts.
bool isReportedAt(const ImportedTypo &typo, std::string_view line, Range occurrence)
{
    if (!typo.byteOffset)
        return tokenAround(line, occurrence) == occurrence;
    // The tool `typos` counts a byte order mark as part of the first line.
    constexpr std::size_t byteOrderMarkSize = 3;
    return occurrence.begin == *typo.byteOffset
        || (typo.line == 1 && occurrence.begin + byteOrderMarkSize == *typo.byteOffset);
}

} // namespace

Locator::Hit Locator::makeHit(std::string_view text, Range word, Region region, const Usage &usage,
                              const std::vector<std::string> &corrections)
{
    const Range token = region == Region::Code ? tokenAround(text, word) : tokenInText(text, word);
    Hit hit{word, usage, {.typo = std::string(word.in(text)), .token = std::string(token.in(text))}};
    Finding &finding = hit.finding;
    finding.startInToken = std::uint32_t(word.begin - token.begin);
    finding.context = contextOf(region);
    const bool isInName = region == Region::Code || word != token;
    for (const std::string &correction : corrections) {
        // In `dosen't`, the word ends before the apostrophe, so the correction has to end there too.
        const std::string_view wanted
            = usage.beforeApostrophe ? std::string_view(correction).substr(0, correction.find("'t")) : correction;
        std::string suggestion
            = isInName ? inStyleOfName(finding.token, finding.typo, wanted) : inCaseOf(finding.typo, wanted);
        const bool isUsable = suggestion != finding.typo && !suggestion.empty()
            && !std::ranges::contains(finding.suggestions, suggestion);
        if (isUsable)
            finding.suggestions.push_back(std::move(suggestion));
        else if (finding.suggestions.empty())
            break; // If the best correction changes nothing here, the others are not offered.
    }
    return hit;
}

std::vector<Locator::Hit> Locator::hitsIn(const SourceText &source, FileId file, const FileRules &rules,
                                          const Directives &directives, const Candidates &candidates,
                                          Risks *risks) const
{
    const std::string_view text = source.text;
    const bool forbidsAny = directives.forbidsAny();
    std::vector<Hit> hits;
    TextClassifier classifier(source, m_lexicon, m_vocabulary);
    const auto visit = [&](Range word, Region region) {
        if (word.size() > maxWordLength)
            return;
        const bool isSuspect
            = m_suspects.contains(keyAt(text, word)) || (forbidsAny && directives.forbids(word.in(text)));
        if (!isSuspect)
            return;
        if (risks)
            risks->noteUse(word, region);
        if (std::optional<Hit> hit = judgeSite({text, word, region, file, &source, &classifier}, rules))
            hits.push_back(*std::move(hit));
    };
    // A word that an inline comment forbids may be anywhere in the text.
    for (const Range stretch : forbidsAny ? std::vector{Range{0, text.size()}} : candidates.stretches)
        source.forEachWord(stretch, visit);
    std::vector<Range> misspellings(hits.size());
    std::ranges::transform(hits, misspellings.begin(), &Hit::range);
    for (const ProseSlip &slip : candidates.slips(misspellings)) {
        if (std::optional<Hit> hit = judgeSlip(source, slip, rules, classifier))
            hits.push_back(*std::move(hit));
    }
    removeOverlaps(hits);
    if (candidates.rereadsSentences && risks)
        rereadSentences(source, hits, rules, classifier);
    std::erase_if(hits, [this](const Hit &hit) { return hit.finding.confidence > m_lowest; });
    return hits;
}

std::vector<Finding> Locator::inText(SourceOnDemand &onDemand, FileId file, const FileRules &configured,
                                     const Candidates &candidates) const
{
    const SourceText &lexed = onDemand.lexed();
    const std::string_view text = lexed.text;
    const Directives directives(text, lexed.path);
    const FileRules rules = directives.addedTo(configured);
    // Most suspects are not reported at any place, and the lexer shows that far more quickly than a parse.
    const bool needsParse = !lexed.language.grammars.empty() && !lexed.language.hasExactLexer;
    if (needsParse && hitsIn(lexed, file, rules, directives, candidates, nullptr).empty())
        return {};
    const ParsedText &source = onDemand.parsed();
    Risks risks(source, m_lexicon);
    std::vector<Hit> hits = hitsIn(source, file, rules, directives, candidates, &risks);
    if (hits.empty())
        return {};

    std::vector<Range> ranges(hits.size());
    std::ranges::transform(hits, ranges.begin(), &Hit::range);
    const std::vector<Coverage> coverage = rules.coverage(text, std::move(ranges));
    PlaceMaker places(source.path, text);
    std::vector<Finding> findings;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        auto &[range, usage, finding, precedence, isTagged] = hits[i];
        if (coverage[i].isExempt || directives.ignores(range.begin, finding.typo, finding.token))
            continue;
        finding.place = places.placeAt(range.begin);
        // A name gets its warnings when it is linked. A stale name needs none: it is corrected to the one in the code.
        if (!finding.isName() && finding.kind != Mistake::StaleName)
            finding.warning = usage.isQuotedCode ? quotedNameKind : risks.warningFor(finding, range, usage);
        warnOfUnappliedRule(finding, coverage[i]);
        findings.push_back(std::move(finding));
    }
    return findings;
}

std::vector<Finding> Locator::inName(std::string_view path, const Config &config) const
{
    // The extension is not checked, since the author did not choose it.
    const std::string_view stem = stemOf(path);
    std::vector<Finding> findings;
    forEachWord(stem, [&](Range word) {
        if (!m_suspects.contains(keyOf(word.in(stem))))
            return;
        const FileRules rules = config.rulesFor(path);
        const Coverage coverage = rules.coverage(fileNameOf(path), {word}).front();
        if (coverage.isExempt)
            return;
        std::optional<Hit> hit = rules.checksFileNames() ? judgeSite({stem, word}, rules) : std::nullopt;
        if (hit && hit->finding.confidence <= m_lowest) {
            warnOfUnappliedRule(hit->finding, coverage);
            hit->finding.context = Context::FileName;
            hit->finding.place = Place::ofFile(std::string(path));
            findings.push_back(std::move(hit->finding));
        }
    });
    return findings;
}

std::vector<Finding> Locator::imported(const ParsedText &source, const std::vector<ImportedTypo> &typos) const
{
    const std::string_view text = source.text;
    const LineIndex lines(text);
    Risks risks(source, m_lexicon);
    std::map<std::size_t, Hit> hits;
    std::vector<Finding> findings;
    for (const ImportedTypo &typo : typos) {
        const std::string_view line
            = typo.line == 0 ? fileNameOf(source.path) : lines.line(typo.line).substr(0, maxLineLength);
        for (std::size_t start = line.find(typo.typo); start != npos; start = line.find(typo.typo, start + 1)) {
            const Range inLine{start, start + typo.typo.size()};
            if (typo.line == 0) {
                findings.push_back(makeHit(line, inLine, Region::Code, {}, typo.corrections).finding);
                findings.back().context = Context::FileName;
                findings.back().place = Place::ofFile(std::string(source.path));
            } else if (isReportedAt(typo, line, inLine)) {
                const Range word{lines.range(typo.line).begin + inLine.begin,
                                 lines.range(typo.line).begin + inLine.end};
                const Region region = source.regions.at(word.begin);
                risks.noteUse(word, region);
                Hit hit = makeHit(text, word, region, examine(text, word, region, m_lexicon), typo.corrections);
                if (typo.isSlipInSentence)
                    hit.finding.kind = Mistake::Sentence;
                hits.emplace(word.begin, std::move(hit));
            }
        }
    }
    PlaceMaker places(source.path, text);
    for (auto &[offset, hit] : hits) {
        hit.finding.place = places.placeAt(offset);
        if (!hit.finding.isName())
            hit.finding.warning = risks.warningFor(hit.finding, hit.range, hit.usage);
        findings.push_back(std::move(hit.finding));
    }
    for (Finding &finding : findings) {
        // Most of the short words that such tools report are abbreviations.
        constexpr std::size_t longestShortWord = 4;
        const bool isSure = finding.suggestions.size() == 1 && finding.typo.size() > longestShortWord;
        finding.confidence = isSure ? Confidence::Sure : Confidence::Likely;
        finding.reason = tr("Reported by the tool whose output was imported.");
    }
    return findings;
}

} // namespace stet
