#pragma once

#include "engine/text/place.h"

#include "engine/languages/sourcetext.h"

// Tells tests and their data from shipped code, mostly by the usual names of their files and folders.
namespace stet {

/// Whether the file is a test, or serves tests.
bool isTestFile(std::string_view path);
/// Whether the file is a test that is not shipped. That is stricter, since a library may publish its test helpers.
bool servesOnlyTests(std::string_view path);
/// Whether the name at this place is that of a test, such as `test_login`. Runners go by its prefix and only print the
/// rest.
bool namesTest(const Place &place);
/// Whether the file holds data that tests read or compare with.
bool isFixture(std::string_view path);
/// Whether the file holds rows of data, which a program may parse.
bool holdsRecords(std::string_view path);

/// The offset at which a file's tests begin: zero in a test file, that of a marker such as Rust's `#[cfg(test)]`, or
/// npos.
std::size_t startOfTests(const SourceText &source);

} // namespace stet
