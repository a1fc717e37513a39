#include "engine/git/trees.h"

#include "engine/text/document.h"
#include "engine/verify/difference.h"

namespace stet {

std::vector<Difference> compareTrees(const Repository &repository, const ObjectId &from, const ObjectId &to,
                                     const IsCorrection &isCorrection)
{
    std::vector<Difference> all;
    for (const auto &[path, before, after] : differences(repository, from, to)) {
        const bool isSameKindOfFile = before.isRegular() && before.mode == after.mode;
        const Document old(isSameKindOfFile ? repository.blob(before.id, true) : "");
        const Document now(isSameKindOfFile ? repository.blob(after.id, true) : "");
        // The same text in other bytes has another encoding.
        if (!isSameKindOfFile || old.isBinary() || now.isBinary() || old.text() == now.text())
            all.push_back({.path = path, .cause = Difference::Cause::File});
        else
            std::ranges::move(compareTexts(path, old.text(), now.text(), isCorrection), std::back_inserter(all));
    }
    return all;
}

} // namespace stet
