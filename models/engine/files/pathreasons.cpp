#include "engine/files/leftout.h"
#include "engine/languages/language.h"
#include "engine/text/paths.h"

#include <QRegularExpression>

// Recognises the files that are left out for their name or for the folder that they are in.
namespace stet {

namespace {

/// A path with the parts that the rules below look at. `name`, `extension` and `stem` are in lower case.
struct PathParts {
    PathParts(std::string_view whole, const FolderTraits &traits)
        : path(whole)
        , folder(traits)
        , name(lowered(fileNameOf(whole)))
        , extension(extensionOf(name))
        , stem(stemOf(name))
    {
    }

    std::string_view firstWord() const
    {
        return slice(stem, 0, skipForward(stem, 0, [](char c) { return isLetter(c) || isDigit(c); }));
    }

    /// Tells a document such as HISTORY.md, NEWS or LICENSE.MIT from a program such as history.c.
    bool isDocument() const
    {
        return isAmong(extension, "md txt rst rdoc adoc markdown html") || !name.contains('.')
            || isDigit(at(extension, 0))
            || (isUpper(at(fileNameOf(path), 1)) && languageNamed(extension).needsHighlighter);
    }

    /// Source code in a folder such as `licenses` belongs to a program that deals with licences, and is checked.
    bool isSourceCode() const
    {
        const Language &language = languageNamed(extension);
        return language.form == Language::Form::Program && !language.grammars.empty();
    }

