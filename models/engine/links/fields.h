#pragma once

#include "engine/base/packing.h"
#include "engine/links/finding.h"
#include "engine/links/occurrence.h"
#include "engine/links/usefinder.h"
#include "engine/syntax/macros.h"

// Lists the fields of findings, uses and occurrences, so that the cache can pack and unpack them.
namespace stet {

STET_FIELDS(Range, begin, end)
STET_FIELDS(MacroBody, takesNamesAsData, callees)
STET_FIELDS(SourceLine, path, number, text, above, below, hasTwin)
STET_FIELDS(Place, line, start, column)
STET_FIELDS(Warning, kind, evidence, names)
STET_FIELDS(Finding, place, typo, token, startInToken, suggestions, context, confidence, kind, warning, reason, link)
STET_FIELDS(NameUse::RenameHazard, kind, offset, name, line)
STET_FIELDS(NameUse, offset, role, part, function, isParameter, definesMacro, isFunction, isAttached, isStored, owner,
            bases, hazards)
STET_FIELDS(Phrase, before, after)
STET_FIELDS(Reference, key, address, separator, isExplicitId)
STET_FIELDS(Occurrence, use, kind, access, isInTest, apostropheWouldEndText, isInColumn, isSought, isReturned,
            isHeading, isLabel, hasSigil, phrase, title, key, line, reference)
STET_FIELDS(OccurrenceFinder::TypoQuery, typo, before, after, further, afterTypo, reach)
STET_FIELDS(UseFinder::Change, oldName, newName, isRenamed)

/// STET_FIELDS uses a structured binding, which cannot take apart a struct that has fields in a base too.
inline auto fieldsOf(Use &use)
{
    return std::tie(static_cast<NameUse &>(use), use.place, use.language, use.context, use.isMarkedAsCode,
                    use.isOnlyCited, use.text, use.separator);
}

void packInto(Packer &packer, const Language *language);
void unpackFrom(Unpacker &unpacker, const Language *&language);
void packInto(Packer &packer, const WarningKind *kind);
/// Gives a copy of the kind, which lasts as long as the program.
void unpackFrom(Unpacker &unpacker, const WarningKind *&kind);

} // namespace stet
