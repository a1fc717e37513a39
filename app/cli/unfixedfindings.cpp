#include "cli/unfixedfindings.h"

#include "engine/links/safety.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// Why a finding was left. If several apply, the first counts.
enum class Cause : std::uint8_t { InName, Warned, NeedsReading, LinkedOutside, InString };

Cause causeOf(const Finding &finding, const ScanResult &scan)
{
    if (finding.isName() || (finding.link >= 0 && scan.links[std::size_t(finding.link)].isName()))
        return Cause::InName;
    if (!finding.warning.isEmpty())
        return Cause::Warned;
    if (finding.confidence != Confidence::Sure || finding.needsReading())
        return Cause::NeedsReading;
    // A safe link is left only if one of its ends is outside what the user has asked for.
    const bool isSafeLink
        = finding.link >= 0 && safetyOf(finding, &scan.links[std::size_t(finding.link)]) == Safety::Safe;
    return isSafeLink ? Cause::LinkedOutside : Cause::InString;
}

/// Returns the option of `stet fix` that would fix this finding, as an example, or an empty string. The user may paste
/// it into a shell, so only words of letters, digits and underscores are offered.
QString exampleOptionFor(const Finding &finding, const ScanResult &scan)
{
    const auto isShellSafe = [](std::string_view text) { return std::ranges::all_of(text, isNameChar); };
    if (causeOf(finding, scan) != Cause::InName)
        return isShellSafe(finding.typo) && !finding.needsReading() ? "--word " + toQString(finding.typo) : QString();
    const Link *rename = finding.link < 0 ? nullptr : &scan.links[std::size_t(finding.link)];
    if (!rename || safetyOf(finding, rename) == Safety::Warned || !isShellSafe(rename->oldName + rename->newName))
        return {};
    return "--rename " + toQString(rename->oldName + '=' + rename->newName);
}

QString lineFor(Cause cause, const std::vector<const Finding *> &findings, const ScanResult &scan)
{
    const std::array descriptions{"in names", "with a warning",
                                  findings.size() == 1 ? "that needs reading" : "that need reading",
                                  "linked to places outside the given paths or contexts", "in or linked to strings"};
    QString line = QString("\n  %1 %2").arg(findings.size()).arg(descriptions.at(std::size_t(cause)));
    if (cause == Cause::Warned)
        return line + ": decide in the window";
    if (cause == Cause::LinkedOutside)
        return line + ": include those places";
    line += cause == Cause::NeedsReading ? ": once read, take one" : ": take one";
    for (const Finding *finding : findings) {
        if (const QString option = exampleOptionFor(*finding, scan); !option.isEmpty())
            return line + " as in “stet fix " + option + "”";
    }
    return line + " with " + (cause == Cause::InName ? "--rename OLD=NEW" : "--word WRONG");
}

} // namespace

QString describeUnfixedFindings(const ScanResult &scan, const Batch &taken)
{
    std::set<decltype(Place().position())> fixed;
    for (const Fix &fix : taken.fixes)
        fixed.insert(fix.place.position());
    for (const AcceptedLink &link : taken.links) {
        for (const Use &end : link.link.uses)
            fixed.insert(end.place.position());
    }
    std::map<Cause, std::vector<const Finding *>> left;
    std::size_t count = 0;
    for (const Finding &finding : scan.findings) {
        if (!fixed.contains(finding.place.position())) {
            left[causeOf(finding, scan)].push_back(&finding);
            ++count;
        }
    }
    if (count == 0)
        return {};
    QString notice = count == 1 ? QString("1 finding was left, since it is not safe to fix unread:")
                                : QString("%1 findings were left, since they are not safe to fix unread:").arg(count);
    for (const auto &[cause, findings] : left)
        notice += lineFor(cause, findings, scan);
    return notice + "\n“stet scan” lists them, and “stet” opens them in the window.";
}

} // namespace stet
