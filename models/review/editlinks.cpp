#include "models/review/editlinks.h"

#include "engine/files/workfiles.h"
#include "engine/languages/sourcetext.h"
#include "engine/links/touchedwords.h"
#include "engine/links/usefinder.h"
#include "engine/relocation/samelines.h"
#include "engine/scan/namesearch.h"
#include "engine/scan/scanner.h"
#include "models/diff/worddiff.h"
#include "models/review/editrisk.h"

namespace stet {

namespace {

constexpr WarningKind editsLinkKind{
    "edits-link",
    QT_TRANSLATE_NOOP("Warning",
                      "This edit changes a text that has to agree with %1, but leaves that place as it is.")};
constexpr WarningKind editsNameKind{
    "edits-name", QT_TRANSLATE_NOOP("Warning", "This edit touches code: it changes “%1”, and not its use at %2.")};

/// An edit together with the present text of its file. Ranges count from the start of the edited line.
class EditedFile {
public:
    EditedFile(const LineEdit &edit, std::string text)
        : m_edit(edit)
        , m_text(std::move(text))
        , m_source(edit.line.path, m_text)
        , m_changes(wordEdits(edit.line.text, edit.newText))
    {
        const LineIndex lines(m_text);
        m_number = findAgain(edit.line, lines);
        m_start = m_number == 0 ? 0 : lines.range(m_number).begin;
    }
    Q_DISABLE_COPY_MOVE(EditedFile)
    ~EditedFile() = default;

    const std::string &path() const { return m_edit.line.path; }
    std::string_view text() const { return m_text; }
    bool holdsLine() const { return m_number != 0; }
    bool isOnLine(const Place &place) const { return place.path() == path() && place.line->number == m_number; }

    /// The names in code that the edit removes from the line.
    std::set<std::string> removedNames() const
    {
        std::set<std::string> names;
        forEachToken(line(), [&](Range token) {
            if (regionOf(token) == Region::Code && isChanged(token))
                names.emplace(token.in(line()));
        });
        forEachToken(m_edit.newText, [&](Range token) { names.erase(std::string(token.in(m_edit.newText))); });
        return names;
    }

    /// The words outside code that the edit touches, in the form of typos that a scan can import.
    std::vector<ImportedTypo> touchedWords() const
    {
        std::vector<Range> changes;
        changes.reserve(m_changes.size());
        for (const Edit &change : m_changes)
            changes.push_back({m_start + change.offset, m_start + change.offset + change.expected.size()});
        std::vector<ImportedTypo> typos;
        for (const auto &[word, isSoughtAlone] :
             stet::touchedWords(m_source, {m_start, m_start + line().size()}, changes)) {
            const std::string typo(word.in(m_text));
            // A word's links do not depend on what it becomes, so any other word will do as its correction.
            typos.push_back({m_number, word.begin - m_start, typo, {typo + "x"}, !isSoughtAlone});
        }
        return typos;
    }

private:
    std::string_view line() const { return m_edit.line.text; }
    Region regionOf(Range word) const { return m_source.regions.at(m_start + word.begin); }

    bool isChanged(Range word) const
    {
        const Edit ofWord{word.begin, std::string(word.in(line()))};
        return std::ranges::any_of(m_changes, [&](const Edit &change) { return overlap(change, ofWord); });
    }

