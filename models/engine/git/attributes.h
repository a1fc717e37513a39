#pragma once

#include "engine/git/repository.h"

namespace stet {

/// What .gitattributes says of one path, where it says anything.
struct Attribute {
    std::string_view path;
    std::string_view name;
    /// "set" and "unset" too.
    std::string_view value;

    bool isOff() const { return value == "unset" || value == "false"; }
};

/// By the attributes of the work tree, or else by those of a commit.
void forEachAttribute(const Repository &repository, const std::vector<std::string_view> &paths,
                      const QStringList &names, const std::function<void(const Attribute &)> &visit,
                      const ObjectId &commit = {});

} // namespace stet
