#pragma once

#include "engine/scan/detector.h"
#include "engine/scan/filelist.h"

// The ways in which a scan drives its Detector. Each returns findings without links, in the order of paths.
namespace stet {

/// Judges all words, and locates the findings in all files. If there are many files and `onPreview` is set, the files
/// with the surest misspellings come first, and it is called with those findings.
std::vector<Finding> detectInAllFiles(Detector &detector, FileList &list,
                                      const std::function<void(ScanResult)> &onPreview);

/// Judges and locates only the words of these files and of their paths.
std::vector<Finding> detectInFiles(Detector &detector, FileList &list, const FileIndexes &files);

/// Looks for no typos, but turns another tool's reports into findings.
std::vector<Finding> detectImported(const Detector &detector, FileList &list, const ImportedTypos &typos,
                                    const std::string &root);

} // namespace stet
