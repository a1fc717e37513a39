#pragma once

#include <map>
#include <string>
#include <string_view>

// Each check gives any bytes to some of Stet's hand-written parsers, and returns whether their results keep their
// promises. A crash, a hang, or an exception other than Error is a fault too.
namespace stet {

using FuzzCheck = bool (*)(std::string_view input);
/// Returns all checks, by the names that `./dev fuzz` takes.
const std::map<std::string_view, FuzzCheck> &fuzzChecks();

/// Splits an input as the tests' case files are split: each file follows a line `--- PATH`. So a fuzzer varies the
/// names along with the texts, and those cases can be its seeds.
std::map<std::string, std::string> filesInInput(std::string_view input);

// These take the input as one text.
bool checkWords(std::string_view text);
/// These two read the text as each language in turn.
bool checkLexers(std::string_view text);
bool checkSyntax(std::string_view text);
bool checkDirectives(std::string_view text);
bool checkImport(std::string_view text);
bool checkEncodings(std::string_view bytes);
bool checkPatterns(std::string_view text);
bool checkMessages(std::string_view text);
bool checkStoredData(std::string_view bytes);

// These take it as several files.
bool checkConfiguration(std::string_view input);
bool checkFiles(std::string_view input);
bool checkEdits(std::string_view input);
/// Scans a real repository of the files. That is slow, but it reaches the rules that look at several files at once.
bool checkScan(std::string_view input);

} // namespace stet
