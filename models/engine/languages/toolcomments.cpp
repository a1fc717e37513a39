#include "engine/languages/toolcomments.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

/// How many bytes of a line are looked at on either side of a position.
constexpr std::size_t commentReach = 400;
constexpr int mostCommentLines = 80;

/// How the directives of test runners, type checkers and generators begin, in any language. Some contain spaces, so `|`
/// separates them.
constexpr std::string_view directiveOpeners
    = "RUN:|REQUIRES:|UNSUPPORTED:|XFAIL:|DEFINE:|expected-|{ dg-|~|@ |ERROR \"|ERROR `|want \"|want `|$Expect|E: |N: |W: |"
      "type: |+k8s|+kubebuilder|+build|cython:|distutils:|clang-format o|sourceMappingURL";
constexpr std::string_view fileCheckEndings = "-NEXT -SAME -NOT -DAG -LABEL -EMPTY";

/// Whether a comment's text is a directive, such as `expected-error {{no such member}}`.
bool isDirective(std::string_view text) { return startsWithAny(text, directiveOpeners, '|'); }

/// Whether a comment's text is a pattern for LLVM's FileCheck: `CHECK: text`, or the same with a prefix that a
/// `--check-prefix` option near the top of the file names.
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
    for (int count = 0; count < mostCommentLines; ++count) {
        const bool goesOn = visit(commentText(line.in(source.text)));
        if (!goesOn || line.begin == 0)
            return;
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
        || (source.language.isCommentReadByTool && source.language.isCommentReadByTool(source, offset));
}

} // namespace stet
