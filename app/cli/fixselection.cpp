#include "cli/fixselection.h"

#include "cli/terminal.h"
#include "engine/base/error.h"
#include "engine/links/safety.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

bool isOneWord(std::string_view text) { return std::ranges::all_of(text, isLetter); }

Error notAWord(const QString &argument)
{
    return Error(
        QString("--word takes WRONG or WRONG=RIGHT, where WRONG is a word, not “%1”. For a name, use --rename.")
            .arg(argument));
}

void noteUnfixed(const Finding &finding, const QString &reason)
{
    printNotice(QString("%1: “%2” was left. %3").arg(finding.place.label(), printable(finding.typo), reason));
}

/// Says why --word does not fix a finding that is warned.
QString reasonToLeaveWord(const Finding &finding)
{
    if (finding.suggestions.empty())
        return "Give its correction as WRONG=RIGHT.";
    if (finding.isName() || finding.warning.isEmpty())
        return "It is part of a name; use --rename.";
    return finding.warning.text();
}

const Warning &gravestWarningOf(const Finding &finding, const Link &link)
{
    if (!link.block.isEmpty())
        return link.block;
    return link.warning.isEmpty() ? finding.warning : link.warning;
}

} // namespace

FixSelection::FixSelection(const QCommandLineParser &parser) : m_forcesRenames(parser.isSet("force"))
{
    for (const QString &argument : parser.values("word"))
        addWord(argument);
    for (const QString &argument : parser.values("rename"))
        addRename(argument);
}

void FixSelection::addWord(const QString &argument)
{
    const QString wrongAsTyped = argument.section('=', 0, 0);
    const std::string wrong = wrongAsTyped.toLower().toStdString();
    const std::string right = argument.section('=', 1).toStdString();
    // A phrase may hold a hyphenated word, and a single word may hold the mark of a mnemonic, as in `&Open`.
    const std::string_view marks = wrong.contains(' ') ? " '-" : "'&;";
    const bool isWrongValid
        = !wrong.empty() && std::ranges::all_of(wrong, [&](char c) { return isNameChar(c) || isOneOf(c, marks); });
    const bool lacksRight = argument.contains('=') && right.empty();
    const bool isRightPrintable = printable(right) == toQString(right);
    if (!isWrongValid || lacksRight || !isRightPrintable)
        throw notAWord(argument);
    m_words[wrong] = right;
    // If WRONG is typed with capitals, those of RIGHT are taken to mirror them, and not to be part of its spelling.
    if (!right.empty() && isOneWord(wrong))
        m_corrections[wrong] = wrongAsTyped == toQString(wrong) ? right : lowered(right);
}

void FixSelection::addRename(const QString &argument)
{
    const std::string oldName = argument.section('=', 0, 0).toStdString();
    if (!argument.contains('=') || oldName.empty() || !std::ranges::all_of(oldName, isNameChar))
        throw Error(QString("--rename takes OLD=NEW, not “%1”.").arg(argument));
    m_renames[oldName] = argument.section('=', 1).toStdString();
}

void FixSelection::addTo(ScanOptions &options) const
{
    options.corrections = m_corrections;
    options.renames = m_renames;
    options.lowest = m_words.empty() ? Confidence::Likely : Confidence::Possible;
}

void FixSelection::refuseNamesAsWords(const ScanResult &scan) const
{
    for (const std::string &word : m_words | std::views::keys) {
        const auto isFound = [&](const Finding &finding) { return !finding.isName() && lowered(finding.typo) == word; };
        if (word.find_first_of("_0123456789") != npos && std::ranges::none_of(scan.findings, isFound))
            throw notAWord(toQString(word));
    }
}

