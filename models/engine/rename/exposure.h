#pragma once

#include "engine/git/index.h"
#include "engine/rename/rename.h"

namespace stet {

/// Says whether others may depend on a name.
class Exposure {
    Q_DECLARE_TR_FUNCTIONS(Exposure)

public:
    Exposure(std::string root, const std::vector<TrackedFile> &tracked) : m_root(std::move(root)), m_tracked(tracked) {}

    /// From the rename's own uses; empty if it is self-contained.
    QString warningFor(const Rename &rename);

private:
    QString whyPublic(const Use &use, const Rename &rename);
    bool isPublicHeader(const std::string &path);
    bool isInPackage(std::string_view path) const;
    /// The text of the build files that install headers.
    const std::string &installRules();

    std::string m_root;
    const std::vector<TrackedFile> &m_tracked;
    std::optional<std::string> m_installRules;
    std::map<std::string, bool> m_publicHeaders;
};

} // namespace stet
