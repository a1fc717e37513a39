#include "engine/git/diff.h"

#include "engine/git/handles.h"
#include "engine/text/lines.h"

#include <QScopeGuard>

namespace stet {

namespace {

PatchHandle diffBuffers(std::string_view before, std::string_view after, const char *path, std::uint32_t flags,
                        std::uint32_t context)
{
    startLibgit2();
    git_diff_options options{};
    checkStatus(git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION));
    options.flags = flags;
    options.context_lines = context;
    // Abbreviated names are not enough for a binary patch.
    options.id_abbrev = GIT_OID_SHA1_HEXSIZE;
    PatchHandle patch;
    checkStatus(git_patch_from_buffers(std::out_ptr(patch), before.data(), before.size(), path, after.data(),
                                       after.size(), path, &options));
    return patch;
}

/// Returns the last hunk that begins at or before the line. There has to be one.
const LineMapping::Hunk &lastHunkUpTo(const std::vector<LineMapping::Hunk> &hunks, int line)
{
    return *std::prev(std::ranges::upper_bound(hunks, line, {}, &LineMapping::Hunk::firstLine));
}

/// Ends each line, the last too, with a plain line feed, so that the diff sees no change of line ends.
std::string asWholeLines(std::string_view text)
{
    std::string result;
    forEachLine(text, [&](Range line) { result.append(line.in(text)).push_back('\n'); });
    return result;
}

/// Quotes a path as git does in a patch's header.
std::string quotedPath(const std::string &path)
{
    std::string result;
    for (const char c : path) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < 0x20 || byte > 0x7e || c == '"' || c == '\\')
            result += '\\' + QByteArray::number(byte, 8).rightJustified(3, '0').toStdString();
        else
            result += c;
    }
    return result == path ? path : '"' + result + '"';
}

} // namespace

LineMapping::LineMapping(std::string_view from, std::string_view to)
{
    if (from == to)
        return;
    const std::string before = asWholeLines(from);
    const std::string after = asWholeLines(to);
    const PatchHandle patch = diffBuffers(before, after, "file", GIT_DIFF_FORCE_TEXT, 0);
    int shift = 0;
    for (std::size_t i = 0; i < git_patch_num_hunks(patch.get()); ++i) {
        const git_diff_hunk *hunk = nullptr;
        checkStatus(git_patch_get_hunk(&hunk, nullptr, patch.get(), i));
        shift += hunk->new_lines - hunk->old_lines;
        // Git numbers a pure insertion by the line before it.
        const int firstLine = hunk->old_lines == 0 ? hunk->old_start + 1 : hunk->old_start;
        m_hunks.push_back({firstLine, hunk->old_lines, hunk->new_lines, shift});
    }
}

int LineMapping::map(int line) const
{
    if (m_hunks.empty() || line < m_hunks.front().firstLine)
        return line;
    const Hunk &hunk = lastHunkUpTo(m_hunks, line);
    return line < hunk.firstLine + hunk.lineCount ? 0 : line + hunk.shift;
}

const LineMapping::Hunk &LineMapping::hunkChanging(int line) const { return lastHunkUpTo(m_hunks, line); }

std::string patchOf(const std::string &oldPath, std::string_view before, const std::string &newPath,
                    std::string_view after, unsigned mode)
{
    const std::string oldName = quotedPath("a/" + oldPath);
    const std::string newName = quotedPath("b/" + newPath);
    std::string result = "diff --git " + oldName + ' ' + newName + '\n';
    if (oldPath != newPath)
        result += "rename from " + quotedPath(oldPath) + "\nrename to " + quotedPath(newPath) + '\n';
    if (before == after)
        return result;

    git_buf buffer{};
    const auto disposer = qScopeGuard([&] { git_buf_dispose(&buffer); });
    checkStatus(git_patch_to_buf(&buffer, diffBuffers(before, after, "file", GIT_DIFF_SHOW_BINARY, 3).get()));
    // libgit2 knows neither the file's mode nor that it moves, so only its ids and hunks are kept.
    const std::string_view text(buffer.ptr, buffer.size);
    const LineIndex lines(text);
    const std::string_view indexLineWithoutMode = lines.line(2).substr(0, lines.line(2).rfind(' '));
    result += std::string(indexLineWithoutMode) + ' ' + QByteArray::number(mode, 8).toStdString() + '\n';
    const bool isBinary = !lines.line(3).starts_with("---");
    if (isBinary)
        return result.append(text.substr(lines.range(3).begin));
    // Git marks the end of a name that has a space with a tab.
    const char *nameEnd = oldName.contains(' ') ? "\t\n" : "\n";
    return (result + "--- " + oldName + nameEnd + "+++ " + newName + nameEnd).append(text.substr(lines.range(5).begin));
}

} // namespace stet
