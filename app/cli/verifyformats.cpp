#include "cli/verifyformats.h"

#include "cli/formatparts.h"
#include "engine/text/deceptive.h"

#include <QJsonObject>

namespace stet {

namespace {

using Class = Difference::Class;
using Changes = std::vector<const Change *>;

/// Those that pass the test. Of a link, the first end stands for all.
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

/// The code first.
Changes toRead(const Incoming &incoming)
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

QString sideOf(const Change &change, std::string_view text)
{
    const QString brief = inBrief(text);
    return change.cause == Difference::Cause::DeceptiveCharacter ? withCodePoints(brief.toStdString()) : brief;
}

QString wordsOf(const Change &change)
{
    return change.isOfFile()
        ? QString()
        : QString("“%1” -> “%2”").arg(sideOf(change, change.oldText), sideOf(change, change.newText));
}

QString placeOf(const Incoming &incoming, const Change &change)
{
    // In the log of a CI job, a line that begins with two colons is a command.
    const std::string &name = incoming.pathOf(change);
    const QString path = (trimmed(name).starts_with(':') ? "./" : "") + withCodePoints(name);
    return change.isOfFile() ? path : path + ':' + QString::number(change.line);
}

/// The lines of one side that hold a change, or of a long line the part around it.
QStringList linesAround(const Change &change, std::string_view text, Range range)
{
    constexpr std::size_t reach = 100;
    constexpr std::size_t mostBytes = 2000;
    constexpr qsizetype mostLines = 8;
    const auto toCharacter = [text](std::size_t offset) {
        return skipForward(text, offset, [](char c) { return (static_cast<unsigned char>(c) & 0xc0U) == 0x80; });
    };
    const std::size_t begin = toCharacter(lineAround(text, range.begin, reach).begin);
    const std::size_t end = std::max(range.end, lineAround(text, range.end, reach).end);
    QStringList lines;
    for (const std::string_view line : linesOf(slice(text, begin, toCharacter(std::min(end, begin + mostBytes))))) {
        lines << (change.cause == Difference::Cause::DeceptiveCharacter
                      ? withCodePoints(line)
                      : printable(QByteArrayView(line).toByteArray().replace('\t', "    ").toStdString()));
    }
    return lines.size() > mostLines || end > begin + mostBytes ? lines.mid(0, mostLines) << "…" : lines;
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
    const auto placesOf
        = [&](Class kind) { return std::size_t(std::ranges::count(incoming.changes, kind, &Change::kind)); };
    count(placesOf(Class::Spelling), "spelling fix", "spelling fixes");
    count(oneForEachDecision(incoming, [](const Change &change) { return change.kind == Class::Rename; }).size(),
          "rename", "renames");
    count(placesOf(Class::Wording), "rewording", "rewordings");
    count(placesOf(Class::Layout), "change of layout", "changes of layout");
    count(placesOf(Class::Code), "change of code", "changes of code");
    const std::size_t number = toRead(incoming).size();
    return counts.join(", ") + ". "
        + (number == 0       ? "None is code, and none is warned."
               : number == 1 ? "Read this one."
                             : QString("Read these %1.").arg(number));
}

std::string asText(const Incoming &incoming, bool withColour)
{
    QString output = styled("1", headlineOf(incoming), withColour) + '\n';
    for (const Change *change : toRead(incoming)) {
        const IncomingFile &file = incoming.files[change->file];
        output += '\n' + styled("1", placeOf(incoming, *change) + ':', withColour) + ' ' + nameOf(change->kind) + ": "
            + styled("33", change->warning.text(), withColour) + '\n';
        if (change->isOfFile())
            continue;
        QStringList removed = linesAround(*change, file.oldText, change->before);
        QStringList added = linesAround(*change, file.newText, change->after);
        // Where whole lines come or go, the change ends at the start of one that stays.
        while (change->spansLines() && !removed.isEmpty() && !added.isEmpty() && removed.last() == added.last()
               && removed.last() != "…") {
            removed.removeLast();
            added.removeLast();
        }
        for (const QString &line : std::as_const(removed))
            output += styled("31", "  - " + line, withColour) + '\n';
        for (const QString &line : std::as_const(added))
            output += styled("32", "  + " + line, withColour) + '\n';
    }
    // These break nothing, but may still say something else.
    for (const auto &[kind, title] : {std::pair{Class::Rename, "Renames"}, {Class::Wording, "Rewordings"}}) {
        const Changes changes = unwarned(incoming, kind);
        if (!changes.empty())
            output += '\n' + styled("1", title + QString(" with no warning:"), withColour) + '\n';
        for (const Change *change : changes)
            output += "  " + placeOf(incoming, *change) + ": " + wordsOf(*change) + '\n';
    }
    // GitHub and Azure take these for commands wherever a line has them.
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
    for (const Change *change : toRead(incoming)) {
        // The log shows the message alone, and GitHub annotates only the first few.
        const QString message
            = QString("%1 %2 (%3)").arg(wordsOf(*change), change->warning.text(), placeOf(incoming, *change));
        output += std::string(change->kind == Class::Code ? "::error" : "::warning")
            + " file=" + workflowProperty(incoming.pathOf(*change)) + ",line=" + std::to_string(change->line)
            + ",title=Stet (" + nameOf(change->kind) + ")::" + workflowMessage(message.trimmed()) + '\n';
    }
    return output;
}

} // namespace stet
