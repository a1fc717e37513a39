#pragma once

#include "engine/git/repository.h"

namespace stet {

/// The value that .gitattributes gives one attribute of one path.
struct Attribute {
    std::string_view path;
    std::string_view name;
    /// As `git check-attr` prints it, so a boolean attribute has the value "set" or "unset".
    std::string_view value;

    bool isOff() const { return value == "unset" || value == "false"; }
};

/// Calls `visit` for each of the named attributes that is specified for one of the paths. Reads the .gitattributes
/// files of `commit`, or those of the work tree if `commit` is empty.
void forEachAttribute(const Repository &repository, const std::vector<std::string_view> &paths,
                      const QStringList &names, const std::function<void(const Attribute &)> &visit,
                      const ObjectId &commit = {});

} // namespace stet
