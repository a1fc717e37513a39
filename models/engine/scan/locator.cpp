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
        // The apostrophe that the list would add is there already.
        const std::string_view wanted
            = usage.beforeApostrophe ? std::string_view(correction).substr(0, correction.find("'t")) : correction;
        std::string suggestion
            = isInName ? inStyleOfName(finding.token, finding.typo, wanted) : inCaseOf(finding.typo, wanted);
        if (suggestion != finding.typo && !suggestion.empty()
            && !std::ranges::contains(finding.suggestions, suggestion))
            finding.suggestions.push_back(std::move(suggestion));
        else if (finding.suggestions.empty())
            break;
    }
    return hit;
}

std::vector<Locator::Hit> Locator::hitsIn(const SourceText &source, FileId file, const FileRules &rules,
                                          const Directives &directives, const Leads &leads, Risks *risks) const
{
    const std::string_view text = source.text;
    const bool forbidsAny = directives.forbidsAny();
    std::vector<Hit> hits;
    TextClassifier classifier(source, m_lexicon, m_vocabulary);
    const auto visit = [&](Range word, Region region) {
        if (word.size() > maxWordLength
            || (!m_suspects.contains(keyAt(text, word)) && !(forbidsAny && directives.forbids(word.in(text)))))
            return;
        if (risks)
            risks->noteUse(word, region);
        if (std::optional<Hit> hit = judgePlace({text, word, region, file, &source, &classifier}, rules))
            hits.push_back(*std::move(hit));
    };
    for (const Range stretch : forbidsAny ? std::vector{Range{0, text.size()}} : leads.stretches)
        source.forEachWord(stretch, visit);
    std::vector<Range> misspellings(hits.size());
    std::ranges::transform(hits, misspellings.begin(), &Hit::range);
    for (const ProseSlip &slip : leads.slips(misspellings)) {
        if (std::optional<Hit> hit = judgeSlip(source, slip, rules, classifier))
            hits.push_back(*std::move(hit));
    }
    keepBest(hits);
    if (leads.rereadsSentences && risks)
        rereadSentences(source, hits, rules, classifier);
    std::erase_if(hits, [this](const Hit &hit) { return hit.finding.confidence > m_lowest; });
    return hits;
}

std::vector<Finding> Locator::inText(SourceOnDemand &onDemand, FileId file, const FileRules &configured,
                                     const Leads &leads) const
{
    const SourceText &lexed = onDemand.lexed();
    const std::string_view text = lexed.text;
    const Directives directives(text, lexed.path);
    const FileRules rules = directives.addedTo(configured);
    // Most suspects come to nothing in their place, and to see that is far quicker than a parse.
    const bool needsParse = !lexed.language.grammars.empty() && !lexed.language.hasExactLexer;
    if (needsParse && hitsIn(lexed, file, rules, directives, leads, nullptr).empty())
        return {};
    const ParsedText &source = onDemand.parsed();
    Risks risks(source, m_lexicon);
    std::vector<Hit> hits = hitsIn(source, file, rules, directives, leads, &risks);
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
        // A stale name is corrected to the one that the code has.
        if (!finding.isName() && finding.kind != Mistake::StaleName)
            finding.warning = usage.isQuotedCode ? quotedNameKind : risks.warningFor(finding, range, usage);
        warnOfUnappliedRule(finding, coverage[i]);
        findings.push_back(std::move(finding));
    }
    return findings;
}

std::vector<Finding> Locator::inName(std::string_view path, const Config &config) const
{
    // An extension is not chosen freely.
    const std::string_view stem = stemOf(path);
    std::vector<Finding> findings;
    forEachWord(stem, [&](Range word) {
        if (!m_suspects.contains(keyOf(word.in(stem))))
            return;
        const FileRules rules = config.rulesFor(path);
        const Coverage coverage = rules.coverage(fileNameOf(path), {word}).front();
        if (coverage.isExempt)
            return;
        std::optional<Hit> hit = rules.checksFileNames() ? judgePlace({stem, word}, rules) : std::nullopt;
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
            // typos counts a byte order mark into the first line.
            const bool isReported = typo.byteOffset
                ? start == *typo.byteOffset || (typo.line == 1 && start + 3 == *typo.byteOffset)
                : tokenAround(line, inLine) == inLine;
            if (typo.line == 0) {
                findings.push_back(makeHit(line, inLine, Region::Code, {}, typo.corrections).finding);
                findings.back().context = Context::FileName;
                findings.back().place = Place::ofFile(std::string(source.path));
            } else if (isReported) {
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
        // Most of what a list reports on short words is an abbreviation.
        finding.confidence
            = finding.suggestions.size() == 1 && finding.typo.size() > 4 ? Confidence::Sure : Confidence::Likely;
        finding.reason = tr("Reported by the tool whose output was imported.");
    }
    return findings;
}

} // namespace stet
