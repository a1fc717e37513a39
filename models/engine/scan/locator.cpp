#include "engine/scan/locator.h"

#include "engine/config/directives.h"
#include "engine/scan/limits.h"
#include "engine/scan/notwords.h"
#include "engine/scan/risks.h"
#include "engine/text/keyat.h"
#include "engine/text/paths.h"

namespace stet {

void Suspects::add(WordKey key, std::optional<Verdict> &&verdict)
{
    m_filter.add(key);
    m_verdicts.try_emplace(key, std::move(verdict));
}

Locator::Hit Locator::makeHit(std::string_view text, Range word, Region region, const Usage &usage,
                              const std::vector<std::string> &corrections)
{
    Range token = tokenAround(text, word);
    if (region != Region::Code && token.begin < word.begin)
        token = withoutEscape(text, token);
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

std::optional<Locator::Hit> Locator::judgePlace(std::string_view text, Range word, Region region, std::uint32_t file,
                                                const FileRules &rules) const
{
    Usage usage = examine(text, word, region, m_lexicon);
    usage.file = file;
    const WordInLine place(text, word, region);
    const std::string_view token = place.token.in(place.line);
    if (!usage.isWord || rules.allows(word.in(text), token))
        return std::nullopt;

    if (const FileRules::Correction rule = rules.correctionOf(word.in(text), token); rule.words || rule.name) {
        Hit hit = makeHit(text, rule.name ? tokenAround(text, word) : word, region, usage,
                          rule.words ? *rule.words : std::vector<std::string>());
        if (rule.name && !rule.name->empty())
            hit.finding.suggestions = {*rule.name};
        if (rule.words && !rule.words->empty() && hit.finding.suggestions.empty())
            return std::nullopt;
        hit.finding.confidence = Confidence::Sure;
        hit.finding.reason = rule.source.empty() ? tr("You asked for this correction.")
                                                 : tr("%1 asks for this correction.").arg(printable(rule.source));
        return hit;
    }

    const std::optional<Verdict> &ofWord = m_suspects.verdictOf(keyOf(word.in(text)));
    if (!ofWord)
        return std::nullopt;
    const Verdict verdict = m_judge.judgeAt(*ofWord, usage);
    const std::optional<Confidence> confidence = verdict.confidenceAt(usage, m_lexicon);
    if (!confidence || *confidence > m_lowest || isQuotedOnPurpose(place, verdict.corrections[0]))
        return std::nullopt;
    Hit hit = makeHit(text, word, region, usage, verdict.corrections);
    hit.finding.confidence = *confidence;
    hit.finding.reason = verdict.reason;
    return hit.finding.suggestions.empty() ? std::nullopt : std::optional(std::move(hit));
}

std::optional<Locator::Hit> Locator::judgeSlip(const SourceText &source, const RealWordSlip &slip,
                                               const FileRules &rules) const
{
    const std::string_view text = source.text;
    const Range range = slip.range;
    const Region region = source.regions.at(range.begin);
    const std::string typo(range.in(text));
    const Confidence confidence = m_judge.confidenceOf(slip, typo);
    const bool isQuoted = at(text, range.begin - 1) == '"' && at(text, range.end) == '"' && region != Region::String;
    if (confidence > m_lowest || isQuoted || region != source.regions.at(range.end - 1))
        return std::nullopt;
    const Usage usage = examine(text, {range.begin, skipForward(text, range.begin, isLetter)}, region, m_lexicon);
    if (!usage.isWord || rules.allows(typo, typo))
        return std::nullopt;
    return Hit{range,
               usage,
               {.typo = typo,
                .token = typo,
                .suggestions = {slip.correction},
                .context = contextOf(region),
                .confidence = confidence,
                .isRealWordSlip = true,
                .reason = slip.reason()}};
}

bool Locator::isWorthReading(const FileSummary &summary) const
{
    return std::ranges::any_of(summary.slips, [this](const RealWordSlip &slip) { return slip.confidence <= m_lowest; })
        || std::ranges::any_of(summary.strangers, [this](const auto &seen) { return m_suspects.contains(seen.key); });
}

std::vector<Range> Locator::stretchesWithSuspects(std::string_view text, const FileSummary &summary) const
{
    // Sightings are in the order of their first words.
    std::vector<Range> stretches;
    for (const auto &[key, begin, end] : summary.strangers) {
        if (!m_suspects.contains(key))
            continue;
        const Range stretch = tokenAround(text, {begin, end});
        if (stretches.empty() || stretch.begin > stretches.back().end)
            stretches.push_back(stretch);
        stretches.back().end = std::max(stretches.back().end, stretch.end);
    }
    return stretches;
}

std::vector<Finding> Locator::inText(const SourceText &source, std::uint32_t file, const FileRules &rules,
                                     const FileSummary *summary) const
{
    const std::string_view text = source.text;
    std::vector<Hit> hits;
    Risks risks(source);
    RealWordChecker realWords(m_lexicon, text);
    for (const Range stretch : summary ? stretchesWithSuspects(text, *summary) : std::vector<Range>{{0, text.size()}}) {
        source.forEachWord(stretch, [&](Range word, Region region) {
            if (word.size() > maxWordLength)
                return;
            const WordKey key = keyAt(text, word);
            if (!summary && region != Region::Code && region != Region::Verbatim)
                realWords.add(word, key, m_lexicon.find(key));
            if (!m_suspects.contains(key))
                return;
            risks.noteUse(word, region);
            if (std::optional<Hit> hit = judgePlace(text, word, region, file, rules))
                hits.push_back(*std::move(hit));
        });
    }
    for (const RealWordSlip &slip : summary ? summary->slips : realWords.finish()) {
        if (std::optional<Hit> hit = judgeSlip(source, slip, rules))
            hits.push_back(*std::move(hit));
    }
    if (hits.empty())
        return {};

    std::ranges::stable_sort(hits, {}, [](const Hit &hit) { return hit.range.begin; });
    std::vector<std::size_t> offsets(hits.size());
    std::ranges::transform(hits, offsets.begin(), [](const Hit &hit) { return hit.range.begin; });
    const std::vector<bool> ignored = rules.ignored(text, offsets);
    const Directives directives(text);
    PlaceMaker places(source.path, text);
    std::vector<Finding> findings;
    std::size_t done = 0;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        auto &[range, usage, finding] = hits[i];
        if (range.begin < done || ignored[i] || directives.ignores(range.begin, finding.typo, finding.token)
            || (finding.context == Context::Comment && isInCodeExample(text, source.regions, range.begin)))
            continue;
        done = range.end;
        finding.place = places.placeAt(range.begin);
        if (!finding.isName())
            finding.warning = risks.warningFor(finding, range, usage);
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
        if (std::optional<Hit> hit
            = rules.checksFileNames() ? judgePlace(stem, word, Region::Code, UINT32_MAX, rules) : std::nullopt) {
            hit->finding.context = Context::FileName;
            hit->finding.place = Place::ofFile(std::string(path));
            findings.push_back(std::move(hit->finding));
        }
    });
    return findings;
}

std::vector<Finding> Locator::imported(const SourceText &source, const std::vector<ImportedTypo> &typos) const
{
    const std::string_view text = source.text;
    const LineIndex lines(text);
    Risks risks(source);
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
                hits.emplace(word.begin,
                             makeHit(text, word, region, examine(text, word, region, m_lexicon), typo.corrections));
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
