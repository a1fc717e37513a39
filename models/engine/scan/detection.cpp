#include "engine/scan/detection.h"

#include "engine/links/placewarnings.h"

#include <numeric>

namespace stet {

namespace {

/// Locates the findings in the files that hold the surest misspellings, and removes those files from `pending`.
ScanResult locatePreview(Detector &detector, const FileList &list, FileIndexes &pending)
{
    constexpr std::size_t previewWords = 40;
    const std::unordered_set<WordKey> words = detector.surestWords(previewWords);
    const auto rest = std::ranges::stable_partition(
        pending, [&](std::size_t index) { return detector.holdsAny(list.files[index], words); });
    const FileIndexes first(pending.begin(), rest.begin());
    pending.erase(pending.begin(), rest.begin());
    detector.locate(first);
    std::vector<Finding> findings;
    for (const std::size_t index : first) {
        std::ranges::copy_if(list.files[index].findings, std::back_inserter(findings), [&](const Finding &finding) {
            return !finding.isName() && words.contains(keyOf(finding.typo));
        });
    }
    return list.resultWith(std::move(findings));
}

} // namespace

std::vector<Finding> detectInAllFiles(Detector &detector, FileList &list,
                                      const std::function<void(ScanResult)> &onPreview)
{
    detector.judgeAll();
    FileIndexes pending(list.files.size());
    std::iota(pending.begin(), pending.end(), 0);
    constexpr std::size_t largeScan = 3000;
    if (onPreview && pending.size() > largeScan)
        onPreview(locatePreview(detector, list, pending));
    detector.locate(pending);
    std::vector<std::string_view> paths;
    forEachCheckedPath(list.files, [&](std::string_view path) { paths.push_back(path); });
    return list.takeFindings(detector.inNames(paths));
}

std::vector<Finding> detectInFiles(Detector &detector, FileList &list, const FileIndexes &files)
{
    detector.judgeWordsOf(files);
    detector.locate(files);
    return list.takeFindings(detector.inNames(checkedPathsOf(list.files, files)));
}

std::vector<Finding> detectImported(const Detector &detector, FileList &list, const ImportedTypos &typos,
                                    const std::string &root)
{
    FileReader reader(root);
    std::size_t trackedCount = 0;
    for (ScannedFile &file : list.files) {
        const auto reported = typos.find(file.path);
        if (reported == typos.end())
            continue;
        ++trackedCount;
        const std::optional<std::string_view> text = file.leftOut ? std::nullopt : reader.readUnlessLeftOut(file);
        if (!text)
            continue;
        file.findings = detector.imported(ParsedText(file.path, *text), reported->second);
        if (leftOutByPath(file.path) || leftOutByContent(file.path, *text)) {
            for (Finding &finding : file.findings)
                finding.warning = leftOutKind;
        }
    }
    if (trackedCount < typos.size())
        list.config->notices << Scanner::tr("%n imported file(s) are not tracked in this repository.", nullptr,
                                            int(typos.size() - trackedCount));
    return list.takeFindings({});
}

} // namespace stet
