#include "engine/scan/linker.h"

#include "engine/links/accounting.h"
#include "engine/links/checksums.h"
#include "engine/links/duplicates.h"
#include "engine/links/lookups.h"
#include "engine/links/mentions.h"
#include "engine/links/textlinks.h"
#include "engine/verify/layout.h"

namespace stet {

namespace {

/// Says which findings, typos and tokens are in the scan's scope. A finding outside the scope still matters if it has
/// one of these typos, since it may be the other end of a link.
class ReportedFindings {
public:
    ReportedFindings(const std::vector<Finding> &all, const LinkJob &job) : m_isAll(!job.narrow)
    {
        if (m_isAll)
            return;
        std::vector<Finding> reported = all;
        job.narrow(reported);
        for (const Finding &finding : reported) {
            m_places.emplace(finding.place.line.get(), finding.place.start);
            m_words.insert(lowered(finding.typo));
            m_tokens.insert(finding.token);
        }
    }

    bool has(const Finding &finding) const
    {
        return m_isAll || m_places.contains({finding.place.line.get(), finding.place.start});
    }
    bool hasWord(std::string_view typo) const { return m_isAll || m_words.contains(lowered(typo)); }
    bool hasToken(const std::string &token) const { return m_isAll || m_tokens.contains(token); }

private:
    bool m_isAll;
    std::set<std::pair<const SourceLine *, std::uint32_t>> m_places;
    std::unordered_set<std::string> m_words, m_tokens;
};

/// Removes the links that fail the test, and renumbers the findings' references to the others.
void keepLinks(ScanResult &result, const std::function<bool(const Link &, bool hasFinding)> &isKept)
{
    std::vector<bool> hasFinding(result.links.size());
    for (const Finding &finding : result.findings) {
        if (finding.link >= 0)
            hasFinding[std::size_t(finding.link)] = true;
    }
    std::vector<Link> kept;
    std::vector<int> newIndexes;
    for (std::size_t i = 0; i < result.links.size(); ++i) {
        newIndexes.push_back(int(kept.size()));
        if (isKept(result.links[i], hasFinding[i]))
            kept.push_back(std::move(result.links[i]));
    }
    result.links = std::move(kept);
    for (Finding &finding : result.findings)
        finding.link = finding.link < 0 ? -1 : newIndexes[std::size_t(finding.link)];
}

/// The renames to plan: the user's own if there are any, and otherwise those that the reported findings suggest.
NameChanges renamesToPlan(const NameChanges &suggested, const ReportedFindings &reported, const LinkJob &job)
{
    NameChanges changes;
    for (const auto &[name, change] : suggested) {
        if (job.options.renames.empty() && (reported.hasToken(name) || reported.hasWord(change.word)))
            changes.emplace_hint(changes.end(), name, change);
    }
    for (const auto &[oldName, newName] : job.options.renames) {
        const auto known = suggested.find(oldName);
        changes[oldName] = {newName, pathsNamed(oldName, job.files),
                            known == suggested.end() ? lowered(oldName) : known->second.word};
    }
    return changes;
}

Searcher::Wanted namesAndTyposToSearch(const std::vector<Finding> &findings, const NameChanges &changes,
                                       const NameChanges &mentioned)
{
    Searcher::Wanted wanted;
    for (const auto &[name, change] : changes)
        wanted.changes.insert({name, change.newName});
    // For a name that a text only mentions, both spellings are searched. If code uses the old one, the mention should
    // stay as it is. If code uses the new one, that confirms the correction.
    for (const auto &[name, change] : mentioned)
        wanted.changes.insert({{.oldName = name, .isRenamed = false}, {.oldName = change.newName, .isRenamed = false}});
    for (const Finding &finding : findings) {
        if (std::optional<OccurrenceFinder::TypoQuery> typoQuery = OccurrenceFinder::TypoQuery::of(finding))
            wanted.typos.insert(*std::move(typoQuery));
        addLookupQueries(finding, wanted.typos);
    }
    return wanted;
}

} // namespace

void linkScan(ScanResult &result, const LinkJob &job)
{
    const ReportedFindings reported(result.findings, job);
    const NameChanges suggested = nameChangesOf(result.findings);
    const NameChanges changes = renamesToPlan(suggested, reported, job);
    std::erase_if(result.findings, [&](const Finding &finding) { return !reported.hasWord(finding.typo); });
    const NameChanges mentioned = namesOnlyMentioned(result.findings, suggested);

    const Searcher::Wanted wanted = namesAndTyposToSearch(result.findings, changes, mentioned);
    const RepositorySearch search = job.search(wanted);
    result.links = planRenames(changes, search, job.root, job.tracked, job.stop);
    checkMentionedNames(result.findings, mentioned, search);
    warnOfLookups(result.findings, search);
    linkTexts(result.findings, result.links, search, job.stop);
    linkFindings(result.findings, result.links);
    accountForOccurrences(result.findings, result.links, search, job.stop);
    warnOfChecksums(result.findings, result.links, search);
    warnOfDuplicates(result.findings, result.links, search);
    warnOfLongLines(result.findings, result.links, LineLimits(search.textOfSettings), search.textOf, job.stop);
    shareWarnings(result.findings, result.links);

    std::erase_if(result.findings, [&](const Finding &finding) {
        return !reported.has(finding) || finding.confidence > job.options.lowest;
    });
    keepLinks(result, [&](const Link &rename, bool hasFinding) {
        return hasFinding || (rename.isName() && (!job.options.renames.empty() || reported.hasToken(rename.oldName)));
    });
}

} // namespace stet
