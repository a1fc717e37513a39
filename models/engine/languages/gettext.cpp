#include "engine/languages/language.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// A translation (`msgstr`) is checked as a setting. Its `msgid` is not: that is the program's own string or key, and
/// is checked where the program has it.
Regions lexGettext(std::string_view text)
{
    Regions regions;
    regions.switchTo(0, Region::Data);
    bool isInMessage = false;
    forEachLine(text, [&](Range range) {
        const std::string_view line = trimmed(range.in(text));
        isInMessage = line.starts_with("msgstr") || (isInMessage && line.starts_with('"'));
        if (isInMessage && line.contains('"'))
            regions.mark({text.find('"', range.begin), range.end}, Region::Setting);
        else if (startsWithAny(line, "msg \" #"))
            regions.mark(range, line.starts_with("# ") ? Region::Comment : Region::Verbatim);
    });
    return regions;
}

} // namespace

extern const Language gettextLanguage{.kinds = "po pot", .lex = lexGettext, .form = Language::Form::Data};

} // namespace stet
