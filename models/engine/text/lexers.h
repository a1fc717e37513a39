#pragma once

#include "engine/text/regions.h"

#include <optional>

// The lexers behind lexRegions. Each takes any bytes, in time proportional to their number.
namespace stet {

Regions lexCode(Language language, std::string_view text);
Regions lexScript(Language language, std::string_view text);

Regions lexYaml(std::string_view text);
Regions lexJson(std::string_view text);
Regions lexNotebook(std::string_view text);
/// Comment lines, and between them the given region.
Regions lexCommentLines(std::string_view text, Region between);

Regions lexMarkdown(std::string_view text);
Regions lexRest(std::string_view text);
Regions lexLatex(std::string_view text);
Regions lexPlainText(std::string_view text);

/// KSyntaxHighlighting's view of a file; nothing if it has no definition or the file is too large.
std::optional<Regions> highlightRegions(std::string_view path, std::string_view text);

} // namespace stet
