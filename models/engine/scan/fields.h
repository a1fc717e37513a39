#pragma once

#include "engine/base/packing.h"
#include "engine/links/echo.h"
#include "engine/scan/scannedfile.h"

// How the results of each pass are packed. Members are taken apart by structured bindings, so that one which is added
// to a struct and not here does not compile.
#define STET_FIELDS(Type, ...)                                                                                         \
    inline auto fieldsOf(std::type_identity_t<Type> &value)                                                            \
    {                                                                                                                  \
        auto &[__VA_ARGS__] = value;                                                                                   \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

namespace stet {

STET_FIELDS(Range, begin, end)
STET_FIELDS(WordFilter, bytes)
STET_FIELDS(FileFacts, id, stamp, treatment, digest, size, leftOut, isCounted, forbidsWords, longLines, blob, keptText,
            words, notes, hints)
STET_FIELDS(ProseSlip, kind, range, typed, corrections, confidence, confusion, gain)
STET_FIELDS(RareWord, range, typed, before, after, around)
STET_FIELDS(QuotedName, range, text)
STET_FIELDS(ProseNotes, slips, rareWords, quotedNames)
STET_FIELDS(DefinitionHints, names, pastedFragments)
STET_FIELDS(ChecksumNotes, checksums, fileNames)
STET_FIELDS(FileHints, definitions, checksums)
STET_FIELDS(SourceLine, path, number, text, above, below, hasTwin)
STET_FIELDS(Place, line, start, column)
STET_FIELDS(Warning, kind, evidence, names)
STET_FIELDS(Finding, place, typo, token, startInToken, suggestions, context, confidence, kind, warning, reason, link)
STET_FIELDS(NameUse::Reflector, kind, offset, name, line)
STET_FIELDS(NameUse, offset, role, part, function, isParameter, definesMacro, isFunction, isAttached, isStored, owner,
            bases, reflectors)
STET_FIELDS(Phrase, before, after)
STET_FIELDS(Reference, key, address, separator, isExplicitId)
STET_FIELDS(Echo, use, kind, access, isInTest, fearsApostrophe, isInColumn, isSought, isResult, isHeading, isLabel,
            hasSigil, phrase, title, key, line, reference)
STET_FIELDS(EchoFinder::Probe, typo, before, after, further, beyond, reach)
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

#undef STET_FIELDS
