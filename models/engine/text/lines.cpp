#include "engine/text/lines.h"

#include <QByteArrayView>
#include <QRegularExpression>

namespace stet {

namespace {

/// The size of the UTF-8 sequence that begins with this byte.
std::size_t sequenceSize(char lead)
{
    return std::size_t(std::max(1, std::countl_one(static_cast<unsigned char>(lead))));
}

} // namespace

Range lineAround(std::string_view text, std::size_t offset, std::size_t reach)
{
    const std::size_t floor = offset - std::min(offset, reach);
    // Without a line feed, rfind gives npos, and the sum is `floor`.
    const std::size_t begin = floor + slice(text, floor, offset).rfind('\n') + 1;
    const std::size_t end = findOrEnd(text.substr(0, offset + reach), '\n', offset);
    return {begin, end > begin && text[end - 1] == '\r' ? end - 1 : end};
}

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (std::size_t begin = 0; begin <= text.size(); begin += lines.back().size() + 1)
        lines.push_back(slice(text, begin, findOrEnd(text, '\n', begin)));
    return lines;
}

std::string withPlainLineEnds(std::string_view text)
{
    return QByteArrayView(text).toByteArray().replace("\r\n", "\n").toStdString();
}

LineIndex::LineIndex(std::string_view text) : m_text(text)
{
    forEachLine(text, [this](Range line) { m_lines.push_back(line); });
}

std::string_view LineIndex::line(int number) const
{
    return number >= 1 && number <= count() ? range(number).in(m_text) : std::string_view();
}

int LineCounter::lineAt(std::size_t offset)
{
    std::string_view passed = slice(m_text, m_offset, offset);
    // The compiler vectorizes the inner loop, since its length is fixed and its count fits into a byte.
    constexpr std::size_t run = 128;
    for (; passed.size() >= run; passed.remove_prefix(run)) {
        std::uint8_t count = 0;
        for (std::size_t i = 0; i < run; ++i)
            count += std::uint8_t(passed[i] == '\n');
        m_line += count;
    }
    m_line += int(std::ranges::count(passed, '\n'));
    m_offset = offset;
    return m_line;
}

std::optional<char32_t> characterAt(std::string_view text, std::size_t offset)
{
    const char lead = at(text, offset);
    if (isAscii(lead))
        return char32_t(lead);
    const std::string_view bytes = text.substr(offset, sequenceSize(lead));
    if (!QByteArrayView(bytes).isValidUtf8())
        return std::nullopt;
    // The letter in front keeps Qt from dropping U+FEFF as a byte order mark.
    return toQString("x" + std::string(bytes)).toUcs4().last();
}

std::optional<char32_t> characterBefore(std::string_view text, std::size_t offset)
{
    if (isAscii(at(text, offset - 1)))
        return char32_t(at(text, offset - 1));
    for (std::size_t size = 2; size <= std::min<std::size_t>(4, offset); ++size) {
        if (sequenceSize(text[offset - size]) == size)
            return characterAt(text, offset - size);
    }
    return std::nullopt;
}

int countCharacters(std::string_view text)
{
    int count = 0;
    for (std::size_t i = 0; i < text.size(); ++count) {
        const bool isSingleByte = isAscii(text[i]) || !characterAt(text, i);
        i += isSingleByte ? 1 : sequenceSize(text[i]);
    }
    return count;
}

QString printableLines(QString text)
{
    static const QRegularExpression colour("\x1b\\[[0-9;]*[mK]");
    static const QRegularExpression line("[^\t\n]+");
    text.remove(colour).replace("\r\n", "\n").replace('\r', '\n');
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : line.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + printable(match.captured().toStdString());
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

bool isUnprintable(char32_t c)
{
    const bool marksDirection = c == 0x061c || c == 0x200e || c == 0x200f;
    const bool turnsDirection = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    const bool breaksLine = c == 0x2028 || c == 0x2029;
    return QChar::category(c) == QChar::Other_Control || marksDirection || turnsDirection || breaksLine;
}

QString inBrief(std::string_view text)
{
    constexpr qsizetype longest = 100;
    const std::string_view start = text.substr(0, 4 * longest);
    const QString brief
        = printable(QByteArrayView(start).toByteArray().replace("\n", "↵").replace('\t', ' ').toStdString());
    return brief.size() > longest ? brief.first(longest) + "…" : brief;
}

QString printable(std::string_view text)
{
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
        return toQString(text);
    std::string result;
    for (std::size_t i = 0; i < text.size();) {
        const std::optional<char32_t> c = characterAt(text, i);
        const std::size_t size = c ? sequenceSize(text[i]) : 1;
        if (c && !isUnprintable(*c)) {
            result += text.substr(i, size);
        } else {
            for (const char byte : text.substr(i, size))
                result += "\\x" + QByteArray(1, byte).toHex().toStdString();
        }
        i += size;
    }
    return toQString(result);
}

} // namespace stet
