#include "engine/rename/exposure.h"

#include "engine/rename/collisions.h"
#include "engine/scan/limits.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// What a rename's own uses declare.
class Declarations {
public:
    void add(const Use &use)
    {
        if (use.role == Role::Parameter)
            m_functions.insert(use.owner);
        if (use.role <= Role::Parameter)
            return;
        Declared &declared = m_byLanguage[familyOf(use.language)];
        declared.isMember = declared.isMember || !use.owner.empty();
        if (use.role != Role::FilePrivate)
            declared.files.insert(use.place.path());
    }

    bool explain(const Use &reference) const
    {
        if (reference.role == Role::KeywordArgument)
            return m_functions.contains(reference.owner);
        const auto found = m_byLanguage.find(familyOf(reference.language));
        if (found == m_byLanguage.end())
            return false;
        // `other.name` does not mean a variable of the same file. Go and Rust declare members outside a class.
        const auto &[isMember, files] = found->second;
        return reference.role != Role::Member || isMember || files.size() > files.count(reference.place.path())
            || reference.language == Language::Go || reference.language == Language::Rust;
    }

private:
    struct Declared {
        bool isMember = false;
        std::set<std::string_view> files;
    };

    std::map<Language, Declared> m_byLanguage;
    std::set<std::string_view> m_functions;
};

} // namespace

QString Exposure::warningFor(const Rename &rename)
{
    if (!rename.movedPaths.empty())
        return tr("This moves %1: links and imports from outside the repository would break.")
            .arg(printable(rename.movedPaths[0]));

    Declarations declarations;
    for (const Use &use : rename.uses) {
        if (QString reason = whyPublic(use, rename); !reason.isEmpty())
            return reason;
        declarations.add(use);
    }
    for (const Use &use : rename.uses) {
        if (use.role == Role::Pasted)
            return tr("It is built by token pasting at %1.").arg(use.place.label());
        if (isInCode(use.role) && !isDeclaration(use.role) && !declarations.explain(use))
            return tr("Stet finds no declaration in this repository for its use at %1, so it is probably someone else's API.")
                .arg(use.place.label());
    }
    if (const auto key = std::ranges::find(rename.uses, Role::Key, &Use::role); key != rename.uses.end())
        return tr("It is also a string or setting at %1, which may be a stored key, a flag or a binding.")
            .arg(key->place.label());
    const auto isPythonMember = [](const Use &use) {
        return use.language == Language::Python && use.role == Role::Internal && !use.owner.empty();
    };
    const auto member = std::ranges::find_if(rename.uses, isPythonMember);
    if (member != rename.uses.end() && !std::ranges::contains(rename.uses, Role::Member, &Use::role))
        return tr("Nothing here uses the member at %1, so a base class or a computed name may reach it.")
            .arg(member->place.label());
    return {};
}

QString Exposure::whyPublic(const Use &use, const Rename &rename)
{
    switch (use.role) {
    case Role::InHeader:
        return isPublicHeader(use.place.path())
            ? tr("It is public: %1 is an installed or exported header.").arg(use.place.label())
            : QString();
    case Role::InModule:
        return isInPackage(use.place.path()) || use.owner.contains('(')
            ? tr("It is public: %1 declares it, without an underscore, in a Python package or a subclass.")
                  .arg(use.place.label())
            : QString();
    case Role::Linked:
        if (std::ranges::contains(rename.uses, Role::InHeader, &Use::role))
            return {};
        [[fallthrough]];
    case Role::Exported:
        return tr("It is public: %1 exports it.").arg(use.place.label());
    case Role::Field:
        return tr("It is public: at %1 it names a field of a schema or of data.").arg(use.place.label());
    case Role::Environment:
        return tr("It is public: at %1 it may be an environment variable or a build option.").arg(use.place.label());
    case Role::Unknown:
        return tr("Stet cannot tell its scope at %1.").arg(use.place.label());
    default:
        return {};
    }
}

bool Exposure::isPublicHeader(const std::string &path)
{
    const auto [known, isNew] = m_publicHeaders.try_emplace(path, true);
    if (!isNew || !path.contains('/') || hasFolderAmong(path, "include includes inc public api uapi"))
        return known->second;
    const std::string text = readFile(m_root + '/' + path, maxFileSize).bytes;
    known->second = containsAny(text, "_EXPORT _API _PUBLIC dllexport visibility(")
        || installRules().contains(fileNameOf(path)) || installRules().contains("*.h");
    return known->second;
}

bool Exposure::isInPackage(std::string_view path) const
{
    for (std::string_view folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) {
        if (findTracked(m_tracked, std::string(folder) + "/__init__.py"))
            return true;
    }
    // A distribution may also consist of single modules.
    const bool isDistributed = findTracked(m_tracked, "setup.py") || findTracked(m_tracked, "pyproject.toml");
    return findTracked(m_tracked, "__init__.py")
        || (isDistributed && (!path.contains('/') || path.starts_with("src/")));
}

const std::string &Exposure::installRules()
{
    if (m_installRules)
        return *m_installRules;
    std::string &rules = m_installRules.emplace();
    for (const TrackedFile &file : m_tracked) {
        const std::string_view name = fileNameOf(file.path);
        // Only the top Makefile: a kernel has thousands, and none below the top installs headers.
        if (!name.ends_with(".cmake") && !isAmong(name, "CMakeLists.txt Makefile.am meson.build BUILD BUILD.bazel")
            && file.path != "Makefile")
            continue;
        const std::string text = readFile(m_root + '/' + file.path, maxFileSize).bytes;
        if (containsAny(
                lowered(text),
                "includedir public_header include_headers install_headers file_set //visibility:public /include")
            || lowered(text).contains("destination include"))
            rules += text;
    }
    return rules;
}

} // namespace stet
