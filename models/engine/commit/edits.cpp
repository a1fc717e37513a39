#include "engine/commit/edits.h"
#include "engine/verify/layout.h"

#include "engine/languages/language.h"
#include "engine/links/link.h"

#include <map>

namespace stet {

namespace {

/// Makes a link's edit in the text that the reviewer has typed for the same line.
std::string withLinkFixed(std::string text, const Edit &end)
{
    if (std::ranges::all_of(end.expected, isNameChar))
        return withNameReplaced(text, end.expected, end.replacement);
    const std::size_t start = text.find(end.expected);
    return start == npos ? text : text.replace(start, end.expected.size(), end.replacement);
}

} // namespace

Edit withLineEndsOf(std::string_view text, Edit edit)
{
    if (!edit.expected.contains('\n') && !edit.replacement.contains('\n'))
        return edit;
    const std::size_t lineEnd = std::min(text.find('\n', edit.offset), text.rfind('\n'));
    for (std::string *part : {&edit.expected, &edit.replacement}) {
        if (at(text, lineEnd - 1) == '\r')
            *part = QByteArray::fromStdString(withPlainLineEnds(*part)).replace("\n", "\r\n").toStdString();
    }
    return edit;
}

std::vector<Edit> normalizedEdits(std::string_view path, const Document &document, std::vector<Edit> edits,
                                  int lineLimit)
{
    for (Edit &edit : edits)
        edit = withLineEndsOf(document.text(), std::move(edit));
    std::ranges::sort(edits, [](const Edit &a, const Edit &b) {
        return a.offset != b.offset ? a.offset < b.offset : a.expected.size() > b.expected.size();
    });
    // A line that the reviewer has edited stays as typed, except that renames and other links are still made in it.
    std::vector<Edit> result;
    for (Edit &edit : edits) {
        const bool isWithinLast = !result.empty()
            && edit.offset + edit.expected.size() <= result.back().offset + result.back().expected.size();
        if (!isWithinLast)
            result.push_back(std::move(edit));
        else if (edit != result.back())
            result.back().replacement = withLinkFixed(result.back().replacement, edit);
    }
    addLayoutEdits(path, document.text(), lineLimit, result);
    return result;
}

} // namespace stet
