#pragma once

#include "engine/base/limits.h"
#include "engine/base/system.h"
#include "engine/files/leftout.h"
#include "engine/languages/sourcetext.h"
#include "engine/text/document.h"

#include <filesystem>

// Reads a project of the corpus for the training tools, and leaves out the files that a scan would leave out.
namespace stet {

inline std::vector<std::string> filesBelow(const std::string &folder)
{
    std::vector<std::string> paths;
    for (const auto &entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::string path = entry.path().lexically_relative(folder);
        if (!entry.is_symlink() && entry.is_regular_file() && !path.starts_with(".git/") && !leftOutByPath(path))
            paths.push_back(path);
    }
    std::ranges::sort(paths);
    return paths;
}

void visitSource(const std::string &folder, const std::string &path, auto visit)
{
    const Document document(readFile(folder + '/' + path, maxFileSize / 16).bytes);
    if (!document.isBinary() && !leftOutByContent(path, document.text()))
        visit(SourceText(path, document.text(), SourceText::Depth::OwnLexersOnly));
}

/// Visits each readable file with its index in `paths`.
void forEachSource(const std::string &folder, const std::vector<std::string> &paths, auto visit)
{
    for (std::uint32_t index = 0; index < paths.size(); ++index)
        visitSource(folder, paths[index], [&](const SourceText &source) { visit(source, index); });
}

} // namespace stet
