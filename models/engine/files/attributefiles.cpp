#include "engine/files/attributefiles.h"

#include "engine/base/system.h"
#include "engine/text/ascii.h"

#include <QDir>

#include <filesystem>
#include <future>

namespace stet {

namespace {

/// Returns the user's attributes file, for when core.attributesFile does not name another.
std::string defaultUserAttributesFile()
{
    const QString configured = qEnvironmentVariable("XDG_CONFIG_HOME");
    return (configured.isEmpty() ? QDir::homePath() + "/.config" : configured).toStdString() + "/git/attributes";
}

} // namespace

bool mayHaveAttributes(const Repository &repository, const std::vector<TrackedFile> &tracked, std::string_view texts)
{
    const auto mentionsAny = [&](const std::string &path) {
        // The user's file is often a link into a folder of dotfiles.
        std::error_code missing;
        const std::string target = std::filesystem::canonical(std::filesystem::path(repository.root()) / path, missing);
        return !missing && containsAny(readFile(target).bytes, texts);
    };
    const auto isMentioningFile
        = [&](const TrackedFile &file) { return file.path.ends_with("/.gitattributes") && mentionsAny(file.path); };
    // With this variable or with attr.tree, git reads a tree's files in place of the work tree's.
    if (qEnvironmentVariableIsSet("GIT_ATTR_SOURCE") || mentionsAny(repository.commonFolder() + "/info/attributes")
        || mentionsAny(".gitattributes") || std::ranges::any_of(tracked, isMentioningFile))
        return true;

    auto system = std::async(std::launch::async, run, repository.inertGit({"var", "GIT_ATTR_SYSTEM"}));
    const std::string settings = run(repository.inertGit({"config", "-z", "--type=path", "--get-regexp",
                                                          R"(^(core\.attributesfile|attr\.tree)$)"}))
                                     .output;
    std::string userFile = defaultUserAttributesFile();
    for (const std::string_view setting : split(settings, '\0')) {
        if (setting.starts_with("attr.tree"))
            return true;
        userFile = setting.substr(setting.find('\n') + 1);
    }
    // Before version 2.42, git cannot tell where the system's file is.
    const CommandResult systemFile = system.get();
    return mentionsAny(userFile)
        || mentionsAny(systemFile.succeeded ? std::string(trimmed(systemFile.output)) : "/etc/gitattributes");
}

} // namespace stet
