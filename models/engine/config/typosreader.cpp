#include "engine/config/readers.h"

#include <utility>

namespace stet {

namespace {

/// The files of those of typos' built-in types whose name is not their only extension.
QString globOfType(const std::string &name)
{
    static const std::map<std::string_view, const char *> globs{
        {"c", "*.[chH]"},
        {"cmake", "{*.cmake,CMakeLists.txt}"},
        {"cpp", "*.{C,h,H,cc,hh,cpp,hpp,cxx,hxx,inl}"},
        {"csharp", "*.cs"},
        {"cuda", "*.{cu,cuh}"},
        {"go", "{*.go,go.mod,go.work}"},
        {"html", "*.{html,htm,ejs}"},
        {"java", "*.{java,jsp,properties}"},
        {"js", "*.{js,jsx,cjs,mjs,vue}"},
        {"json", "*.{json,sarif}"},
        {"jupyter", "*.ipynb"},
        {"kotlin", "*.{kt,kts}"},
        {"make", "{*.mk,*.mak,[Mm]akefile,Makefile.*}"},
        {"man", "*.[0-9]"},
        {"md", "*.{md,markdown,mdx}"},
        {"perl", "*.{pl,pm,t}"},
        {"protobuf", "*.proto"},
        {"py", "{*.py,*.pyi,pyproject.toml}"},
        {"ruby", "{*.rb,*.rake,*.gemspec,Gemfile,Rakefile}"},
        {"rust", "{*.rs,Cargo.toml}"},
        {"sh", "*.{sh,bash,zsh,ksh,csh,env}"},
        {"tex", "*.{tex,bib,cls,sty,ltx}"},
        {"ts", "*.{ts,tsx,cts,mts}"},
        {"yaml", "*.{yaml,yml}"},
    };
    const auto found = globs.find(name);
    return found != globs.end() ? QString::fromUtf8(found->second) : "*." + toQString(name);
}

void readEngineSection(const Node &section, RuleSet &rules)
{
    for (const Node &word : section["extend-words"].fields()) {
        if (lowered(word.string()) == lowered(word.key))
            rules.words.insert(lowered(word.key));
        else
            rules.corrections[lowered(word.key)]
                = word.text.empty() ? std::vector<std::string>() : std::vector{word.text};
    }
    for (const Node &name : section["extend-identifiers"].fields()) {
        if (name.string() == name.key)
            rules.names.insert(name.key);
        else
            rules.nameCorrections[name.key] = name.text;
    }
    for (const auto &[key, patterns] : {std::pair{"extend-ignore-re", &rules.textPatterns},
                                        {"extend-ignore-words-re", &rules.wordPatterns},
                                        {"extend-ignore-identifiers-re", &rules.namePatterns}}) {
        for (const Node &pattern : section[key].items())
            patterns->emplace_back(toQString(pattern.string()), pattern.origin);
    }
    rules.checksContent = section["check-file"].text != "false";
    rules.checksFileNames = section["check-filename"].text != "false";
}

/// typos takes the first of these that has its section.
std::pair<std::string_view, Node> findTyposSettings(const ConfigFolder &folder)
{
    for (const std::string_view name : {"typos.toml", "_typos.toml", ".typos.toml"}) {
        if (Node root = folder.parse(name))
            return {name, std::move(root)};
    }
    const Node cargo = folder.parse("Cargo.toml", "metadata.typos");
    for (const std::string_view owner : {"workspace", "package"}) {
        if (const Node &settings = cargo[owner]["metadata"]["typos"])
            return {"Cargo.toml", settings};
    }
    return {"pyproject.toml", folder.parse("pyproject.toml", "tool.typos")["tool"]["typos"]};
}

} // namespace

void readTypos(const ConfigFolder &folder)
{
    const auto [name, settings] = findTyposSettings(folder);
    if (!settings)
        return;
    folder.noteInForce(name, "typos");
    folder.offerWordList(name, Config::WordList::Typos);
    RuleSet &general = folder.addRules(name);
    ConfigFolder::addGlobs(general.excluded, settings["files"]["extend-exclude"]);
    readEngineSection(settings["default"], general);
    // Where the default is to check nothing, a type can still ask to be checked.
    GlobList &unchecked = folder.addRules(name).excluded;
    if (!std::exchange(general.checksContent, true))
        unchecked.addGitignore("*");
    for (const Node &type : settings["type"].fields()) {
        RuleSet &rules = folder.addRules(name);
        rules.onlyFor.addGitignore(globOfType(type.key));
        ConfigFolder::addGlobs(rules.onlyFor, type["extend-glob"]);
        readEngineSection(type, rules);
        if (type["check-file"].text == "true") {
            unchecked.addGitignore('!' + globOfType(type.key));
            for (const Node &glob : type["extend-glob"].items())
                unchecked.addGitignore('!' + toQString(glob.text));
        }
    }
}

} // namespace stet
