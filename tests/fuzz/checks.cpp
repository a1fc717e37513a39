#include "checks.h"

#include "engine/text/lines.h"

namespace stet {

const std::map<std::string_view, FuzzCheck> &fuzzChecks()
{
    static const std::map<std::string_view, FuzzCheck> checks{
        {"configuration", checkConfiguration},
        {"directives", checkDirectives},
        {"edits", checkEdits},
        {"encodings", checkEncodings},
        {"files", checkFiles},
        {"import", checkImport},
        {"lexers", checkLexers},
        {"messages", checkMessages},
        {"patterns", checkPatterns},
        {"scan", checkScan},
        {"stored", checkStoredData},
        {"syntax", checkSyntax},
        {"words", checkWords},
    };
    return checks;
}

std::map<std::string, std::string> filesInInput(std::string_view input)
{
    constexpr std::string_view header = "--- ";
    std::map<std::string, std::string> files;
    std::string path = "a.md";
    for (const std::string_view line : linesOf(input)) {
        if (line.starts_with(header) && line.size() > header.size())
            path = line.substr(header.size());
        else
            files[path].append(line).push_back('\n');
    }
    return files;
}

} // namespace stet
