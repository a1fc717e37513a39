#include "engine/config/readers.h"
#include "engine/error.h"

#include <QProcess>

namespace stet {

void readStet(const ConfigFolder &folder)
{
    if (!folder.isRoot())
        return;
    const std::vector<std::string> words = folder.linesOf(Config::wordListName, "Stet", {});
    const Node settings = folder.parse(Config::fileName);
    if (words.empty() && !settings)
        return;
    RuleSet &rules = folder.addRules(Config::fileName);
    for (const std::string_view line : words)
        rules.words.insert(lowered(trimmed(line.substr(0, line.find('#')))));
    if (settings)
        folder.noteInForce(Config::fileName, "Stet");

    Config &config = folder.config();
    for (const Node &setting : settings.fields()) {
        const std::string key = lowered(setting.key);
        if (key == "exclude") {
            ConfigFolder::addGlobs(rules.excluded, setting);
        } else if (key == "include") {
            ConfigFolder::addGlobs(config.included, setting);
        } else if (key == "corrections") {
            for (const Node &correction : setting.fields())
                rules.corrections[lowered(correction.key)] = {correction.string()};
        } else if (key == "message") {
            config.messageTemplate = toQString(setting.string());
        } else if (key == "check") {
            config.checkCommand = QProcess::splitCommand(toQString(setting.text));
            for (const Node &argument : setting.children)
                config.checkCommand << toQString(argument.string());
        } else {
            // Not an error, so that a file written for a later Stet still works.
            config.notices << ConfigFolder::tr("%1: the key “%2” is unknown, and is ignored.")
                                  .arg(setting.origin, toQString(setting.key));
        }
    }
}

} // namespace stet