Batch FixSelection::batchFrom(const ScanResult &scan, const FixScope &scope) const
{
    Batch batch;
    std::set<int> seenLinks;
    for (const Finding &finding : scan.findings) {
        const Link *link = finding.link >= 0 ? &scan.links[std::size_t(finding.link)] : nullptr;
        if (!link || link->isName()) {
            if (std::optional<std::string> replacement = replacementFor(finding))
                batch.fixes.push_back(Fix::of(finding, *std::move(replacement)));
        } else if (seenLinks.insert(finding.link).second) {
            if (std::optional<AcceptedLink> accepted = acceptLink(finding, *link, scope))
                batch.links.push_back(*std::move(accepted));
        }
    }
    acceptRenames(scan, batch);
    return batch;
}

std::optional<std::string> FixSelection::replacementFor(const Finding &finding) const
{
    if (takesSafeFixes())
        return safetyOf(finding, nullptr) == Safety::Safe ? std::optional(finding.suggestions[0]) : std::nullopt;
    const auto word = m_words.find(lowered(finding.typo));
    if (word == m_words.end())
        return std::nullopt;
    if (safetyOf(finding, nullptr) == Safety::Warned) {
        noteUnfixed(finding, reasonToLeaveWord(finding));
        return std::nullopt;
    }
    // The scan has put the correction of a single word first, in the typo's letter case.
    const auto &[wrong, right] = *word;
    return right.empty() || isOneWord(wrong) ? finding.suggestions[0] : right;
}

std::optional<AcceptedLink> FixSelection::acceptLink(const Finding &finding, Link link, const FixScope &scope) const
{
    const auto word = m_words.find(lowered(finding.typo));
    const bool isAskedFor = word != m_words.end();
    const bool isSure
        = finding.confidence == Confidence::Sure && !finding.needsReading() && finding.context != Context::String;
    const bool isSelected = takesSafeFixes() ? isSure : isAskedFor;
    if (!isSelected)
        return std::nullopt;
    if (const QString reason = reasonToLeave(finding, link, scope); !reason.isEmpty()) {
        noteUnfixed(finding, reason);
        return std::nullopt;
    }
    if (isAskedFor && !word->second.empty() && !isOneWord(word->first))
        link.newName = word->second;
    return AcceptedLink{std::move(link)};
}

QString FixSelection::reasonToLeave(const Finding &finding, const Link &link, const FixScope &scope) const
{
    if (QString warning = gravestWarningOf(finding, link).text(); !warning.isEmpty())
        return warning;
    for (const Use &use : link.uses) {
        const auto holdsUse = [&](const std::string &path) { return isWithin(use.place.path(), path); };
        if (!scope.paths.empty() && std::ranges::none_of(scope.paths, holdsUse))
            return QString("It has to change with %1, which is outside the given paths.").arg(use.place.label());
    }
    for (const Use &use : link.uses) {
        if (!scope.contexts.contains(use.context))
            return QString("It has to change with %1, which is outside the given contexts.").arg(use.place.label());
    }
    if (takesSafeFixes() && safetyOf(finding, &link) != Safety::Safe)
        return "It has to change with a string; name it with --word to fix them together.";
    return {};
}

void FixSelection::acceptRenames(const ScanResult &scan, Batch &batch) const
{
    std::map<std::string, std::string> notFound = m_renames;
    for (const Link &rename : scan.links) {
        if (!rename.isName() || !m_renames.contains(rename.oldName))
            continue;
        notFound.erase(rename.oldName);
        if (rename.isProbableBug && !m_forcesRenames)
            throw Error(QString("Cannot rename “%1”: %2 Add --force to mend it, which changes what the program does.")
                            .arg(printable(rename.oldName), rename.block.text()));
        batch.links.push_back({.link = rename, .isForced = rename.isProbableBug});
        if (!rename.warning.isEmpty())
            printNotice(QString("warning: %1: %2").arg(printable(rename.oldName), rename.warning.text()));
    }
    for (const auto &[oldName, newName] : notFound)
        printNotice(QString("No code or file that Stet may change has the name “%1”.").arg(printable(oldName)));
}

} // namespace stet
