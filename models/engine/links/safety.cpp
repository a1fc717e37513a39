#include "engine/links/safety.h"

namespace stet {

Safety safetyOf(const Finding &finding, const Link *link)
{
    // A name that is in no link may have uses that nobody has looked for.
    const bool hasPassedChecks = link ? link->warning.isEmpty() && link->block.isEmpty()
                                      : finding.link < 0 && !finding.isName() && !finding.suggestions.empty();
    if (!hasPassedChecks || !finding.warning.isEmpty())
        return Safety::Warned;
    const auto isRemark = [](Context context) { return context == Context::Comment || context == Context::Prose; };
    const bool isOnlyInRemarks = link ? !link->isName() && std::ranges::all_of(link->uses, isRemark, &Use::context)
                                      : isRemark(finding.context);
    const bool isSureWord = finding.confidence == Confidence::Sure && !finding.needsReading();
    return isOnlyInRemarks && isSureWord ? Safety::Safe : Safety::Unwarned;
}

} // namespace stet
