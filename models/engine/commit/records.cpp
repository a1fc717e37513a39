#include "engine/commit/records.h"

namespace stet {

std::vector<DecisionRecord> recordsOf(const Batch &batch, const Decision &decision)
{
    std::vector<DecisionRecord> records;
    for (const Fix &fix : batch.fixes) {
        const Finding *edited = fix.editedFrom.get();
        DecisionRecord &record
            = records.emplace_back(DecisionRecord::of(edited ? *edited : Finding{fix.place, fix.expected}, decision));
        if (fix.recordId != 0)
            record.id = fix.recordId;
        record.shown->warning = fix.warning;
        record.decision.editsLine = edited != nullptr;
        record.decision.replacement = edited
            ? std::string(fix.place.line->text).replace(fix.place.start, fix.expected.size(), fix.replacement)
            : fix.replacement;
    }
    for (const AcceptedLink &accepted : batch.links) {
        DecisionRecord &record = records.emplace_back(DecisionRecord::of(accepted.link, decision));
        record.id = accepted.storedId();
        record.shown->warning = accepted.warning;
        record.decision.replacement = accepted.link.newName;
        std::ranges::transform(accepted.keptMentions, std::back_inserter(record.decision.keptMentions), mentionKey);
    }
    return records;
}

} // namespace stet