    std::string_view path;
    const FolderTraits &folder;
    std::string name;
    std::string extension;
    std::string stem;
};

/// Whether a folder's name or a suffix is a locale other than English, such as `de`, `pt-br` or `zh_cn`.
bool isForeignLocale(std::string_view name)
{
    // The list omits the codes that programs also use as abbreviations, such as `io` and `os`.
    constexpr std::string_view languages
        = "af ar az be bg bn br bs ca cs cy da de el eo es et eu fa fi fr ga gl he hi hr hu hy ia id it ja ka kk km kn ko ku "
          "lt lv mn mr nb nl nn no oc pl pt ro ru si sk sl sq sr sv ta te th tr ug uk ur uz vi zh";
    return isAmong(name.substr(0, 2), languages) && (name.size() == 2 || (name.size() <= 8 && isOneOf(name[2], "-_@")));
}

/// Whether the file holds translated messages.
bool isTranslationCatalogue(const PathParts &file)
{
    if (isAmong(file.extension, "pot mo qm"))
        return true;
    if (isAmong(file.extension, "po xlf xliff arb"))
        return !isForEnglish(file.path);
    if (!file.folder.isForLocales && file.extension != "properties")
        return false;
    return isForeignLocale(file.stem) || isForeignLocale(file.stem.substr(file.stem.find_first_of("_.") + 1))
        || anyPart(lowered(folderOf(file.path)), '/', isForeignLocale);
}

bool isVendored(const PathParts &file) { return file.folder.isVendored; }

bool isLockFile(const PathParts &file)
{
    return isAmong(file.extension, "lock lockb lockfile")
        || isAmong(file.name, "go.sum go.work.sum npm-shrinkwrap.json package.resolved")
        || endsWithAny(file.name, "-lock.json -lock.yaml .lock.json .lock.hcl");
}

bool isMinified(const PathParts &file)
{
    return endsWithAny(file.name, ".min.js .min.css -min.js .min.mjs .js.map .css.map .bundle.js");
}

bool isGenerated(const PathParts &file)
{
    constexpr std::string_view endings
        = ".pb.go .pb.cc .pb.h _pb2.py _pb2_grpc.py .pb.gw.go _generated.h _generated.go .g.dart .designer.cs";
    constexpr std::string_view names
        = "config.guess config.sub ltmain.sh aclocal.m4 install-sh depcomp gradlew gradlew.bat mvnw";
    return file.folder.isGenerated || file.name.contains(".generated.") || file.name.starts_with("zz_generated")
        || isAmong(file.extension, "svg eps ps pem crt pbxproj") || endsWithAny(file.name, endings)
        || isAmong(file.name, names);
}

bool isPatch(const PathParts &file) { return isAmong(file.extension, "patch diff rej debdiff"); }

bool isMigration(const PathParts &file) { return file.folder.isForMigrations; }

bool isLicence(const PathParts &file)
{
    constexpr std::string_view firstWords = "license licence licenses unlicense copying copyright notice patents "
                                            "authors contributors credits thanks maintainers codeowners";
    const bool isNamedSo = isAmong(file.firstWord(), firstWords) || endsWithAny(file.stem, "-license _license");
    return (file.folder.isForLicences && !file.isSourceCode()) || file.name == ".mailmap"
        || (isNamedSo && file.isDocument());
}

bool isChangelog(const PathParts &file)
{
    const bool isNamedSo = isAmong(file.stem, "changes news history releases")
        || isAmong(file.firstWord(), "whatsnew relnotes")
        || containsAny(file.stem, "changelog releasenotes release-notes release_notes");
    const bool isOfOneRelease = file.folder.isForReleases && std::ranges::any_of(file.stem, isDigit);
    return (file.folder.isForChangelogs && !file.isSourceCode())
        || ((isNamedSo || isOfOneRelease) && file.isDocument());
}

} // namespace

bool isForEnglish(std::string_view path)
{
    static const QRegularExpression english(R"((^|[/_.-])en([_-][A-Z]{2}|[_-](us|gb))?(\.\w+$|/))");
    return english.match(toQString(path)).hasMatch();
}

FolderTraits FolderTraits::around(std::string_view path)
{
    constexpr std::string_view vendorFolders
        = "vendor vendors vendored _vendor third_party third-party thirdparty 3rdparty 3rd_party 3rd-party "
          "node_modules bower_components godeps deps extern external externals pods site-packages .yarn";
    constexpr std::string_view changelogFolders
        = "changelog changelogs changelog.d .changeset releasenotes release-notes release_notes relnotes";
    return {.isVendored = hasFolderAmong(path, vendorFolders),
            .isGenerated = hasFolderAmong(path, "generated __generated__"),
            .isForMigrations
            = hasFolderAmong(path, "migrations") || containsAny(path, "db/migrate/ db/migration/ alembic/versions/"),
            .isForLicences = hasFolderAmong(path, "licenses licences"),
            .isForChangelogs = hasFolderAmong(path, changelogFolders),
            .isForReleases = hasFolderAmong(path, "releases whatsnew changes history"),
            .isForLocales = hasFolderAmong(path, "locale locales i18n l10n translations lang langs languages po")};
}

std::optional<LeftOut::Reason> leftOutByPath(std::string_view path, AttributeOverrides attributeOverrides)
{
    return leftOutByPath(path, attributeOverrides, FolderTraits::around(path));
}

std::optional<LeftOut::Reason> leftOutByPath(std::string_view path, AttributeOverrides attributeOverrides,
                                             const FolderTraits &folder)
{
    // The first rule that applies gives the reason.
    constexpr std::array rules{
        std::pair{LeftOut::Vendored, &isVendored},
        std::pair{LeftOut::LockFile, &isLockFile},
        std::pair{LeftOut::Minified, &isMinified},
        std::pair{LeftOut::Generated, &isGenerated},
        std::pair{LeftOut::Patch, &isPatch},
        std::pair{LeftOut::Migration, &isMigration},
        std::pair{LeftOut::Licence, &isLicence},
        std::pair{LeftOut::Changelog, &isChangelog},
        std::pair{LeftOut::Translation, &isTranslationCatalogue},
    };
    const PathParts file(path, folder);
    for (const auto &[reason, applies] : rules) {
        if (!attributeOverrides.ruleOut(reason) && applies(file))
            return reason;
    }
    return std::nullopt;
}

} // namespace stet
