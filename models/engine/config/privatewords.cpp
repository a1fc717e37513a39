#include "engine/config/privatewords.h"

#include "engine/base/system.h"
#include "engine/config/wordlist.h"
#include "engine/text/document.h"

#include <QStandardPaths>

#include <filesystem>

namespace stet {

std::string privateListOf(WordHome home, const std::string &gitFolder)
{
    const std::string folder = home == WordHome::ThisClone
        ? gitFolder
        : QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation).toStdString();
    // The user may have made the list a symbolic link, say into a folder of dotfiles, so links are followed.
    std::error_code unreachable;
    return std::filesystem::weakly_canonical(folder + "/stet/words.txt", unreachable);
}

void addPrivateWords(Config &config, const std::string &gitFolder)
{
    for (const WordHome home : {WordHome::ThisClone, WordHome::AllRepositories}) {
        const std::string path = privateListOf(home, gitFolder);
        const Document list(readFile(path).bytes);
        if (list.text().empty())
            continue;
        config.notices << allowListedWords(parseLines(path, list.text()), config.ruleSets.emplace_back(path));
        config.sources.push_back({path, "Stet"});
        config.digest = digestOf(list.bytes(), digestOf(path, config.digest));
    }
}

} // namespace stet
