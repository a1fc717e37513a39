#include "engine/base/error.h"
#include "engine/config/readers.h"
#include "engine/config/wordlist.h"
#include "engine/text/lines.h"

#include <QProcess>

// Reads Stet's own files, .stet.toml and .stet-words.txt, which count only in the root.
namespace stet {

namespace {

/// Returns a program and its arguments from a setting that is either one command line or a list.
QStringList commandIn(const Node &setting)
{
    QStringList command = QProcess::splitCommand(toQString(setting.text));
    for (const Node &argument : setting.children)
        command << toQString(argument.string());
    return command;
}

GlobList globsIn(const Node &setting)
{
    GlobList globs;
    for (const Node &pattern : setting.items())
        ConfigFolder::requireGlob(globs.addGitignore(toQString(pattern.string())), pattern);
    return globs;
}

/// Reads the `[corrections]` table. An empty replacement forbids the word without suggesting another.
void readStetCorrections(const Node &table, RuleSet &rules)
{
    for (const Node &correction : table.fields()) {
        const std::string wrong = lowered(toQString(correction.key).simplified().toStdString());
        rules.corrections[wrong]
            = correction.string().empty() ? std::vector<std::string>() : std::vector{correction.text};
    }
}

} // namespace

void readStet(const ConfigFolder &folder)
{
    if (!folder.isRoot())
        return;
    const std::vector<Node> words = folder.linesOf(Config::wordListName, "Stet", {});
    const Node settings = folder.parse(Config::fileName);
    if (words.empty() && !settings)
        return;
    RuleSet &rules = folder.addRules(Config::fileName);
    folder.config().notices << allowListedWords(words, rules);
    if (settings)
        folder.noteInForce(Config::fileName, "Stet");

    Config &config = folder.config();
    for (const Node &setting : settings.fields()) {
        const std::string key = lowered(setting.key);
        if (key == "exclude") {
            rules.excludes = matching(globsIn(setting));
        } else if (key == "include") {
            config.included = globsIn(setting);
        } else if (key == "corrections") {
            readStetCorrections(setting, rules);
        } else if (key == "message") {
            config.messageTemplate = toQString(setting.string());
        } else if (key == "check") {
            config.checkCommand = commandIn(setting);
        } else if (key == "formatter") {
            config.formatterCommand = commandIn(setting);
        } else if (key == "locale") {
            rules.locale = localeNamed(setting.string());
            if (!rules.locale)
                throw Error(ConfigFolder::tr("%1: the locale is one of en, en-US and en-GB.").arg(setting.origin));
        } else {
            // This is no error, so that a file written for a later version of Stet still works.
            config.notices << ConfigFolder::tr("%1: the key “%2” is unknown, and is ignored.")
                                  .arg(setting.origin, printable(setting.key));
        }
    }
}

} // namespace stet
