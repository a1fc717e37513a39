#include "engine/languages/toolcomments.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::size_t commentReach = 400;
constexpr int mostCommentLines = 80;

/// How the directives of test runners, type checkers and generators begin, in any language.
constexpr std::string_view directiveOpeners
    = "RUN:|REQUIRES:|UNSUPPORTED:|XFAIL:|DEFINE:|expected-|{ dg-|~|@ |ERROR \"|ERROR `|want \"|want `|$Expect|E: |N: |W: |"
      "type: |+k8s|+kubebuilder|+build|cython:|distutils:|clang-format o|sourceMappingURL";
constexpr std::string_view fileCheckEndings = "-NEXT -SAME -NOT -DAG -LABEL -EMPTY";

/// `// expected-error {{no such member}}`
bool isDirective(std::string_view text) { return startsWithAny(text, directiveOpeners, '|'); }

/// `// CHECK: text`, or the same under a prefix that one of the file's commands names.
bool isFileCheckPattern(const SourceText &source, std::string_view text)
{
    std::string_view prefix
        = text.substr(0, skipForward(text, 0, [](char c) { return isUpper(c) || isDigit(c) || isOneOf(c, "-_"); }));
    if (prefix.empty() || at(text, prefix.size()) != ':')
        return false;
    if (prefix.starts_with("CHECK") || endsWithAny(prefix, fileCheckEndings))
        return true;
    constexpr std::size_t commandsReach = 8000;
    const std::string_view commands = source.text.substr(0, commandsReach);
    for (std::size_t option = commands.find("-prefix"); option != npos; option = commands.find("-prefix", option + 1)) {
        if (slice(commands, option, findOrEnd(commands, '\n', option)).contains(prefix))
            return true;
    }
    return false;
}

} // namespace

std::string_view commentText(std::string_view line)
{
    return line.substr(skipForward(line, 0, [](char c) { return isOneOf(c, " \t*/#;!-%"); }));
}

void walkUpComment(const SourceText &source, std::size_t offset, const std::function<bool(std::string_view)> &visit)
{
    Range line = lineAround(source.text, offset, commentReach);
    for (int count = 0; count < mostCommentLines && visit(commentText(line.in(source.text))) && line.begin > 0;
         ++count) {
        line = lineAround(source.text, line.begin - 1, commentReach);
        if (source.regions.at(std::max(line.begin + 1, line.end) - 1) != source.regions.at(offset))
            return;
    }
}

bool isReadByTool(const SourceText &source, std::size_t offset)
{
    const std::size_t begin
        = std::max(lineAround(source.text, offset, commentReach).begin, source.regions.rangeAt(offset).begin);
    const std::string_view text = commentText(slice(source.text, begin, offset + 1));
    return isDirective(text) || isFileCheckPattern(source, text)
        || (source.language.readsComment && source.language.readsComment(source, offset));
}

} // namespace stet
