#pragma once

#include "engine/text/ascii.h"

// Parts of a path as git writes it: relative, with forward slashes.
namespace stet {

constexpr std::string_view fileNameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

constexpr std::string_view folderOf(std::string_view path)
{
    const std::size_t slash = path.rfind('/');
    return slash == npos ? std::string_view() : path.substr(0, slash);
}

/// The file's name without its last extension.
constexpr std::string_view stemOf(std::string_view path)
{
    return fileNameOf(path).substr(0, fileNameOf(path).rfind('.'));
}

/// In lower case, without the dot.
inline std::string extensionOf(std::string_view path)
{
    const std::string_view name = fileNameOf(path);
    const std::size_t dot = name.rfind('.');
    return dot == npos ? std::string() : lowered(name.substr(dot + 1));
}

/// Whether the path is the folder or lies below it. The empty folder is the root.
constexpr bool isWithin(std::string_view path, std::string_view folder)
{
    return folder.empty() || (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

/// Whether any folder of the path has one of these lower-case, space-separated names.
inline bool hasFolderAmong(std::string_view path, std::string_view names)
{
    const std::string folders = lowered(folderOf(path));
    return anyPart(folders, '/', [&](auto name) { return isAmong(name, names); });
}

} // namespace stet
