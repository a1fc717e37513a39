#include "engine/languages/project.h"

#include <algorithm>

namespace stet {

bool Project::tracks(std::string_view path) const { return std::ranges::binary_search(m_paths, path); }

const std::string &Project::remembered(const std::string &key, const std::function<std::string()> &make)
{
    auto known = m_remembered.find(key);
    if (known == m_remembered.end())
        known = m_remembered.emplace(key, make()).first;
    return known->second;
}

} // namespace stet
