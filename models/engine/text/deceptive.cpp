#include "engine/text/deceptive.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

/// A character is judged by at most this many bytes on either side of it, however long its line is.
constexpr std::size_t reach = 200;

/// The size in bytes of the character at this offset. A byte that is not UTF-8 counts as one character.
std::size_t sizeAt(std::string_view text, std::size_t offset)
{
    const char32_t c = characterAt(text, offset).value_or(0);
    if (c < 0x80)
        return 1;
    if (c < 0x800)
        return 2;
    return c < 0x10000 ? 3 : 4;
}

bool isInvisible(char32_t c)
{
    // Unicode counts these as letters, marks or symbols, and draws nothing for them.
    constexpr std::u32string_view blanks = U"\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u2800\u3164\uffa0";
    const QChar::Category category = QChar::category(c);
    const bool isSeparatorOrControl = category >= QChar::Separator_Space && category <= QChar::Other_NotAssigned;
    const bool selectsVariant = (c >= 0xfe00 && c <= 0xfe0f) || (c >= 0xe0100 && c <= 0xe01ef);
    return isSeparatorOrControl || selectsVariant || blanks.contains(c);
}

/// Whether Unicode normalizes it to ASCII, as it does full-width, mathematical and circled letters, ligatures, and the
/// Kelvin sign.
bool isOtherFormOfAscii(char32_t c)
{
    const QByteArray plain = QString::fromUcs4(&c, 1).normalized(QString::NormalizationForm_KC).toUtf8();
    return std::ranges::all_of(plain, isNameChar);
}

/// Whether it is an accented letter, or one of the few others that European languages have. The rest of the Latin
/// script, such as the phonetic alphabets, holds letters that look like ASCII ones.
bool isEverydayLatin(char32_t c)
{
    constexpr std::u32string_view withoutAccent = U"ßæÆøØðÐþÞđĐłŁœŒ";
    return withoutAccent.contains(c) || QChar::decompositionTag(c) == QChar::Canonical;
}

bool isWrittenWithoutSpaces(QChar::Script script)
{
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana
        || script == QChar::Script_Hangul || script == QChar::Script_Thai;
}

/// Whether the character touches a Latin letter, or its line has more Latin letters than letters of its own script.
bool isAmidLatin(std::string_view line, std::size_t offset, QChar::Script script)
{
    if (isLetter(at(line, offset - 1)) || isLetter(at(line, offset + sizeAt(line, offset))))
        return true;
    const std::string_view near = slice(line, offset - std::min(offset, reach), offset + reach);
    const auto isOfScript = [script](char32_t c) { return QChar::script(c) == script; };
    return std::ranges::count_if(near, isLetter) > std::ranges::count_if(toQString(near).toStdU32String(), isOfScript);
}

} // namespace

bool isDeceptive(std::string_view line, std::size_t offset)
{
    if (isAscii(line[offset]))
        return isUnprintable(char32_t(line[offset])) && line[offset] != '\t';
    const std::optional<char32_t> c = characterAt(line, offset);
    if (!c)
        return true;
    const bool coloursEmoji = *c == 0xfe0f && QChar::isSymbol(characterBefore(line, offset).value_or('a'));
    if (coloursEmoji)
        return false;
    if (isInvisible(*c) || isOtherFormOfAscii(*c))
        return true;
    if (QChar::isMark(*c))
        return isAscii(at(line, offset - 1));
    const QChar::Script script = QChar::script(*c);
    if (!QChar::isLetterOrNumber(*c) || isWrittenWithoutSpaces(script))
        return false;
    if (script == QChar::Script_Common)
        return QChar::isLetter(*c) && *c != U'µ' && *c != U'ー' && isLetter(at(line, offset - 1));
    return script == QChar::Script_Latin ? !isEverydayLatin(*c) : isAmidLatin(line, offset, script);
}

std::size_t firstDeceptiveIn(std::string_view text, Range range)
{
    for (std::size_t i = range.begin; i < range.end; i += sizeAt(text, i)) {
        const bool endsLine = text[i] == '\n' || text.substr(i).starts_with("\r\n");
        if (endsLine || (text[i] >= ' ' && text[i] <= '~'))
            continue;
        const Range line = lineAround(text, i, reach);
        if (i >= line.end || isDeceptive(line.in(text), i - line.begin))
            return i;
    }
    return npos;
}

std::string codePointAt(std::string_view text, std::size_t offset)
{
    const std::optional<char32_t> c = characterAt(text, offset);
    return (c ? QString::asprintf("U+%04X", unsigned(*c)) : printable(text.substr(offset, 1))).toStdString();
}

QString withCodePoints(std::string_view line)
{
    std::string shown;
    for (std::size_t i = 0; i < line.size(); i += sizeAt(line, i)) {
        if (isDeceptive(line, i))
            shown += '<' + codePointAt(line, i) + '>';
        else
            shown += line[i] == '\t' ? "    " : line.substr(i, sizeAt(line, i));
    }
    return printable(shown);
}

} // namespace stet
