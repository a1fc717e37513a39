// The part of Placement that runs the verifier on its own edits, and holds back what fails.

#include "engine/base/parallel.h"
#include "engine/commit/edits.h"
#include "engine/commit/placement.h"
#include "engine/verify/difference.h"

namespace stet {

namespace {

/// An item is a Fix or an AcceptedLink, identified by its address.
using CheckedItems = std::span<const void *const>;

struct Failure {
    Place place;
    Difference::Cause cause = Difference::Cause::Structure;
};
using Failures = std::map<const void *, Failure>;

/// Checks the edits to one version of a file that were accepted without a warning. A reviewer who has accepted a
/// warning, or typed the line, has taken responsibility for that change.
class VersionChecker {
public:
    VersionChecker(const std::string &path, const Version &version, const Lexicon &lexicon)
        : m_path(path)
        , m_version(version)
        , m_lexicon(lexicon)
    {
        for (const Version::PartEdit &each : version.edits) {
            if (each.unwarnedItem)
                m_edits[each.unwarnedItem].push_back(each.edit);
        }
    }

    void addFailuresTo(Failures &failures) const
    {
        // In the order of the text, so that the same edits always give the same result.
        const auto keys = std::views::keys(m_edits);
        std::vector<const void *> items(keys.begin(), keys.end());
        std::ranges::sort(items, {}, [this](const void *item) { return m_edits.at(item).front().offset; });
        if (!items.empty())
            addFailuresAmong(items, failures);
    }

private:
    /// Makes the edits of these items, and fails if that changes how the file is parsed or what a name refers to.
    std::optional<Failure> failureOf(CheckedItems items) const
    {
        std::vector<Edit> edits;
        for (const void *item : items)
            std::ranges::copy(m_edits.at(item), std::back_inserter(edits));
        const Document &before = *m_version.document;
        const Document after(before.spliced(normalizedEdits(m_path, before, std::move(edits), m_version.lineLimit)));
        // Other causes do not count: where programs read a text, the scan has already found all the places that depend
        // on it.
        for (const Difference &difference : compareTexts(m_path, before.text(), after.text(), m_lexicon)) {
            const bool isParsedDifferently
                = difference.changesOutline || difference.cause == Difference::Cause::Structure;
            if (isParsedDifferently || difference.cause == Difference::Cause::Binding)
                return Failure{PlaceMaker(m_path, after.text()).citationAt(difference.after.begin), difference.cause};
        }
        return std::nullopt;
    }

    /// Bisects the items to find those that fail, and returns whether there are any. If the items fail together but
    /// neither half fails by itself, the second half is held back.
    bool addFailuresAmong(CheckedItems items, Failures &failures) const
    {
        const std::optional<Failure> failure = failureOf(items);
        if (!failure)
            return false;
        const CheckedItems first = items.first(items.size() / 2);
        const CheckedItems second = items.subspan(first.size());
        const bool isInFirst = !first.empty() && addFailuresAmong(first, failures);
        const bool isInSecond = !first.empty() && addFailuresAmong(second, failures);
        if (!isInFirst && !isInSecond) {
            for (const void *item : second)
                failures.emplace(item, *failure);
        }
        return true;
    }

    const std::string &m_path;
    const Version &m_version;
    const Lexicon &m_lexicon;
    std::map<const void *, std::vector<Edit>> m_edits;
};

} // namespace

bool Placement::holdBackWhatFails(const std::stop_token &stop)
{
    std::vector<std::pair<const std::string *, const Version *>> versions;
    for (const auto &[path, file] : m_files) {
        for (const Version *version : {&file.work, &file.index, &file.head}) {
            const bool isCheckedAlready = !versions.empty() && versions.back().second->document == version->document;
            if (!version->edits.empty() && !isCheckedAlready)
                versions.emplace_back(&path, version);
        }
    }
    const Lexicon lexicon;
    std::vector<Failures> byVersion(versions.size());
    parallelFor(versions.size(), stop, [&](std::size_t i, unsigned) {
        VersionChecker(*versions[i].first, *versions[i].second, lexicon).addFailuresTo(byVersion[i]);
    });
    Failures failures;
    for (Failures &some : byVersion)
        failures.merge(some);

    const auto noteIfFailed = [&](const void *item, const std::string &oldText) {
        const auto found = failures.find(item);
        if (found == failures.end())
            return false;
        const Failure &failure = found->second;
        const QString reason = failure.cause == Difference::Cause::Binding
            ? tr("%1: “%2” was held back, because a name would mean something else afterwards.")
            : tr("%1: “%2” was held back, because the file would be parsed differently afterwards.");
        m_reasonsHeldBack << reason.arg(failure.place.label(), printable(oldText));
        return true;
    };
    for (Batch &part : m_parts) {
        Batch kept{.wholeFiles = part.wholeFiles, .label = part.label, .message = part.message};
        std::ranges::copy_if(part.fixes, std::back_inserter(kept.fixes),
                             [&](const Fix &fix) { return !noteIfFailed(&fix, fix.expected); });
        std::ranges::copy_if(part.links, std::back_inserter(kept.links), [&](const AcceptedLink &accepted) {
            return !noteIfFailed(&accepted, accepted.link.oldName);
        });
        if (!failures.empty())
            part = std::move(kept);
    }
    return !failures.empty();
}

} // namespace stet
