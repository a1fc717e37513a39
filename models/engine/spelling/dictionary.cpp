#include "engine/spelling/dictionary.h"

#include "engine/base/error.h"
#include "engine/spelling/lexicon.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QStringEncoder>

#include <hunspell.hxx>

namespace stet {

namespace {

QStringList dictionaryFolders()
{
    return qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts) + QStringList{dataFolder()}
    + QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "hunspell", QStandardPaths::LocateDirectory);
}

} // namespace

Dictionary::Dictionary(const QString &language)
{
    const QStringList files = filesOf(language);
    m_hunspell = std::make_unique<Hunspell>(qUtf8Printable(files[0]), qUtf8Printable(files[1]));
}

QStringList Dictionary::filesOf(const QString &language)
{
    const QStringList folders = dictionaryFolders();
    for (const QString &folder : folders) {
        const QFileInfo rules(folder + u'/' + language + ".aff");
        const QFileInfo words(folder + u'/' + language + ".dic");
        if (rules.isReadable() && words.isReadable() && words.size() > 0)
            return {rules.filePath(), words.filePath()};
    }
    throw Error(QCoreApplication::translate("Dictionary",
                                            "The Hunspell dictionary %1 is not in %2. Install it, or choose another.")
                    .arg(language, folders.join(u", ")));
}

Dictionary::~Dictionary() = default;

QStringList Dictionary::installedLanguages()
{
    QStringList languages;
    for (const QString &folder : dictionaryFolders()) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.aff"}))
            languages << file.completeBaseName();
    }
    languages.sort();
    languages.removeDuplicates();
    return languages;
}

std::string Dictionary::encoded(std::string_view word) const
{
    return QByteArray(QStringEncoder(m_hunspell->get_dict_encoding().c_str())(toQString(word))).toStdString();
}

bool Dictionary::accepts(std::string_view word) const { return m_hunspell->spell(encoded(word)); }

std::vector<std::string> Dictionary::suggest(std::string_view word) const
{
    std::vector<std::string> suggestions = m_hunspell->suggest(encoded(word));
    for (std::string &suggestion : suggestions)
        suggestion = QString(QStringDecoder(m_hunspell->get_dict_encoding().c_str())(suggestion)).toStdString();
    return suggestions;
}

} // namespace stet
