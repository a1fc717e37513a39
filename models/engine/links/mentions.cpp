#include "engine/links/mentions.h"

#include "engine/links/placewarnings.h"

namespace stet {

namespace {

const Use *firstInCode(const RepositorySearch::ByName &uses, std::string_view name)
{
    const auto all = usesOf(uses, name) | std::views::join;
    const auto use = std::ranges::find_if(all, isInCode, &Use::role);
    return use == all.end() ? nullptr : &*use;
}

/// Whether only comments and prose have the name. A key, a setting or a file may define a name as well as code does.
bool isOnlyInText(const RepositorySearch::ByName &uses, std::string_view name)
{
    return std::ranges::all_of(usesOf(uses, name) | std::views::join, [](const Use &use) {
        return use.context == Context::Comment || use.context == Context::Prose;
    });
}

} // namespace

NameChanges namesOnlyMentioned(const std::vector<Finding> &findings, const NameChanges &inCode)
{
    NameChanges mentioned;
    for (const Finding &finding : findings) {
        if (!finding.warning.is(partOfNameKind) || inCode.contains(finding.token))
            continue;
        std::string corrected = finding.token;
        corrected.replace(finding.startInToken, finding.typo.size(), finding.suggestions[0]);
        mentioned.try_emplace(finding.token, NameChange{.newName = corrected, .word = lowered(finding.typo)});
    }
    return mentioned;
}

void checkMentionedNames(std::vector<Finding> &findings, const NameChanges &mentioned, const RepositorySearch &search)
{
    for (Finding &finding : findings) {
        if (!finding.warning.is(partOfNameKind))
            continue;
        const auto change = mentioned.find(finding.token);
        if (change == mentioned.end())
            continue;
        const Use *use = firstInCode(search.uses, finding.token);
        if (!use)
            use = firstInCode(search.readOnlyUses, finding.token);
        const bool codeHasCorrection = firstInCode(search.uses, change->second.newName) != nullptr;
        if (finding.kind == Mistake::StaleName) {
            if (codeHasCorrection && !use && isOnlyInText(search.uses, finding.token))
                finding.warning = {};
            continue;
        }
        finding.warning = use ? Warning(mentionsNameKind, use->place) : Warning();
        if (!use && !codeHasCorrection)
            finding.confidence = std::max(finding.confidence, Confidence::Likely);
    }
    std::erase_if(findings, isUnconfirmedStaleName);
}

bool isUnconfirmedStaleName(const Finding &finding)
{
    // checkMentionedNames replaces this warning on each finding that it confirms.
    return finding.kind == Mistake::StaleName && finding.warning.is(partOfNameKind);
}

} // namespace stet
