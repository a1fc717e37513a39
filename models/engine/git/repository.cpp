#include "engine/git/repository.h"

#include "engine/base/error.h"
#include "engine/git/handles.h"
#include "engine/text/ascii.h"

#include <filesystem>

namespace stet {

namespace {

bool isSharedRepository(git_repository *repository)
{
    Handle<git_config, git_config_free> config;
    const char *value = nullptr;
    return git_repository_config_snapshot(std::out_ptr(config), repository) == 0
        && git_config_get_string(&value, config.get(), "core.sharedRepository") == 0
        && !isAmong(value, "0 false no off umask");
}

} // namespace

Repository::Repository(RepositoryLocation location)
    : m_location(std::move(location))
    , m_handle(nullptr, git_repository_free)
{
    startLibgit2();
    // As bare: where the work tree lies is git's answer, and libgit2 never reads it.
    constexpr unsigned flags = GIT_REPOSITORY_OPEN_NO_SEARCH | GIT_REPOSITORY_OPEN_NO_DOTGIT | GIT_REPOSITORY_OPEN_BARE
        | GIT_REPOSITORY_OPEN_FROM_ENV;
    const int status = git_repository_open_ext(std::out_ptr(m_handle), gitFolder().c_str(), flags, nullptr);
    if (status == GIT_ENOTFOUND)
        throw Error(tr("%1 has been moved or deleted.").arg(toQString(root())));
    if (status < 0)
        throw whyNotOpened(toQString(root()), QString::fromUtf8(git_error_last()->message));
    m_isShared = isSharedRepository(m_handle.get());
}

std::string Repository::commonFolder() const
{
    const std::string_view withSlash = git_repository_commondir(m_handle.get());
    return std::string(withSlash.substr(0, withSlash.size() - 1));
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
    if (!m_isShared)
        return;
    // Only its owner may change a file's permissions, and has done so already.
    std::error_code notOurs;
    const std::string model = fs::is_directory(path, notOurs) ? commonFolder() + "/objects" : gitFolder() + "/HEAD";
    fs::permissions(path, fs::status(model, notOurs).permissions(), fs::perm_options::add, notOurs);
}

Head Repository::head() const
{
    ReferenceHandle head;
    checkStatus(git_reference_lookup(std::out_ptr(head), m_handle.get(), "HEAD"));
    const char *branch = git_reference_symbolic_target(head.get());
    // A branch that names a lost commit is not a new one.
    if (git_oid named{}; git_reference_name_to_id(&named, m_handle.get(), "HEAD") == 0 && !hasObject(idOf(named)))
        throw Error(tr("The commit that HEAD names cannot be read. “git fsck” shows what is damaged."));
    return {resolve("HEAD"), branch ? branch : ""};
}

QString Repository::operationInProgress() const
{
    switch (git_repository_state(m_handle.get())) {
    case GIT_REPOSITORY_STATE_NONE:
    case GIT_REPOSITORY_STATE_BISECT:
        return {};
    case GIT_REPOSITORY_STATE_MERGE:
        return "merge";
    case GIT_REPOSITORY_STATE_REVERT:
    case GIT_REPOSITORY_STATE_REVERT_SEQUENCE:
        return "revert";
    case GIT_REPOSITORY_STATE_CHERRYPICK:
    case GIT_REPOSITORY_STATE_CHERRYPICK_SEQUENCE:
        return "cherry-pick";
    case GIT_REPOSITORY_STATE_APPLY_MAILBOX:
        return "am";
    default:
        return "rebase";
    }
}

ObjectId Repository::resolve(const std::string &revision) const
{
    ObjectHandle object;
    const int status = git_revparse_single(std::out_ptr(object), m_handle.get(), (revision + "^{commit}").c_str());
    return status < 0 ? ObjectId() : idOf(*git_object_id(object.get()));
}

ObjectId Repository::mergeBase(const ObjectId &one, const ObjectId &other) const
{
    const git_oid first = oidOf(one);
    const git_oid second = oidOf(other);
    git_oid base{};
    return git_merge_base(&base, m_handle.get(), &first, &second) < 0 ? ObjectId() : idOf(base);
}

bool Repository::isPartOf(const ObjectId &commit, const std::string &revision) const
{
    const ObjectId tip = resolve(revision);
    return !tip.empty() && !resolve(commit).empty() && mergeBase(commit, tip) == commit;
}

std::vector<std::string> Repository::recentSubjects(std::size_t count) const
{
    std::vector<std::string> subjects;
    Handle<git_revwalk, git_revwalk_free> walk;
    checkStatus(git_revwalk_new(std::out_ptr(walk), m_handle.get()));
    if (git_revwalk_push_head(walk.get()) < 0)
        return subjects;
    for (git_oid oid{}; subjects.size() < count && git_revwalk_next(&oid, walk.get()) == 0;) {
        const auto commit = lookUp<CommitHandle>(git_commit_lookup, m_handle.get(), idOf(oid));
        const char *subject = git_commit_summary(commit.get());
        if (subject && git_commit_parentcount(commit.get()) < 2)
            subjects.emplace_back(subject);
    }
    return subjects;
}

CommitFacts Repository::factsOf(const ObjectId &commit) const
{
    const auto handle = lookUp<CommitHandle>(git_commit_lookup, m_handle.get(), commit);
    const git_signature &author = *git_commit_author(handle.get());
    const int minutes = std::abs(author.when.offset);
    const QString date = QString::asprintf("@%lld %c%02d%02d", static_cast<long long>(author.when.time),
                                           author.when.sign, minutes / 60, minutes % 60);
    CommitFacts facts{.message = git_commit_message_raw(handle.get()),
                      .author = {{"GIT_AUTHOR_NAME", QString::fromUtf8(author.name)},
                                 {"GIT_AUTHOR_EMAIL", QString::fromUtf8(author.email)},
                                 {"GIT_AUTHOR_DATE", date}}};
    for (unsigned i = 0; i < git_commit_parentcount(handle.get()); ++i)
        facts.parents.push_back(idOf(*git_commit_parent_id(handle.get(), i)));
    return facts;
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
