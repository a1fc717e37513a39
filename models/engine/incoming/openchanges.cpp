#include "engine/incoming/openchanges.h"

namespace stet {

OpenChanges::OpenChanges(std::vector<Change> &changes)
{
    for (Change &change : changes) {
        if (change.state != Change::State::Open)
            continue;
        int line = change.place.line->number;
        std::size_t start = change.place.start;
        for (const std::string_view part : linesOf(change.oldText)) {
            m_byLine[{change.place.path(), line++}].push_back({{start, start + part.size()}, &change});
            start = 0;
        }
    }
}

std::vector<Change *> OpenChanges::touching(const Place &place, std::size_t size) const
{
    std::vector<Change *> found;
    const auto onLine = m_byLine.find({place.path(), place.line->number});
    if (onLine == m_byLine.end())
        return found;
    for (const auto &[range, change] : onLine->second) {
        if (range.begin <= place.start + size && place.start <= range.end)
            found.push_back(change);
    }
    return found;
}

} // namespace stet
