#include "engine/git/repository.h"

#include "engine/base/error.h"
#include "engine/base/system.h"
#include "engine/git/handles.h"
#include "engine/text/ascii.h"

#include <filesystem>

namespace stet {

Repository::Repository(RepositoryLocation location)
    : m_location(std::move(location))
    , m_handle(nullptr, git_repository_free)
{
    startLibgit2();
    if (stampOf(gitFolder() + "/HEAD") == 0)
        throw Error(tr("%1 has been moved or deleted.").arg(toQString(root())));
    ObjectStoreHandle objects;
    checkStatus(git_odb_open(std::out_ptr(objects), m_location.objectFolder.c_str()));
    const QByteArray alternates = qgetenv("GIT_ALTERNATE_OBJECT_DIRECTORIES");
    for (const std::string_view folder : split(std::string_view(alternates.constData()), ':'))
        checkStatus(git_odb_add_disk_alternate(objects.get(), std::string(folder).c_str()));
    checkStatus(git_repository_wrap_odb(std::out_ptr(m_handle), objects.get()));
}

bool Repository::isShared() const
{
    if (!m_isShared) {
        const QString value = setting("core.sharedRepository").toLower();
        m_isShared = !value.isEmpty() && !isAmong(value.toStdString(), "0 false no off umask");
    }
    return *m_isShared;
}

void Repository::makeStetFolder() const
{
    std::error_code error;
    if (std::filesystem::create_directory(stetFolder(), error))
        share(stetFolder());
    if (error)
        throw Error(tr("Cannot write to %1. Check that the disk has space and that you may write there.")
                        .arg(toQString(stetFolder())));
}

void Repository::share(const std::string &path) const
{
    namespace fs = std::filesystem;
    if (!isShared())
        return;
    // Only its owner may change a file's permissions, and has done so already.
    std::error_code notOurs;
    const std::string model = fs::is_directory(path, notOurs) ? commonFolder() + "/objects" : gitFolder() + "/HEAD";
    fs::permissions(path, fs::status(model, notOurs).permissions(), fs::perm_options::add, notOurs);
}

Command Repository::git(const QStringList &arguments, std::string input) const
{
    return {.arguments = arguments,
            .folder = toQString(root()),
            .input = std::move(input),
            .environment = m_location.environment};
}

Command Repository::gitWithIndex(const QString &index, const QStringList &arguments, std::string input) const
{
    const QStringList apart{"-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false",
                            "-c", "core.splitIndex=false",    "-c", "submodule.recurse=false"};
    Command command = git(apart + arguments, std::move(input));
    command.environment.emplace_back("GIT_INDEX_FILE", index);
    return command;
}

Command Repository::inertGit(const QStringList &arguments, std::string input) const
{
    Command command = git(QStringList{"-c", "core.fsmonitor=false"} + arguments, std::move(input));
    command.environment
        += Environment{{"GIT_NO_LAZY_FETCH", "1"}, {"GIT_ALLOW_PROTOCOL", "none"}, {"GIT_OPTIONAL_LOCKS", "0"}};
    return command;
}

QString Repository::setting(const QString &name, const QString &type) const
{
    const QString conversion = type.isEmpty() ? "--no-type" : "--type=" + type;
    return toQString(trimmed(run(git({"config", conversion, "--get", name})).output));
}

} // namespace stet
