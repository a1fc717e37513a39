#pragma once

#include "engine/base/packing.h"
#include "engine/links/finding.h"
#include "engine/links/occurrence.h"
#include "engine/links/usefinder.h"
#include "engine/syntax/macros.h"

// How findings and the ends of links are packed for the cache.
namespace stet {

STET_FIELDS(Range, begin, end)
STET_FIELDS(MacroBody, takesNamesAsData, callees)
STET_FIELDS(SourceLine, path, number, text, above, below, hasTwin)
STET_FIELDS(Place, line, start, column)
STET_FIELDS(Warning, kind, evidence, names)
STET_FIELDS(Finding, place, typo, token, startInToken, suggestions, context, confidence, kind, warning, reason, link)
STET_FIELDS(NameUse::Reflector, kind, offset, name, line)
STET_FIELDS(NameUse, offset, role, part, function, isParameter, definesMacro, isFunction, isAttached, isStored, owner,
            bases, reflectors)
STET_FIELDS(Phrase, before, after)
STET_FIELDS(Reference, key, address, separator, isExplicitId)
STET_FIELDS(Occurrence, use, kind, access, isInTest, apostropheWouldEndText, isInColumn, isSought, isResult, isHeading,
            isLabel, hasSigil, phrase, title, key, line, reference)
STET_FIELDS(OccurrenceFinder::Probe, typo, before, after, further, beyond, reach)
STET_FIELDS(UseFinder::Change, oldName, newName, isRenamed)

/// A struct with a base cannot be taken apart so.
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
