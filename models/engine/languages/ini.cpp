#include "engine/languages/datalexing.h"
#include "engine/languages/language.h"

namespace stet {

/// INI, TOML, Java properties and similar files of keys and values.
extern const Language iniLanguage{
    .kinds = "ini toml cfg conf properties env desktop service gitignore gitattributes editorconfig",
    .fileNames = "requirements.txt constraints.txt robots.txt",
    .lex = [](std::string_view text) { return lexCommentLines(text, Region::Setting); },
    .form = Language::Form::Settings,
    .hasDialects = true,
};

} // namespace stet
