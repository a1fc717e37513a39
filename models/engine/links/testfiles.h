#pragma once

#include "engine/text/place.h"

#include "engine/languages/sourcetext.h"

namespace stet {

/// A test, or a file that serves tests.
bool isTestFile(std::string_view path);
/// A test that is not shipped, as a library's own test helpers may be.
bool servesOnlyTests(std::string_view path);
/// A test's own name, which runners find by its first word and only print.
bool namesTest(const Place &place);
/// Data that tests read or compare with.
bool isFixture(std::string_view path);
/// Rows of data, which a program may parse.
bool holdsRecords(std::string_view path);

/// Where a file's tests begin: at its start, at its language's marker, or nowhere.
std::size_t startOfTests(const SourceText &source);

} // namespace stet
