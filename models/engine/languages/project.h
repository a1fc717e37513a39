#pragma once

#include "engine/text/document.h"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace stet {

/// Gives a language's rules access to the other files of the repository, as NameRules::isPublished needs to read the
/// build files. It is not thread-safe.
class Project {
public:
    /// `paths` are the tracked files. They have to be sorted, and to outlive this object.
    Project(TextOfFile read, const std::vector<std::string_view> &paths) : m_read(std::move(read)), m_paths(paths) {}

    const std::vector<std::string_view> &paths() const { return m_paths; }
    bool tracks(std::string_view path) const;
    std::string textOf(std::string_view path) const { return m_read(path); }
    /// Caches a computed text: `make` is called only the first time that its key is asked for.
    const std::string &remembered(const std::string &key, const std::function<std::string()> &make);

private:
    TextOfFile m_read;
    const std::vector<std::string_view> &m_paths;
    std::map<std::string, std::string> m_remembered;
};

} // namespace stet
