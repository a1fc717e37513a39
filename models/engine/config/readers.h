#pragma once

#include "engine/config/config.h"
#include "engine/config/node.h"

namespace stet {

/// One folder whose configuration files are being read.
class ConfigFolder {
    Q_DECLARE_TR_FUNCTIONS(ConfigFolder)

public:
    ConfigFolder(Config &config, std::string root, std::string folder)
        : m_config(config)
        , m_root(std::move(root))
        , m_folder(std::move(folder))
    {
    }

    Config &config() const { return m_config; }
    bool isRoot() const { return m_folder.empty(); }
    std::string pathOf(std::string_view name) const;

    /// A missing node unless the file exists and its text holds the marker.
    Node parse(std::string_view name, std::string_view marker = {}) const;
    /// The lines of a file that a setting names. Leaves a notice if there is no such file.
    std::vector<std::string> linesOf(std::string_view name, const QString &tool, const Node &namedBy) const;

    void noteInForce(std::string_view name, const QString &tool) const;
    RuleSet &addRules(std::string_view name) const;
    /// The first list that is offered in the root is kept.
    void offerWordList(std::string_view name, Config::WordList::Format format) const;

    static void addGlobs(GlobList &list, const Node &patterns);

private:
    std::optional<std::string> textOf(std::string_view name) const;

    Config &m_config;
    std::string m_root;
    std::string m_folder;
};

void readTypos(const ConfigFolder &folder);
void readCodespell(const ConfigFolder &folder);
void readCspell(const ConfigFolder &folder);
void readStet(const ConfigFolder &folder);

} // namespace stet
