#pragma once

#include <string_view>

// Each gives any bytes to a parser, and returns whether its result keeps the parser's promises.
namespace stet {

bool checkWords(std::string_view text);
/// These two read the text as each language in turn.
bool checkLexers(std::string_view text);
bool checkScopes(std::string_view text);
bool checkDirectives(std::string_view text);
bool checkImport(std::string_view text);

} // namespace stet
