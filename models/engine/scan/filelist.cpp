#include "engine/scan/filelist.h"

#include "engine/base/error.h"
#include "engine/config/privatewords.h"
#include "engine/scan/scope.h"

namespace stet {

std::vector<TrackedFile> FileList::listTrackedFiles() const
{
    if (m_options.commit.empty())
        return trackedFiles(m_repository);
    if (m_options.bases.empty())
        return filesWithinSparseCheckout(m_repository, m_options.commit, m_options.paths);
    // A push is checked in all the files that it changes, even outside a sparse checkout.
    return filesOf(m_repository, m_options.commit);
}

void FileList::loadConfig()
{
    std::vector<std::string_view> paths(tracked.size());
    std::ranges::copy(tracked | std::views::transform(&TrackedFile::path), paths.begin());
    const auto isLeftOut = [](std::string_view path) { return leftOutByPath(path).has_value(); };
    const auto fileOfCommit = [this](const std::string &path) { return m_commitFiles.find(path); };
    config = std::make_shared<Config>(Config::load(m_repository.root(), paths, isLeftOut, fileOfCommit));
    addPrivateWords(*config, m_repository.commonFolder());
    RuleSet &fromOptions = config->ruleSets.emplace_back();
    fromOptions.locale = m_options.locale;
    for (const auto &[word, correction] : m_options.corrections)
        fromOptions.corrections[word] = {correction};
}

void FileList::load(const Scanner::Replaced &replaced, const std::stop_token &stop)
{
    const ObjectId &commit = m_options.commit;
    tracked = listTrackedFiles();
    // This comes before describeFiles, so that a partial clone has the commit's attributes when git is asked for them.
    if (!commit.empty())
        m_commitFiles = CommitFiles(m_repository, commit, tracked, m_options.paths);
    Scope::addUntrackedFiles(tracked, m_repository, m_options);
    if (tracked.empty())
        throw Error(Scanner::tr("%1 is an empty repository: it tracks no files. Add some with “git add”.")
                        .arg(toQString(m_repository.root())));
    loadConfig();

    // The tool whose reports are imported has chosen its files already, so none is left out.
    const QStringList includes = m_options.imported ? QStringList{"*"} : m_options.includes;
    const ObjectId attributesFrom = m_commitFiles.hasOtherAttributes() ? commit : ObjectId();
    const auto workFileAt = [this](std::size_t i) -> WorkFile & { return files[i]; };
    files.resize(tracked.size());
    describeFiles(m_repository, tracked, *config, includes, workFileAt, stop, attributesFrom);
    for (ScannedFile &file : files) {
        file.isListedForChecking = !file.leftOut;
        if (const auto replacement = replaced.find(file.path); replacement != replaced.end())
            file.suppliedBytes = replacement->second;
        else if (const FileContent *stored = m_commitFiles.find(file.path); stored && stored->wasRead())
            file.suppliedBytes = stored->bytes;
    }
}

std::vector<Finding> FileList::takeFindings(std::vector<Finding> inNames)
{
    const auto pathOf = [](const Finding &finding) -> const std::string & { return finding.place.path(); };
    std::ranges::stable_sort(inNames, {}, pathOf);
    std::size_t count = inNames.size();
    for (const ScannedFile &file : files)
        count += file.findings.size();
    std::vector<Finding> findings;
    findings.reserve(count);
    auto name = inNames.begin();
    for (ScannedFile &file : files) {
        for (; name != inNames.end() && pathOf(*name) <= file.path; ++name)
            findings.push_back(std::move(*name));
        std::vector<Finding> inText = std::exchange(file.findings, std::vector<Finding>());
        std::ranges::move(inText, std::back_inserter(findings));
    }
    std::move(name, inNames.end(), std::back_inserter(findings));
    return findings;
}

ScanResult FileList::resultWith(std::vector<Finding> findings) const
{
    ScanResult result{.findings = std::move(findings), .config = config};
    for (const ScannedFile &file : files) {
        if (file.leftOut)
            result.leftOut.push_back(*file.leftOut);
        else
            ++result.filesChecked;
        for (const int line : file.facts.longLines)
            result.leftOut.push_back({file.path, LeftOut::LongLine, QString::number(line)});
        if (file.facts.isCounted)
            result.bytesChecked += file.facts.size;
    }
    return result;
}

GitLines FileList::gitLinesOf(const ScanResult &result) const
{
    std::set<std::string_view> paths;
    for (const Finding &finding : result.findings)
        paths.insert(finding.place.path());
    for (const Link &link : result.links) {
        for (const Use &end : link.uses)
            paths.insert(end.place.path());
    }
    GitLines lines;
    FileReader reader(m_repository.root());
    for (const ScannedFile &file : files) {
        if (paths.contains(file.path) && reader.read(file))
            lines.add(file.path, reader.document());
    }
    return lines;
}

TextOfFile FileList::settingsReader() const
{
    return [this, textOfWorkFile = textsBelow(m_repository.root())](std::string_view path) {
        const FileContent *stored = m_commitFiles.find(std::string(path));
        return stored ? std::string(Document(stored->bytes).text()) : textOfWorkFile(path);
    };
}

} // namespace stet