    const LineEdit &m_edit;
    std::string m_text;
    SourceText m_source;
    std::vector<Edit> m_changes;
    /// The line's present number, or zero if it is gone, and its offset in the file.
    int m_number = 0;
    std::size_t m_start = 0;
};

/// Warns if a name that the edit removes is used on another line. Other files are searched only if the name is not
/// private to the edited file.
Warning whyNameHasOtherUses(const Repository &repository, const EditedFile &file, const std::string &name,
                            const std::stop_token &stop)
{
    const UseFinder finder({{name}});
    const auto isElsewhere = [&](const Use &use) { return isInCode(use.role) && !file.isOnLine(use.place); };
    const auto declares = [](const Use &use) { return isDeclaration(use.role) && !isNotUnderstood(use.role); };
    const UsesByName inOwnFile = finder.usesIn(file.path(), file.text());
    const std::vector<Use> &own = usesOf(inOwnFile, name);
    // A keyword has uses too, but no declaration.
    if (std::ranges::none_of(own, declares))
        return {};
    if (const auto other = std::ranges::find_if(own, isElsewhere); other != own.end())
        return {editsNameKind, other->place, {name}};
    if (std::ranges::all_of(own, [](const Use &use) { return use.role <= Role::FilePrivate; }))
        return {};
    FileReader reader(repository.root());
    const std::vector<TrackedFile> files = trackedFiles(repository);
    for (const std::size_t index : filesThatMayHoldNames(repository, files, {{name}}, true, stop)) {
        const TrackedFile &tracked = files[index];
        if (stop.stop_requested())
            throw Cancelled();
        const UsesByName inFile = finder.usesIn(tracked.path, reader.read({.path = tracked.path}).value_or(""));
        const std::vector<Use> &uses = usesOf(inFile, name);
        if (const auto other = std::ranges::find_if(uses, isElsewhere); other != uses.end())
            return {editsNameKind, other->place, {name}};
    }
    return {};
}

/// Warns if the edit changes code. Where a removed name has another use, the warning cites that use as evidence.
Warning whyCodeChanges(const Repository &repository, const EditedFile &file, const LineEdit &edit,
                       const std::stop_token &stop)
{
    Warning risk = whyEditIsRisky(file.text(), edit.line, edit.newText);
    if (risk.isEmpty())
        return risk;
    for (const std::string &name : file.removedNames()) {
        if (Warning ofName = whyNameHasOtherUses(repository, file, name, stop); !ofName.isEmpty())
            return ofName;
    }
    return risk;
}

/// An edit does not change the other ends of a link, so it gets a warning where a fix would have been linked.
Warning warningOfWord(const Finding &finding, const ScanResult &scan, const EditedFile &file)
{
    if (finding.link >= 0) {
        const std::vector<Use> &ends = scan.links[std::size_t(finding.link)].uses;
        const auto other = std::ranges::find_if(ends, [&](const Use &end) { return !file.isOnLine(end.place); });
        if (other != ends.end())
            return {editsLinkKind, other->place};
    }
    return doubtsOnlyTheTypo(finding.warning.id()) ? Warning() : finding.warning;
}

/// The first warning among the touched words, preferring one that cites another place as evidence.
Warning warningIn(const ScanResult &scan, const EditedFile &file)
{
    const std::vector<ImportedTypo> words = file.touchedWords();
    Warning found;
    for (const Finding &finding : scan.findings) {
        if (!file.isOnLine(finding.place)
            || !std::ranges::contains(words, finding.place.start, &ImportedTypo::byteOffset))
            continue;
        Warning warning = warningOfWord(finding, scan, file);
        if (warning.evidence.line)
            return warning;
        if (found.isEmpty())
            found = std::move(warning);
    }
    return found;
}

} // namespace

std::vector<Warning> warningsOfEdits(const RepositoryLocation &location, const std::vector<LineEdit> &edits,
                                     const std::stop_token &stop)
{
    const Repository repository(location);
    FileReader reader(repository.root());
    std::deque<EditedFile> files;
    std::vector<Warning> warnings;
    ImportedTypos touched;
    for (const LineEdit &edit : edits) {
        const EditedFile &file
            = files.emplace_back(edit, std::string(reader.read({.path = edit.line.path}).value_or("")));
        warnings.push_back(file.holdsLine() ? whyCodeChanges(repository, file, edit, stop) : Warning());
        if (!file.holdsLine() || warnings.back().evidence.line)
            continue;
        for (ImportedTypo &word : file.touchedWords())
            touched[file.path()].push_back(std::move(word));
    }
    if (touched.empty())
        return warnings;
    const ScanResult scan
        = Scanner(location, {.lowest = Confidence::Possible, .imported = std::move(touched)}).scan(stop, {});
    for (auto &&[file, warning] : std::views::zip(files, warnings)) {
        if (!file.holdsLine() || warning.evidence.line)
            continue;
        if (Warning ofWords = warningIn(scan, file); warning.isEmpty() || ofWords.evidence.line)
            warning = std::move(ofWords);
    }
    return warnings;
}

} // namespace stet
