#include "engine/incoming/renames.h"
#include "engine/incoming/steps.h"
#include "engine/incoming/texts.h"

namespace stet {

void linkChanges(Incoming &incoming, Scanner &scanner, const ScanResult &found, const Lexicon &lexicon,
                 const TextOfFile &textAtFork)
{
    IncomingRenames renames(incoming, found.findings, lexicon);
    IncomingTexts texts(incoming, lexicon);
    ScanResult linked{.findings = texts.findings()};
    std::ranges::copy(renames.findings(), std::back_inserter(linked.findings));
    std::ranges::stable_sort(linked.findings, {}, [](const Finding &finding) { return finding.place.position(); });
    scanner.link(linked, renames.names());

    const OpenChanges open(incoming.changes);
    renames.applyLinks(linked.links, open, textAtFork);
    texts.applyLinks(linked, open);

    // A warning on one change of a link applies to the whole link, and so to all its changes.
    auto ends = incoming.changes | std::views::filter([](const Change &change) { return change.link >= 0; });
    for (const Change &end : ends) {
        IncomingLink &link = incoming.links[std::size_t(end.link)];
        if (!end.warning.isEmpty() && (link.warning.isEmpty() || link.lacksOnlyNewUses))
            link.warning = end.warning;
        link.lacksOnlyNewUses = link.lacksOnlyNewUses && end.warning.isEmpty() && link.block.isEmpty();
    }
    for (Change &end : ends)
        end.warning = incoming.links[std::size_t(end.link)].warning;
}

} // namespace stet
