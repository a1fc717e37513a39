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

} // namespace

NameChanges namesOnlyMentioned(const std::vector<Finding> &findings, const NameChanges &inCode)
{
    NameChanges mentioned;
    for (const Finding &finding : findings) {
        if (!finding.warning.is(partOfNameKind) || inCode.contains(finding.token))
            continue;
        std::string corrected = finding.token;
        corrected.replace(finding.startInToken, finding.typo.size(), finding.suggestions[0]);
        mentioned.try_emplace(finding.token,
                              NameChange{.newName = corrected, .word = lowered(finding.typo), .mayBeMacro = false});
    }
    return mentioned;
}

void settleMentions(std::vector<Finding> &findings, const NameChanges &mentioned, const RepositorySearch &search)
{
    for (Finding &finding : findings) {
        const auto change = finding.warning.is(partOfNameKind) ? mentioned.find(finding.token) : mentioned.end();
        if (change == mentioned.end())
            continue;
        const Use *use = firstInCode(search.uses, finding.token);
        use = use ? use : firstInCode(search.fixedUses, finding.token);
        finding.warning = use ? Warning(mentionsNameKind, use->place) : Warning();
        if (!use && !firstInCode(search.uses, change->second.newName))
            finding.confidence = std::max(finding.confidence, Confidence::Likely);
    }
}

} // namespace stet
