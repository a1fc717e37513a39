#include "cli/verifyformats.h"

#include "cli/formatparts.h"
#include "engine/text/deceptive.h"

#include <QJsonObject>

namespace stet {

namespace {

using Class = Difference::Class;
using Changes = std::vector<const Change *>;

/// Returns the changes that pass the test. The ends of a link are decided together, so only the first is returned.
Changes oneForEachDecision(const Incoming &incoming, const std::function<bool(const Change &)> &test)
{
    Changes changes;
    std::set<int> links;
    for (const Change &change : incoming.changes | std::views::filter(test)) {
        if (change.link < 0 || links.insert(change.link).second)
            changes.push_back(&change);
    }
    return changes;
}

/// Returns the changes that a reviewer has to read, with the changes of code first.
Changes changesToRead(const Incoming &incoming)
{
    Changes changes = oneForEachDecision(incoming, &Change::needsReading);
    std::ranges::stable_partition(changes, [](const Change *change) { return change->kind == Class::Code; });
    return changes;
}

Changes unwarned(const Incoming &incoming, Class kind)
{
    return oneForEachDecision(incoming,
                              [kind](const Change &change) { return change.kind == kind && !change.needsReading(); });
}

/// A rename counts once, however many uses it has. One that the base has made already has no link, and is told by its
/// two names.
std::size_t countRenames(const Incoming &incoming)
{
    std::set<std::tuple<int, std::string_view, std::string_view>> renames;
    for (const Change &change : incoming.changes) {
        if (change.kind == Class::Rename)
            renames.emplace(change.link, change.oldText, change.newText);
    }
    return renames.size();
}

/// Shortens the old or new text of a change for display. Deceptive characters are spelled out as code points.
QString displayedText(const Change &change, std::string_view text)
{
    const QString brief = inBrief(text);
    return change.cause == Difference::Cause::DeceptiveCharacter ? withCodePoints(brief.toStdString()) : brief;
}

QString wordsOf(const Change &change)
{
    return change.isOfFile()
        ? QString()
        : QString("“%1” -> “%2”").arg(displayedText(change, change.oldText), displayedText(change, change.newText));
}

QString locationOf(const Incoming &incoming, const Change &change)
{
    // In the log of a CI job, a line that begins with two colons is a command, so such a path gets "./" before it.
    const std::string &name = incoming.pathOf(change);
    const QString path = (trimmed(name).starts_with(':') ? "./" : "") + withCodePoints(name);
    return change.isOfFile() ? path : path + ':' + QString::number(change.line);
}

/// Returns the lines of the old or new text that hold a change, ready to print. A long line is cut to the part around
/// the change, and a long change ends in "…".
QStringList linesAround(const Change &change, std::string_view text, Range range)
{
    constexpr std::size_t reach = 100;
    constexpr std::size_t mostBytes = 2000;
    constexpr qsizetype mostLines = 8;
    // Moves an offset past any UTF-8 continuation bytes, so that no character is cut in two.
    const auto toCharacterStart = [text](std::size_t offset) {
        return skipForward(text, offset, [](char c) { return (static_cast<unsigned char>(c) & 0xc0U) == 0x80; });
    };
    const std::size_t begin = toCharacterStart(lineAround(text, range.begin, reach).begin);
    const std::size_t end = std::max(range.end, lineAround(text, range.end, reach).end);
    QStringList lines;
    for (const std::string_view line :
         linesOf(slice(text, begin, toCharacterStart(std::min(end, begin + mostBytes))))) {
        lines << (change.cause == Difference::Cause::DeceptiveCharacter
                      ? withCodePoints(line)
                      : printable(QByteArrayView(line).toByteArray().replace('\t', "    ").toStdString()));
    }
    const bool isCutShort = lines.size() > mostLines || end > begin + mostBytes;
    if (isCutShort) {
        lines = lines.mid(0, mostLines);
        lines << "…";
    }
    return lines;
}

} // namespace

QString headlineOf(const Incoming &incoming)
{
    if (incoming.changes.empty())
        return QString("“%1” changes nothing that its base lacks.").arg(printable(incoming.branch.name));
    QStringList counts;
    const auto count = [&](std::size_t number, const char *one, const char *several) {
        if (number > 0)
            counts << QString::number(number) + ' ' + (number == 1 ? one : several);
    };
    const auto countOf
        = [&](Class kind) { return std::size_t(std::ranges::count(incoming.changes, kind, &Change::kind)); };
    count(countOf(Class::Spelling), "spelling fix", "spelling fixes");
    count(countRenames(incoming), "rename", "renames");
    count(countOf(Class::Wording), "rewording", "rewordings");
    count(countOf(Class::Layout), "change of layout", "changes of layout");
    count(countOf(Class::Code), "change of code", "changes of code");
    const std::size_t number = changesToRead(incoming).size();
    const QString totals = counts.join(", ") + ". ";
    if (number == 0)
        return totals + "None is code, and none is warned.";
    return totals + (number == 1 ? "Read this one." : QString("Read these %1.").arg(number));
}

std::string asText(const Incoming &incoming, bool withColour)
{
    QString output = styled(TextStyle::Bold, headlineOf(incoming), withColour) + '\n';
    for (const Change *change : changesToRead(incoming)) {
        const IncomingFile &file = incoming.files[change->file];
        output += '\n' + styled(TextStyle::Bold, locationOf(incoming, *change) + ':', withColour) + ' '
            + nameOf(change->kind) + ": " + styled(TextStyle::Yellow, change->warning.text(), withColour) + '\n';
        if (change->isOfFile())
            continue;
        QStringList removed = linesAround(*change, file.oldText, change->before);
        QStringList added = linesAround(*change, file.newText, change->after);
        // A change that adds or removes whole lines ends at the start of an unchanged line, which is not worth showing.
        while (change->spansLines() && !removed.isEmpty() && !added.isEmpty() && removed.last() == added.last()
               && removed.last() != "…") {
            removed.removeLast();
            added.removeLast();
        }
        for (const QString &line : std::as_const(removed))
            output += styled(TextStyle::Red, "  - " + line, withColour) + '\n';
        for (const QString &line : std::as_const(added))
            output += styled(TextStyle::Green, "  + " + line, withColour) + '\n';
    }
    // These break nothing, but they may change the meaning, so they are listed too.
    for (const auto &[kind, title] : {std::pair{Class::Rename, "Renames"}, {Class::Wording, "Rewordings"}}) {
        const Changes changes = unwarned(incoming, kind);
        if (!changes.empty())
            output += '\n' + styled(TextStyle::Bold, title + QString(" with no warning:"), withColour) + '\n';
        for (const Change *change : changes)
            output += "  " + locationOf(incoming, *change) + ": " + wordsOf(*change) + '\n';
    }
    // GitHub and Azure take these marks for commands anywhere in a line of a job's log.
    return output.replace("##[", "##\\x5b").replace("##vso[", "##vso\\x5b").toStdString();
}

std::string asJsonLines(const Incoming &incoming)
{
    std::string output;
    for (const Change &change : incoming.changes) {
        const QJsonObject object{
            {"path", toQString(incoming.pathOf(change))},
            {"line", change.line},
            {"old", toQString(change.oldText)},
            {"new", toQString(change.newText)},
            {"class", QString(nameOf(change.kind))},
            {"warning", nullIfEmpty(change.warning.text())},
            {"warning_kind", nullIfEmpty(toQString(change.warning.id()))},
            {"warning_place", placeObject(change.warning.evidence)},
        };
        output += jsonText(QJsonDocument(object), QJsonDocument::Compact) + '\n';
    }
    return output;
}

std::string asGitHubAnnotations(const Incoming &incoming)
{
    std::string output = "::notice title=Stet::" + workflowMessage(headlineOf(incoming)) + '\n';
    for (const Change *change : changesToRead(incoming)) {
        // The job's log shows only the message, and GitHub annotates only the first few, so the message repeats the
        // place.
        const QString message
            = QString("%1 %2 (%3)").arg(wordsOf(*change), change->warning.text(), locationOf(incoming, *change));
        output += std::string(change->kind == Class::Code ? "::error" : "::warning")
            + " file=" + workflowProperty(incoming.pathOf(*change)) + ",line=" + std::to_string(change->line)
            + ",title=Stet (" + nameOf(change->kind) + ")::" + workflowMessage(message.trimmed()) + '\n';
    }
    return output;
}

} // namespace stet
