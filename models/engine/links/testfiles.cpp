#include "engine/links/testfiles.h"

#include "engine/text/paths.h"

namespace stet {

namespace {

// Each table has spaces between its entries. `testWords` is matched against the words of a file's name, as in
// `login_test.go` or `LoginSpec.kt`, and the others against a whole folder name or extension.
constexpr std::string_view testWords = "test tests spec unittest conftest";
constexpr std::string_view testFolders
    = "test tests testing spec specs __tests__ t unittest unittests testsuite selftests e2e";
constexpr std::string_view fixtureFolders
    = "testdata test_data test-data fixture fixtures __fixtures__ golden goldens expected snapshots __snapshots__ corpus";
constexpr std::string_view fixtureExtensions = "snap golden expected out stderr stdout approved ambr";

bool isNamedAsTest(std::string_view path) { return hasWordAmong(fileNameOf(path), testWords); }

} // namespace

bool isTestFile(std::string_view path)
{
    // This covers folders such as `_test` and `Shop.Tests`.
    const bool hasTestsInFolderName = containsAny(path, "test Test") && hasWordAmong(folderOf(path), "test tests");
    return isNamedAsTest(path) || hasFolderAmong(path, testFolders) || hasTestsInFolderName;
}

bool servesOnlyTests(std::string_view path)
{
    const std::string stem = lowered(stemOf(path));
    const bool isOneTest
        = stem.starts_with("test_") || stem.ends_with("test") || stem.ends_with("tests") || stem.ends_with(".spec");
    const bool isHelper = containsAny(stem, "util helper") && !hasFolderAmong(path, "tests __tests__");
    const bool isInTopFolder = isAmong(path.substr(0, path.find('/')), testFolders) || path.contains("src/test/");
    return !isFixture(path)
        && ((isOneTest && isNamedAsTest(path) && !isHelper) || isInTopFolder
            || hasFolderAmong(path, "tests __tests__"));
}

bool namesTest(const Place &place)
{
    const std::string_view line = place.line->text;
    return lowered(slice(line, place.start, place.start + 4)) == "test" && isTestFile(place.path());
}

bool isFixture(std::string_view path)
{
    return hasFolderAmong(path, fixtureFolders) || isAmong(extensionOf(path), fixtureExtensions);
}

bool holdsRecords(std::string_view path) { return isAmong(extensionOf(path), "csv tsv log"); }

std::size_t startOfTests(const SourceText &source)
{
    if (isTestFile(source.path) || isFixture(source.path))
        return 0;
    return source.language.testsMarker.empty() ? npos : source.text.find(source.language.testsMarker);
}

} // namespace stet
