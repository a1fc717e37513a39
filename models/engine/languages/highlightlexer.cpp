#include "engine/languages/highlightlexer.h"
#include "engine/languages/datalexing.h"
#include "engine/languages/definitions.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

namespace stet {

namespace {

/// Highlighting a larger file would hold up the scan for seconds.
constexpr std::size_t maxHighlightedFile = std::size_t(1) << 20;

/// Turns the text styles that KSyntaxHighlighting gives a file into regions.
class RegionHighlighter : public KSyntaxHighlighting::AbstractHighlighter {
public:
    explicit RegionHighlighter(const KSyntaxHighlighting::Definition &definition)
    {
        setDefinition(definition);
        constexpr std::string_view documents = "HTML AsciiDoc Textile MediaWiki Texinfo txt2tags Typst Pod";
        const std::string name = definition.name().toStdString();
        if (isAmong(name, documents) || name.starts_with("Troff") || name.starts_with("Org"))
            m_plain = Region::Prose;
        else if (definition.section() == u"Markup" || definition.section() == u"Configuration")
            m_plain = Region::Setting;
    }

    Regions run(std::string_view text) &&
    {
        KSyntaxHighlighting::State state;
        forEachLine(text, [&](Range line) {
            m_lineBegin = line.begin;
            // With Latin-1, each byte is one QChar, so offsets need no conversion. All delimiters are ASCII.
            if (line.size() <= maxHighlightedLine)
                state = highlightLine(QString::fromLatin1(QByteArrayView(line.in(text))), state);
            else
                m_regions.switchTo(line.begin, Region::Data);
        });
        return std::move(m_regions);
    }

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        if (length > 0)
            m_regions.switchTo(m_lineBegin + std::size_t(offset), regionOf(format));
    }

    Region regionOf(const KSyntaxHighlighting::Format &format) const
    {
        using enum KSyntaxHighlighting::Theme::TextStyle;
        switch (format.textStyle()) {
        case Comment:
        case Documentation:
        case Alert:
            return Region::Comment;
        case Annotation:
        case CommentVar:
        case Import:
        case SpecialChar:
            return Region::Verbatim;
        case String:
        case VerbatimString:
        case SpecialString:
        case Char:
            return m_plain == Region::Code ? Region::String : Region::Setting;
        case Normal:
            return m_plain == Region::Prose && !format.spellCheck() ? Region::Verbatim : m_plain;
        default:
            return m_plain == Region::Prose ? Region::Verbatim : m_plain;
        }
    }

    Regions m_regions;
    /// The region of text that has no special style.
    Region m_plain = Region::Code;
    std::size_t m_lineBegin = 0;
};

} // namespace

std::optional<Regions> highlightRegions(std::string_view path, std::string_view text)
{
    if (text.size() > maxHighlightedFile)
        return std::nullopt;
    const KSyntaxHighlighting::Definition definition = definitionFor(path, text);
    // The definitions for tables colour each column as another kind of code.
    if (!definition.isValid() || definition.name().contains(u"CSV") || definition.name() == u"TSV")
        return std::nullopt;
    // Several languages use these extensions. If the file has comments, but none in the definition's syntax, it is in
    // another of them.
    constexpr std::string_view sharedExtensions = "pl t cls v s fs m pp d r inc pro";
    const auto hasLinesWith = [text](std::string_view mark) { return linesBeginningWith(text, mark) > 0; };
    if (isAmong(extensionOf(path), sharedExtensions) && commentLinesIn(text, definition) == 0
        && anyPart("# |% |// ", '|', hasLinesWith))
        return std::nullopt;
    return RegionHighlighter(definition).run(text);
}

} // namespace stet
