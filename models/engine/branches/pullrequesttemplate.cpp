#include "engine/branches/pullrequesttemplate.h"

#include "engine/text/document.h"
#include "engine/text/lines.h"

#include <QRegularExpression>

namespace stet {

namespace {

/// A heading with what follows it. The text before the first heading has no title.
struct TemplateSection {
    QString title;
    int level = 0;
    QStringList lines;
};

std::vector<TemplateSection> sectionsOf(const QString &form)
{
    static const QRegularExpression heading(R"(^ {0,3}(?:(#{1,6})\s+(.+)|\*\*([^*]+)\*\*:?\s*$))");
    static const QRegularExpression underline(R"(^(={3,}|-{3,})\s*$)");
    constexpr int levelOfUnderlinedLine = 2;
    constexpr int levelOfBoldLine = 3;
    const QStringList lines = form.split('\n');
    std::vector<TemplateSection> sections(1);
    bool isInComment = false;
    bool isInFence = false;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString &line = lines[i];
        const bool isShown = !isInComment && !isInFence;
        const bool isUnderlined = !line.isEmpty() && line[0].isLetter() && lines.value(i + 1).contains(underline);
        const QRegularExpressionMatch match = heading.match(line);
        if (isShown && match.hasMatch())
            sections.push_back({match.captured(2) + match.captured(3),
                                match.hasCaptured(1) ? int(match.capturedLength(1)) : levelOfBoldLine});
        else if (isShown && isUnderlined)
            sections.push_back({line, levelOfUnderlinedLine});
        sections.back().lines << line;
        if (line.contains("<!--") || line.contains("-->"))
            isInComment = line.lastIndexOf("<!--") > line.lastIndexOf("-->");
        else if (!isInComment && line.trimmed().startsWith("```"))
            isInFence = !isInFence;
    }
    return sections;
}

void appendParagraph(TemplateSection &section, const QString &text)
{
    while (!section.lines.isEmpty() && section.lines.last().trimmed().isEmpty())
        section.lines.removeLast();
    section.lines << "" << text.trimmed() << "";
}

/// Answers a section that asks for the kind of change. It ticks a box such as `- [ ] Docs`, or writes one of the
/// choices that a comment lists, as in `<!-- Choose [Docs|Fix] -->`. Returns whether it has ticked a box or the section
/// lists choices.
bool chooseKind(TemplateSection &section, const QStringList &kindWords)
{
    static const QRegularExpression asksForKind(R"(\b(types?|kind|category|changes)\b)",
                                                QRegularExpression::CaseInsensitiveOption);
    // A label of more than three words is a statement, which only the author can make.
    static const QRegularExpression box(R"(^\s*[-*] \[( )\]\W*(\w+)(?:[ /]+\w+){0,2}[\s*_.]*(?:$|[(:–—-]))");
    static const QRegularExpression choices(R"(<!--[^>]*\[([^][]*\|[^][]*)\])");
    if (!section.title.contains(asksForKind))
        return false;
    const QStringList offered = choices.match(section.lines.join(' ')).captured(1).split('|', Qt::SkipEmptyParts);
    for (const QString &word : kindWords) {
        for (QString &line : section.lines) {
            if (const QRegularExpressionMatch match = box.match(line); match.captured(2).toLower() == word) {
                line[match.capturedStart(1)] = 'x';
                return true;
            }
        }
        for (const QString &choice : offered) {
            if (choice.trimmed().toLower() == word) {
                appendParagraph(section, choice);
                return true;
            }
        }
    }
    return !offered.isEmpty();
}

} // namespace

QString pullRequestTemplateIn(const Repository &repository, const ObjectId &commit)
{
    static const QRegularExpression templatePath(
        R"(^(?:(?:\.github/|\.gitea/|\.forgejo/|docs/)?pull_request_template(?:/default)?(?:\.md|\.txt)?)"
        R"(|\.gitlab/merge_request_templates/default\.md)$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t longestTemplate = 20'000;
    const std::string listing
        = run(repository.inertGit({"ls-tree", "-z", "--name-only", toQString(commit), "--", ".github/", ".gitea/",
                                   ".forgejo/", ".gitlab/merge_request_templates/", ".github/PULL_REQUEST_TEMPLATE/",
                                   ".", "docs/"}))
              .output;
    for (const std::string_view path : split(listing, '\0')) {
        const Entry entry = toQString(path).contains(templatePath)
            ? repository.entryIn(repository.treeOf(commit), std::string(path))
            : Entry();
        if (!entry.isRegular())
            continue;
        const Document document(repository.blob(entry.id, true));
        if (!document.isBinary() && document.text().size() <= longestTemplate)
            return printableLines(toQString(withPlainLineEnds(document.text())));
    }
    return {};
}

QString filledTemplate(const QString &form, const QString &summary, const QStringList &kindWords)
{
    // The second pattern is tried only if no heading matches the first.
    static const std::array asksForDescription{
        QRegularExpression(R"(\b(descri|summary|overview))", QRegularExpression::CaseInsensitiveOption),
        QRegularExpression(R"(\b(what|changes?|purpose|why|motivation)\b)", QRegularExpression::CaseInsensitiveOption)};
    static const QRegularExpression asksForSomethingElse(
        R"(\b(test|verif|release|changelog|checklist|screenshot|review|breaking|risk))",
        QRegularExpression::CaseInsensitiveOption);
    if (form.trimmed().isEmpty())
        return summary;
    std::vector<TemplateSection> sections = sectionsOf(form);
    for (TemplateSection &section : sections) {
        // A section that asks for something else loses its title, so that it is not chosen for the summary below.
        if (section.title.contains(asksForSomethingElse) || chooseKind(section, kindWords))
            section.title.clear();
    }
    auto target = sections.end();
    for (const QRegularExpression &words : asksForDescription) {
        if (target == sections.end())
            target = std::ranges::find_if(sections, [&](const auto &section) { return section.title.contains(words); });
    }
    QStringList lines;
    if (target == sections.end()) {
        lines << summary;
    } else {
        // The summary's own headings get a deeper level than the section's.
        const QString deeper = '\n' + QString(std::clamp(target->level + 1, 3, 6), '#') + ' ';
        appendParagraph(*target, QString(summary).replace("\n### ", deeper));
    }
    for (const TemplateSection &section : sections)
        lines += section.lines;
    return lines.join('\n').trimmed() + '\n';
}

} // namespace stet
