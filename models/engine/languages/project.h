#pragma once

#include "engine/text/document.h"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace stet {

/// The repository around a file, for a language to tell what it publishes. For one thread.
class Project {
public:
    /// The paths are the tracked ones, in order, and outlive it.
    Project(TextOfFile read, const std::vector<std::string_view> &paths) : m_read(std::move(read)), m_paths(paths) {}

    const std::vector<std::string_view> &paths() const { return m_paths; }
    bool tracks(std::string_view path) const;
    std::string textOf(std::string_view path) const { return m_read(path); }
    /// What `make` gave when the key was first asked for.
    const std::string &remembered(const std::string &key, const std::function<std::string()> &make);

private:
    TextOfFile m_read;
    const std::vector<std::string_view> &m_paths;
    std::map<std::string, std::string> m_remembered;
};

} // namespace stet
